"""What the shared search needs of Above and Below."""

from boardgames_qt.games.above_and_below.advice.kernel.box import Box
from boardgames_qt.games.above_and_below.advice.kernel.moves import list_moves
from boardgames_qt.games.above_and_below.advice.kernel.position import Position
from boardgames_qt.games.above_and_below.advice.kernel.reading import read
from boardgames_qt.games.above_and_below.advice.kernel.rules import clock, lap, play, turned_up
from boardgames_qt.games.above_and_below.advice.kernel.signs import (
    RIVALS,
    THINGS,
    RivalSigns,
    Signs,
    TableSigns,
    ThingSigns,
)
from boardgames_qt.games.above_and_below.advice.kernel.village import lead, share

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
