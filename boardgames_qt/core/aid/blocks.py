"""What a page of the aid is made of. The window has a widget for each kind."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import Figure
from boardgames_qt.core.messages import Message, Wording

Cell = Message | int | str
"""A str is a component's id, or text to show as it is."""


def said(cell: Cell | None, words: Wording) -> str:
    if isinstance(cell, Message):
        return words.say(cell)
    return words.name(cell) if isinstance(cell, str) else "" if cell is None else str(cell)


class Act(Struct, frozen=True):
    """A button, and the entry that pressing it makes."""

    label: Cell
    changes: Changes
    primary: bool = False
    """The one that Space presses."""
    lit: bool = False


class Block(Struct, frozen=True):
    key: str
    """Stays the same while the page changes around it, so that its widget keeps the keyboard."""


class Text(Block, frozen=True):
    message: Message
    style: Literal["heading", "plain", "note", "answer", "warning"]


class Prose(Block, frozen=True):
    """A passage to be read aloud, which is kept in files of its own rather than in a catalogue."""

    versions: Mapping[str, str]
    """By language code. English stands in for any that is missing."""


class Field(Struct, frozen=True):
    key: str
    typed: str
    value: int
    prefix: str = ""
    """If given, the entry is this followed by the value, rather than the sum as typed."""
    needed: bool = False
    """Whether a score sheet waits for it."""
    awaited: bool = False
    """Whether one is waiting for it now, so that it must not look filled in."""
    idle: bool = False
    """Whether its seat is not being asked."""
    spoilt: bool = False
    """Whether `typed` is not a figure that it can hold, so that `value` is only its default."""


class Numbers(Block, frozen=True):
    """A labelled row of fields: one, or one for each seat."""

    label: Message
    fields: tuple[Field, ...]
    low: int
    high: int
    steppers: bool
    per_seat: bool = False


class Columns(Block, frozen=True):
    """A row of outputs that lines up with rows of per-seat fields."""

    label: Message | None
    cells: tuple[Cell, ...]
    strong: bool = False


class Check(Block, frozen=True):
    label: Message
    on: bool


class Buttons(Block, frozen=True):
    label: Message | None
    acts: tuple[Act, ...]


class Rows(Block, frozen=True):
    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]


class Dice(Block, frozen=True):
    values: tuple[int, ...]


class Ask(Block, frozen=True):
    """A figure to be read off the owner's components. Its key is its path in the pack."""

    label: Message
    figure: Figure
    known: bool
    options: tuple[tuple[Figure, Cell], ...] = ()
    """If given, the answer is one of these buttons rather than typed."""


class Picker(Block, frozen=True):
    """Components to tap, each labelled with its id: the likely ones at once, and any by typing its name."""

    likely: tuple[Act, ...]
    others: tuple[Act, ...]


class Diagram(Block, frozen=True):
    """A picture that `views/<id>/aid.py` draws from `data`. A tap on a piece makes the entry under its key."""

    data: Any
    taps: Mapping[str, Changes]


class Timer(Block, frozen=True):
    """A clock that starts again whenever `turn` changes. It counts down from `seconds`, or with none, up."""

    seconds: int
    turn: object


class NewColumn(Block, frozen=True):
    """What follows goes beside what came before."""
