"""What is seen only during a moment: broken ground, a plan turned over, and the covers of the markers."""

from dataclasses import dataclass
from math import cos, exp, sin, tau
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.cards import CARD
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import downward, draw, icon, lit, moved, seed, shadow, text
from boardgames_qt.tabletop.shapes import Point, box, circle, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.art import DUSK, EMBER, GOLD
from boardgames_qt.views.aftershock.skylines import hue, skyline


@dataclass(frozen=True)
class Cracks(Look):
    """They run out from under a town, a different way for each."""

    area: str
    count: int

    size = (480, 340)

    def paint(self, p: QPainter) -> None:
        rng = Random(seed(self.area))
        for number in range(self.count):
            way, reach = tau * (number + rng.uniform(0.2, 0.8)) / self.count, rng.uniform(0.8, 1)
            sides: tuple[list[Point], list[Point]] = ([], [])
            for step in range(2, 10):
                far, swerve = reach * step / 9, rng.uniform(3, 11) * (-1) ** step
                for side, width in zip(sides, (step - 9, 9 - step), strict=True):
                    aside = swerve + width
                    side.append((228 * far * cos(way) - aside * sin(way), 158 * far * sin(way) + aside * cos(way)))
            draw(p, polygon([*sides[0], *sides[1][::-1]]), "#ffd08a", EMBER, 3)


@dataclass(frozen=True)
class Rubble(Look):
    size = (16, 14)

    def paint(self, p: QPainter) -> None:
        draw(p, polygon([(-7, 2), (-3, -6), (5, -5), (7, 3), (0, 7)]), lit("#c9a48a", self.rect), "#3a2630")


@dataclass(frozen=True)
class Trace(Look):
    """A seismograph's line, which swings wider for a stronger shock."""

    strength: int

    size = (560, 76)

    def paint(self, p: QPainter) -> None:
        rng, height = Random(self.strength), min(36, 2 + 8 * self.strength)
        swings = (1.5 if at < 14 else 1.5 + height * exp((14 - at) / 26) for at in range(71))
        points = ((8 * at - 280, (-1) ** at * swing * rng.uniform(0.4, 1)) for at, swing in enumerate(swings))
        draw(p, polygon(points, closed=False), None, "#ffb27a", 2)


@dataclass(frozen=True)
class Coin(Disc):
    size = (22, 22)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(10), lit(GOLD, box(40, 40)), "#7a5418", 1.2)
        draw(p, circle(6.5), None, tint("#7a5418", 0.5))


@dataclass(frozen=True)
class Site(Look):
    """One entry of a plan: a piece over the area that it is bound for."""

    piece: Look
    area: str
    name: str
    colour: str

    size = CARD

    def paint(self, p: QPainter) -> None:
        shade = hue(self.area)
        shadow(p, self.outline())
        draw(p, self.outline(), downward(self.rect, tint(shade, light=34), tint(shade, light=85)))
        with moved(p, 0, 36.5, 0.95):
            p.fillPath(skyline(self.area), tint(DUSK))
        draw(p, rounded(QRectF(-52, 36, 104, 34), 6), DUSK)
        draw(p, self.outline(), None, self.colour, 2.5)
        self.piece.paint_at(p, 0, -28, 1.7)
        text(p, box(94, 28, 0, 52), self.name, 14, "white", bold=True)


@dataclass(frozen=True)
class Cover(Look):
    width: float

    corner = 20

    @property
    def size(self) -> tuple[float, float]:
        return self.width, 42

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), downward(self.rect, "#6f55a0", "#45336b"), GOLD, 1.5)
        icon(p, "eye-off", 22, GOLD)
