"""All that the search asks of AfterShock. `contest/kernel/model.py` says what each name is for."""

from boardgames_qt.games.aftershock.advice.kernel.moves import list_moves
from boardgames_qt.games.aftershock.advice.kernel.play import play
from boardgames_qt.games.aftershock.advice.kernel.position import STAGE, STAGES, Box, Position, place_in_order
from boardgames_qt.games.aftershock.advice.kernel.rounds import turned_up
from boardgames_qt.games.aftershock.advice.kernel.signs import (
    RIVALS,
    THINGS,
    RivalSigns,
    Signs,
    TableSigns,
    ThingSigns,
    read,
)

__all__ = [
    "RIVALS",
    "THINGS",
    "Box",
    "Position",
    "RivalSigns",
    "Signs",
    "TableSigns",
    "ThingSigns",
    "clock",
    "lap",
    "lead",
    "list_moves",
    "play",
    "read",
    "share",
    "turned_up",
]

HALF_A_MARGIN = 7.0


def clock(box: Box, p: Position) -> int:
    return (p.round * STAGES + STAGE[p.step]) * box.laps


def lap(box: Box, p: Position) -> int:
    """`box.laps` of them reach this round's markers, or from there the next round."""
    return max(1, STAGES - 1 - STAGE[p.step])


def _points(p: Position, seat: int) -> int:
    return p.seats[seat].score + p.seats[seat].money // 2


def _rank(p: Position, seat: int) -> int:
    return (_points(p, seat) * 1024 + p.seats[seat].money) * 8 + place_in_order(p, seat)


def share(box: Box, p: Position, seat: int) -> float:
    for other in range(p.players):
        if _rank(p, other) > _rank(p, seat):
            return 0.0
    return 1.0


def lead(box: Box, p: Position, seat: int) -> float:
    best = 0
    for other in range(p.players):
        if other != seat:
            best = max(best, _points(p, other))
    return (_points(p, seat) - best) / HALF_A_MARGIN
