"""A line in words."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice, Pause


class Stride(NamedTuple):
    """A move with whatever pays for it, or the same move several times running."""

    at: int
    """Its place in the line."""
    words: Message


def strides(position: State, seat: int, line: Sequence[Move]) -> tuple[Stride, ...]:
    """As that seat would read them. A pause that is only let go by is left out."""
    states = list(accumulate(line, lambda state, move: state.after(move), initial=position))
    found, at = list[Stride](), 0
    while at < len(line):
        move, step, view = line[at], states[at].step, states[at].seen_by(seat)
        assert isinstance(step, Choice)
        alike = _run_length(type(state.step) for state in states[at:-1])
        if found and (whole := step.describe_after(view, found[-1].words, line[at : at + alike])):
            found[-1], at = Stride(found[-1].at, whole), at + alike
            continue
        times = _run_length(line[at:])
        if not (found and move == PASS and isinstance(step, Pause)):
            once = times == 1 or move == PASS
            found.append(Stride(at, step.describe(view, move) if once else step.describe_run(view, move, times)))
        at += times
    return tuple(found)


def _run_length(items: Iterable[object]) -> int:
    return len(list(next(groupby(items))[1]))
