"""All that `contest/kernel/model.py` asks of a game."""

from boardgames_qt.games.outlive.advice.kernel.course import clock, lap, lead, play, share
from boardgames_qt.games.outlive.advice.kernel.dawn import turned_up
from boardgames_qt.games.outlive.advice.kernel.moves import list_moves
from boardgames_qt.games.outlive.advice.kernel.position import Box, Position
from boardgames_qt.games.outlive.advice.kernel.signs import (
    RIVALS,
    THINGS,
    RivalSigns,
    Signs,
    TableSigns,
    ThingSigns,
    read,
)

__all__ = [
    "RIVALS", "THINGS", "Box", "Position", "RivalSigns", "Signs", "TableSigns", "ThingSigns",
    "clock", "lap", "lead", "list_moves", "play", "read", "share", "turned_up",
]  # fmt: skip
