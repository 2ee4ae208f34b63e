"""How a game ended."""

from msgspec import Struct

from boardgames_qt.core.messages import Message


class Row(Struct, frozen=True):
    """A line of the score breakdown: a figure for each seat, or a single one for the whole team."""

    label: Message
    values: tuple[int, ...]


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: Message
    """Why it ended this way, naming the tie-break if one decided it."""
    rows: tuple[Row, ...] = ()
