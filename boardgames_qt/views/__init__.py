"""Each game's board and cover. A game's folder here has its id as its name, and is imported only when needed."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames_qt.data import RESOURCES

if TYPE_CHECKING:
    from boardgames_qt.tabletop.board import Board

COVER = (400, 260)
"""The size of what a game's `cover.paint_cover` paints. The shelf writes the title over its bottom third."""


def board_for(game: str) -> "Board[Any]":
    board: Board[Any] = import_module(f"{__name__}.{game}.board").BOARD()
    return board


def cover_path(game: str) -> Path:
    return RESOURCES / "games" / game / "cover.jpg"
