"""What every block's widget is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from boardgames_qt.core.aid.blocks import Block, Cell
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import Figure
from boardgames_qt.core.messages import Message, Wording

B = TypeVar("B", bound=Block)


@dataclass(frozen=True)
class Desk:
    game: str
    words: Wording
    enter: Callable[[Changes], None]
    answer: Callable[[str, Figure], None]
    """Keeps a printed figure, or raises UserError."""

    def say(self, cell: Cell | None) -> str:
        if isinstance(cell, Message):
            return self.words.say(cell)
        return self.words.name(cell) if isinstance(cell, str) else "" if cell is None else str(cell)


class BlockView(QWidget, Generic[B]):
    """It lives as long as the page has a block of its kind and key."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def present(self, block: B) -> None:
        raise NotImplementedError
