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


def lap(s: State) -> int:
    """The round, in a game whose rounds are one turn each."""
    return -(-s.turns // s.players)
