"""MAYA's tiles and temples."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import (
    clipped,
    draw,
    glow,
    gradient,
    lit,
    moved,
    outlined_text,
    pen,
    shadow,
    stroke,
    text,
)
from boardgames_qt.tabletop.shapes import box, circle, curve, mark, oval, polygon, rounded, seat_mark
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.crops import OUTLINE, paint_crop

RADIUS = 33.0
"""From a space's centre to a corner, before the map is scaled."""
ACROSS = RADIUS * 3**0.5
TILE = RADIUS - 2
LIMESTONE = "#e9dcb8"
PAVING = "#8d806e"
MOSSY = "#39443f"
CINNABAR = "#b8402e"
GOLD = "#f3cd6b"
JADE = "#1f7565"
COURSES, COURSE = 5, 5.6
"""A pyramid's steps, and the height of each."""


def hexagon(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    return mark("hexagon", radius, x, y)


def paint_slab(p: QPainter, colour: str) -> None:
    """A thick tile, lit from the upper left."""
    shadow(p, hexagon(TILE, 0, 1), 1.5)
    draw(p, hexagon(TILE, 0, 1.6), tint(colour, light=45), tint(colour, light=28))
    draw(p, hexagon(TILE, 0, -0.8), lit(colour, box(130, 130)), tint(colour, light=40), 0.9)


def paint_pyramid(p: QPainter) -> None:
    """A stepped temple 52 units wide, standing on y = 0."""
    for level in range(COURSES):
        paint_course(p, level)
    paint_shrine(p)


def paint_course(p: QPainter, level: int) -> None:
    half, y = 26 - level * 3.7, -level * COURSE
    step = polygon([(-half, y), (half, y), (half - 1.7, y - COURSE), (1.7 - half, y - COURSE)])
    draw(p, step, gradient((-half, 0), (half, 0), "#fff6d9", LIMESTONE, "#a8946b"), "#4a3a24", 0.7)
    draw(p, rounded(QRectF(2 - half, y - 4.2, 2 * half - 4, 1.2), 0), tint("#5d482a", 0.35))


def paint_shrine(p: QPainter) -> None:
    draw(p, polygon([(-7.5, 1), (7.5, 1), (4.6, -28), (-4.6, -28)]), CINNABAR, "#4a2a1c", 0.7)
    draw(p, polygon([(-5.4, 1), (5.4, 1), (3, -28), (-3, -28)]), "#f7ecce")
    for stair in range(12):
        half, y = 5.3 - stair * 0.19, -0.6 - stair * 2.3
        stroke(p, tint("#6b5735", 0.7), 0.6, (-half, y), (half, y))
    draw(p, rounded(QRectF(-7.5, -36.5, 15, 8.5), 0), lit(CINNABAR, box(22, 16, 0, -32)), "#4a2a1c", 0.7)
    draw(p, rounded(QRectF(-2, -34, 4, 6), 0), "#26150d")
    draw(p, polygon([(-4.5, -38), (4.5, -38), (3.4, -43), (-3.4, -43)]), LIMESTONE, "#4a3a24", 0.7)
    draw(p, rounded(QRectF(-9, -38.8, 18, 2.8), 0.6), "#fff3d2", "#4a3a24", 0.7)
    draw(p, circle(1.2, 0, -41), JADE)


def paint_numeral(p: QPainter, number: int) -> None:
    """On a painted tablet."""
    draw(p, rounded(box(35, 20), 6), JADE if number % 2 else tint(CINNABAR, light=85), "#2b261b", 1)
    paint_digit(p, number, LIMESTONE)


def paint_digit(p: QPainter, number: int, colour: str) -> None:
    """A number up to 19, in dots and bars. Zero is a shell."""
    bars, dots = divmod(number, 5)
    top = -2 * (bars + bool(dots) - 1)
    if not number:
        draw(p, oval(11, 5.5), None, colour, 1.4)
        stroke(p, colour, 1.2, (-10, 0), (10, 0))
    for dot in range(dots):
        draw(p, circle(1.7, (dot - (dots - 1) / 2) * 5.6, top), colour)
    for bar in range(bars):
        draw(p, rounded(box(22, 2.6, 0, top + 4 * (bar + bool(dots))), 1.2), colour)


class HexLook(Look):
    size = ACROSS, 2 * RADIUS

    def outline(self) -> QPainterPath:
        return hexagon(TILE)


@dataclass(frozen=True)
class Space(HexLook):
    """The backdrop paints the ground; this is what the pointer finds there, and what lights up."""

    rim: str = ""
    buildable: bool = False
    """Whether it shows a small house, as a space onto which a city can expand."""
    shaded: bool = False

    def outline(self) -> QPainterPath:
        return hexagon(RADIUS - 8.5)

    def paint(self, p: QPainter) -> None:
        if self.rim:
            draw(p, hexagon(TILE - 0.5, 0, -0.8), None, self.rim, 3)
        if self.buildable:
            with moved(p, 0, -9.5, 0.72):
                _paint_house(p)
        if self.shaded:
            draw(p, hexagon(RADIUS), tint("#07140d", 0.6))


@dataclass(frozen=True)
class CropTile(HexLook):
    crop: str
    number: int
    symbols: int
    colour: str
    seat: int

    def paint(self, p: QPainter) -> None:
        paint_slab(p, self.colour)
        face = hexagon(TILE - 5.5, 0, -0.8)
        draw(p, face, self.colour)
        draw(p, face, tint("#fffbe8", 0.5), tint(self.colour, 0.7, 60), 0.8)
        for x, y, scale in [(0, -3, 1.15)] if self.symbols == 1 else [(-9.5, -6, 0.88), (9.5, -1, 0.88)]:
            glow(p, OUTLINE, 15 * scale, 0.25, x + 1, y + 3)
            with moved(p, x, y, scale):
                paint_crop(p, self.crop, self.number)
        draw(p, circle(6.4, 0, 21.5), theme.INK)
        draw(p, seat_mark(self.seat, 3.7, 0, 21.7), self.colour)


@dataclass(frozen=True)
class CityTile(HexLook):
    """A tile's back: a paved quarter of a city."""

    variant: int = 0
    scored: bool = False

    def paint(self, p: QPainter) -> None:
        _paint_plaza(p, self.scored)
        if self.variant % 3 == 0:
            for x, y, scale in ((-9, -3, 0.85), (10, 3, 0.9), (-4, 16, 1)):
                with moved(p, x, y, scale):
                    _paint_house(p)
        elif self.variant % 3 == 1:
            _paint_palace(p)
        else:
            _paint_observatory(p)


def _paint_plaza(p: QPainter, scored: bool = False) -> None:
    """Once its city has been scored it is moss-dark, with a wall round it."""
    paving = MOSSY if scored else PAVING
    paint_slab(p, paving)
    rng = Random(4)
    with clipped(p, hexagon(TILE - 2.5, 0, -0.8)):
        for row in range(-4, 4):
            for column in range(-3, 3):
                stone = QRectF(column * 11 + row % 2 * 5.5, row * 8, 10, 7)
                draw(p, rounded(stone, 1.5), tint(paving, light=rng.randint(98, 122)))
    if scored:
        wall = pen(tint(GOLD, 0.8), 2.4)
        wall.setCapStyle(Qt.PenCapStyle.FlatCap)
        wall.setDashPattern([1.6, 1])
        p.strokePath(hexagon(TILE - 2.5, 0, -0.8), wall)


def _paint_house(p: QPainter) -> None:
    draw(p, oval(11, 3, 2.5, 0), tint("black", 0.3))
    draw(p, rounded(QRectF(-8, -8, 16, 8), 1), lit(LIMESTONE, box(30, 20)), OUTLINE, 0.7)
    draw(p, rounded(QRectF(-1.8, -5.5, 3.6, 5.5), 0), OUTLINE)
    thatch = polygon([(-10.5, -6.5), (10.5, -6.5), (4.5, -17), (-4.5, -17)])
    draw(p, thatch, lit("#c79a4a", box(24, 14, 0, -11)), OUTLINE, 0.7)


def _paint_palace(p: QPainter) -> None:
    draw(p, oval(22, 4, 2, 12), tint("black", 0.3))
    for rect, colour in (
        (QRectF(-20, 7, 40, 5), "#cdbd94"),
        (QRectF(-17, -3, 34, 10), LIMESTONE),
        (QRectF(-18, -10, 36, 7), CINNABAR),
        (QRectF(-19, -12.5, 38, 2.5), "#fff3d2"),
    ):
        draw(p, rounded(rect, 0.5), lit(colour, box(80, 50)), OUTLINE, 0.7)
    for x in (-11, 0, 11):
        draw(p, polygon([(x - 2.4, 7), (x - 2.4, 2), (x, -1.5), (x + 2.4, 2), (x + 2.4, 7)]), OUTLINE)
    stroke(p, GOLD, 1, *[(-16 + 4 * n, -5 - n % 2 * 3.2) for n in range(9)])


def _paint_observatory(p: QPainter) -> None:
    draw(p, oval(20, 4, 2, 14), tint("black", 0.3))
    for rect in (QRectF(-18, 9, 36, 5), QRectF(-14.5, 4, 29, 5), QRectF(-10, -7, 20, 11)):
        draw(p, rounded(rect, 0.8), lit(LIMESTONE, box(46, 60)), OUTLINE, 0.7)
    draw(p, curve((-8, -8), (-8, -21, 8, -21, 8, -8)), lit(LIMESTONE, box(22, 30, 0, -10)), OUTLINE, 0.7)
    draw(p, rounded(QRectF(-11, -9, 22, 3), 1), JADE, OUTLINE, 0.7)
    draw(p, rounded(QRectF(-2.2, -2.5, 4.4, 6.5), 0), OUTLINE)


@dataclass(frozen=True)
class Temple(HexLook):
    """A founded temple."""

    name: str
    scored: bool
    points: float = 12

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        _paint_plaza(p, self.scored)
        with moved(p, 0, 10):
            draw(p, polygon([(-25, 1), (27, 2.5), (29, -7), (16, -22)]), tint("black", 0.3))
            paint_pyramid(p)
        _paint_name(p, self.name, "#fff3d2", self.points)


@dataclass(frozen=True)
class Site(HexLook):
    """The overgrown footing of a temple not yet founded."""

    name: str
    points: float = 12

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        draw(p, hexagon(TILE - 1), tint("#10281c", 0.6), tint(GOLD, 0.75), 1.4)
        right = [(19 - 4.5 * level, 8 - 6 * (level + up)) for level in range(4) for up in (0, 1)]
        draw(p, polygon([*right, *((-x, y) for x, y in reversed(right))]), tint(GOLD, 0.14), tint(GOLD, 0.85), 1.2)
        draw(p, polygon([(-4, 8), (4, 8), (2, -10), (-2, -10)]), tint(GOLD, 0.4))
        _paint_name(p, self.name, GOLD, self.points)


def _paint_name(p: QPainter, name: str, colour: str, points: float) -> None:
    width, height = min(70, 22 + 3 * points), points + 3
    draw(p, rounded(box(width, height, 0, 18), 4), tint("#1b130b", 0.88))
    text(p, box(width - 3, height, 0, 18), name, points, colour, bold=True)


@dataclass(frozen=True)
class Nameplate(Look):
    """A temple or its site, enlarged."""

    name: str
    founded: bool

    size = (330, 96)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), gradient((0, -48), (0, 48), "#1d5a3c", "#12301f"), GOLD, 1.4)
        with moved(p, -108, 36, 1.7):
            p.setOpacity(1 if self.founded else 0.35)
            paint_pyramid(p)
        text(p, box(204, 60, 52), self.name, 30, GOLD, bold=True)


@dataclass(frozen=True)
class Tally(Look):
    """A seat's mark and a figure, on its colour. The leader's wears a crown."""

    colour: str
    seat: int
    figure: str
    crowned: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return 22 + 9.5 * len(self.figure), 20

    def paint(self, p: QPainter) -> None:
        if self.crowned:
            points = [(-7, -9), (-8.5, -16.5), (-3.5, -13), (0, -17.5), (3.5, -13), (8.5, -16.5), (7, -9)]
            draw(p, polygon(points), GOLD, OUTLINE, 1)
        shadow(p, self.outline(), 1)
        draw(p, self.outline(), self.colour, theme.INK, 1.3)
        draw(p, seat_mark(self.seat, 4.2, self.rect.left() + 10, 0.3), theme.INK)
        text(p, self.rect.adjusted(16, 0, -3, 0), self.figure, 14, theme.INK, bold=True)


@dataclass(frozen=True)
class Bead(Look):
    """A figure laid on a tile while it is counted."""

    figure: str
    colour: str = GOLD

    size = (24, 24)

    def paint(self, p: QPainter) -> None:
        shadow(p, circle(11), 1)
        draw(p, circle(11), theme.NIGHT, self.colour, 2)
        text(p, box(19, 20), self.figure, 14, self.colour, bold=True)


@dataclass(frozen=True)
class Token(HexLook):
    colour: str
    seat: int

    def paint(self, p: QPainter) -> None:
        paint_slab(p, self.colour)
        draw(p, seat_mark(self.seat, 13), theme.INK)


@dataclass(frozen=True)
class Stack(HexLook):
    count: int

    def reads(self) -> str:
        return str(self.count)

    def paint(self, p: QPainter) -> None:
        if not self.count:
            draw(p, self.outline(), tint("black", 0.25), tint(LIMESTONE, 0.3), 1.4)
        for depth in range(min(3, self.count) - 1, -1, -1):
            with moved(p, 0, depth * 3 - 3):
                _paint_plaza(p)
        with moved(p, 0, -3):
            outlined_text(p, str(self.count), 24, theme.TEXT if self.count else theme.MUTED)


@dataclass(frozen=True)
class Basket(HexLook):
    """Where a tile is put out of the game."""

    def paint(self, p: QPainter) -> None:
        body = curve((-26, -8), (-25, 26, 25, 26, 26, -8))
        shadow(p, body)
        draw(p, body, lit("#b98a45", box(60, 50)), OUTLINE)
        for y in (0, 6, 12):
            draw(p, curve((y * 0.8 - 24, y - 2), (-10, y + 5, 10, y + 5, 24 - y * 0.8, y - 2)), None, "#6b4a1f", 1.2)
        draw(p, oval(26, 8, 0, -8), "#3a2612", "#d8ad62", 3)
