"""Small pictures of goods, tools and symbols. Each is drawn in a square of 24 units."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.figures import Die, Meeple
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import (
    LEFT,
    draw,
    glow,
    lit,
    moved,
    outlined_text,
    seed,
    shadow,
    stroke,
    text,
    text_width,
)
from boardgames_qt.tabletop.shapes import MARKS, blob, box, circle, mark, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint

BROWN, WOOD, GOLD, FLAME, PARCHMENT = "#3a2718", "#9a6a3c", "#f4c24d", "#ffb347", "#f6ebd2"


def solid(p: QPainter, path: QPainterPath, colour: str, line: float = 0.9) -> None:
    """A shape lit from the upper left, with a dark edge."""
    bounds = path.boundingRect()
    room = bounds.adjusted(0, 0, bounds.width() * 0.3, bounds.height() * 0.3)
    draw(p, path, lit(colour, room), tint(colour, light=38), line)


def _fruit(p: QPainter) -> None:
    solid(p, blob((0, -4), (9, -10), (12, 4), (5, 13), (0, 10), (-5, 13), (-12, 4), (-9, -10)), "#e2513f")
    stroke(p, BROWN, 1.5, (0, -4), (-1, -10))
    solid(p, blob((0, -8), (3, -13), (10, -12), (6, -7)), "#69b34c")


def _fish(p: QPainter) -> None:
    solid(p, polygon([(4, 0), (12, -7), (10, 0), (12, 7)]), "#3f8fc4")
    solid(p, blob((-15, 0), (-4, -10), (10, 0), (-4, 10)), "#6fc0e8")
    draw(p, circle(1.3, -7, -1.5), BROWN)


def _mushroom(p: QPainter) -> None:
    solid(p, rounded(box(7, 13, 0, 5), 3), "#efe2c6")
    solid(p, blob((-14, 3), (-8, -11), (8, -11), (14, 3)), "#d9863b")
    for x, y in ((-5, -3), (1, -7), (6, -2)):
        draw(p, circle(1.7, x, y), PARCHMENT)


def _pot(p: QPainter) -> None:
    solid(p, blob((-3, -9), (3, -9), (14, -1), (6, 12), (-6, 12), (-14, -1)), "#bf6a48")
    solid(p, rounded(box(12, 4, 0, -9), 2), "#d98a63")
    stroke(p, PARCHMENT, 1.2, (-8, 2), (-4, -1), (0, 2), (4, -1), (8, 2))


def _rope(p: QPainter) -> None:
    stroke(p, "#d8b877", 3, (6, 5), (11, 11))
    for radius in (8.5, 4.2):
        draw(p, circle(radius, -1, -1), None, "#6d5226", 4.4)
        draw(p, circle(radius, -1, -1), None, "#d8b877", 2.8)


def _paper(p: QPainter) -> None:
    solid(p, polygon([(-8, -11), (4, -11), (9, -6), (9, 11), (-8, 11)]), "#f5efdc")
    for y in (-4, 1, 6):
        stroke(p, "#8d8468", 1.1, (-4, y), (5, y))


def _ore(p: QPainter) -> None:
    solid(p, polygon([(-11, 3), (-7, -7), (3, -10), (11, -2), (9, 8), (-4, 10)]), "#7c8796")
    draw(p, polygon([(-7, -7), (3, -10), (4, -2), (-4, 0)]), tint("white", 0.25))
    for x, y in ((5, 3), (-4, 5), (-1, -5)):
        draw(p, mark("diamond", 1.9, x, y), GOLD)


def _amethyst(p: QPainter) -> None:
    for angle, scale in ((-32, 0.72), (30, 0.78), (0, 1)):
        with moved(p, angle / 10, 11, scale, angle):
            solid(p, polygon([(-3, 0), (-5.5, -16), (0, -23), (5.5, -16), (3, 0)]), "#a86be6")
            draw(p, polygon([(-3, 0), (-5.5, -16), (0, -23), (-0.5, 0)]), tint("white", 0.28))


def _cider(p: QPainter) -> None:
    draw(p, rounded(box(10, 10, 6, 2), 3), None, WOOD, 2.4)
    solid(p, rounded(box(15, 18, -2.5, 2), 2), "#d99a35")
    for y in (-1, 7):
        stroke(p, "#6d4a1e", 1.2, (-9.5, y), (4.5, y))
    solid(p, blob((-13, -5), (-8, -12), (-2, -10), (4, -12), (8, -4)), "#fff8e6", 0.6)


def _potion(p: QPainter) -> None:
    solid(p, rounded(box(6, 10, 0, -5), 1), "#cfeee6")
    solid(p, circle(8, 0, 4), "#3fcf9a")
    solid(p, rounded(box(7, 4, 0, -10), 1), WOOD)
    glow(p, "white", 4, 0.9, -3, 1)


def _coin(p: QPainter) -> None:
    solid(p, circle(10.5), GOLD)
    draw(p, circle(7.3), None, tint("#9c6f14", 0.7))


def _bed(p: QPainter) -> None:
    solid(p, rounded(box(3, 17, -10, 0), 1), WOOD)
    solid(p, rounded(box(3, 11, 10, 3), 1), WOOD)
    solid(p, oval(4, 2.6, -5, -2), "#ffffff")
    solid(p, rounded(box(18, 6, 0, 2.5), 2), "#5c86d6")


def _lantern(p: QPainter) -> None:
    glow(p, FLAME, 14, 0.55, 0, 2)
    draw(p, circle(3, 0, -9), None, "#5b4020", 1.3)
    draw(p, polygon([(-5, -4), (5, -4), (6.5, 8), (-6.5, 8)]), "#ffd978", "#5b4020", 1.2)
    draw(p, oval(2, 3.6, 0, 3), "#f2761f")
    draw(p, polygon([(-7, -3.5), (0, -8), (7, -3.5)]), "#5b4020")
    draw(p, rounded(box(15, 3, 0, 9.5), 1), "#5b4020")


def _hammer(p: QPainter) -> None:
    with moved(p, angle=35):
        solid(p, rounded(box(4, 20, 0, 2), 1.5), WOOD)
        solid(p, rounded(box(16, 7.5, 0, -7), 1.5), "#8994a3")


def _quill(p: QPainter) -> None:
    solid(p, blob((-8, 8), (-5, -6), (15, -15), (6, 4)), "#5aa9d6")
    stroke(p, BROWN, 1.2, (-10, 11), (5, -6))


def _torch(p: QPainter) -> None:
    solid(p, polygon([(-3.5, 0), (3.5, 0), (1.5, 12), (-1.5, 12)]), WOOD)
    solid(p, blob((0, 3), (-9, -2), (-2, -7), (1, -18), (8, -3)), "#f2812b")
    draw(p, oval(2, 3, 0, -3), "#ffe79a")


def _house(p: QPainter) -> None:
    solid(p, rounded(box(16, 12, 0, 5), 1), "#efdcb4")
    solid(p, polygon([(-12, 0), (0, -11), (12, 0)]), "#c2553c")
    draw(p, rounded(box(4, 7, 0, 7.5), 1), BROWN)


def _outpost(p: QPainter) -> None:
    solid(p, polygon([(-12, 10), (0, -11), (12, 10)]), "#4fa3a0")
    draw(p, polygon([(-4, 10), (0, -1), (4, 10)]), "#ffd978")


def _cave(p: QPainter) -> None:
    solid(p, blob((-15, 12), (-9, -11), (8, -13), (15, 12)), "#857590")
    draw(p, blob((-8, 12), (-4, -5), (4, -5), (8, 12)), "#1d1526")


def _key(p: QPainter) -> None:
    for colour, width in ((BROWN, 4.4), (GOLD, 2.6)):
        draw(p, circle(4.5, -5, -5), None, colour, width)
        stroke(p, colour, width, (-2, -2), (9, 9), (6, 12))
        stroke(p, colour, width, (5, 5), (2, 8))


_GLYPHS: dict[str, Callable[[QPainter], None]] = {
    "fruit": _fruit,
    "fish": _fish,
    "mushroom": _mushroom,
    "pot": _pot,
    "rope": _rope,
    "paper": _paper,
    "ore": _ore,
    "amethyst": _amethyst,
    "cider": _cider,
    "potion": _potion,
    "coins": _coin,
    "bed": _bed,
    "lantern": _lantern,
    "hammer": _hammer,
    "quill": _quill,
    "torch": _torch,
    "house": _house,
    "outpost": _outpost,
    "cave": _cave,
    "key": _key,
    "star": lambda p: solid(p, mark("star", 9.5, 0, 1), GOLD),
    "points": lambda p: solid(p, polygon([(-9, -10), (9, -10), (9, 4), (0, 12), (-9, 4)]), "#4a9d5b"),
    "die": partial(Die(5).paint_at, scale=0.5),
    "villager": partial(Meeple("#e0b07a").paint_at, scale=0.72),
    "exhausted": lambda p: solid(p, circle(10).subtracted(circle(8.5, 5, -3)), "#c9d4f5"),
    "injured": lambda p: solid(p, rounded(box(20, 7), 2).united(rounded(box(7, 20), 2)), "#e8604f"),
}


def glyph(p: QPainter, name: str, size: float, x: float = 0, y: float = 0) -> None:
    """An id that has no picture gets a coloured shape."""
    with moved(p, x, y, size / 24):
        if name in _GLYPHS:
            _GLYPHS[name](p)
        else:
            colours = [colour for colour, _ in theme.SEAT_COLOURS.values()]
            solid(p, mark(MARKS[seed(name) % len(MARKS)], 9), colours[seed(name) // 7 % len(colours)])


def figure(p: QPainter, name: str, number: int, size: float, x: float = 0, y: float = 0) -> None:
    """A coin or a shield with a number on it."""
    glyph(p, name, size, x, y)
    text(p, box(size * 0.8, size, x, y), str(number), size * 0.56, BROWN if name == "coins" else "white", bold=True)


@dataclass(frozen=True)
class Lettered(Look):
    """It keeps its size, and its words grow as far as they have room."""

    text_scale: float = field(default=1, kw_only=True)

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)


@dataclass(frozen=True)
class Token(Disc):
    """A wooden disc, standing for `count` of them."""

    name: str
    count: int = 1

    size = (40, 40)

    def reads(self) -> str:
        return str(self.count) if self.count > 1 else ""

    def paint(self, p: QPainter) -> None:
        shadow(p, circle(19), 1.5)
        draw(p, circle(19, 0, 2), "#8d6c43")
        draw(p, circle(19), PARCHMENT, "#8d6c43")
        glyph(p, self.name, 28)
        if self.count > 1:
            draw(p, circle(9, 13, 13), BROWN, PARCHMENT)
            text(p, box(17, 16, 13, 13), str(self.count), 13, "white", bold=True)


@dataclass(frozen=True)
class Figure(Look):
    name: str
    number: int
    across: float = 26

    @property
    def size(self) -> tuple[float, float]:
        return self.across, self.across

    def reads(self) -> str:
        return str(self.number)

    def paint(self, p: QPainter) -> None:
        figure(p, self.name, self.number, self.across)


@dataclass(frozen=True)
class Label(Look):
    """A glyph and a few words: in an ink, or with none, outlined to read over the landscape."""

    name: str
    words: str
    points: float = 14
    ink: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return text_width(self.words, self.points, True) + self.points * 1.6 + 3, self.points * 1.5

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def reads(self) -> str:
        return self.words

    def paint(self, p: QPainter) -> None:
        lead = self.points * 1.6
        glyph(p, self.name, self.points * 1.35, self.rect.left() + self.points * 0.7)
        if self.ink:
            text(p, self.rect.adjusted(lead, 0, 2, 0), self.words, self.points, self.ink, LEFT, bold=True)
        else:
            with moved(p, lead / 2):
                outlined_text(p, self.words, self.points, PARCHMENT, "#1c140e")
