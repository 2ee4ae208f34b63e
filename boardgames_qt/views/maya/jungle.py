"""The world under the tiles: the Yucatán's coast, its forest, and the clearing in which the game is played."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import ceil, cos, floor, pi, sin
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.games.maya.hexes import name_at, space_at
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.tabletop.coasts import coasts
from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved, stroke, text
from boardgames_qt.tabletop.photographs import Photograph, photograph
from boardgames_qt.tabletop.shapes import Point, box, circle, curve, oval, polygon
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.art import ACROSS, LIMESTONE, RADIUS, hexagon
from boardgames_qt.views.maya.grid import centre_of, frame_of

WIDTH, HEIGHT = 1300.0, 790.0
FIELD = QRectF(365, 12, 920, 766)
"""The room for the map, beside the column that holds the rack."""
LARGEST = 1.4
GROUNDS = ("#4d7d52", "#5b8546", "#6f8544", "#737a4a")
FOLIAGE = ("#14452b", "#1a5531", "#216238", "#17503a", "#2b6e38")
TREE_GAP = 34
INLAND = ((-13, 0), (13, 0), (0, -13), (0, 13))
"""A tree stands only where all these offsets are on land."""


@dataclass(frozen=True)
class Clearing(Backdrop):
    """The spaces in play, as large as will fit."""

    spaces: tuple[tuple[str, Point, int], ...]
    """Each one's name, centre and zone."""
    scale: float
    origin: Point
    """Where the rows' first character lies."""

    @cached_property
    def at(self) -> dict[str, Point]:
        return {name: centre for name, centre, _ in self.spaces}

    def paint(self, p: QPainter, area: QRectF) -> None:
        land = _coast().united(self._ground(2.1))
        _paint_sea(p, area, land)
        draw(p, land, None, "#e6d6a2", 11)
        draw(p, land, "#123a25")
        ground = self._ground(1.1)
        draw(p, ground, "#2c4a2a")
        near = self._ground(1.22)
        for x, y, rng in _scatter(area, TREE_GAP):
            if not near.contains(QPointF(x, y)) and all(land.contains(QPointF(x + dx, y + dy)) for dx, dy in INLAND):
                (paint_palm if rng.random() < 0.11 else paint_tree)(p, x, y, rng)
        for name, (x, y), zone in self.spaces:
            if area.intersects(box(100, 100, x, y)):
                with moved(p, x, y, self.scale):
                    _paint_space(p, name, GROUNDS[zone % len(GROUNDS)], self.scale)
        glow(p, "#fff0b0", 620, 0.1, FIELD.center().x() - 120, 160)

    def _ground(self, reach: float) -> QPainterPath:
        return _union(tuple(self.at.values()), RADIUS * self.scale * reach)


@dataclass(frozen=True)
class Photographed(Clearing):
    """The owner's board. All but the spaces in play is in shadow."""

    photo: Photograph
    corner: Point

    def paint(self, p: QPainter, area: QRectF) -> None:
        with moved(p, *self.corner):
            self.photo.paint(p, area.translated(-self.corner[0], -self.corner[1]))
        everything = QPainterPath()
        everything.addRect(area)
        draw(p, everything.subtracted(self._ground(1.02)), tint("black", 0.55))
        for name, (x, y), _ in self.spaces:
            with moved(p, x, y, self.scale):
                draw(p, hexagon(RADIUS - 1), None, tint("#eaf5d0", 0.6), 1.2)
                text(p, box(40, 16), name.upper(), max(10, 12 / self.scale), tint("#eaf5d0", 0.8))


@lru_cache(maxsize=8)
def _fitted(spots: tuple[tuple[int, int, int], ...]) -> Clearing:
    xs, ys = zip(*(centre_of((column, row)) for column, row, _ in spots), strict=True)
    scale = min(
        LARGEST, FIELD.width() / (max(xs) - min(xs) + ACROSS), FIELD.height() / (max(ys) - min(ys) + 2 * RADIUS)
    )
    left = FIELD.center().x() - (max(xs) + min(xs)) / 2 * scale
    top = FIELD.center().y() - (max(ys) + min(ys)) / 2 * scale
    spaces = (
        (name_at(column, row), (left + x * scale, top + y * scale), zone)
        for (column, row, zone), x, y in zip(spots, xs, ys, strict=True)
    )
    return Clearing(tuple(spaces), scale, (left, top))


def clearing(pack: MayaPack, players: int) -> Clearing:
    zones, land = {zone.letter: number for number, zone in enumerate(pack.map.zones)}, pack.land[players]
    plain = _fitted(
        tuple((column, row, zones[zone]) for column, row, zone in pack.spots if space_at(column, row) & land)
    )
    if not pack.backdrop:
        return plain
    frame, scale, (left, top) = frame_of(pack), plain.scale, plain.origin
    photo = photograph(pack, (frame.width() * scale, frame.height() * scale))
    corner = left + frame.left() * scale, top + frame.top() * scale
    return Photographed(plain.spaces, scale, plain.origin, photo, corner) if photo else plain


@lru_cache(maxsize=24)
def _union(centres: tuple[Point, ...], radius: float) -> QPainterPath:
    path = QPainterPath()
    for x, y in centres:
        path = path.united(polygon((x + radius * sin(n * pi / 6), y + radius * cos(n * pi / 6)) for n in range(12)))
    return path


@cache
def _coast() -> QPainterPath:
    path = QPainterPath()
    for ring in coasts("maya"):
        path.addPath(polygon(ring))
    return path.translated(FIELD.center())


def _scatter(area: QRectF, gap: float) -> list[tuple[float, float, Random]]:
    """Points on a jittered grid, back to front, that stay where they are whatever part of the world is painted."""
    points = []
    for row in range(floor(area.top() / gap) - 1, ceil(area.bottom() / gap) + 2):
        for column in range(floor(area.left() / gap) - 2, ceil(area.right() / gap) + 2):
            rng = Random(row * 7919 + column + 10**6)
            points.append(
                ((column + row % 2 / 2 + rng.uniform(-0.3, 0.3)) * gap, (row + rng.uniform(-0.3, 0.3)) * gap, rng)
            )
    return points


def _paint_sea(p: QPainter, area: QRectF, land: QPainterPath) -> None:
    p.fillRect(area, gradient((0, 0), (WIDTH, HEIGHT), "#0a3547", "#0d5266", "#0d5f70"))
    for x, y, _ in _scatter(area, 74):
        wave = curve((x - 12, y), (x - 8, y + 4, x - 3, y + 3, x, y - 1), (x + 3, y + 3, x + 8, y + 4, x + 12, y))
        draw(p, wave, None, tint("#9fe8e0", 0.14), 1.4)
    for width in (96, 60, 32):
        draw(p, land, None, tint("#3cc9bd", 0.17), width)


def paint_tree(p: QPainter, x: float, y: float, rng: Random) -> None:
    colour, size = rng.choice(FOLIAGE), rng.uniform(15, 22)
    draw(p, circle(size * 1.1, x + 4, y + 6), tint("#04140c", 0.4))
    turn = rng.uniform(0, pi)
    for lobe in range(6):
        across, down = cos(turn + lobe * pi / 3), sin(turn + lobe * pi / 3)
        light = round(104 - 17 * (across + down))
        draw(p, circle(size * 0.5, x + across * size * 0.6, y + down * size * 0.6), tint(colour, light=light))
    draw(p, circle(size * 0.55, x - 1, y - 2), tint(colour, light=122))
    draw(p, circle(size * 0.28, x - 4, y - 5), tint(colour, light=145))
    if rng.random() < 0.07:
        bloom = rng.choice(("#f2c94c", "#ee6a55"))
        for _ in range(7):
            draw(p, circle(1.5, x + rng.uniform(-0.7, 0.7) * size, y + rng.uniform(-0.7, 0.7) * size), bloom)


def paint_palm(p: QPainter, x: float, y: float, rng: Random) -> None:
    draw(p, circle(22, x + 3, y + 5), tint("#04140c", 0.35))
    turn = rng.uniform(0, 45)
    frond = curve((0, 0), (7, -8, 19, -7, 26, 3), (17, 0, 8, 2, 0, 0))
    for number in range(8):
        with moved(p, x, y, 1, turn + number * 45):
            draw(p, frond, "#4c9a45" if number % 2 else "#37823f", tint("#0c2c18", 0.7), 0.7)
    draw(p, circle(2.5, x, y), "#8a6a35")


def _paint_space(p: QPainter, name: str, colour: str, scale: float) -> None:
    rng = Random(name)
    shade = tint(colour, light=rng.randint(92, 106))
    draw(p, hexagon(RADIUS - 1.2), gradient((-20, -30), (20, 30), shade.lighter(108), shade.darker(112)))
    draw(p, hexagon(RADIUS - 2), None, tint("#e8f5c0", 0.1), 1)
    for _ in range(3):
        x, y = rng.uniform(-16, 16), rng.choice((-1, 1)) * rng.uniform(11, 18) + 2
        if rng.random() < 0.2:
            draw(p, oval(2.6, 1.6, x, y), tint(LIMESTONE, 0.35))
        else:
            stroke(p, tint("#bfe08a", 0.3), 0.9, (x - 3, y - 4), (x - 1, y), (x, y - 5.5), (x + 1, y), (x + 3, y - 4))
    text(p, box(40, 16), name.upper(), max(10, 12 / scale), tint("#eaf5d0", 0.5))
