"""The closing picture: the winner's people climb out to the convoy, over the shelter that they built."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import downward, draw, glow, gradient, icon, lit, moved, stroke
from boardgames_qt.tabletop.shapes import box, circle, curve, oval, rounded, row, seat_mark
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import BONE, HAZARD, LAMP, SOOT, Hero, Survivor, shape, slab
from boardgames_qt.views.outlive.horizon import DAY, paint_ruins, paint_stars
from boardgames_qt.views.outlive.rooms import paint_chamber
from boardgames_qt.views.outlive.scenery import SCENES, paint_truck

HORIZON, SURFACE = -128, -14
DUSK = ("#0d1230", "#3d3060", "#c4664a")
SHAFT = -150
MOST_IN_LINE = 9


class Cell(NamedTuple):
    """A room of the winner's."""

    picture: str
    built: bool
    full: bool


@dataclass(frozen=True)
class Departure(Look):
    flags: tuple[tuple[int, str], ...]
    """Each winner's seat and colour. The shelter is the first one's."""
    cells: tuple[Cell, ...]
    survivors: int
    left_behind: tuple[tuple[int, str], ...]
    """The people at the table, if none of them won. Then it is dusk."""

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        self._paint_land(p)
        self._paint_convoy(p)
        self._paint_shelter(p)
        self._paint_people(p)

    def _paint_land(self, p: QPainter) -> None:
        dusk, sky = bool(self.left_behind), QRectF(-210, -310, 420, 310 + HORIZON)
        p.fillRect(sky, downward(sky, *(DUSK if dusk else DAY)))
        sun = 96, HORIZON - (8 if dusk else 52)
        if dusk:
            paint_stars(p, sky.adjusted(0, 0, 0, -70))
        for angle in () if dusk else range(-100, 101, 25):
            with moved(p, *sun, angle=angle):
                draw(p, shape(0, 0, -28, -340, 28, -340), gradient((0, 0), (0, -300), tint(LAMP, 0.3), tint(LAMP, 0)))
        glow(p, "#ff9a5a" if dusk else "#ffe6a8", 130, 0.75, *sun)
        draw(p, circle(30, *sun), "#ffb070" if dusk else "#fff3cf")
        for wide, x, y in ((80, -120, -252), (56, -70, -240), (70, 150, -226), (44, 40, -276)):
            draw(p, oval(wide, 4.5, x, y), tint("#6a5a8a" if dusk else "#ffd2a0", 0.35))
        with moved(p, 0, HORIZON):
            paint_ruins(p, 440, "#4a3558" if dusk else "#b5663f", 58, 3)
            paint_ruins(p, 440, "#2c2140" if dusk else "#84462f", 30, 8)
        land = QRectF(-210, HORIZON, 420, SURFACE - HORIZON)
        p.fillRect(land, downward(land, "#b97a44", "#7d4c2c"))
        with moved(p, -140, HORIZON + 16, 0.72):
            SCENES["fair"](p)
        road = curve((-210, -24), (40, -18, 210, -20, 210, -62), (210, -96, 120, -104, 100, HORIZON))
        road.lineTo(92, HORIZON)
        road.cubicTo(96, -100, 190, -76, 60, -62)
        road.lineTo(-210, -56)
        draw(p, road, "#3d3431", tint("#e0b070", 0.5), 1.5)
        for x in range(-204, 150, 26):
            stroke(p, tint(HAZARD, 0.6), 1.6, (x, -40), (x + 12, -40))
        if dusk:
            p.fillRect(land, tint("#161a44", 0.5))

    def _paint_convoy(self, p: QPainter) -> None:
        for x, y, scale in ((106, -118, 0.36), (130, -102, 0.62), (156, -78, 1)):
            glow(p, "#e8c08a", 26 * scale, 0.4, x - 26 * scale, y - 4 * scale)
            with moved(p, x, y, scale):
                p.scale(-1, 1)
                paint_truck(p)
        draw(p, oval(82, 7, 78, -28), tint("black", 0.4))
        for across in row(min(5, max(0, self.survivors - MOST_IN_LINE)), 54, 16):
            Survivor(self.flags[0][1]).paint_at(p, across, -97, 0.95)
        with moved(p, 78, -32, 3):
            paint_truck(p)
        for place, (seat, colour) in enumerate(self.flags):
            with moved(p, 8 + 22 * place, -176 + 22 * place):
                stroke(p, SOOT, 2.6, (0, -4), (0, 86 - 22 * place))
                cloth = curve(
                    (0, 0), (-22, -10, -40, 10, -66, 0), (-60, 12, -60, 24, -68, 38), (-40, 48, -22, 28, 0, 38)
                )
                draw(p, cloth, lit(colour, box(110, 90, -30, 20)), SOOT, 1.2)
                draw(p, seat_mark(seat, 9, -30, 19), SOOT)
        draw(p, seat_mark(self.flags[0][0], 12, 51, -71), self.flags[0][1], SOOT, 1.5)

    def _paint_shelter(self, p: QPainter) -> None:
        rng, earth = Random(5), QRectF(-210, SURFACE, 420, 310 - SURFACE)
        p.fillRect(earth, downward(earth, "#4a3020", "#2a1b14", "#17100d"))
        slab(p, -210, SURFACE - 1, 420, 4, "#9c6a3c")
        for _ in range(90):
            at = rng.uniform(-210, 210), rng.uniform(SURFACE + 10, 310)
            draw(p, oval(rng.uniform(2, 7), rng.uniform(1, 3), *at), tint("#8c6a4c", 0.2))
        for index, cell in enumerate((Cell("life-buoy", True, False), *self.cells)):
            rect = box(86, 58, -135 + 90 * (index % 4), 38 + 62 * (index // 4))
            x, y = rect.center().x(), rect.center().y()
            if cell.built:
                paint_chamber(p, rect, "#a06e36" if cell.full else "#45525a", 0.55 if cell.full else 0.05)
            else:
                draw(p, rounded(rect, 12), tint("black", 0.3))
            if index:
                icon(p, cell.picture, 30, "#fff0c8" if cell.full else "#8b9aa2" if cell.built else "#4f4034", x, y - 3)
        slab(p, SHAFT - 13, SURFACE, 26, 28, "#6d675e")
        slab(p, SHAFT - 10, SURFACE, 20, 30, "#3a3126")
        glow(p, LAMP, 34, 0.7, SHAFT, SURFACE)
        for side in (-6, 6):
            stroke(p, BONE, 1.4, (SHAFT + side, SURFACE - 4), (SHAFT + side, 58))
        for y in range(SURFACE, 58, 8):
            stroke(p, BONE, 1.2, (SHAFT - 6, y), (SHAFT + 6, y))
        with moved(p, SHAFT - 21, SURFACE - 13, angle=-15):
            draw(p, oval(9, 15), lit("#8d9694", box(30, 40)), HAZARD, 2.4)
            stroke(p, SOOT, 1.6, (-4, 0), (4, 0))
            stroke(p, SOOT, 1.6, (0, -7), (0, 7))

    def _paint_people(self, p: QPainter) -> None:
        seat, colour = self.flags[0]
        for place in range(min(self.survivors, MOST_IN_LINE)):
            Survivor(colour).paint_at(p, -34 - 13 * place, -44 + place * 1.6 + place % 2 * 4, 1.05)
        Hero(colour, seat).paint_at(p, -8, -48, 1.05)
        for place, (other, shade) in enumerate(self.left_behind):
            Hero(shade, other).paint_at(p, -150 + 30 * place, -100, 0.85)
