"""A line in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice, Pause


class Stride(NamedTuple):
    """A move, or the same move several times running."""

    at: int
    """Its place in the line."""
    words: Message


def strides(position: State, seat: int, line: Sequence[Move]) -> tuple[Stride, ...]:
    """As that seat would read them. A pause that is only let go by is left out."""
    state, found, at = position.copy(), list[Stride](), 0
    for move, run in groupby(line):
        step, view, times = state.step, state.seen_by(seat), len(list(run))
        assert isinstance(step, Choice)
        if not (found and move == PASS and isinstance(step, Pause)):
            once = times == 1 or move == PASS
            found.append(Stride(at, step.describe(view, move) if once else step.describe_run(view, move, times)))
        state, at = state.after(*[move] * times), at + times
    return tuple(found)
