"""The closing picture: the world as the game left it, over the team and its flasks."""

from dataclasses import dataclass
from math import cos, dist, hypot, pi, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cards import CardBack
from boardgames_qt.tabletop.coasts import coasts
from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.figures import Cube
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.shapes import Point, circle, mark, oval, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.pandemic.art import Station
from boardgames_qt.views.pandemic.news import Fate
from boardgames_qt.views.pandemic.portraits import Bust
from boardgames_qt.views.pandemic.props import Flask
from boardgames_qt.views.pandemic.world import Strain

RADIUS, GLOBE_Y, BENCH = 148, -138, 62
DETAILED = 60
"""A coast with more points than this can spare half of them."""
HORIZON = 440
"""How far from the middle of the globe the map is seen, in the map's units."""


class Town(NamedTuple):
    at: Point
    strain: Strain
    cubes: tuple[Strain, ...]
    station: bool
    burst: bool


class Weather(NamedTuple):
    sky: tuple[str, ...]
    air: str
    sea: tuple[str, str]
    land: tuple[str, str]


WEATHER = {
    Fate.CURED: Weather(
        ("#0f3566", "#3a86b8", "#f7cf94", "#f29b62"), "#fff1c2", ("#4db2ee", "#124f94"), ("#a5e08c", "#3c9460")
    ),
    Fate.PANIC: Weather(
        ("#1b060a", "#5c1014", "#c23d1e", "#5c1014"), "#ff6a3d", ("#43202b", "#160a12"), ("#8c4538", "#47211f")
    ),
    Fate.NO_CUBES: Weather(
        ("#0b0f14", "#1d252b", "#38423f", "#1d252b"), "", ("#27394a", "#0c141d"), ("#66726c", "#333d3d")
    ),
    Fate.NO_TIME: Weather(
        ("#060a1c", "#141c48", "#413a78", "#1a1c40"), "#9db4ff", ("#1d3c74", "#091430"), ("#4d6c9c", "#25385e")
    ),
}


@dataclass(frozen=True)
class Closing(Look):
    fate: Fate
    facing: Point
    """The place on the map that is in the middle of the globe."""
    towns: tuple[Town, ...]
    roads: tuple[tuple[Point, Point], ...]
    team: tuple[tuple[str, str], ...]
    """Each seat's ability and colour."""
    flasks: tuple[Flask, ...]
    plague: Strain | None = None
    """The disease whose cubes ran out."""
    earth: bool = True
    """Whether our coasts fit the towns."""

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        weather = WEATHER[self.fate]
        air = self.plague.bright if self.plague else weather.air
        p.fillRect(self.rect, downward(QRectF(0, self.rect.top(), 1, 430), *weather.sky))
        with clipped(p, rounded(self.rect, 0)):
            self._sky(p, air)
            with moved(p, 0, GLOBE_Y):
                self._globe(p, weather, air)
                self._towns(p)
            self._drifting(p)
            self._team(p, air)

    def _sky(self, p: QPainter, air: str) -> None:
        rng = Random(1)
        for _ in range(90 if self.fate is Fate.NO_TIME else 30):
            star = circle(rng.uniform(0.4, 1.3), rng.uniform(-210, 210), rng.uniform(-310, -40))
            draw(p, star, tint("white", rng.uniform(0.2, 0.8)))
        with moved(p, 0, GLOBE_Y):
            if self.fate is Fate.CURED:
                light = QRadialGradient(0, 0, 340)
                light.setColorAt(0.4, tint(air, 0.42))
                light.setColorAt(1, tint(air, 0))
                for ray in range(20):
                    edges = (tau * (ray + side) / 20 for side in (0, 0.45))
                    draw(p, polygon([(0, 0), *((360 * cos(a), 360 * sin(a)) for a in edges)]), light)
            elif self.fate is Fate.PANIC:
                for ring in range(1, 6):
                    draw(p, circle(RADIUS + 8 * ring + 3 * ring**2), None, tint(air, 0.6 - 0.1 * ring), 7 - ring)
            glow(p, air, RADIUS * 1.55, 1)
        if self.fate is Fate.NO_TIME:
            glow(p, air, 50, 0.4, -160, -266)
            draw(p, circle(21, -160, -266).subtracted(circle(18, -150, -272)), "#eef1ff")

    def _seen(self, point: Point) -> Point:
        """Whatever is beyond the horizon lies on it."""
        x, y = point[0] - self.facing[0], point[1] - self.facing[1]
        far = max(1e-6, hypot(x, y))
        share = RADIUS * sin(min(1, far / HORIZON) * pi / 2) / far
        return x * share, y * share

    def _in_view(self, point: Point) -> bool:
        return hypot(*self._seen(point)) < RADIUS * 0.97

    def _globe(self, p: QPainter, weather: Weather, air: str) -> None:
        corners, ball = ((-90, -RADIUS), (90, RADIUS)), circle(RADIUS)
        draw(p, ball, gradient(*corners, *weather.sea))
        for share in (0.35, 0.72):
            for line in (oval(RADIUS * share, RADIUS), oval(RADIUS, RADIUS * share)):
                draw(p, line, None, tint("white", 0.07))
        for coast in coasts("pandemic") if self.earth else ():
            if any(dist(point, self.facing) < HORIZON for point in coast[::8]):
                points = coast[:: 2 if len(coast) > DETAILED else 1]
                draw(p, polygon(map(self._seen, points)), gradient(*corners, *weather.land))
        for road in self.roads:
            if all(map(self._in_view, road)):
                stroke(p, tint("white", 0.4), 0.9, *map(self._seen, road))
        shade = QRadialGradient(-45, -55, RADIUS * 1.5)
        for stop, colour in ((0, tint("white", 0.14)), (0.5, tint("#06101f", 0)), (1, tint("#06101f", 0.7))):
            shade.setColorAt(stop, colour)
        draw(p, ball, shade, tint(air, 0.9), 2)

    def _towns(self, p: QPainter) -> None:
        towns = [(town, *self._seen(town.at)) for town in self.towns if self._in_view(town.at)]
        for town, x, y in towns:
            if town.cubes and self.fate is not Fate.CURED:
                glow(p, town.cubes[0].bright, 12 + 7 * len(town.cubes), 0.55, x, y)
            for ring in range(3 if town.burst and self.fate is Fate.PANIC else 0):
                draw(p, circle(13 + 8 * ring, x, y), None, tint("#ffb070", 0.9 - 0.3 * ring), 1.8)
        for town, x, y in towns:
            draw(p, circle(3.6, x, y), town.strain.colour, tint("white", 0.85), 1)
            if town.station:
                glow(p, "white", 17, 0.5, x - 4, y - 9)
                Station().paint_at(p, x - 4, y - 9, 0.75)
            for index, art in enumerate(town.cubes):
                _cube(art).paint_at(p, x + 8 + 8 * (index % 2) + 4 * (index // 2 % 2), y - 7 * (index // 2), 0.52)

    def _drifting(self, p: QPainter) -> None:
        """Down both sides: confetti, embers, the cubes that ran out, or the last cards."""
        rng = Random(4)
        if self.fate is Fate.NO_TIME:
            for step in range(7):
                x, y = 176 - 4.5 * (step - 2) ** 2, -40 - 41.0 * step
                with moved(p):
                    p.setOpacity(1 - step / 9)
                    CardBack("#4a7cc0", "hourglass").paint_at(p, x, y, 0.42 - 0.035 * step, 24 - 23 * step)
            return
        for step in range(70):
            x, y, angle = rng.uniform(-205, 205), rng.uniform(-305, BENCH - 30), rng.uniform(0, 360)
            if hypot(x, y - GLOBE_Y) < RADIUS + 4:
                continue
            if self.plague:
                _cube(self.plague).paint_at(p, x, y, rng.uniform(0.6, 1.5), angle)
            elif self.fate is Fate.PANIC:
                glow(p, "#ffb070", rng.uniform(2, 6), 0.9, x, y)
            else:
                art = self.flasks[step % len(self.flasks)].strain
                with moved(p, x, y, angle=angle):
                    draw(p, mark(art.mark, rng.uniform(2.5, 4.5)), art.bright)

    def _team(self, p: QPainter, air: str) -> None:
        scale = min(1.15, 3.5 / len(self.team))
        for (ability, colour), x in zip(self.team, row(len(self.team), 0, 104 * scale), strict=True):
            y = BENCH - 66 * scale
            glow(p, theme.NIGHT, 78 * scale, 0.55, x, y)
            Bust(ability, self.fate is Fate.CURED).paint_at(p, x, y, scale)
            draw(p, circle(5.5 * scale, x - 33 * scale, y + 33 * scale), colour, theme.NIGHT, 1.2)
        bench = QRectF(self.rect.left(), BENCH, self.size[0], self.rect.bottom() - BENCH)
        p.fillRect(bench, downward(bench, "#3a4b60", "#141d29", theme.NIGHT))
        stroke(p, tint(air, 0.7), 1.5, (bench.left(), BENCH), (bench.right(), BENCH))
        for flask, x in zip(self.flasks, row(len(self.flasks), 0, 72), strict=True):
            draw(p, oval(27, 5, x, BENCH + 34), tint("black", 0.4))
            if flask.full:
                glow(p, flask.strain.bright, 46, 0.6, x, BENCH + 16)
            flask.paint_at(p, x, BENCH + 4, 0.38)


def _cube(art: Strain) -> Cube:
    return Cube(art.colour, art.mark, art.ink, art.rim)
