"""What a game tells the review about its positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move
from boardgames_qt.core.results import Row
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Review(Generic[S]):
    """Each function takes any position, set-up included. Messages have no arguments: mistakes are grouped by them."""

    round: Callable[[S], int]
    measures: Callable[[S], Sequence[Row]]
    """What is worth a chart, from what everyone can see: a figure for each seat, or one for the table."""
    decision: Callable[[S, Move], Message]
    """The kind of decision that a legal move is, as a short noun phrase."""
    habit: Callable[[S, int, Sequence[Move], Sequence[Move]], Message]
    """What a mistake is an instance of, given a seat's view, that seat, the better line and the played one."""
    score: Callable[[S], Sequence[Row]] = lambda s: ()
    """The points so far, by category."""


def lap(s: State) -> int:
    """The round, in a game whose rounds are one turn each."""
    return -(-s.turns // s.players)
