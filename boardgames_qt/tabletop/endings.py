"""What a game gives its closing screen."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message
from boardgames_qt.tabletop.board import S, Table
from boardgames_qt.tabletop.looks import Look

PICTURE = (420.0, 620.0)
"""The size of a closing picture. Its edges may be cut off, and the headline is written over its lowest quarter."""


class Happening(NamedTuple, Generic[S]):
    """A move of the finished game, with nothing hidden."""

    before: S
    events: Sequence[Event]
    after: S


class Finale(NamedTuple):
    picture: Look
    reasons: Sequence[Sequence[Message]]
    """For each row of the result, how each of its figures came about."""
    best_moments: Sequence[Message | None]
    """By seat: when it was and what it did, without its name."""
    advice: Sequence[Message]
    """By seat: one thing to try next time, drawn from this game."""
    margin: Message | None = None
    """How close it was, where there is no rival's score to tell."""


Ending = Callable[[Table[S], Sequence[Happening[S]]], Finale]
"""Given the last table, with nothing hidden, and the whole game."""
