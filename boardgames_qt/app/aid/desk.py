"""What every block's widget is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.aid.stopwatch import Stopwatch
from boardgames_qt.core.aid.blocks import Act, Block, Cell, said
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.figures import Figure
from boardgames_qt.core.messages import Wording

B = TypeVar("B", bound=Block)


def _nothing(*given: object) -> None:
    pass


@dataclass(frozen=True)
class Desk:
    game: str
    words: Wording
    enter: Callable[[Changes], None] = _nothing
    press: Callable[[Act], None] = _nothing
    answer: Callable[[str, Figure], None] = _nothing
    """Keeps a printed figure, or raises UserError."""
    refill: Callable[[], None] = _nothing
    """Called when a field becomes wrong, or right again."""
    colours: Sequence[str] = ()
    watch: Stopwatch = field(default_factory=Stopwatch)
    ring: Callable[[], None] = _nothing

    def say(self, cell: Cell | None) -> str:
        return said(cell, self.words)


class BlockView(QWidget, Generic[B]):
    """It lives as long as the page has a block of its kind and key."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def present(self, block: B) -> None:
        raise NotImplementedError


class TappedView(BlockView[B]):
    """A tap is a press of the left button and its release, both on the view."""

    _pressed = False

    def tapped(self, at: QPointF) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.button() == Qt.MouseButton.LeftButton

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It is one tap."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and self.rect().contains(event.position().toPoint()):
            self.tapped(event.position())
