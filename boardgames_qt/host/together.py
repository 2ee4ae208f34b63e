"""Choices that are really made at once, though the rules ask for them one seat after another.

A seat whose step has not come up chooses in a position of its own, where that step is on top. Its moves are held,
unseen and in no record, until the rules reach it.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import takewhile

from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice


def choosers(state: State) -> dict[int, int]:
    """The seats that are choosing at once, each with the place of its step on the agenda."""
    top = state.step
    if not (isinstance(top, Choice) and top.together):
        return {}
    run = takewhile(lambda each: type(each[1]) is type(top), reversed(list(enumerate(state.agenda))))
    return {step.actor(state): at for at, step in run if isinstance(step, Choice) and step.waits(state)}


class HeldMoves:
    def __init__(self) -> None:
        self._gestures: dict[int, deque[tuple[Move, ...]]] = defaultdict(deque)

    def of(self, seat: int) -> deque[tuple[Move, ...]]:
        """The seat's gestures, oldest first."""
        return self._gestures[seat]

    def position(self, state: State, seat: int) -> State:
        """With the seat's step on top, unless its held moves have finished it."""
        if (at := choosers(state).get(seat)) is None:
            return state
        own = state.copy()
        own.agenda.append(own.agenda.pop(at))
        own.settle()
        return own.after(*self._moves(seat))

    def _moves(self, seat: int) -> Sequence[Move]:
        return [move for gesture in self._gestures[seat] for move in gesture]
