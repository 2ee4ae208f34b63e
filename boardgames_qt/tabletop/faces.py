"""The bots' faces, one to a seat's colour, and the bubbles that seats speak in."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.talk import Mood
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, draw, lit, shadow, stroke, text, text_width
from boardgames_qt.tabletop.shapes import box, circle, curve, oval, polygon, rounded
from boardgames_qt.tabletop.theme import SEAT_COLOURS, tint

HEADS = ((36, 30, 9), (34, 32, 16), (38, 27, 5), (36, 31, 14), (31, 33, 7), (39, 28, 13))
"""By colour: the width, the height and the corners."""
POINTS, WIDEST = 16, 300


@dataclass(frozen=True)
class Face(Look):
    colour: str
    mood: Mood = Mood.CALM

    size = (44, 44)

    def paint(self, p: QPainter) -> None:
        shades = [shade for shade, _ in SEAT_COLOURS.values()]
        who = shades.index(self.colour) if self.colour in shades else 0
        width, height, corner = HEADS[who]
        head, dark = rounded(box(width, height, 0, 5), corner), tint(self.colour, light=45)
        self._crown(p, who, 5 - height / 2)
        for side in (-1, 1):
            draw(p, rounded(box(6, 11, side * width / 2, 6), 2), tint(self.colour, light=70), dark)
        shadow(p, head, 1.2)
        draw(p, head, lit(self.colour, box(70, 70)), dark)
        draw(p, rounded(box(width - 8, height - 9, 0, 5.5), max(3, corner - 4)), theme.NIGHT)
        self._expression(p, tint(self.colour, light=125).name())

    def _crown(self, p: QPainter, who: int, top: float) -> None:
        colour, dark = self.colour, tint(self.colour, light=45)
        if who == 1:
            draw(p, rounded(box(18, 14, 0, top - 2), 2), dark, colour)
            stroke(p, colour, 2.4, (-14, top + 2), (14, top + 2))
        elif who == 2:
            for side in (-1, 1):
                draw(
                    p,
                    curve((0, top), (side * 2, -24, side * 13, -21, side * 12, -18), (side * 8, top, 0, top, 0, top)),
                    colour,
                    dark,
                )
        elif who == 3:
            draw(p, polygon([(0, top), (-11, top - 9), (-12, top + 3), (12, top - 9), (11, top + 3)]), colour, dark)
        elif who == 4:
            for side in (-1, 1):
                draw(p, polygon([(side * 3, top + 1), (side * 13, top - 9), (side * 14, top + 3)]), colour, dark)
        else:
            for x in (0,) if who == 0 else (-9, 9):
                stroke(p, colour, 2, (x * 0.6, top), (x, top - 7))
                draw(p, circle(3, x, top - 8), colour, dark)

    def _expression(self, p: QPainter, light: str) -> None:
        for side in (-1, 1):
            x = side * 6
            if self.mood is Mood.GLAD:
                stroke(p, light, 2, (x - 3, 3.5), (x, 0.5), (x + 3, 3.5))
                continue
            draw(p, oval(2.2, 2.8, x, 3), light)
            if slant := {Mood.CROSS: 1.6, Mood.SORRY: -1.4}.get(self.mood):
                stroke(p, light, 1.5, (x + side * 3, -1.6 - slant), (x - side * 3, -1.6 + slant))
        bend = {Mood.CALM: 2, Mood.GLAD: 4.5, Mood.SORRY: -2, Mood.CROSS: -3}[self.mood]
        y = 10.5 - bend / 3
        draw(p, curve((-4.5, y), (-2, y + bend, 2, y + bend, 4.5, y)), None, light, 1.7)


@dataclass(frozen=True)
class Bubble(Look):
    """It points right, at the speaker's panel."""

    words: str
    colour: str
    speaker: Look

    @property
    def size(self) -> tuple[float, float]:
        run = text_width(self.words, POINTS) + 4
        lines = 1 if run <= WIDEST else ceil(run * 1.15 / WIDEST)
        return min(run, WIDEST) + 88, max(56, lines * POINTS * 1.3 + 20)

    def paint(self, p: QPainter) -> None:
        body = self.rect.adjusted(0, 0, -12, 0)
        right = body.right()
        shape = rounded(body, 14).united(polygon([(right - 1, -9), (right + 12, 0), (right - 1, 9)]))
        shadow(p, shape)
        draw(p, shape, theme.PAPER, self.colour, 3)
        self.speaker.paint_at(p, right - 31, 0, 44 / max(self.speaker.size))
        room = QRectF(body.left() + 13, body.top() + 4, body.width() - 72, body.height() - 8)
        text(p, room, self.words, POINTS, theme.INK, LEFT, wrap=True)
