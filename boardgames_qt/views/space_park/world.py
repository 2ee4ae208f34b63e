"""The park: where each destination hangs, the orbit between them, and the night behind."""

from dataclasses import dataclass
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved
from boardgames_qt.tabletop.shapes import Point, circle, polygon
from boardgames_qt.tabletop.theme import tint

WIDTH, HEIGHT = 1300, 590
CREAM, GOLD, NAVY, RED = "#fff3d6", "#ffcf55", "#1b1638", "#e8553a"
POSTER, STATION = (276.0, 232.0), (250.0, 570.0)
UPPER_LANE, MIDDLE, LOWER_LANE = 259.0, 295.0, 331.0
COLUMNS = (576.0, 864.0, 1152.0)


class Site(NamedTuple):
    """One of the seven places in the ring."""

    centre: Point
    dock: Point
    heading: float
    """Which way a docked rocket points, in degrees clockwise from the right."""
    window: Point
    """The middle of the poster's picture."""
    onward: tuple[Point, ...] = ()
    """The orbit's bends on the way to the next dock."""


def _bend(x: float, reach: float, start: float, end: float) -> tuple[Point, ...]:
    angles = [pi * (start + (end - start) * step / 12) for step in range(13)]
    return tuple((x + reach * sin(angle), MIDDLE - (MIDDLE - UPPER_LANE) * cos(angle)) for angle in angles)


SITES = (
    Site((299, MIDDLE), (436, MIDDLE), -90, (299, 320), _bend(496, 60, 1.5, 2)),
    Site((COLUMNS[0], 126), (COLUMNS[0], UPPER_LANE), 0, (COLUMNS[0], 152)),
    Site((COLUMNS[1], 126), (COLUMNS[1], UPPER_LANE), 0, (COLUMNS[1], 152)),
    Site((COLUMNS[2], 126), (COLUMNS[2], UPPER_LANE), 0, (COLUMNS[2], 152), _bend(1228, 48, 0, 1)),
    Site((COLUMNS[2], 464), (COLUMNS[2], LOWER_LANE), 180, (COLUMNS[2], 438)),
    Site((COLUMNS[1], 464), (COLUMNS[1], LOWER_LANE), 180, (COLUMNS[1], 438)),
    Site((COLUMNS[0], 464), (COLUMNS[0], LOWER_LANE), 180, (COLUMNS[0], 438), _bend(496, 60, 1, 1.5)),
)


def flight(start: int, end: int) -> tuple[Point, ...]:
    """The orbit from one dock clockwise to another, or all the way round to itself."""
    stops = [SITES[(start + step) % len(SITES)] for step in range((end - start - 1) % len(SITES) + 1)]
    return (*(point for site in stops for point in (site.dock, *site.onward)), SITES[end].dock)


@dataclass(frozen=True)
class Night(Backdrop):
    def paint(self, p: QPainter, area: QRectF) -> None:
        p.fillRect(area, gradient((0, 0), (0, HEIGHT), "#0e1030", "#1b1a4a", "#0e1030"))
        for colour, x, y, radius in (
            ("#7a3a9c", 700, 300, 330),
            ("#1f7f94", 1130, 290, 300),
            ("#a8446a", 60, 420, 280),
        ):
            glow(p, colour, radius, 0.35, x, y)
        scatter = Random(13)
        for _ in range(900):
            star, size = (scatter.uniform(-300, WIDTH + 300), scatter.uniform(-200, HEIGHT + 200)), scatter.random()
            draw(p, circle(0.4 + size**3 * 1.2, *star), tint(CREAM, 0.25 + size * 0.5))
        orbit = polygon(flight(0, 0))
        draw(p, orbit, None, tint(GOLD, 0.1), 13)
        draw(p, orbit, None, tint(GOLD, 0.6), 1.6)
        for lane, angle in ((UPPER_LANE, 0), (LOWER_LANE, 180)):
            for x in (500, 706, 720, 734, 994, 1008, 1022, 1228):
                with moved(p, x, lane, angle=angle):
                    draw(p, polygon([(7, 0), (-5, -7), (-2, 0), (-5, 7)]), GOLD)
