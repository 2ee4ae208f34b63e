"""Text as data. Rules say what happened with a `Message`; a `Wording` turns it into a sentence in some language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec import Struct

from boardgames_qt.core.english import english

_CONTROLS = r"\u202a-\u202e\u2066-\u2069"
_RIGHT_TO_LEFT = r"\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_ISOLATE = rf"\u2068[^{_CONTROLS}]*\u2069"


class Message(Struct, frozen=True):
    """An English source sentence and the values for its placeholders."""

    source: str
    args: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        return Wording().say(self)


class Verbatim(str):
    """A user's own words as an argument, which are never taken for a component's id."""

    __slots__ = ()


def msg(source: str, /, **args: object) -> Message:
    """Mark a literal sentence for translation.

    A placeholder whose name starts with `seat` takes a seat number and shows that player's name. A component's id
    shows its name, a tuple shows as a list, and `%n` with the argument `n` picks the plural form.

    >>> str(msg("{city} starts with %n cube(s)", city="Lima", n=2))
    'Lima starts with 2 cubes'
    """
    return Message(source, tuple(args.items()))


def unmarked(text: str) -> str:
    """Without the invisible characters that set the direction of what follows."""
    return text if text.isascii() else re.sub(f"[{_CONTROLS}]", "", text)


def isolated(text: str) -> str:
    """A user's words, such that they cannot reorder the sentence around them. Most need no change."""
    if text.isascii() or not re.search(f"[{_CONTROLS}{_RIGHT_TO_LEFT}]", re.sub(_ISOLATE, "", text)):
        return text
    text = unmarked(text)
    return f"\u2068{text}\u2069" if re.search(f"[{_RIGHT_TO_LEFT}]", text) else text


@dataclass(frozen=True)
class Wording:
    """Says messages in one language, with one pack's names and one table's players."""

    translate: Callable[[str, int], str] = english
    names: Mapping[str, str] = field(default_factory=dict)
    players: Sequence[str] = ()

    def say(self, message: Message) -> str:
        args = dict(message.args)
        count = args.get("n")
        if isinstance(count, int) and "%n" in message.source:
            text = self.translate(message.source, abs(count)).replace("%n", str(abs(count)))
        else:
            text = self.translate(message.source, -1)
        return text.format_map({key: self._show(key, value) for key, value in args.items()})

    def tr(self, source: str, /, **args: object) -> str:
        """`say(msg(...))` in one call."""
        return self.say(Message(source, tuple(args.items())))

    def line(self, line: Message | str) -> str:
        """One of a tooltip's, which may be in words already."""
        return line if isinstance(line, str) else self.say(line)

    def text(self, written: str) -> str:
        """A pack's own words, translated if there is an entry and otherwise as written."""
        return isolated(self.translate(written, -1))

    def name(self, component: str) -> str:
        return self.text(self.names[component]) if component in self.names else isolated(component)

    def _show(self, key: str, value: object) -> object:
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, tuple | list):
            return self.tr(", ").join(str(self._show(key, item)) for item in value)
        if isinstance(value, int) and key.startswith("seat"):
            known = value < len(self.players)
            return isolated(self.players[value]) if known else self.tr("Seat {number}", number=value + 1)
        if isinstance(value, Verbatim):
            return isolated(value)
        return self.name(value) if isinstance(value, str) else value


def percent(chance: Fraction, places: int = 0) -> str:
    """Rounded, but never to a certainty that it is not."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    least = Fraction(1, 10**places)
    return f"{float(min(100 - least, max(least, round(chance * 100, places)))):.{places}f}%"
