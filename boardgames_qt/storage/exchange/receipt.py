"""What the last import added, so that it can be undone, even in another run."""

from contextlib import suppress
from pathlib import Path
from time import time
from zlib import crc32

import msgspec
from msgspec import Struct

from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import write_atomically
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.library import folder


class Receipt(Struct):
    made: float = 0
    files: dict[str, int] = {}
    """A checksum of each file, by its name."""

    @staticmethod
    def last() -> "Receipt":
        try:
            return msgspec.json.decode(_path().read_bytes(), type=Receipt)
        except (OSError, msgspec.DecodeError):
            return Receipt()

    def note(self, listing: Listing) -> None:
        with suppress(OSError):
            self.files[listing.path.name] = crc32(listing.path.read_bytes())

    def save(self) -> None:
        """An import that added nothing leaves the one before to be undone."""
        if self.files:
            self.made = self.made or time()
            with suppress(OSError):
                write_atomically(_path(), msgspec.json.encode(self))

    def take_back(self, name: str) -> bool | None:
        """Remove one of the files, or say False if it has changed, or None if it has gone. Raises OSError."""
        path, removed = folder() / Path(name).name, None
        with suppress(FileNotFoundError):
            if removed := crc32(path.read_bytes()) == self.files[name]:
                path.unlink()
        del self.files[name]
        return removed

    def settle(self) -> None:
        """After taking files back. Any that are left wait for another try."""
        self.save()
        if not self.files:
            with suppress(OSError):
                _path().unlink()


def _path() -> Path:
    return FOLDERS.user_data_path / "last-import.json"
