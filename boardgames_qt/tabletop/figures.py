"""Wooden pieces."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter, QPainterPath, QTransform

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import draw, glow, lit, shadow, text
from boardgames_qt.tabletop.shapes import box, circle, curve, mark, oval, polygon
from boardgames_qt.tabletop.theme import tint


@dataclass(frozen=True)
class Pawn(Look):
    """It wears its seat's number, so that colour is not the only way to tell whose it is."""

    colour: str
    seat: int

    size = (24, 40)

    def outline(self) -> QPainterPath:
        body = curve((-3.5, -9), (-4, 2, -10.5, 8, -11, 15), (-11, 21, 11, 21, 11, 15), (10.5, 8, 4, 2, 3.5, -9))
        return body.united(circle(7, 0, -12.5))

    def paint(self, p: QPainter) -> None:
        shadow(p, oval(11, 4, 1, 16))
        draw(p, self.outline(), lit(self.colour, box(26, 20)), tint(self.colour, light=30), 1.1)
        glow(p, "white", 4.5, 0.8, -2.2, -14.8)
        text(p, box(16, 14, 0, 11), str(self.seat + 1), 11, theme.INK, bold=True)


@dataclass(frozen=True)
class Cube(Look):
    colour: str
    mark: str
    ink: str = theme.INK
    rim: str = theme.NIGHT

    size = (17, 19)

    def outline(self) -> QPainterPath:
        return polygon([(0, -9.5), (8.5, -5), (8.5, 5), (0, 9.5), (-8.5, 5), (-8.5, -5)])

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.2)
        draw(p, self.outline(), self.colour)
        draw(p, polygon([(0, -9.5), (8.5, -5), (0, -0.5), (-8.5, -5)]), tint("white", 0.34))
        draw(p, polygon([(0, -0.5), (8.5, -5), (8.5, 5), (0, 9.5)]), tint("black", 0.3))
        draw(p, mark(self.mark, 2.4, -4.2, 2.4), self.ink)
        draw(p, self.outline(), None, self.rim, 1)


@dataclass(frozen=True)
class Meeple(Look):
    """It wears a seat's number, or any other short label."""

    colour: str
    label: str = ""

    size = (30, 30)

    def outline(self) -> QPainterPath:
        half = curve((-0.5, -7), (7, -6, 15, -3.5, 15, -0.5), (15, 3, 10, 2.5, 7.5, 2.5), (9, 7, 13.5, 11, 13, 15))
        half.lineTo(4, 15)
        half.quadTo(1.5, 9.5, -0.5, 9)
        return half.united(QTransform.fromScale(-1, 1).map(half)).united(circle(5.6, 0, -9.4))

    def paint(self, p: QPainter) -> None:
        body = self.outline()
        shadow(p, body.translated(1, 1), 1.4)
        draw(p, body.translated(1.6, 1.2), tint(self.colour, light=55), tint(self.colour, light=30))
        draw(p, body, lit(self.colour, box(44, 44)), tint(self.colour, light=30))
        text(p, box(15, 14, 0, 1.5), self.label, 11, theme.INK, bold=True)


@dataclass(frozen=True)
class Die(Look):
    """Pips up to six, and a numeral otherwise."""

    value: int

    size = (40, 40)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), lit(theme.PAPER, box(110, 110)), tint(theme.PAPER, light=45))
        if not 1 <= self.value <= 6:
            text(p, self.rect, str(self.value), 22, theme.INK, bold=True)
            return
        pairs = ((10, -10), (10, 10), (10, 0))[: self.value // 2]
        for x, y in (*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (self.value % 2)):
            draw(p, circle(3.7, x, y), theme.INK)
