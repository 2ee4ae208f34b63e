"""What a game tells the review about its positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from boardgames_qt.core.results import Row
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Review(Generic[S]):
    """Each function takes any position, set-up included."""

    round: Callable[[S], int]
    measures: Callable[[S], Sequence[Row]]
    """What is worth a chart, from what everyone can see: a figure for each seat, or one for the table."""
    score: Callable[[S], Sequence[Row]] = lambda s: ()
    """The points so far, by category."""

    # The rest is for a game that has no `Adviser`.

    signs: Callable[[S, int], Sequence[float]] = lambda s, seat: ()
    """The figures that a seat's chance of winning is estimated from. The first is how it stands, in about points."""
    progress: Callable[[S], float] = lambda s: 0
    """From 0 at the start to about 1 at the end."""
    ahead: Callable[[S], int] = lambda s: s.players
    """For how many turns, the present one included, a line is played on before it is valued."""
    work: int = 1200
    """The moves to imagine for one decision."""


def lap(s: State) -> int:
    """The round, in a game whose rounds are one turn each."""
    return -(-s.turns // s.players)
