"""Each game's board and cover. A game's folder here has its id as its name, and is imported only when needed."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames_qt.data import RESOURCES

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from boardgames_qt.core.messages import Wording
    from boardgames_qt.tabletop.board import Board, Table
    from boardgames_qt.tabletop.drawing import Drawing
    from boardgames_qt.tabletop.lessons import Lesson
    from boardgames_qt.tabletop.looks import Look

COVER = (400, 260)
"""The size of what a game's `cover.paint_cover` paints. The shelf writes the title over its bottom third."""


def board_for(game: str, *, following: bool = False) -> "Board[Any]":
    """The game's board, or the one for following a real table."""
    board: Board[Any] = import_module(f"{__name__}.{game}.{'follow' if following else 'board'}").BOARD()
    return board


def drawing_for(game: str) -> "Callable[[Any, Wording], Drawing]":
    """What draws the diagrams of the game's table aid."""
    draw: Callable[[Any, Wording], Drawing] = import_module(f"{__name__}.{game}.aid").draw
    return draw


def lessons_for(game: str) -> "tuple[Lesson, ...]":
    """The notes of the game that teaches."""
    lessons: tuple[Lesson, ...] = import_module(f"{__name__}.{game}.lessons").LESSONS
    return lessons


def pictures_for(game: str) -> "Mapping[str, Callable[[Table[Any]], Look]]":
    """What draws each picture of the rulebook, from a table that has just been set up."""
    pictures: Mapping[str, Callable[[Table[Any]], Look]] = import_module(f"{__name__}.{game}.pictures").PICTURES
    return pictures


def cover_path(game: str) -> Path:
    return RESOURCES / "games" / game / "cover.jpg"
