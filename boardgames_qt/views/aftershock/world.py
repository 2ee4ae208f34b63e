"""The Bay at dawn, seen from over the Pacific: sky, hills, water, fog and the two faults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.games.aftershock.pack import PLAQUE, AfterShockPack
from boardgames_qt.tabletop.coasts import coasts
from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.photographs import photograph
from boardgames_qt.tabletop.shapes import Point, blob, circle, polygon
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.skylines import HUES, hue

WIDTH, HEIGHT = 1300.0, 606.0
HORIZON = 74.0
SUN = (655.0, 40.0)
FAULTS = (((150, 128), (520, 132), (900, 128), (1420, 205)), ((-120, 545), (380, 560), (760, 575), (1420, 600)))
"""The Hayward and the San Andreas, roughly."""
BOATS = ((355, 262), (655, 372), (845, 360), (110, 205), (250, 570))


@cache
def land() -> QPainterPath:
    """The coast, with its corners rounded off."""
    path = QPainterPath()
    for ring in coasts("aftershock"):
        path.addPath(blob(*ring))
    # The water runs on over the horizon, so a far shore closes it.
    return path.united(ridge(QRectF(-60, 0, 480, 0), HORIZON + 76, 24, 0.4, 0))


def ridge(area: QRectF, base: float, height: float, seed: float, bottom: float) -> QPainterPath:
    """A line of hills across an area, filled down to `bottom`."""

    def top(x: float) -> float:
        return base - height * (1 + 0.55 * sin(x / 83 + seed) + 0.3 * sin(x / 37 + 2 * seed) + 0.1 * sin(x / 13 + seed))

    across = range(int(area.left() // 6) * 6, int(area.right()) + 12, 6)
    return polygon([(across[0], bottom), *((x, top(x)) for x in across), (across[-1], bottom)])


def haze(p: QPainter, colour: str, x: float, y: float, across: float, down: float, alpha: float) -> None:
    with moved(p, x, y):
        p.scale(across / 100, down / 100)
        glow(p, colour, 100, alpha)


@cache
def _hills() -> list[tuple[float, float, float]]:
    """The ranges behind both shores, from the farthest to the nearest."""
    rng, shore, found = Random(1906), land(), []
    for _ in range(900):
        x, y, size = rng.uniform(-300, WIDTH + 300), rng.uniform(HORIZON + 20, HEIGHT + 200), rng.uniform(22, 46)
        upland = y < 135 or y > 560 or (x < 300 and y > 420) or (x > 1080 and not 220 < y < 440) or x < -20
        if upland and all(
            shore.contains(QPointF(x + dx * size, y + dy * size)) for dx, dy in ((-1, 0.3), (1, 0.3), (0, -0.5))
        ):
            found.append((x, y, size))
    return sorted(found, key=lambda hill: hill[1])


def scenery(pack: AfterShockPack, places: Mapping[str, Point]) -> Backdrop:
    """The Bay is drawn only under its own towns."""
    towns = tuple((point, hue(area)) for area, point in places.items())
    ours = sum(area in HUES and pack.names[area] == area.replace("_", " ").title() for area in places)
    return photograph(pack, (WIDTH, HEIGHT)) or (BayAtDawn if 2 * ours > len(places) else Islands)(towns)


@dataclass(frozen=True)
class BayAtDawn(Backdrop):
    towns: tuple[tuple[Point, str], ...]
    """Each area's place and colour."""
    faults: ClassVar[Sequence[Sequence[Point]]] = FAULTS

    def shore(self) -> QPainterPath:
        return land()

    def hills(self) -> list[tuple[float, float, float]]:
        return _hills()

    def paint(self, p: QPainter, area: QRectF) -> None:
        self._water(p, area)
        self._land(p, area)
        for x, y in (boat for boat in BOATS if not self.shore().contains(QPointF(*boat))):
            with moved(p, x, y):
                draw(p, polygon([(-7, 1), (7, 1), (4, 4), (-5, 4)]), tint("#1d2445", 0.8))
                draw(p, polygon([(0, 0), (0, -14), (7, 0)]), tint("#fff0dc", 0.85))
                draw(p, polygon([(-1, 0), (-1, -10), (-6, 0)]), tint("#ffc9a8", 0.75))
        for x, y, across in ((250, 530, 190), (340, 470, 70), (110, 585, 170), (430, 590, 150), (30, 130, 150)):
            haze(p, "#f6dfe6", x, y, across, across / 5, 0.3)
        self._sky(p, area)

    def _water(self, p: QPainter, area: QRectF) -> None:
        p.fillRect(area, gradient((0, HORIZON), (0, HEIGHT), "#f2b592", "#d792a0", "#7f7fba", "#41609f", "#213c74"))
        haze(p, "#ffdca6", SUN[0], 330, 230, 170, 0.7)
        rng = Random(1989)
        for _ in range(520):
            x, y = rng.uniform(-200, WIDTH), rng.uniform(HORIZON, HEIGHT + 120)
            stroke(p, tint("white", 0.13), 1, (x, y), (x + rng.uniform(5, 17), y))
        for _ in range(130):
            y = rng.uniform(255, 500)
            x, reach = rng.gauss(SUN[0], 14 + (y - 255) / 6), rng.uniform(3, 13)
            shine = tint("#fff3cf", 0.75 * (520 - y) / 265)
            stroke(p, shine, 1.4, (x - reach, y), (x + reach, y))

    def _land(self, p: QPainter, area: QRectF) -> None:
        shore = self.shore()
        for width, alpha in ((20, 0.06), (10, 0.1)):
            draw(p, shore, None, tint("#ffe9d6", alpha), width)
        p.fillPath(shore.translated(0, 5), tint("#1b1838", 0.5))
        p.fillPath(shore, gradient((0, HORIZON), (0, HEIGHT), "#7c6468", "#55605c", "#36524f", "#23403f"))
        with clipped(p, shore):
            haze(p, "#ffc483", SUN[0], HORIZON, 620, 170, 0.42)
            for x, y, size in self.hills():
                if area.adjusted(-50, -50, 50, 50).contains(x, y):
                    self._hill(p, x, y, size)
            rng = Random(1868)
            for (x, y), colour in self.towns:
                haze(p, colour, x, y, 165, 120, 0.38)
                for _ in range(110):
                    lamp = circle(rng.uniform(0.6, 1.4), rng.gauss(x, 68), rng.gauss(y, 48))
                    draw(p, lamp, tint("#ffe3a3", rng.uniform(0.3, 0.85)))
            for fault in self.faults:
                crack = polygon(
                    (
                        (x0 + (x1 - x0) * step / 22, y0 + (y1 - y0) * step / 22 + rng.uniform(-5, 5))
                        for (x0, y0), (x1, y1) in pairwise(fault)
                        for step in range(22)
                    ),
                    closed=False,
                )
                draw(p, crack, None, tint("#ff8a4c", 0.14), 6)
                draw(p, crack, None, tint("#22162a", 0.55), 1.6)
        draw(p, shore, None, tint("#ffe2c0", 0.6), 1.2)

    def _hill(self, p: QPainter, x: float, y: float, size: float) -> None:
        crest = QPainterPath(QPointF(x - size, y + size * 0.2))
        crest.cubicTo(x - size * 0.4, y, x - size * 0.3, y - size * 0.4, x, y - size * 0.4)
        crest.cubicTo(x + size * 0.3, y - size * 0.4, x + size * 0.5, y, x + size, y + size * 0.2)
        p.fillPath(crest, gradient((0, y - size * 0.4), (0, y + size * 0.2), tint("#1c1f3a", 0.3), tint("#1c1f3a", 0)))
        draw(p, crest, None, tint("#ffd2a1", 0.1), 1)

    def _sky(self, p: QPainter, area: QRectF) -> None:
        sky = QRectF(area.left(), min(area.top(), 0), area.width(), HORIZON - min(area.top(), 0))
        p.fillRect(sky, gradient((0, -70), (0, HORIZON), "#2b2f66", "#6a4f8f", "#d77f8c", "#ffc489"))
        haze(p, "#ffe0a0", *SUN, 420, 80, 0.85)
        glow(p, "#fff6d8", 64, 0.9, *SUN)
        draw(p, circle(21, *SUN), "#fffbea")
        for x, y, across in ((250, 16, 150), (420, 30, 90), (900, 14, 170), (1130, 28, 120)):
            haze(p, "#ffd9c4", x, y, across, 6, 0.6)
        p.fillPath(ridge(area, HORIZON - 10, 13, 2.6, HORIZON + 1), tint("#b9788a"))
        mist = gradient((0, HORIZON - 10), (0, HORIZON + 34), "#8c6480", tint("#86647a"), tint("#7c6468", 0))
        p.fillPath(ridge(area, HORIZON, 9, 5.1, HORIZON + 34), mist)
        haze(p, "#ffd9a0", SUN[0], HORIZON - 12, 200, 40, 0.5)


@dataclass(frozen=True)
class Islands(BayAtDawn):
    """For any other map: the same dawn, over a lagoon with an island under each town."""

    faults = ()

    def shore(self) -> QPainterPath:
        path = QPainterPath()
        for x, y in (PLAQUE, *(point for point, _ in self.towns)):
            rng, turns = Random(round(x * 1000 + y)), [tau * step / 14 for step in range(14)]
            reaches = ((turn, rng.uniform(0.92, 1.1)) for turn in turns)
            path = path.united(blob(*((x + 128 * far * cos(turn), y + 88 * far * sin(turn)) for turn, far in reaches)))
        return path

    def hills(self) -> list[tuple[float, float, float]]:
        return []
