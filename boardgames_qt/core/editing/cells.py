"""A pack's values as the text of a field or a cell, and back."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from boardgames_qt.core.editing.schema import Flag, Group, Node, Number, Pick, Several, Text
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import Message, Verbatim, Wording, msg, unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.core.packs import Named, Pack, Way

YES, NO = msg("Yes"), msg("No")
TRUTHS = dict.fromkeys(("1", "true", "y", "x", "○", "〇", "✓"), True) | dict.fromkeys(
    ("", "0", "false", "n", "×"), False
)
LONGEST_CELL = 2000


class Column(NamedTuple):
    way: Way
    """From the component."""
    node: Node
    title: Message


def is_figures(node: Node) -> bool:
    """Whether it is a list of numbers, or of equal rows of them, which is typed as one line."""
    item = node.item if isinstance(node, Several) else None
    if isinstance(item, Group) and 0 in item.fields:
        return all(isinstance(each, Number) for each in item.fields.values())
    return isinstance(item, Number)


def columns_of(node: Node, way: Way = (), title: Message | None = None) -> Iterator[Column]:
    """All that fits in a cell."""
    if isinstance(node, Group):
        for key, each in node.shown().items():
            own = msg("{group}: {field}", group=title, field=each.label.text) if title else each.label.text
            yield from columns_of(each, (*way, key), own)
    elif title and (not isinstance(node, Several) or is_figures(node) or isinstance(node.item, Pick)):
        yield Column(way, node, title)


def called(part: object) -> Message | None:
    """What a component goes by."""
    if isinstance(part, Named):
        return msg("{name}", name=part.id) if part.name else None
    label = getattr(part, "label", None)
    return label if isinstance(label, Message) else None


class Cells:
    def __init__(self, pack: Pack, wordings: Sequence[Wording]) -> None:
        """Text is written with the first wording, and read with any."""
        self._pack, self._wordings = pack, wordings

    def options(self, node: Node, words: Wording | None = None) -> dict[Any, str]:
        words = words or self._wordings[0]
        parts = (part for table in node.label.refers for part in getattr(self._pack, table).items)
        named = {part.id: words.say(called(part) or msg("(no name)")) for part in parts}
        return named | {word: words.say(text) for word, text in node.label.words.items()}

    def text(self, node: Node, value: Any, words: Wording | None = None) -> str:
        words = words or self._wordings[0]
        if value is None:
            return ""
        match node:
            case Text():
                return unmarked(words.text(value))
            case Flag():
                return words.say(YES) if value else ""
            case Pick():
                return unmarked(self.options(node, words).get(value, ""))
            case Several(item=item):
                return ", ".join(self.text(item, each, words) for each in value)
        return " ".join(map(str, value)) if isinstance(value, list) else str(value)

    def read(self, node: Node, text: str, old: Any = None) -> Any:
        """Raises UserError. Text that is `old` in some language stays `old`, and so stays translated."""
        if len(text) > LONGEST_CELL:
            raise UserError(msg("It can have at most %n character(s).", n=LONGEST_CELL))
        if old is not None and any(text.strip() == self.text(node, old, words) for words in self._wordings):
            return old
        match node:
            case Text():
                return unmarked(text.strip() if node.long else " ".join(text.splitlines()).strip())
            case Number():
                return _number(text) if plain(text) else node.blank()
            case Flag():
                words = {plain(each.say(word)): word is YES for word in (YES, NO) for each in self._wordings}
                return self._one_of(text, {key: {truth} for key, truth in (TRUTHS | words).items()})
            case Several(item=Pick() as item):
                return [self._pick(item, each) for each in re.split("[,、，;]", text) if plain(each)]
            case Several(item=item):
                return _figures(item, text)
        return self._pick(node, text) if plain(text) else node.blank()

    def _pick(self, node: Node, text: str) -> Any:
        meanings: dict[str, set[Any]] = {}
        for words in self._wordings:
            for value, name in self.options(node, words).items():
                meanings.setdefault(plain(unmarked(name)), set()).add(value)
        return self._one_of(text, {str(value): {value} for value in self.options(node)} | meanings, node)

    def _one_of(self, text: str, meanings: dict[str, set[Any]], node: Node | None = None) -> Any:
        found, typed = meanings.get(plain(text), set()), Verbatim(excerpt(text))
        if len(found) > 1:
            raise UserError(msg("More than one is called “{text}”.", text=typed))
        if not found:
            allowed = [*self.options(node).values()] if node else [self._wordings[0].say(each) for each in (YES, NO)]
            listed = Verbatim(excerpt(self._wordings[0].tr(", ").join(allowed), 200))
            raise UserError(msg("“{text}” is not one of: {allowed}.", text=typed, allowed=listed))
        return next(iter(found))


def _number(text: str) -> int:
    typed = plain(text).replace("−", "-")
    if not re.fullmatch(r"[-+]?([0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3})(\.0+)?", typed):
        raise UserError(msg("“{text}” is not a whole number.", text=Verbatim(excerpt(text))))
    return int(typed.replace(",", "").partition(".")[0])


def _figures(item: Node, text: str) -> list[Any]:
    numbers = [_number(each) for each in re.split(r"[\s,、/;・]+", plain(text)) if each]
    if not isinstance(item, Group):
        return numbers
    if len(numbers) % (size := len(item.fields)):
        raise UserError(msg("The figures go in groups of {size}.", size=size))
    return [numbers[at : at + size] for at in range(0, len(numbers), size)]
