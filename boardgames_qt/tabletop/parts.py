"""All of a game's parts that are drawn. `views/<id>/manifest.py` names its own PARTS."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop.board import Board, S, Table
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.endings import Ending
from boardgames_qt.tabletop.lessons import Lesson
from boardgames_qt.tabletop.looks import Look


@dataclass(frozen=True)
class Parts(Generic[S]):
    board: Callable[[], Board[S]]
    lessons: tuple[Lesson, ...]
    """The notes of the game that teaches."""
    pictures: Mapping[str, Callable[[Table[S]], Look]]
    """What draws each picture of the rulebook, from a table that has just been set up."""
    ending: Ending[S]
    diagram: Callable[[Any, Wording], Drawing] | None = None
    """What draws the diagrams of the table aid, if it has any."""
    following: Callable[[], Board[S]] | None = None
    """The board for following a real table, if the game can."""
