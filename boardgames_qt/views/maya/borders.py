"""Lines round a set of spaces: the latest tiles, a city that is pointed at, and its gaps."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, dist, pi, radians, sin
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import draw, pen
from boardgames_qt.tabletop.shapes import Point, polygon
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.art import ACROSS, RADIUS, HexLook, hexagon


class Side(NamedTuple):
    """A side of a space: its middle, and the direction in which it faces."""

    x: float
    y: float
    facing: float


def outer_sides(centres: Sequence[Point], scale: float = 1) -> list[Side]:
    """Those that none of these spaces share, clockwise from the top."""
    across, sides = ACROSS * scale, []
    for x, y in centres:
        for turn in range(6):
            dx, dy = across * cos(turn * pi / 3), across * sin(turn * pi / 3)
            if all(dist((x + dx, y + dy), other) > 1 for other in centres):
                sides.append(Side(x + dx / 2, y + dy / 2, turn * 60))
    x, y = middle_of(centres)
    return sorted(sides, key=lambda side: degrees(atan2(side.x - x, y - side.y)) % 360)


def middle_of(points: Sequence[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Border(Look):
    """A coloured line in a dark casing, which stands out even among tiles of its own colour."""

    centres: tuple[Point, ...]
    colour: str

    @property
    def size(self) -> tuple[float, float]:
        xs, ys = zip(*self.centres, strict=True)
        return 2 * max(xs) + ACROSS, 2 * (max(ys) + RADIUS)

    def outline(self) -> QPainterPath:
        """The pointer passes through it."""
        return QPainterPath()

    def paint(self, p: QPainter) -> None:
        line = QPainterPath()
        for x, y, facing in outer_sides(self.centres):
            dx, dy = -RADIUS / 2 * sin(radians(facing)), RADIUS / 2 * cos(radians(facing))
            line.addPath(polygon([(x - dx, y - dy), (x + dx, y + dy)], closed=False))
        draw(p, line, None, theme.NIGHT, 11)
        draw(p, line, None, self.colour, 4)


@dataclass(frozen=True)
class Gap(HexLook):
    """An empty space that keeps a city open."""

    def paint(self, p: QPainter) -> None:
        shape = hexagon(RADIUS - 8)
        draw(p, shape, tint(theme.HINT, 0.62), theme.NIGHT, 6)
        dashes = pen(theme.HINT, 2.6)
        dashes.setDashPattern([1.8, 2.2])
        p.strokePath(shape, dashes)
