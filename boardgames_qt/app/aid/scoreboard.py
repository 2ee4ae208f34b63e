"""The round, the turn and the totals, to be read from across the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.aid.desk import Desk
from boardgames_qt.app.aid.inputs import ActButtons
from boardgames_qt.app.widgets.style import column
from boardgames_qt.core.aid.standings import Glance
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import SMOOTH, draw, text
from boardgames_qt.tabletop.shapes import rounded

MOST_ABREAST = 5


class Scoreboard(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.buttons = desk, ActButtons(desk)
        self.lines = ["", ""]
        self.tiles: Sequence[tuple[str, str, str]] = ()
        """Each is a name, its figure and its colour."""
        self.setLayout(column(None, self.buttons, margins=(22, 14)))

    def present(self, glance: Glance) -> None:
        desk = self._desk
        self.lines = [desk.say(glance.round), desk.say(glance.turn)]
        self.tiles = [
            *zip(desk.words.players, map(str, glance.totals), desk.colours, strict=False),
            *((desk.say(title), desk.say(figure), theme.MUTED) for title, figure in glance.figures),
        ]
        self.buttons.offer(glance.onward)
        self.setAccessibleName(". ".join([*self.lines, *(f"{name} {figure}" for name, figure, _ in self.tiles)]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(22, 8, self.width() - 44, self.buttons.y() - 20)
        unit = room.height() * (0.15 if self.tiles else 0.4)
        rows = -(-len(self.tiles) // MOST_ABREAST)
        with QPainter(self) as p:
            p.setRenderHints(SMOOTH)
            for number, (line, colour) in enumerate(zip(self.lines, (theme.TEXT, theme.ACCENT), strict=True)):
                place = QRectF(room.left(), room.top() + unit * number * 0.9, room.width(), unit * (0.9 + 0.3 * number))
                text(p, place, line, min(unit, room.width() / 7) * (0.62 + 0.25 * number), colour, bold=True, wrap=True)
            for number, (name, figure, colour) in enumerate(self.tiles):
                abreast = -(-len(self.tiles) // rows)
                width, height = room.width() / abreast, (room.height() - 2.2 * unit) / rows
                left, top = room.left() + number % abreast * width, room.top() + 2.2 * unit + number // abreast * height
                _tile(p, QRectF(left, top, width, height).adjusted(5, 5, -5, -5), name, figure, colour)


def _tile(p: QPainter, rect: QRectF, name: str, figure: str, colour: str) -> None:
    draw(p, rounded(rect, 18), theme.PANEL, colour, 3)
    head = QRectF(rect.left() + 8, rect.top() + 6, rect.width() - 16, rect.height() * 0.28)
    text(p, head, name, min(head.height() * 0.6, head.width() / 5), colour, bold=True, wrap=True)
    body = QRectF(head.bottomLeft(), rect.bottomRight()).adjusted(0, 0, -8, 0)
    text(p, body, figure, min(body.height() * 0.8, body.width() * 1.3 / max(2, len(figure))), bold=True)
