"""All that `contest/kernel/model.py` asks of a game."""

from boardgames_qt.games.maya.advice.kernel.choices import list_moves
from boardgames_qt.games.maya.advice.kernel.position import Box, Position
from boardgames_qt.games.maya.advice.kernel.rules import clock, lap, lead, play, share, turned_up
from boardgames_qt.games.maya.advice.kernel.sign_layouts import (
    RIVALS,
    THINGS,
    RivalSigns,
    Signs,
    TableSigns,
    ThingSigns,
)
from boardgames_qt.games.maya.advice.kernel.signs import read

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
