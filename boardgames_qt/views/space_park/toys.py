"""Rockets, Scout, crystals and the other things that are picked up."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from boardgames_qt.games.space_park.tokens import PASSES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import draw, glow, gradient, lit, moved, shadow, stroke, text
from boardgames_qt.tabletop.shapes import Point, box, circle, mark, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY, RED

CRYSTAL_COLOURS = ("#ff6a45", "#b284ff", "#3fd6a4")
CRYSTAL_SHAPES: tuple[tuple[Point, ...], ...] = (
    ((-5, -12), (5, -12), (12, -5), (12, 5), (5, 12), (-5, 12), (-12, 5), (-12, -5)),
    ((7, -13), (1, -6), (1, 2), (6, 6), (13, 5), (7, 12), (-3, 13), (-11, 6), (-12, -4), (-4, -12)),
    ((0, -14), (9, -2), (10, 6), (4, 13), (-4, 13), (-10, 6), (-9, -2)),
)
"""A disc, a crescent and a drop, so that colour is not the only difference."""
CRYSTAL_HEARTS = ((0, 0), (-4, 3), (0, 4))


@dataclass(frozen=True)
class Token(Look):
    """A crystal or a pass."""

    kind: int

    @property
    def size(self) -> tuple[float, float]:
        return (38, 24) if self.kind == PASSES else (26, 28)

    def outline(self) -> QPainterPath:
        return rounded(self.rect, 3) if self.kind == PASSES else polygon(CRYSTAL_SHAPES[self.kind])

    def paint(self, p: QPainter) -> None:
        if self.kind == PASSES:
            ticket = self.outline().subtracted(circle(4, -19)).subtracted(circle(4, 19))
            shadow(p, ticket, 1)
            draw(p, ticket, lit("#7fd4f5", box(90, 70)), NAVY)
            draw(p, rounded(box(26, 17), 2), None, tint(NAVY, 0.45), 0.8)
            for x in (-4, 4):
                draw(p, polygon([(x - 4, -5.5), (x + 5, 0), (x - 4, 5.5)]), NAVY)
            return
        colour, corners, heart = CRYSTAL_COLOURS[self.kind], CRYSTAL_SHAPES[self.kind], CRYSTAL_HEARTS[self.kind]
        shadow(p, self.outline(), 1)
        draw(p, self.outline(), colour)
        for one, other in zip(corners, (*corners[1:], corners[0]), strict=True):
            facing = (one[0] + other[0] + one[1] + other[1]) / 2 - sum(heart)
            draw(p, polygon([heart, one, other]), tint("black" if facing > 0 else "white", min(0.5, abs(facing) / 40)))
        table = polygon((heart[0] + (x - heart[0]) * 0.5, heart[1] + (y - heart[1]) * 0.5) for x, y in corners)
        draw(p, table, tint(colour, light=118), tint("white", 0.5), 0.6)
        draw(p, self.outline(), None, tint(colour, light=30), 1.1)


def paint_token(p: QPainter, kind: int, x: float, y: float, scale: float = 1) -> None:
    Token(kind).paint_at(p, x, y, scale * (0.8 if kind == PASSES else 1))


def paint_star(p: QPainter, points: str, x: float, y: float, radius: float) -> None:
    """The XP star, with a figure on it."""
    star = mark("star", radius, x, y).united(circle(radius * 0.78, x, y))
    draw(p, star, lit(GOLD, box(radius * 5, radius * 5, x, y)), NAVY, 1.1)
    text(p, box(radius * 1.6, radius * 1.6, x, y), points, radius * 1.15, NAVY, bold=True)


@dataclass(frozen=True)
class Tally(Look):
    """A token with how many there are."""

    kind: int
    count: int
    text_scale: float = 1

    size = (58, 26)
    corner = 13

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)

    def reads(self) -> str:
        return str(self.count)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), tint(theme.NIGHT, 0.85), tint(CREAM, 0.3))
        paint_token(p, self.kind, -13, 0, 0.7)
        text(p, box(25, 20, 12), str(self.count), 15 * self.text_scale, CREAM if self.count else theme.MUTED, bold=True)


@dataclass(frozen=True)
class Rocket(Look):
    heading: float = 0
    """A quarter turn or a half turn. It is painted in, so that the rocket keeps its heading when it is lifted."""

    corner = 25

    @property
    def size(self) -> tuple[float, float]:
        return (50, 104) if self.heading % 180 else (104, 50)

    def paint(self, p: QPainter) -> None:
        hull, fin, flame = QPainterPath(), QPainterPath(), QPainterPath()
        hull.moveTo(50, 0)
        hull.cubicTo(30, -21, -8, -18, -28, -8)
        hull.lineTo(-28, 8)
        hull.cubicTo(-8, 18, 30, 21, 50, 0)
        fin.moveTo(0, -13)
        fin.quadTo(-16, -28, -42, -23)
        fin.quadTo(-26, -17, -24, -6)
        flame.moveTo(-31, -6)
        flame.quadTo(-42, -8, -55, 0)
        flame.quadTo(-42, 8, -31, 6)
        with moved(p, angle=self.heading):
            p.scale(1, -1 if self.heading == 180 else 1)
            glow(p, GOLD, 19, 0.6, -39)
            draw(p, flame, gradient((-31, 0), (-55, 0), CREAM, GOLD, RED))
            shadow(p, hull)
            for side in (1, -1):
                draw(p, QTransform.fromScale(1, side).map(fin), tint(RED, light=96 + 14 * side), NAVY, 1.2)
            draw(p, rounded(box(8, 14, -29), 2), "#59607e", NAVY)
            draw(p, hull, gradient((0, -15), (0, 15), "white", CREAM, "#a9a4bc"))
            draw(p, hull.intersected(circle(24, 54)), gradient((0, -10), (0, 10), "#ff8a66", RED, "#9c2c28"))
            draw(p, hull, None, NAVY, 1.3)
            draw(p, oval(15, 2, -23), RED, NAVY, 0.8)
            draw(p, circle(8, 12), GOLD, NAVY, 1.1)
            draw(p, circle(5.4, 12), lit("#3fa8d8", box(12, 12, 12)), NAVY, 0.8)


@dataclass(frozen=True)
class Dock(Disc):
    """Where a rocket stops. It is lit while one is there."""

    occupied: bool

    size = (62, 62)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), "#3b3480" if self.occupied else NAVY, CREAM, 3.5)
        if self.occupied:
            glow(p, GOLD, 30, 0.9)
        else:
            draw(p, circle(21), None, tint(GOLD, 0.35), 1.2)
            draw(p, mark("star", 6), tint(GOLD, 0.45))


@dataclass(frozen=True)
class Scout(Look):
    colour: str = CREAM
    """Of its lamp and its chest: that of the seat that controls it."""

    size = (60, 84)

    def paint(self, p: QPainter) -> None:
        draw(p, oval(22, 5, 0, 39), tint("black", 0.45))
        draw(p, polygon([(-7, 26), (7, 26), (0, 42)]), gradient((0, 26), (0, 42), CREAM, "#5fe8e0"))
        head, body = rounded(box(42, 29, 0, -14), 12), rounded(box(30, 27, 0, 15), 9)
        limbs = polygon([(-25, 21), (-23, 11), (-14, 8), (14, 8), (24, 5), (26, -5)], closed=False)
        limbs.addPath(polygon([(0, -28), (0, -36)], closed=False))
        shadow(p, head.united(body))
        for colour, width in ((NAVY, 6), ("#c9cfe0", 3.2)):
            draw(p, limbs, None, colour, width)
        for part in (body, head, circle(4, -25, 22), circle(4, 26, -6)):
            draw(p, part, lit("#e4e8f2", box(90, 110)), NAVY, 1.5)
        draw(p, rounded(box(32, 18, 0, -14), 8), NAVY)
        for x in (-7, 7):
            glow(p, "#5fe8e0", 8, 0.7, x, -14)
            draw(p, oval(3, 4.2, x, -14), "#c8fffa")
        draw(p, circle(4.5, 0, -37), self.colour, NAVY, 1.3)
        draw(p, circle(7.5, 0, 15), self.colour, NAVY, 1.3)


@dataclass(frozen=True)
class Controller(Look):
    size = (50, 42)

    def paint(self, p: QPainter) -> None:
        case = rounded(box(48, 27, 0, 7), 8)
        shadow(p, case)
        stroke(p, CREAM, 2, (12, -6), (17, -17))
        draw(p, circle(3.2, 17, -17), GOLD, NAVY)
        draw(p, case, lit(RED, box(80, 60)), NAVY, 1.3)
        draw(p, rounded(box(15, 5, -11, 7), 1).united(rounded(box(5, 15, -11, 7), 1)), CREAM)
        for x, y, colour in ((7, 11, GOLD), (15, 4, "#5fe8e0")):
            draw(p, circle(3.8, x, y), colour, NAVY)


@dataclass(frozen=True)
class Helmet(Look):
    """A player, who wears their seat's number on the visor."""

    colour: str
    seat: int

    size = (36, 36)

    def paint(self, p: QPainter) -> None:
        for part in (rounded(box(26, 9, 0, 13), 4), rounded(box(36, 11, 0, -1), 3), circle(15.5, 0, -2)):
            draw(p, part, lit(self.colour, box(50, 50)), tint(self.colour, light=30))
        draw(p, rounded(box(23, 17, 0, -2), 8), NAVY)
        text(p, box(20, 16, 0, -2), str(self.seat + 1), 13, CREAM, bold=True)


@dataclass(frozen=True)
class Explorer(Look):
    """A player from head to foot."""

    colour: str
    seat: int
    cheering: bool = True

    size = (116, 150)

    def paint(self, p: QPainter) -> None:
        edge, suit = tint(self.colour, light=30), lit(self.colour, box(130, 190))
        elbow, (hand_x, hand_y) = ((41, -18), (48, -44)) if self.cheering else ((33, 6), (33, 24))
        draw(p, rounded(box(60, 46, 0, 0), 9), "#8d93b0", NAVY, 1.5)
        for side in (-1, 1):
            arm = (side * 18, -10), (side * elbow[0], elbow[1]), (side * hand_x, hand_y)
            for limb, width in ((arm, 15), (((side * 11, 26), (side * 16, 46), (side * 17, 60)), 19)):
                stroke(p, edge, width + 3, *limb)
                stroke(p, tint(self.colour, light=96 - 10 * side), width, *limb)
            draw(p, circle(9, side * hand_x, hand_y), CREAM, NAVY, 1.5)
            draw(p, rounded(box(27, 15, side * 19, 66), 6), CREAM, NAVY, 1.5)
        draw(p, rounded(box(48, 56, 0, 6), 15), suit, edge, 1.5)
        draw(p, rounded(box(48, 7, 0, 24), 3), NAVY)
        draw(p, rounded(box(26, 16, 0, 4), 4), CREAM, NAVY, 1.2)
        for x, lamp in zip((-7, 0, 7), CRYSTAL_COLOURS, strict=True):
            draw(p, circle(2.6, x, 4), lamp, NAVY, 0.6)
        Helmet(self.colour, self.seat).paint_at(p, 0, -42, 1.7)
        draw(p, oval(4, 2, -12, -54), tint("white", 0.55))


@dataclass(frozen=True)
class Gauge(Look):
    """A seat's XP on the way to the target."""

    points: int
    target: int
    words: str
    width: float
    text_scale: float = 1

    @property
    def size(self) -> tuple[float, float]:
        return self.width, 30

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)

    def reads(self) -> str:
        return f"{self.points} / {self.target}"

    def paint(self, p: QPainter) -> None:
        room = 100 * self.text_scale
        left, pitch = self.rect.left() + 36, (self.width - 40 - room) / self.target
        for step in range(self.target):
            cell = rounded(QRectF(left + step * pitch, -7, pitch * 0.78, 14), 2)
            draw(p, cell, GOLD if step < self.points else theme.RAISED)
        paint_star(p, "", self.rect.left() + 15, 1, 11)
        text(p, box(room, 24, self.rect.right() - room / 2), self.words, 16 * self.text_scale, CREAM, bold=True)
