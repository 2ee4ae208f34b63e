"""The closing picture: the winner's bridge and city, over a street of houses in everyone's colours."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import downward, draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.shapes import Point, circle, curve, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.art import Resident, suspension
from boardgames_qt.views.aftershock.skylines import skyline
from boardgames_qt.views.aftershock.world import haze, ridge

WIDTH, HEIGHT = PICTURE
SHORE, SUN = 262, 268
LAMP = "#ffe3a3"
TOWERS = ((112, 1.0), (338, 0.56))
"""Where each stands, and how large its distance leaves it."""
HOUSES = 8


def _deck(x: float) -> float:
    return 282 - 0.1 * x


def _street(x: float) -> float:
    return 418 + 0.075 * x


@dataclass(frozen=True)
class Vista(Look):
    colour: str
    seat: int
    dawn: bool
    """Otherwise it is a night of fog, for people whom a bot has beaten."""
    areas: tuple[str, ...]
    """Up to three that paid the winner most."""
    bridges: int
    houses: tuple[str, ...]
    """The colour of each, from the top of the street."""
    quakes: int

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        with moved(p, -WIDTH / 2, -HEIGHT / 2):
            self._sky(p)
            self._shore(p)
            self._water(p)
            if self.bridges:
                self._bridge(p)
            for x, y, across in ((40, 318, 170), (330, 292, 150), (220, 345, 200)):
                haze(p, "#fde6e6" if self.dawn else "#b9c4e6", x, y, across, 20, 0.32 if self.dawn else 0.45)
            self._hill(p)

    def _sky(self, p: QPainter) -> None:
        shades = ("#27306b", "#6f539a", "#e3838c", "#ffd598") if self.dawn else ("#0a0f2b", "#1b2350", "#555a8e")
        p.fillRect(QRectF(0, 0, WIDTH, SHORE), gradient((0, 0), (0, SHORE), *shades))
        rng = Random(1906)
        for _ in range(24 if self.dawn else 110):
            x, y = rng.uniform(0, WIDTH), rng.uniform(0, 60 if self.dawn else 190)
            draw(p, circle(rng.uniform(0.4, 1.1), x, y), tint("white", rng.uniform(0.2, 0.8)))
        height = 204 if self.dawn else 84
        glow(
            p, "#fff0c4" if self.dawn else "#c9d4ff", 190 if self.dawn else 100, 0.85 if self.dawn else 0.4, SUN, height
        )
        draw(p, circle(27 if self.dawn else 21, SUN, height), "#fffbea")
        for x, y, across in ((70, 96, 120), (330, 124, 130), (250, 150, 80), (380, 66, 90)):
            haze(p, "#ffd9c4" if self.dawn else "#8b93c4", x, y, across, 7, 0.55)
        for x, y in ((300, 92), (322, 80), (340, 99)) if self.dawn else ():
            wings = curve(
                (x - 7, y - 2), (x - 4, y - 5, x - 1, y - 3, x, y), (x + 1, y - 3, x + 4, y - 5, x + 7, y - 2)
            )
            draw(p, wings, None, "#fff0dc", 1.3)

    def _shore(self, p: QPainter) -> None:
        hills = ridge(QRectF(0, 0, WIDTH, 0), SHORE - 14, 15, 1.2, SHORE)
        p.fillPath(hills, tint("#c4808e" if self.dawn else "#363b6c"))
        rng = Random(1989)
        for area, (x, scale) in zip(self.areas, ((232, 1.55), (48, 1.1), (378, 0.95)), strict=False):
            with moved(p, x, SHORE - 18, scale):
                shape = skyline(area)
                p.fillPath(shape, tint("#563a68" if self.dawn else "#161a3c"))
                for _ in range(90):
                    window = QRectF(rng.uniform(-50, 50), rng.uniform(-30, 0), 0.9, 1.2)
                    if shape.contains(window):
                        p.fillRect(window, tint(LAMP, 0.85))
        p.fillRect(QRectF(0, SHORE - 18.5, WIDTH, 19), tint("#563a68" if self.dawn else "#161a3c"))

    def _water(self, p: QPainter) -> None:
        sea = QRectF(0, SHORE - 12, WIDTH, 220)
        shades = ("#f0b092", "#9a7aa8", "#3f5596", "#1c2a5c") if self.dawn else ("#4b5286", "#232c5c", "#0e1433")
        p.fillRect(sea, downward(sea, *shades))
        rng = Random(1868)
        for _ in range(150):
            down = rng.uniform(2, 150)
            x, reach, y = rng.gauss(SUN, 9 + down / 4), rng.uniform(2, 6 + down / 12), sea.top() + down
            stroke(
                p, tint("#fff3cf", (0.75 if self.dawn else 0.4) * (1 - down / 165)), 1.2, (x - reach, y), (x + reach, y)
            )
        for index in range(min(4, self.bridges - 1)):
            with moved(p, 408 - 38 * index, 296 + 5 * index, 0.55 + 0.03 * index, -7):
                suspension(p, 68, 1, self.colour, 26)
        for x, y in ((214, 330), (30, 322)):
            with moved(p, x, y, 1.3):
                draw(p, polygon([(-7, 1), (7, 1), (4, 4), (-5, 4)]), "#1d2445")
                draw(p, polygon([(0, 0), (0, -15), (7, 0)]), tint("#fff0dc", 0.9))
                draw(p, polygon([(-1, 0), (-1, -11), (-6, 0)]), self.colour)

    def _bridge(self, p: QPainter) -> None:
        dark = tint(self.colour, light=48)
        tops = [(-70.0, _deck(-70) - 10), *((x, _deck(x) - 196 * size) for x, size in TOWERS), (450, _deck(450) - 6)]
        for (start, end), sag in zip(pairwise(tops), (34, 98, 16), strict=True):
            cable = [_hanging(start, end, sag, step / 26) for step in range(27)]
            for x, y in cable:
                stroke(p, tint(self.colour, 0.6), 0.7, (x, y), (x, _deck(x)))
            stroke(p, dark, 3.4, *cable)
            stroke(p, tint(self.colour, light=112), 1.8, *cable)
        for x, size in TOWERS:
            with moved(p, x, _deck(x), size):
                self._tower(p, dark)
        draw(
            p,
            polygon([(0, _deck(0) - 2), (WIDTH, _deck(WIDTH) - 1), (WIDTH, _deck(WIDTH) + 4), (0, _deck(0) + 12)]),
            dark,
        )
        truss = ((x, _deck(x) + (11 - x / 56) * (x // 6 % 2)) for x in range(0, round(WIDTH) + 1, 6))
        stroke(p, self.colour, 0.9, *truss)
        stroke(p, tint(self.colour, light=115), 2.4, (0, _deck(0) - 1), (WIDTH, _deck(WIDTH) - 1))
        for x in range(8, round(WIDTH), 21):
            glow(p, LAMP, 6, 0.9, x, _deck(x) - 5)

    def _tower(self, p: QPainter, dark: QColor) -> None:
        sheen = gradient((0, -200), (0, 70), tint(self.colour, light=118), self.colour, dark)
        for y, depth in ((-194, 13), (-152, 11), (-108, 12), (-60, 14), (22, 7)):
            draw(p, rounded(QRectF(-13, y, 26, depth), 1), sheen, dark, 0.8)
        for side in (-1, 1):
            leg = ((10, -202), (17, -202), (18, -150), (19.5, -60), (22, 62), (11, 62))
            draw(p, polygon((side * x, y) for x, y in leg), sheen, dark, 0.9)
            stroke(p, tint(dark, 0.55), 0.8, (side * 14, -198), (side * 16.5, 60))
            glow(p, "#ff6a5a", 6, 1, side * 13.5, -204)
        draw(p, rounded(QRectF(-28, 58, 56, 11), 3), "#2a2548")

    def _hill(self, p: QPainter) -> None:
        for index, (x, colour) in enumerate(zip(row(len(self.houses), 258, 38), self.houses, strict=True)):
            with moved(p, x, _street(x) + 3):
                self._house(p, colour, 46 + 5 * (index * 5 % 3))
        ground = polygon([(0, _street(0)), (WIDTH, _street(WIDTH)), (WIDTH, HEIGHT), (0, HEIGHT)])
        draw(p, ground, gradient((0, 410), (0, HEIGHT), "#39345a", "#141731"))
        stroke(p, tint(LAMP, 0.4), 1.4, (0, _street(0)), (WIDTH, _street(WIDTH)))
        rng = Random(self.quakes)
        for x in row(min(6, self.quakes), 262, 52):
            lean, steps = rng.uniform(-7, 7), range(rng.randint(4, 8))
            crack = [(x + rng.uniform(-5, 5) + lean * step, _street(x) + 2 + 4.5 * step) for step in steps]
            stroke(p, tint("#ff8a4c", 0.25), 5, *crack)
            stroke(p, "#ffb27a", 1.1, *crack)
        knoll = curve((0, 392), (30, 380, 72, 380, 92, 404), (100, 414, 106, 422, 120, 428), (80, 450, 40, 450, 0, 450))
        draw(p, knoll, gradient((0, 380), (0, 440), "#55806a" if self.dawn else "#2f4a5a", "#353154"))
        stroke(p, "#e9dcc8", 1.8, (76, 392), (76, 318))
        draw(
            p, curve((77, 319), (88, 312, 96, 328, 112, 323), (100, 338, 90, 332, 77, 341)), self.colour, "#2a2548", 0.8
        )
        glow(p, LAMP, 52, 0.4, 52, 362)
        Resident(self.colour, self.seat).paint_at(p, 52, 362, 1.7)

    def _house(self, p: QPainter, colour: str, height: float) -> None:
        wall, trim = tint(colour, light=88 if self.dawn else 62), tint("#fff0dc", 0.9 if self.dawn else 0.55)
        gable = (-20, -height), (0, -height - 19), (20, -height)
        front = polygon([(-19, 0), *gable, (19, 0)])
        draw(p, front, gradient((0, -height - 19), (0, 0), wall, tint(colour, light=42)), "#1b1838")
        stroke(p, trim, 2, *gable)
        for y in (-height, -height / 2):
            stroke(p, trim, 1.1, (-18, y), (18, y))
        draw(p, circle(3, 0, -height - 7), LAMP, trim, 0.8)
        for x, y in ((-14, 6 - height), (-4, 6 - height), (7, 6 - height), (-14, -19), (-4, -19)):
            draw(p, rounded(QRectF(x, y, 7, 12), 1.5), LAMP, "#3a2a3c", 0.8)
        draw(p, rounded(QRectF(7, -19, 8, 19), 2), "#2a1f38", trim, 0.7)


def _hanging(start: Point, end: Point, sag: float, share: float) -> Point:
    x, y = (one + (other - one) * share for one, other in zip(start, end, strict=True))
    return x, y + 4 * sag * share * (1 - share)
