"""The wasteland seen from a shelter's hatch, in layers, so that the sun, the moon and the convoy can pass between."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import downward, draw, glow, moved, stroke, text
from boardgames_qt.tabletop.shapes import box, circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import BONE, LAMP, SOOT, shape, slab
from boardgames_qt.views.outlive.scenery import paint_truck

SPAN = 680.0
DAY = ("#4a3350", "#c4623a", "#ffc46e")
NIGHT = ("#060a1e", "#121d48", "#34467e")


def paint_ruins(p: QPainter, span: float, colour: str, tallest: float, seed: int, lamps: float = 0) -> None:
    """A broken skyline standing on the origin. `lamps` is the share of its windows that are lit."""
    rng, x = Random(seed), -span / 2
    while x < span / 2 - 14:
        wide, tall = min(rng.uniform(16, 34), span / 2 - x), tallest * rng.uniform(0.15, 1) ** 1.5
        roof = (0, -tall, wide * 0.4, -tall, wide * 0.6, -tall * 0.78, wide, -tall * 0.9)
        draw(p, shape(0, 1, *roof, wide, 1).translated(x, 0), colour)
        for y in range(8, int(tall * 0.7), 9):
            if rng.random() < lamps:
                slab(p, x + rng.uniform(3, wide - 6), -y, 3, 4, LAMP)
        x += wide + rng.choice((-2, -2, 0, 12))


def paint_stars(p: QPainter, rect: QRectF) -> None:
    rng = Random(6)
    for _ in range(70):
        at = rng.uniform(rect.left() + 6, rect.right() - 6), rng.uniform(rect.top() + 6, rect.bottom())
        draw(p, circle(rng.uniform(0.5, 1.4), *at), tint("white", rng.uniform(0.3, 0.9)))


@dataclass(frozen=True)
class Sky(Look):
    night: bool

    size = (SPAN, 190)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), downward(self.rect, *(NIGHT if self.night else DAY)))
        if self.night:
            paint_stars(p, self.rect)


@dataclass(frozen=True)
class Orb(Disc):
    moon: bool

    size = (110, 110)

    def paint(self, p: QPainter) -> None:
        glow(p, "#b9ccf2" if self.moon else "#fff0c0", 55, 0.9)
        draw(p, circle(28), "#dfe6f2" if self.moon else "#fff3cf")
        for radius, x, y in ((6, -9, -8), (4, 11, 3), (3, -3, 13)) * self.moon:
            draw(p, circle(radius, x, y), "#bcc6da")


@dataclass(frozen=True)
class Ground(Look):
    """Ruins, over a band of earth that is deep enough to hide the sun and carries the words."""

    title: str
    words: str
    night: bool

    size = (SPAN, 260)

    def paint(self, p: QPainter) -> None:
        far, near = ("#1b2550", "#0a0e22") if self.night else ("#8a4a34", "#2a1812")
        paint_ruins(p, SPAN, far, 84, 3)
        paint_ruins(p, SPAN, near, 48, 8, 0.3 * self.night)
        slab(p, -SPAN / 2, 0, SPAN, 30, near)
        draw(p, rounded(QRectF(-SPAN / 2, 10, SPAN, 120), 9), near)
        for x in range(-320, 320, 32):
            stroke(p, tint(LAMP, 0.3), 1.5, (x, 26), (x + 14, 26))
        text(p, box(SPAN - 40, 46, 0, 62), self.title, 38, "#dfe6f2" if self.night else LAMP, bold=True)
        text(p, box(SPAN - 40, 26, 0, 104), self.words, 19, BONE)


@dataclass(frozen=True)
class Lorry(Look):
    size = (150, 50)

    def paint(self, p: QPainter) -> None:
        with moved(p, -14, 20, 1.8):
            draw(p, rounded(box(52, 3, 0, 1), 1.5), tint(SOOT, 0.5))
            paint_truck(p)
