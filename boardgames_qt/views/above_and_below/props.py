"""What the moments are staged with."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from PySide6.QtGui import QPainter, QRadialGradient

from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved
from boardgames_qt.tabletop.shapes import circle, mark, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.architecture import building
from boardgames_qt.views.above_and_below.glyphs import FLAME, PARCHMENT, glyph


def rays(p: QPainter, colour: str, radius: float, alpha: float = 0.8) -> None:
    light = QRadialGradient(0, 0, radius)
    light.setColorAt(0, tint(colour, alpha))
    light.setColorAt(1, tint(colour, 0))
    for ray in range(14):
        edges = (tau * (ray + side) / 14 for side in (0, 0.45))
        draw(p, polygon([(0, 0), *((radius * cos(turn), radius * sin(turn)) for turn in edges)]), light)


def stars(p: QPainter, across: float, down: float, count: int) -> None:
    rng = Random(count)
    for _ in range(count):
        x, y = rng.uniform(-across, across), rng.uniform(-down, down)
        draw(p, mark("star", rng.uniform(1, 3.4), x, y), tint("#fff6d8", rng.uniform(0.45, 1)))


@dataclass(frozen=True)
class Symbol(Look):
    name: str
    across: float
    halo: str = ""

    @property
    def size(self) -> tuple[float, float]:
        side = self.across * (2 if self.halo else 1)
        return side, side

    def paint(self, p: QPainter) -> None:
        if self.halo:
            glow(p, self.halo, self.across, 0.45)
        glyph(p, self.name, self.across)


@dataclass(frozen=True)
class Rays(Look):
    colour: str

    size = (440, 440)

    def paint(self, p: QPainter) -> None:
        rays(p, self.colour, 220)


@dataclass(frozen=True)
class Sun(Look):
    size = (300, 300)

    def paint(self, p: QPainter) -> None:
        rays(p, "#ffd978", 150, 1)
        glow(p, "#fff0c0", 100, 0.9)
        draw(p, circle(48), gradient((0, -48), (0, 48), "#fff8dc", FLAME))


@dataclass(frozen=True)
class Stars(Look):
    size = (760, 220)

    def paint(self, p: QPainter) -> None:
        stars(p, 380, 110, 44)


@dataclass(frozen=True)
class Rounds(Look):
    """A moon for each round that is over, and a lantern for each to come."""

    over: int
    total: int

    @property
    def size(self) -> tuple[float, float]:
        return 46 * self.total + 16, 52

    def paint(self, p: QPainter) -> None:
        draw(p, rounded(self.rect, 26), "#0b0812", "#54435e", 1.5)
        for number, x in enumerate(row(self.total, 0, 46)):
            glyph(p, "exhausted" if number < self.over else "lantern", 22 if number < self.over else 34, x)


@dataclass(frozen=True)
class Monument(Look):
    name: str
    kind: str

    size = (280, 250)

    def paint(self, p: QPainter) -> None:
        with moved(p, 0, 108, 3.3):
            building(p, self.name, self.kind, "")


@dataclass(frozen=True)
class Leaf(Look):
    """A blank page, seen only as it turns."""

    size = (630, 478)

    def paint(self, p: QPainter) -> None:
        p.fillRect(self.rect, tint(PARCHMENT, light=97))
        draw(p, rounded(self.rect, 2), None, "#a8946c", 2)


@dataclass(frozen=True)
class Puff(Look):
    size = (44, 44)

    def paint(self, p: QPainter) -> None:
        glow(p, "#3a3040", 22, 0.8)
