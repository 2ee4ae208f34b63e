"""Each game's board and cover. A game's folder here has its id as its name, and is imported only when needed."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames_qt.data import RESOURCES

if TYPE_CHECKING:
    from boardgames_qt.tabletop.board import Board
    from boardgames_qt.tabletop.box import Box
    from boardgames_qt.tabletop.parts import Parts

COVER = (400, 260)
"""The size of what a game's `cover.paint_cover` paints. The shelf writes the title over its bottom third."""


def parts_of(game: str) -> "Parts[Any]":
    parts: Parts[Any] = import_module(f"{__name__}.{game}.manifest").PARTS
    return parts


def box_of(game: str) -> "Box[Any]":
    box: Box[Any] = import_module(f"{__name__}.{game}.box").BOX
    return box


def board_for(game: str, *, following: bool = False) -> "Board[Any]":
    """The game's board, or the one for following a real table."""
    parts = parts_of(game)
    return parts.following() if following and parts.following else parts.board()


def cover_path(game: str) -> Path:
    return RESOURCES / "games" / game / "cover.jpg"
