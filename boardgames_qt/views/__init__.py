"""Each game's board and cover. A game's folder here has its id as its name, and is imported only when needed."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.board import Board

COVER = (400, 260)


def board_for(game: str) -> Board[Any]:
    board: Board[Any] = import_module(f"{__name__}.{game}.board").BOARD()
    return board


def cover_for(game: str) -> Callable[[QPainter], None]:
    """Paints a picture of size COVER from the origin. The shelf writes the title over its bottom third."""
    paint: Callable[[QPainter], None] = import_module(f"{__name__}.{game}.cover").paint_cover
    return paint
