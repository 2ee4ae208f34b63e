"""The world map: sea, coasts, each disease's region and the connections."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import ceil, dist, floor
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.pandemic import PANDEMIC
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.coasts import coasts
from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, moved, outlined_text, pen, stroke, text_width
from boardgames_qt.tabletop.photographs import photograph
from boardgames_qt.tabletop.shapes import Point, circle, polygon
from boardgames_qt.tabletop.theme import tint

WIDTH, HEIGHT = 1300.0, 606.0
GRID = 65
ROAD = "#cfe2f5"
NEAR = 80
"""How far one of our cities can be moved and still belong to our coasts."""


class Strain(NamedTuple):
    """How a disease is drawn."""

    colour: str
    mark: str
    ink: str = theme.INK
    rim: str = theme.NIGHT
    light: str = ""
    """For text and glows, where the colour itself would vanish."""

    @property
    def bright(self) -> str:
        return self.light or self.colour


STRAINS = {
    "blue": Strain("#4d9fff", "circle"),
    "yellow": Strain("#f5c63f", "triangle"),
    "black": Strain("#1f2129", "square", "#e6e4f0", "#d3d1e0", "#bdb9d2"),
    "red": Strain("#ff6159", "diamond"),
}
NO_STRAIN = Strain("#8b93a3", "circle")
"""In My box, for a city whose disease is yet to be chosen."""


def strain(pack: PandemicPack, colour: str) -> Strain:
    """A disease that we have no art for borrows that of one the pack does not use."""
    if colour in STRAINS:
        return STRAINS[colour]
    unknown = [name for name in pack.colours if name not in STRAINS]
    spare = [art for name, art in STRAINS.items() if name not in pack.colours]
    return dict(zip(unknown, spare, strict=False)).get(colour, NO_STRAIN)


def places(pack: PandemicPack) -> dict[str, Point]:
    return dict(pack.places.at)


def is_earth(at: Mapping[str, Point]) -> bool:
    """Whether most of these cities are where ours are, so that our coasts fit them."""
    ours = PANDEMIC.shipped_pack().places.at
    fitting = sum(
        (city in ours and dist(place, ours[city]) < NEAR) or place in ours.values() for city, place in at.items()
    )
    return 2 * fitting > len(at)


def road(start: Point, end: Point) -> tuple[tuple[Point, ...], ...]:
    """A connection as lines: one, or across the Pacific, one off each edge."""
    if abs(start[0] - end[0]) < WIDTH / 2:
        return ((start, end),)
    west, east = sorted((start, end))
    y = west[1] + (east[1] - west[1]) * west[0] / max(1, west[0] + WIDTH - east[0])
    return (west, (0, y)), (east, (WIDTH, y))


def travelled(start: Point, end: Point) -> tuple[tuple[Point, ...], ...]:
    """The same lines, in the order and the direction of a journey.

    >>> travelled((1200, 100), (100, 100))
    (((1200, 100), (1300.0, 100.0)), ((0, 100.0), (100, 100)))
    """
    lines = road(start, end)
    if len(lines) == 1:
        return lines
    out, back = lines if lines[0][0] == start else lines[::-1]
    return out, back[::-1]


@cache
def _coasts() -> list[tuple[QRectF, QPainterPath]]:
    paths = map(polygon, coasts("pandemic"))
    return [(path.controlPointRect(), path) for path in paths]


def land(area: QRectF) -> QPainterPath:
    """The coasts that reach into an area."""
    path = QPainterPath()
    for bounds, coast in _coasts():
        if bounds.intersects(area):
            path.addPath(coast)
    return path


@dataclass(frozen=True)
class Sea(Backdrop):
    regions: tuple[tuple[Point, str], ...]
    earth: bool
    """Otherwise there is land around each city, and nowhere else."""

    def paint(self, p: QPainter, area: QRectF) -> None:
        p.fillRect(area, gradient((0, -100), (0, HEIGHT + 100), "#0d2440", "#14385c", "#0b1f38"))
        p.setPen(pen(tint("white", 0.04)))
        for column in range(floor(area.left() / GRID), ceil(area.right() / GRID)):
            p.drawLine(QLineF(column * GRID, area.top(), column * GRID, area.bottom()))
        for row in range(floor(area.top() / GRID), ceil(area.bottom() / GRID)):
            p.drawLine(QLineF(area.left(), row * GRID, area.right(), row * GRID))
        shore = land(area) if self.earth else self._islands()
        p.fillPath(shore.translated(1.5, 3), tint("black", 0.22))
        p.fillPath(shore, tint("#284a66"))
        with clipped(p, shore):
            for (x, y), colour in self.regions:
                glow(p, colour, 120, 0.1, x, y)
        draw(p, shore, None, tint("#7fb0d0", 0.4), 0)

    def _islands(self) -> QPainterPath:
        shore = QPainterPath()
        for (x, y), _ in self.regions:
            shore = shore.united(circle(62, x, y))
        return shore


def scenery(pack: PandemicPack, at: Mapping[str, Point]) -> Backdrop:
    regions = tuple((place, strain(pack, pack.colour[city]).bright) for city, place in at.items())
    return photograph(pack, (WIDTH, HEIGHT)) or Sea(regions, is_earth(at))


@dataclass(frozen=True)
class WorldMap(Backdrop):
    ground: Backdrop
    roads: tuple[tuple[Point, Point], ...]
    signposts: tuple[tuple[tuple[Point, ...], str], ...]
    """Each line that leaves the map, and the city it leads to."""

    def paint(self, p: QPainter, area: QRectF) -> None:
        self.ground.paint(p, area)
        for start, end in self.roads:
            for leg in road(start, end):
                if isinstance(self.ground, Sea):
                    stroke(p, tint(ROAD, 0.45), 1.5, *leg)
                else:
                    stroke(p, tint(theme.NIGHT, 0.6), 4, *leg)
                    stroke(p, ROAD, 1.5, *leg)
        for (city, edge), name in self.signposts:
            line = QLineF(*edge, *city)
            width = text_width(name, 11, True)
            if line.length() > width + 40:
                middle = line.pointAt(
                    0.4 if line.length() > 160 and city[0] < WIDTH / 2 else (width / 2 + 12) / line.length()
                )
                with moved(p, middle.x(), middle.y(), angle=(90 - line.angle()) % 180 - 90):
                    outlined_text(p, name, 11, theme.MUTED)


def world_map(pack: PandemicPack, words: Wording) -> WorldMap:
    at = places(pack)
    signposts = []
    for ends in pack.connections.items:
        west, east = sorted(ends, key=at.__getitem__)
        lines = road(at[west], at[east])
        if len(lines) == 2:
            signposts += [(lines[0], words.name(east)), (lines[1], words.name(west))]
    return WorldMap(
        scenery(pack, at),
        tuple((at[one], at[other]) for one, other in pack.connections.items),
        tuple(signposts),
    )
