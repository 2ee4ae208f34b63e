"""Outlive's small things: resources, heroes, survivors and animals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import (
    LEFT,
    Fill,
    draw,
    glow,
    gradient,
    icon,
    lit,
    moved,
    outlined_text,
    shadow,
    stroke,
    text,
)
from boardgames_qt.tabletop.shapes import box, circle, curve, oval, polygon, rounded, row, seat_mark
from boardgames_qt.tabletop.theme import tint

SOOT = "#1d1410"
RUST = "#b5562b"
BONE = "#efe2c6"
HAZARD = "#f2c230"
TOXIC = "#a8e04a"
LAMP = "#ffcf7a"


@dataclass(frozen=True)
class Lettered(Look):
    """A card whose words grow with the reader's text size, as far as they fit."""

    text_scale: float = field(default=1, kw_only=True)

    is_card = True

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)


def shape(*xy: float) -> QPainterPath:
    """A polygon from x, y, x, y..."""
    return polygon(zip(xy[::2], xy[1::2], strict=True))


def traced(points: str) -> QPainterPath:
    """A polygon from "x,y x,y ...", as in SVG."""
    return shape(*map(float, points.replace(",", " ").split()))


def slab(p: QPainter, left: float, top: float, width: float, height: float, fill: Fill, radius: float = 0) -> None:
    draw(p, rounded(QRectF(left, top, width, height), radius), fill)


def _solid(p: QPainter, path: QPainterPath, colour: str) -> None:
    draw(p, path, lit(colour, box(30, 30)), SOOT, 1.1)


def paint_resource(p: QPainter, resource: str, x: float = 0, y: float = 0, size: float = 28) -> None:
    """Each has a silhouette of its own."""
    with moved(p, x, y, size / 28):
        match resource:
            case "meat":
                _solid(p, shape(0, 2, 3, -1, 11, 7, 8, 10).united(circle(3, 12, 7)).united(circle(3, 8, 11)), BONE)
                with moved(p, -3, -3, angle=42):
                    _solid(p, oval(11.5, 8.5), "#d1503f")
                    draw(p, oval(5, 2, -2, -3.5), tint("white", 0.35))
            case "water":
                drop = curve((0, -13), (4, -6, 10, -1, 10, 4), (10, 16, -10, 16, -10, 4), (-10, -1, -4, -6, 0, -13))
                _solid(p, drop, "#49aef0")
                draw(p, oval(2, 3.6, -4.5, 4), tint("white", 0.6))
            case "can":
                _solid(p, rounded(box(19, 23, 0, 1), 4), "#b9c0c4")
                slab(p, -9, -4, 18, 11, gradient((-9, 0), (9, 0), "#ffd45c", "#d9861f"))
                draw(p, circle(3.2, 0, 1.5), "#b5312a")
                _solid(p, oval(9.5, 3.4, 0, -9), "#e4e8ea")
            case "wood":
                for dx, dy in ((1, 5), (-1, -4)):
                    with moved(p, dx, dy, angle=-14):
                        _solid(p, rounded(box(24, 9.5), 4), "#a86a35")
                        draw(p, oval(3.4, 4.6, 9), "#efcb8f", SOOT, 0.9)
                        stroke(p, tint(SOOT, 0.5), 0.8, (-8, 0), (1, 0.6))
            case "metal":
                beam = traced("-11,-11 11,-11 11,-5 3.5,-4 3.5,4 11,5 11,11 -11,11 -11,5 -3.5,4 -3.5,-4 -11,-5")
                _solid(p, beam.translated(2, -2), "#56626e")
                _solid(p, beam.translated(-1, 1), "#a9b7c4")
            case "chip":
                for at in (-5, 0, 5):
                    for colour, width in ((SOOT, 3.6), (HAZARD, 2)):
                        stroke(p, colour, width, (at, -12), (at, 12))
                        stroke(p, colour, width, (-12, at), (12, at))
                _solid(p, rounded(box(18, 18), 2.5), "#35b274")
                slab(p, -4, -4, 8, 8, "#12352a", 1)
            case _:
                for dx in (-5, 5):
                    _solid(p, oval(3.8, 9, dx, -4), "#c9703c")
                    _solid(p, rounded(box(8.4, 15, dx, 5), 1), "#ecc65a")
                    stroke(p, SOOT, 0.9, (dx - 4, 9.5), (dx + 4, 9.5))


def paint_price(p: QPainter, units: Sequence[str], width: float, y: float, size: float = 19) -> None:
    """A centred row with a picture for each unit, or with numbers where pictures would be hard to count."""
    counts = Counter(units)
    if len(counts) <= 2 and (len(units) > 3 or "ammo" in counts):
        for (resource, count), x in zip(counts.items(), row(len(counts), 0, width / 2), strict=True):
            text(p, box(14, 16, x - 10, y), str(count), 14, SOOT, bold=True)
            paint_resource(p, resource, x + 6, y, size)
        return
    pitch = min(size, (width - size) / max(1, len(units) - 1))
    for resource, x in zip(units, row(len(units), 0, pitch), strict=True):
        paint_resource(p, resource, x, y, size)


@dataclass(frozen=True)
class Token(Disc):
    resource: str

    size = (30, 30)

    def paint(self, p: QPainter) -> None:
        glow(p, "black", 18, 0.5, 1, 3)
        paint_resource(p, self.resource, size=26)


@dataclass(frozen=True)
class Store(Look):
    """A resource on its shelf, with how many there are. An icon's name stands in for what is not a resource."""

    resource: str
    count: int
    icon: str = ""

    size = (44, 58)

    def reads(self) -> str:
        return str(self.count)

    def paint(self, p: QPainter) -> None:
        p.setOpacity(1 if self.count else 0.35)
        if self.icon:
            icon(p, self.icon, 26, LAMP, 0, -10)
        else:
            paint_resource(p, self.resource, 0, -10, 33)
        text(p, box(42, 20, 0, 18), str(self.count), 18, BONE, bold=True)


@dataclass(frozen=True)
class Toll(Look):
    """A sign with what it costs to use a place."""

    resource: str

    @property
    def size(self) -> tuple[float, float]:
        return 56, 26

    def paint(self, p: QPainter) -> None:
        draw(p, rounded(self.rect, 6), SOOT, HAZARD, 1.4)
        text(p, box(24, 20, -12, 0), "-1", 15, BONE, bold=True)
        paint_resource(p, self.resource, 13, 0, 20)


@dataclass(frozen=True)
class Tally(Look):
    resource: str
    count: int

    size = (33, 22)

    def reads(self) -> str:
        return str(self.count)

    def paint(self, p: QPainter) -> None:
        p.setOpacity(1 if self.count else 0.35)
        paint_resource(p, self.resource, -8.5, 0, 16)
        text(p, QRectF(3, -10, 16, 20), str(self.count), 14, theme.TEXT, LEFT, bold=True)


@dataclass(frozen=True)
class Hero(Look):
    """A hooded scavenger who wears its strength, and its seat's mark at its shoulder."""

    colour: str
    seat: int | None
    strength: str = ""
    lying: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return (46, 34) if self.lying else (38, 54)

    def paint(self, p: QPainter) -> None:
        glow(p, "black", 20, 0.45, 0, 6 if self.lying else 12)
        colour = tint(self.colour, light=88 if self.lying else 100).name()
        with moved(p, scale=0.88 if self.lying else 1, angle=-90 if self.lying else 0):
            coat = traced(
                "-9,-12 9,-12 15,-6 17,9 13,10 13,16 10,16 12,26 3,26 0,17 -3,26 -12,26 -10,16 -13,16 -13,10 "
                "-17,9 -15,-6"
            )
            body = coat.united(oval(9, 10, 0, -17))
            shadow(p, body, 1.4)
            draw(p, body, lit(colour, box(50, 70)), SOOT, 1.4)
            draw(p, oval(6.2, 6.6, 0, -16), SOOT)
            for x in (-2.8, 2.8):
                draw(p, circle(2, x, -17.5), "#5d6a6e" if self.lying else "#d5f6ff")
            draw(p, circle(2, 0, -12.4), "#7d878b")
            stroke(p, "#4a3320", 3, (-9, 14), (9, 14))
            for side in (-1, 1):
                draw(p, shape(3 * side, 21, 11.2 * side, 21, 13 * side, 26, 3 * side, 26), "#3a2a20", SOOT)
            if self.seat is not None:
                draw(p, seat_mark(self.seat, 5.5, 14, -17), BONE, SOOT, 1.4)
        text(p, box(22, 22, *((3, 0) if self.lying else (0, 3))), self.strength, 19, SOOT, bold=True)


def survivor_shape() -> QPainterPath:
    body = shape(-4, -6, 4, -6, 8, -3, 8, 5, 5, 5, 5, 14, 1, 14, 0, 7, -1, 14, -5, 14, -5, 5, -8, 5, -8, -3)
    return body.united(circle(4.4, 0, -10))


@dataclass(frozen=True)
class Survivor(Look):
    colour: str

    size = (21, 31)

    def paint(self, p: QPainter) -> None:
        shadow(p, survivor_shape(), 1)
        draw(p, survivor_shape(), lit(self.colour, box(30, 40)), SOOT, 1)
        draw(p, circle(3.6, 0, -9.6), "#e8b98f")


@dataclass(frozen=True)
class Badge(Disc):
    """A round token with an icon."""

    icon: str
    colour: str
    radius: float = 16

    @property
    def size(self) -> tuple[float, float]:
        return 2 * self.radius, 2 * self.radius

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.5)
        draw(p, self.outline(), lit(self.colour, self.rect), SOOT, 1.2)
        icon(p, self.icon, self.radius * 1.25, SOOT)


@dataclass(frozen=True)
class Crate(Look):
    """A city's search tiles."""

    count: int

    size = (58, 42)

    def paint(self, p: QPainter) -> None:
        p.setOpacity(1 if self.count else 0.45)
        shadow(p, self.outline())
        draw(p, rounded(self.rect, 4), lit("#8a6238", box(90, 90)), SOOT, 1.2)
        for y in (-7, 7):
            stroke(p, tint(SOOT, 0.4), 1, (-28, y), (28, y))
        draw(p, rounded(self.rect.adjusted(3, 3, -3, -3), 2), None, tint(BONE, 0.3), 2)
        icon(p, "search", 20, BONE, -13)
        with moved(p, 12):
            outlined_text(p, str(self.count), 17, BONE, SOOT)


_ANIMALS = {
    "hare": (
        "-14,14 -18,8 -23,5 -19,1 -15,-5 -4,-8 5,-5 7,-10 1,-25 6,-23 11,-12 11,-26 15,-22 15,-10 23,-3 21,1 13,2 "
        "11,10 16,14 7,14 3,7 -3,10 2,14"
    ),
    "wolf": (
        "-31,6 -25,-6 -17,-9 6,-10 13,-15 15,-23 20,-16 31,-10 30,-6 20,-4 14,4 14,17 10,17 7,5 -8,2 -13,8 -11,17 "
        "-15,17 -19,7 -20,-2 -25,6"
    ),
    "boar": (
        "-27,-4 -22,-6 -16,-12 -8,-13 -5,-18 -1,-15 3,-19 7,-15 13,-18 15,-11 26,-1 27,-8 30,0 30,6 18,7 11,8 "
        "11,17 6,17 3,9 -11,8 -15,17 -20,17 -20,6 -23,-2"
    ),
    "stag": (
        "-23,-6 -17,-8 4,-8 9,-17 3,-22 -3,-30 5,-25 5,-32 11,-21 15,-31 16,-26 22,-30 15,-19 25,-13 23,-10 "
        "15,-10 11,3 11,20 8,20 5,5 -10,4 -15,10 -14,20 -17,20 -20,8 -20,-3"
    ),
    "bear": (
        "-28,0 -25,-12 -14,-17 -2,-16 6,-20 15,-14 17,-18 21,-17 22,-12 31,-5 29,0 18,2 15,8 18,17 7,17 4,7 -11,7 "
        "-13,12 -10,17 -24,17 -25,8"
    ),
}


def paint_animal(p: QPainter, prey: str, x: float, y: float) -> None:
    if prey in _ANIMALS:
        draw(p, traced(_ANIMALS[prey]).translated(x, y), SOOT, SOOT, 1.5)
    else:
        icon(p, "paw-print", 36, SOOT, x, y)
