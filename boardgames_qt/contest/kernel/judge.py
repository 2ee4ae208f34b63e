"""What a position is worth to a seat."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.model import Box, Position, Signs, lead, read, share
from boardgames_qt.contest.kernel.network import Sums, Weights, forget, log_odds
from boardgames_qt.contest.kernel.terms import MOST_SEATS, OVER
from boardgames_qt.native.layouts import Long, Real, layout
from boardgames_qt.native.odds import chance_of
from boardgames_qt.native.primitives import clear


@layout
class Judge(Structure):
    """Python reaches only as far as the weights, since the size of the rest depends on the game."""

    consolation: Real
    """The share of a result that goes by the margin, so that a seat keeps trying when the winner is known."""
    sharpness: Real
    """What the network's log of the odds is multiplied by, to take out the consolation that it was taught with."""
    judged: Long
    weights: Weights
    signs: Signs
    sums: Annotated[list[Sums], MOST_SEATS]


def begin(judge: Judge, p: Position) -> None:
    """Every entry does this first, so that its answer does not depend on the calls before it."""
    for seat in range(p.players):
        forget(judge.weights, judge.sums[seat])


def worth(judge: Judge, box: Box, p: Position, seat: int) -> float:
    """The chance of winning. The network knows it best just after one of that seat's own lines."""
    if p.actor == OVER:
        return (1 - judge.consolation) * share(box, p, seat) + judge.consolation * chance_of(lead(box, p, seat))
    judge.judged += 1
    clear(judge.signs)
    read(box, p, seat, judge.signs)
    return chance_of(judge.sharpness * log_odds(judge.weights, judge.sums[seat], judge.signs))
