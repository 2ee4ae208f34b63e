"""All that a page's positions are made of. Each value and each picture is kept once, and goes by its number."""

from base64 import b64encode

import msgspec

from boardgames_qt.app.phones.server.gallery import Picture

SHARPNESSES = (1, 0.75, 0.55)


class Album:
    def __init__(self) -> None:
        self._values: list[bytes] = []
        self._numbers: dict[bytes | Picture, int] = {}
        self._sharpnesses = list(SHARPNESSES)
        self.size = 0
        """In the page, in bytes."""

    def __len__(self) -> int:
        return len(self._values)

    def number(self, value: object) -> int:
        written = as_json(value)
        if written not in self._numbers:
            self._numbers[written] = len(self._values)
            self._values.append(written)
            self.size += len(written) + 1
        return self._numbers[written]

    def show(self, picture: Picture) -> str:
        """Its name, which unlike a phone's says nothing of what it shows."""
        if picture not in self._numbers:
            self._numbers[picture] = self.number(self._packed(picture))
        return str(self._numbers[picture])

    def shrink_to(self, size: int) -> None:
        """Or as near as coarser pictures can bring it while they are still legible."""
        while self.size > size and self._sharpnesses[1:]:
            del self._sharpnesses[0]
            for picture, number in self._numbers.items():
                if isinstance(picture, Picture):
                    self._values[number] = as_json(self._packed(picture))
            self.size = sum(len(written) + 1 for written in self._values)

    def first(self, count: int) -> list[msgspec.Raw]:
        return list(map(msgspec.Raw, self._values[:count]))

    def _packed(self, picture: Picture) -> str:
        return b64encode(picture.packed(self._sharpnesses[0])).decode()


def as_json(value: object) -> bytes:
    r"""With nothing in it that could end a script element.

    >>> print(as_json("</script><!--").decode())
    "\u003c/script>\u003c!--"
    """
    return msgspec.json.encode(value).replace(b"<", rb"\u003c")
