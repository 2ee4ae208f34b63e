"""The map: where things lie, and the ground under them."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.games.outlive.pack import Location, OutlivePack
from boardgames_qt.tabletop.looks import Backdrop, Look
from boardgames_qt.tabletop.paint import draw, glow, gradient, lit, moved, pen, shadow, stroke
from boardgames_qt.tabletop.shapes import Point, box, circle, oval, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import HAZARD, LAMP, SOOT, shape, slab
from boardgames_qt.views.outlive.scenery import SCENES, paint_truck

WIDTH, HEIGHT = 1300, 532
SITE = (384, 168)
CONVOY = (650, 266)
HORIZON = 74
ROAD = QRectF(16, 148, WIDTH - 32, 352)


class Site(NamedTuple):
    """A location's part of the map. Its scene and heroes are on the outer side, and its goods on the inner."""

    x: float
    y: float
    side: int = 1

    def at(self, across: float, down: float) -> Point:
        return self.x + across * self.side, self.y + down

    @property
    def stand(self) -> Point:
        return self.at(-92, 58)


RING = (
    Site(206, 90), Site(650, 90), Site(1094, 90, -1), Site(1094, 266, -1),
    Site(1094, 442, -1), Site(650, 442), Site(206, 442), Site(206, 266),
)  # fmt: skip


def sites(pack: OutlivePack) -> dict[str, Site]:
    return dict(zip(pack.location, RING, strict=True))


def scene_of(place: Location) -> str:
    """By what it is and gives, since an owner may have made another location of one of ours."""
    if place.kind == "wilds":
        return {"wood": "forest", "metal": "mine", "chip": "fair"}.get(place.resource or "", place.kind)
    return place.id if place.kind == "city" and place.id == "west" else place.kind


def route(start: Site, end: Site) -> tuple[Point, ...]:
    """The shorter way round by road."""
    here, last = RING.index(start), RING.index(end)
    turn, points = 1 if (last - here) % len(RING) <= len(RING) // 2 else -1, [start.stand]
    while here != last:
        here = (here + turn) % len(RING)
        x, y = RING[here].stand
        if y != points[-1][1]:
            edge = ROAD.left() if x < WIDTH / 2 else ROAD.right()
            points += [(edge, points[-1][1]), (edge, y)]
        points.append((x, y))
    return tuple(points)


def corners(start: Site, end: Site) -> list[Point]:
    """Where that way turns, without calling at the locations that it passes."""
    stands = {site.stand for site in RING}
    way = [start.stand, *dict.fromkeys(point for point in route(start, end) if point not in stands), end.stand]
    return [here for last, here, ahead in zip(way, way[1:], way[2:], strict=False) if last[0] != ahead[0]]


def paint_sky(p: QPainter, area: QRectF, horizon: float, sun: float) -> None:
    """Dust, a swollen sun and a broken skyline, over bare ground."""
    rng = Random(1)
    p.fillRect(area, gradient((0, horizon - 130), (0, horizon), "#3d2733", "#a5502f", "#eba557"))
    glow(p, LAMP, 120, 0.6, sun, horizon - 26)
    draw(p, circle(22, sun, horizon - 30), "#ffe9b8")
    for colour, most in (("#a85f3c", 44), ("#7d452f", 24)):
        for x in range(-600, WIDTH + 600, 17):
            tall = rng.uniform(2, most) * (rng.random() < 0.6)
            ruin = shape(0, 1, 0, -tall, 8, -tall * 0.8, 15, -tall * 0.9, 15, 1)
            draw(p, ruin.translated(x, horizon), colour)
    ground = QRectF(area.left(), horizon, area.width(), max(0, area.bottom() - horizon))
    p.fillRect(ground, gradient((0, horizon), (0, HEIGHT), "#a2683a", "#7d4c2c", "#6a3f27", "#523020"))


def _paint_ground(p: QPainter) -> None:
    rng = Random(2)
    for _ in range(70):
        x, y = rng.uniform(-300, WIDTH + 300), rng.uniform(HORIZON + 22, HEIGHT + 120)
        colour = rng.choice(("#c98d4f", "#3d2216", "#a3471f"))
        draw(p, oval(rng.uniform(40, 130), rng.uniform(5, 16), x, y), tint(colour, 0.12))
    for _ in range(90):
        crack = [(rng.uniform(-300, WIDTH + 300), rng.uniform(HORIZON + 20, HEIGHT + 120))]
        for _ in range(4):
            x, y = crack[-1]
            crack.append((x + rng.uniform(4, 17), y + rng.uniform(-5, 5)))
        stroke(p, tint(SOOT, 0.3), 0.9, *crack)
    for _ in range(150):
        x, y, size = rng.uniform(-300, WIDTH + 300), rng.uniform(HORIZON + 8, HEIGHT + 120), rng.uniform(1.5, 5)
        stone = shape(-size, 0, -size / 3, -size, size, -size / 2, size * 1.3, 0)
        draw(p, stone.translated(x, y), tint("#35211a", 0.55))
    for x, y in ((425, 132), (878, 130), (428, 478), (870, 474)):
        stroke(p, "#2c1c12", 2.6, (x, y), (x + 4, y - 62))
        stroke(p, "#2c1c12", 2, (x - 9, y - 55), (x + 16, y - 51))
        draw(p, rounded(box(11, 15, x + 14, y - 5), 2), lit("#b5892b", box(20, 20, x + 14, y - 5)), SOOT, 0.8)


def _paint_road(p: QPainter) -> None:
    road = rounded(ROAD, 26)
    for site, edge in ((RING[7], ROAD.left()), (RING[3], ROAD.right())):
        road.moveTo(edge, site.stand[1])
        road.lineTo(*site.at(-12, 58))
    draw(p, road, None, tint("#d1a066", 0.35), 27)
    draw(p, road, None, "#38302d", 21)
    dashes = pen(tint(HAZARD, 0.55), 1.6)
    dashes.setDashPattern([7, 8])
    p.strokePath(road, dashes)


@dataclass(frozen=True)
class Wasteland(Backdrop):
    scenes: tuple[str, ...]
    night: bool

    def paint(self, p: QPainter, area: QRectF) -> None:
        paint_sky(p, area, HORIZON, 868)
        _paint_ground(p)
        _paint_road(p)
        for scene, site in zip(self.scenes, RING, strict=True):
            with moved(p, *site.at(-92, 30)):
                draw(p, oval(98, 13, 5, 2), tint("black", 0.22))
                SCENES[scene](p)
        if self.night:
            p.fillRect(area, tint("#0b1436", 0.6))
            draw(p, circle(22, 868, HORIZON - 30), "#dfe6f2")
            glow(p, "#b9ccf2", 70, 0.3, 868, HORIZON - 30)


@dataclass(frozen=True)
class Billboard(Look):
    """The convoy board: a sheet of rusty iron with a road along its top."""

    size = (488, 178)
    corner = 6

    def paint(self, p: QPainter) -> None:
        rng = Random(3)
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), gradient((-244, -89), (200, 120), "#4a4a48", "#33302e", "#4d2e20"), SOOT, 1.5)
        for _ in range(26):
            x = rng.uniform(-236, 236)
            stroke(p, tint("#b5562b", 0.16), rng.uniform(1, 5), (x, -86), (x, rng.uniform(-70, 20)))
        slab(p, -243, -60, 486, 3, tint(SOOT, 0.7))
        for x in (-237, 237):
            for y in (-82, 82):
                draw(p, circle(2.4, x, y), "#9a8f80", SOOT, 0.6)


@dataclass(frozen=True)
class Truck(Look):
    size = (80, 24)

    def paint(self, p: QPainter) -> None:
        with moved(p, 0, 10):
            paint_truck(p)
