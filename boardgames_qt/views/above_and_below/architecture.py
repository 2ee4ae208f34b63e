"""Buildings: as they stand in the village, and on their cards."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.games.above_and_below.pack import HOUSE, KEY, OUTPOST, STAR
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import (
    LEFT,
    clipped,
    draw,
    glow,
    gradient,
    moved,
    seed,
    shadow,
    stroke,
    text,
    text_width,
)
from boardgames_qt.tabletop.shapes import blob, box, circle, oval, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.glyphs import BROWN, FLAME, PARCHMENT, WOOD, Lettered, figure, glyph, solid

CARD = (123.0, 124.0)
ROOFS = ("#c2553c", "#c99a45", "#5c7fa8", "#8a5a44", "#6f9455")
WALLS = ("#f1e0bb", "#e8cfa5", "#e9dfd0")
SKIES = {HOUSE: ("#8cc6ea", "#e6f1d8"), KEY: ("#f0b872", "#fbecc4"), STAR: ("#393a78", "#e59a86")}
FRAMES = {HOUSE: "#7b5a36", KEY: "#c07a1e", STAR: "#5a4aa0", OUTPOST: "#2c6f72"}

Effect = tuple[tuple[str, ...], str]
"""Glyphs, and the words that follow them."""


def _window(p: QPainter, x: float, y: float) -> None:
    glow(p, FLAME, 9, 0.5, x, y)
    draw(p, rounded(box(7, 8, x, y), 1.5), "#ffdf8a", BROWN, 0.9)
    stroke(p, BROWN, 0.6, (x, y - 4), (x, y + 4))


def _cottage(p: QPainter, rng: Random, wide: float, tall: float) -> None:
    roof, wall, peak = rng.choice(ROOFS), rng.choice(WALLS), rng.uniform(17, 24)
    solid(p, rounded(box(7, 18, wide * 0.55, -tall - 11), 1), "#9b8778")
    for puff in range(3):
        draw(p, circle(2.4 + puff, wide * 0.55 + puff * 4, -tall - 24 - puff * 4), tint("white", 0.5 - puff * 0.13))
    solid(p, rounded(QRectF(-wide, -tall, 2 * wide, tall), 1), wall)
    for x in (-wide + 2, wide - 2):
        stroke(p, WOOD, 1.8, (x, -tall), (x, -1))
    ridge = rng.choice((0, wide * 0.6))
    solid(
        p, polygon([(-wide - 6, 2 - tall), (-ridge, -tall - peak), (ridge, -tall - peak), (wide + 6, 2 - tall)]), roof
    )
    for share in (0.3, 0.6):
        reach, y = wide + 4 - (wide + 6 - ridge) * share, 2 - tall - (peak + 2) * share
        stroke(p, tint(roof, light=75), 0.7, (-reach, y), (reach, y))
    side = rng.choice((-1, 1))
    solid(p, rounded(box(10, 16, side * wide * 0.4, -8), 3), "#7a4a2a")
    _window(p, -side * wide * 0.42, -tall * 0.5)


def _tower(p: QPainter, x: float, tall: float, roof: str) -> None:
    solid(p, rounded(QRectF(x - 8, -tall, 16, tall), 1), "#ddd3c4")
    solid(p, polygon([(x - 11, -tall), (x, -tall - 18), (x + 11, -tall)]), roof)
    draw(p, polygon([(x, -tall - 18), (x, -tall - 26), (x + 9, -tall - 23), (x, -tall - 20)]), "#e8604f", BROWN, 0.6)
    _window(p, x, -tall + 10)


def building(p: QPainter, name: str, kind: str, sign: str) -> None:
    """It stands on the origin, about 76 units wide and 66 tall, with its trade on a signboard."""
    rng = Random(seed(name))
    draw(p, oval(38, 4.5, 2, 0), tint("black", 0.22))
    if kind == STAR:
        roof = rng.choice(("#5a4aa0", "#2f7f8f", "#a03f5a"))
        _tower(p, -27, rng.uniform(26, 42), roof)
        _tower(p, 27, rng.uniform(26, 42), roof)
        solid(p, rounded(QRectF(-20, -30, 40, 30), 1), "#ece3d3")
        dome = blob((-26, -26), (-14, -52), (14, -52), (26, -26))
        solid(p, rng.choice((dome, polygon([(-23, -29), (0, -54), (23, -29)]))), roof)
        solid(p, rounded(box(13, 19, 0, -9.5), 5), "#7a4a2a")
        glyph(p, "star", 15, 0, -38)
        return
    if kind == OUTPOST:
        glow(p, FLAME, 46, 0.45, 0, -18)
        if rng.random() < 0.5:
            cloth = rng.choice(("#4fa3a0", "#c2774a", "#b9a068"))
            solid(p, polygon([(-30, 0), (-12, -40), (8, -40), (24, 0)]), cloth)
            draw(p, polygon([(-21, 0), (-12, -32), (-2, 0)]), "#ffd978", BROWN, 0.8)
        else:
            for x in (-18, 0, 16):
                stroke(p, WOOD, 2.6, (x, 0), (x, -10))
            solid(p, rounded(QRectF(-22, -32, 42, 23), 1), "#a87a48")
            solid(p, polygon([(-28, -29), (-20, -45), (18, -43), (26, -29)]), "#5d6f78")
            _window(p, -10, -20)
            _window(p, 7, -20)
        stroke(p, WOOD, 1.8, (-36, 0), (-36, -40), (-29, -40))
        glyph(p, "lantern", 13, -29, -33)
    else:
        if kind == KEY:
            _tower(p, -26, 34, "#c07a1e")
        else:
            stroke(p, BROWN, 2.5, (-31, 0), (-31, -14))
            solid(p, blob((-43, -12), (-38, -34), (-23, -34), (-19, -12)), "#5c9e4a")
        _cottage(p, rng, rng.uniform(20, 25), rng.uniform(22, 29))
    if sign:
        stroke(p, BROWN, 1.8, (32, 0), (32, -12))
        draw(p, circle(10, 32, -19), PARCHMENT, BROWN)
        glyph(p, sign, 15, 32, -19)


def effects_row(p: QPainter, names: tuple[str, ...], y: float, room: float) -> None:
    for name, x in zip(names, row(len(names), 0, 16, room), strict=True):
        glyph(p, name, 16, x, y)


@dataclass(frozen=True)
class BuildingCard(Lettered):
    name: str
    kind: str
    sign: str
    title: str
    cost: int
    effects: tuple[Effect, ...]

    size = CARD
    is_card = True

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), PARCHMENT, FRAMES[self.kind], 2)
        window = QRectF(-58, -58.5, 116, 55)
        with clipped(p, rounded(window, 6)):
            p.fillRect(window, gradient((0, -58), (0, -8), *SKIES.get(self.kind, ("#1b1530", "#40305a"))))
            draw(p, oval(90, 13, 8, -2), "#4a3c55" if self.kind == OUTPOST else "#74ad58")
            with moved(p, 5, -8, 0.76):
                building(p, self.name, self.kind, self.sign)
        draw(p, rounded(window, 6), None, FRAMES[self.kind])
        figure(p, "coins", self.cost, 29, -44, -44)
        glyph(p, self.kind, 15, 48, -48)
        text(p, box(116, 17, 0, 6), self.title, 13 * self.text_scale, BROWN, bold=True)
        points = 12 * min(self.text_scale, 1.2)
        for (names, words), y in zip(self.effects, row(len(self.effects), 37, 17, 45), strict=True):
            lead = 14.5 * len(names) + 3
            wide = min(116, lead + text_width(words, points) + 2)
            for index, name in enumerate(names):
                glyph(p, name, 14, -wide / 2 + 7 + 14.5 * index, y)
            text(p, QRectF(lead - wide / 2, y - 8, wide - lead, 16), words, points, "#4c3a28", LEFT)


@dataclass(frozen=True)
class Standing(Lettered):
    """A building in a village, over its name, the symbols of what it does, and all that it scores."""

    name: str
    kind: str
    sign: str
    symbols: tuple[str, ...]
    title: str
    points: int

    size = (94, 104)

    def paint(self, p: QPainter) -> None:
        with moved(p, 0, 16, 1.02):
            building(p, self.name, self.kind, self.sign)
        draw(p, rounded(box(94, 36, 0, 35), 6), tint(PARCHMENT, 0.95), FRAMES[self.kind], 1.3)
        text(p, box(90, 16, 0, 26), self.title, 12 * self.text_scale, BROWN, bold=True)
        with moved(p, -11):
            effects_row(p, self.symbols, 43, 64)
        figure(p, "points", self.points, 23, 33, 46)


def hollow(rng: Random, across: float, down: float) -> QPainterPath:
    """The ragged outline of a cave."""
    turns = [tau * corner / 14 for corner in range(14)]
    reach = [rng.uniform(0.95, 1.1) * (1 + 0.16 * abs(sin(2 * turn))) for turn in turns]
    return blob(*((across * far * cos(turn), down * far * sin(turn)) for turn, far in zip(turns, reach, strict=True)))


def cavern(p: QPainter, rng: Random, across: float, down: float, light: str) -> None:
    shape = hollow(rng, across, down)
    draw(p, shape, gradient((0, -down), (0, down), "#120d1e", light), "#6a5670", 2.5)
    with clipped(p, shape):
        for step in range(int(across / 7)):
            x, long = -across + 14 * step + rng.uniform(0, 8), rng.uniform(0.15, 0.42) * down
            draw(p, polygon([(x - 6, -down - 4), (x + 6, -down - 4), (x, long - down)]), "#54435e")
        draw(p, oval(across * 1.3, down * 0.4, 0, down * 0.88), "#57455c")


@dataclass(frozen=True)
class Cavern(Look):
    number: int

    size = (122, 120)

    def paint(self, p: QPainter) -> None:
        rng = Random(self.number)
        cavern(p, rng, 59, 58, rng.choice(("#2c4a5e", "#46305e", "#2f5050")))
        glyph(p, rng.choice(("mushroom", "amethyst")), 13, 44, 33)
        glyph(p, "lantern", 14, 40, -27)
