"""The encounter book: its spread and its choices."""

from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTextLayout

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import LEFT, RIGHT, draw, gradient, shadow, stroke, text
from boardgames_qt.tabletop.shapes import blob, box, circle, rounded
from boardgames_qt.tabletop.theme import font, tint
from boardgames_qt.views.above_and_below.glyphs import BROWN, PARCHMENT, Lettered, glyph, solid
from boardgames_qt.views.above_and_below.illustrations import Illustration

FADED, GREEN, RED = "#6e5a42", "#2f6f3a", "#a3352a"
Z = 100
MIDDLE, MARGIN = 956, 690
"""Of the right page."""


@dataclass(frozen=True)
class Spread(Look):
    """The open book with nothing written in it, so that it is painted only once."""

    size = (1290, 498)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), "#5a2c22", "#2c140f", 2)
        for side in (-1, 1):
            for leaf in (4, 2):
                draw(p, rounded(box(630, 478, side * (315 + leaf), leaf / 2), 6), "#d9c9a5", "#a8946c", 0.6)
            paper = gradient((0, 0), (side * 630, 0), PARCHMENT, "#efe1c0")
            paper.setColorAt(0, tint("#b9a378"))
            paper.setColorAt(0.06, tint(PARCHMENT))
            draw(p, rounded(box(630, 478, side * 315), 6), paper)
        stroke(p, "#c9b68c", 1, (-574, 118), (-38, 118))


@dataclass(frozen=True)
class Opening(Lettered):
    """A story's picture, title and scene."""

    encounter: str
    setting: str
    title: str
    scene: str

    size = (536, 336)

    def paint(self, p: QPainter) -> None:
        Illustration(self.encounter, self.setting).paint_at(p, 0, -101)
        text(p, QRectF(-268, -26, 536, 32), self.title, 23 * self.text_scale, "#6d2a1e", LEFT, bold=True)
        prose(p, QRectF(-268, 12, 536, 156), self.scene, self.text_scale)


def prose(p: QPainter, rect: QRectF, words: str, scale: float) -> None:
    """Text with a book's line spacing, made smaller until it fits."""
    for size in range(round(19 * scale), 9, -1):
        layout, y = QTextLayout(words, font(size)), 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(rect.width())
            line.setPosition(QPointF(0, y))
            y += size * 1.5
        layout.endLayout()
        if y <= rect.height() + size / 2:
            break
    p.setPen(tint(BROWN))
    layout.draw(p, rect.topLeft())


@dataclass(frozen=True)
class Passage(Lettered):
    words: str
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return 530, self.height

    def paint(self, p: QPainter) -> None:
        prose(p, self.rect, self.words, self.text_scale)


@dataclass(frozen=True)
class Option(Lettered):
    """A choice, with a line for each threshold: the lanterns, the chance, and words about it."""

    title: str
    note: str
    lines: tuple[tuple[int, float, str, str], ...]

    @property
    def size(self) -> tuple[float, float]:
        return 536, 52 + 22 * bool(self.note) + 30 * len(self.lines)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), "#fdf7e6", "#b59c6c", 1.4)
        y = self.rect.top() + 25
        text(p, box(506, 26, 0, y), self.title, 18 * self.text_scale, BROWN, LEFT, bold=True)
        if self.note:
            y += 22
            text(p, box(506, 18, 0, y), self.note, 14 * self.text_scale, FADED, LEFT)
        for needs, share, odds, remark in self.lines:
            y += 30
            if needs:
                glyph(p, "lantern", 22, -243, y)
                text(p, box(30, 24, -213, y), str(needs), 19, BROWN, LEFT, bold=True)
                draw(p, rounded(box(130, 10, -128, y), 5), "#e2d5b4")
                draw(p, rounded(QRectF(-193, y - 5, 130 * share, 10), 5), "#d9952b")
                text(p, box(100, 22, -4, y), odds, 16 * self.text_scale, BROWN, LEFT, bold=True)
            text(
                p,
                box(206 if needs else 506, 22, 150 if needs else 0, y),
                remark,
                14 * self.text_scale,
                FADED,
                RIGHT if needs else LEFT,
            )


@dataclass(frozen=True)
class Seal(Disc):
    """Wax, pressed on a story that has ended."""

    failed: bool

    size = (68, 68)

    def paint(self, p: QPainter) -> None:
        colour = RED if self.failed else "#3f8f4c"
        turns = ((tau * n / 18, 36 - 5 * (n % 2)) for n in range(18))
        wax = blob(*((far * cos(turn), far * sin(turn)) for turn, far in turns))
        shadow(p, wax, 1.5)
        solid(p, wax, colour)
        draw(p, circle(23), tint(colour, light=72), tint(colour, light=140), 1.4)
        if self.failed:
            for side in (-10, 10):
                stroke(p, PARCHMENT, 5, (side, -10), (-side, 10))
        else:
            glyph(p, "lantern", 34)


@dataclass(frozen=True)
class ShutBook(Look):
    stories: int

    size = (40, 48)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, rounded(box(37, 45, 2, 2), 3), PARCHMENT, BROWN)
        solid(p, rounded(box(38, 46, -1, -1), 3), "#8a3c2c")
        glyph(p, "lantern", 20, 0, -10)
        text(p, box(32, 18, -1, 12), str(self.stories), 15, PARCHMENT, bold=True)
