"""All that `contest/kernel/model.py` asks of a game."""

from boardgames_qt.games.space_park.advice.kernel.choices import list_moves
from boardgames_qt.games.space_park.advice.kernel.position import Box, Position
from boardgames_qt.games.space_park.advice.kernel.reading import read
from boardgames_qt.games.space_park.advice.kernel.rules import clock, lap, lead, play, share, turned_up
from boardgames_qt.games.space_park.advice.kernel.signs import RIVALS, THINGS, RivalSigns, Signs, TableSigns, ThingSigns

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
