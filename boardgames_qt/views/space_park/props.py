"""What is only seen in a staged moment."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, moved, shadow, stroke, text
from boardgames_qt.tabletop.shapes import box, mark, polygon
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.toys import paint_star
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY, RED


@dataclass(frozen=True)
class Sunburst(Disc):
    colour: str

    size = (520, 520)

    def paint(self, p: QPainter) -> None:
        light = QRadialGradient(0, 0, 260)
        for stop, alpha in ((0, 1), (0.55, 0.7), (1, 0)):
            light.setColorAt(stop, tint(self.colour, alpha))
        for angle in range(0, 360, 24):
            with moved(p, angle=angle):
                draw(p, polygon([(70, -7), (260, -26), (260, 26), (70, 7)]), light)


@dataclass(frozen=True)
class Star(Disc):
    """With a figure on it, or small and plain."""

    figure: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return (160, 160) if self.figure else (24, 24)

    def paint(self, p: QPainter) -> None:
        if not self.figure:
            draw(p, mark("star", 9), GOLD)
            return
        paint_star(p, "", 0, 0, 58)
        text(p, box(80, 56), self.figure, 44, NAVY, bold=True)


@dataclass(frozen=True)
class Ribbon(Look):
    words: str
    colour: str

    size = (600, 62)

    def paint(self, p: QPainter) -> None:
        for side in (-1, 1):
            tail = [(side * x, y) for x, y in ((240, -15), (300, -15), (282, 8), (300, 31), (240, 31))]
            draw(p, polygon(tail), tint(self.colour, light=62), NAVY, 1.5)
        band = box(520, 50, 0, -6)
        draw(
            p,
            polygon([(-260, -31), (260, -31), (260, 19), (-260, 19)]),
            downward(band, tint(self.colour, light=115), self.colour),
            NAVY,
            1.5,
        )
        text(p, band.adjusted(14, 0, -14, 0), self.words, 25, NAVY, bold=True)


@dataclass(frozen=True)
class Streamer(Look):
    """A chequered banner, with tow ropes to the right."""

    words: str

    size = (640, 120)

    def paint(self, p: QPainter) -> None:
        cloth = polygon([(-320, -56), (250, -56), (250, 56), (-320, 56), (-282, 0)])
        stroke(p, CREAM, 2, (250, -56), (320, 0), (250, 56))
        shadow(p, cloth, 3)
        draw(p, cloth, CREAM)
        with clipped(p, cloth):
            for column in range(57):
                for y in (-56 + 10 * (column % 2), 46 - 10 * (column % 2)):
                    p.fillRect(QRectF(-320 + 10 * column, y, 10, 10), tint(NAVY))
        draw(p, cloth, None, CREAM, 2)
        text(p, box(500, 70, -16), self.words.upper(), 54, RED, bold=True)
