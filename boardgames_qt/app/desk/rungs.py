"""How far someone is up a game's ladder, as pegs."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import msg
from boardgames_qt.progress.ladder import Reached
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import draw
from boardgames_qt.tabletop.shapes import mark

REACHED = {
    Reached.NOT_YET: msg("Not yet"),
    Reached.WITH_HELP: msg("Reached with help"),
    Reached.UNAIDED: msg("Reached"),
}


@dataclass(frozen=True)
class Peg(Look):
    """A star: dark, outlined in gold for a rung reached with help, or gold."""

    reached: Reached

    size = (20, 20)

    def paint(self, p: QPainter) -> None:
        fill = theme.HINT if self.reached is Reached.UNAIDED else theme.NIGHT
        draw(p, mark("star", 7.5), fill, theme.HINT if self.reached else theme.MUTED, 1.5)
