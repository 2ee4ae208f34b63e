"""Villager tiles. Each face is made from the villager's id, so a pack's new villagers get faces too."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.games.above_and_below.pack import Villager
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, moved, seed, shadow, stroke, text
from boardgames_qt.tabletop.shapes import blob, box, circle, oval, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.glyphs import BROWN, PARCHMENT, Lettered, glyph, solid

TILE = (62.0, 90.0)
SKINS = ("#f3cfae", "#e6b48c", "#c98f62", "#9c6844", "#74492f")
HAIRS = ("#2e2420", "#5a3a22", "#a5502a", "#d9b25c", "#cfcfd2", "#3b2a3d")
CLOTHES = ("#b6473a", "#3f6fb0", "#4e8a4f", "#8a5aa8", "#c98a2e", "#2f8a8a")
SKIES = {"hammer": "#e8b98a", "quill": "#a9cfe8", None: "#b6dba0"}
BEARDED = frozenset({"bram", "osric", "hob", "dunstan", "garrick", "anselm", "idris"})
CROPPED = BEARDED | {"finn", "tam", "alban", "odo", "corin", "jory", "rook"}


@dataclass(frozen=True)
class Tile(Lettered):
    """A portrait and a name over the villager's faces: the roll needed, and the lanterns for it."""

    villager: Villager
    mood: str = "ready"
    title: str = ""

    size = TILE
    is_card = True

    def paint(self, p: QPainter) -> None:
        villager = self.villager
        shadow(p, self.outline())
        draw(p, self.outline(), PARCHMENT, "#6d5232", 1.2)
        window = QRectF(-28, -42, 56, 53)
        with clipped(p, rounded(window, 6)):
            sky = "#5b4a80" if villager.quirk else SKIES[villager.tool]
            p.fillRect(window, gradient((0, -42), (0, 11), tint(sky, light=118), tint(sky, light=82)))
            with moved(p, 0, -21 if self.title else -17, 0.94):
                portrait(p, villager, asleep=self.mood == "exhausted")
                if self.mood == "injured":
                    with moved(p, 0, -9, angle=-14):
                        draw(p, rounded(box(30, 6.5), 2), "white", "#9a8f80", 0.7)
                        draw(p, circle(2, 6), "#d9453a")
        draw(p, rounded(window, 6), None, "#6d5232")
        if self.title:
            scale = min(self.text_scale, 1.15)
            tall = 13.5 * scale
            draw(p, rounded(box(60, tall, 0, 12.5 - tall / 2), 3), BROWN)
            text(p, box(57, tall, 0, 12.5 - tall / 2), self.title, 12 * scale, PARCHMENT, bold=True)
        if villager.tool:
            draw(p, circle(10.5, -21, -35), PARCHMENT, "#6d5232")
            glyph(p, villager.tool, 17, -21, -35)
        for (roll, count), y in zip(villager.faces, row(len(villager.faces), 28, 15.5), strict=True):
            text(p, box(24, 15, -16, y), f"{roll}+", 12, BROWN, bold=True)
            for x in row(count, 12, min(11, 26 / count + 2)):
                glyph(p, "lantern", 14, x, y)


def portrait(p: QPainter, villager: Villager, *, asleep: bool = False) -> None:
    """Head and shoulders, about 50 units across."""
    special = {"unsettling": _liquid, "thrifty": _glogo, "wilful": _cat, "mechanical": _metal}.get(villager.quirk or "")
    if special:
        special(p)
    else:
        _person(p, villager.id)
    for x in (-5.2, 5.2):
        if asleep:
            stroke(p, BROWN, 1.2, (x - 2.4, 0), (x, 1.3), (x + 2.4, 0))
        else:
            draw(
                p,
                oval(2.7, 2.3, x, 0),
                {"wilful": "#b9f56a", "mechanical": "#8ff0ff"}.get(villager.quirk or "", "white"),
            )
            draw(p, oval(1.3, 1.8, x + 0.3, 0), "#241a14")


def _shoulders(p: QPainter, colour: str) -> None:
    solid(p, blob((-27, 44), (-22, 15), (22, 15), (27, 44)), colour)


def _smile(p: QPainter, depth: float, colour: str = "#8a3f32") -> None:
    mouth = QPainterPath()
    mouth.moveTo(-3.6, 8.5)
    mouth.quadTo(0, 8.5 + depth, 3.6, 8.3)
    draw(p, mouth, None, colour, 1.2)


def _person(p: QPainter, name: str) -> None:
    rng = Random(seed(name))
    skin, hair, cloth, hat = rng.choice(SKINS), rng.choice(HAIRS), rng.choice(CLOTHES), rng.choice(CLOTHES)
    style, wide = rng.randrange(3), rng.uniform(11.5, 13.5)
    if name not in CROPPED:
        if style == 0:
            solid(p, circle(7, 3, -18), hair)
        solid(p, blob((-15, -18), (15, -18), (21, 10 + 9 * style), (-21, 10 + 9 * style)), hair)
    _shoulders(p, cloth)
    draw(p, polygon([(-5.5, 10), (5.5, 10), (6, 17), (0, 23), (-6, 17)]), tint(skin, light=85))
    for x in (-wide, wide):
        draw(p, circle(2.6, x, 2), tint(skin, light=90))
    draw(p, oval(wide, 15), skin, tint(skin, light=55), 0.8)
    for x in (-7.5, 7.5):
        glow(p, "#e2604c", 4.5, 0.35, x, 5.5)
    if name in BEARDED:
        solid(p, blob((-14, 0), (-6, 8), (0, 4), (6, 8), (14, 0), (10, 18), (0, 20 + 3 * style), (-10, 18)), hair)
    part = rng.choice((-6, 0, 6))
    solid(p, blob((-16, 4), (-15, -17), (0, -19), (15, -17), (16, 4), (9, -8), (part, -11), (-9, -7)), hair)
    match rng.randrange(5):
        case 0:
            solid(p, blob((-13, -9), (-9, -25), (9, -25), (13, -9)), "#c9a45c")
            solid(p, oval(21, 3.6, 0, -11), "#dbb86e")
        case 1:
            solid(p, blob((-18, -7), (-11, -21), (8, -23), (24, -14), (13, -8)), hat)
        case 2:
            for x in (-5.2, 5.2):
                draw(p, circle(4.3, x, 0), None, "#4a3a28", 0.9)
    for x in (-5.2, 5.2):
        stroke(p, tint(hair, light=70), 1.1, (x - 2.3, -4.2), (x + 2.3, -4.2 + rng.uniform(-0.9, 0.9)))
    stroke(p, tint(skin, light=65), 1, (0.3, 1.5), (1.6, 5), (-0.4, 5.6))
    _smile(p, rng.uniform(1.5, 4.5), "#e9b9a0" if name in BEARDED else "#8a3f32")


def _liquid(p: QPainter) -> None:
    solid(p, blob((0, -30), (19, -12), (14, 6), (28, 30), (-28, 30), (-14, 6), (-19, -12)), "#3fa5dd")
    solid(p, oval(11.5, 14.5), "#a5e4f7")
    for x, y in ((-20, -14), (21, -4), (10, 21)):
        draw(p, circle(2.2, x, y), tint("white", 0.6))
    _smile(p, 1, "#2a76a3")


def _glogo(p: QPainter) -> None:
    _shoulders(p, "#7a5632")
    for side in (-1, 1):
        solid(p, polygon([(side * 12, -4), (side * 27, -12), (side * 14, 8)]), "#6fae4e")
    solid(p, oval(16, 14, 0, 2), "#7fc05a")
    stroke(p, "#2f5220", 2, (-9, -5), (0, -3), (9, -5))
    draw(p, oval(3.5, 2.6, 0, 4.5), "#5d9840")
    with moved(p, 0, 3):
        _smile(p, -2.5, "#2f5220")


def _cat(p: QPainter) -> None:
    _shoulders(p, "#8d8aa0")
    for side in (-1, 1):
        solid(p, polygon([(side * 15, -2), (side * 15, -21), (side * 2, -10)]), "#9d9ab0")
    solid(p, oval(16, 13, 0, 2), "#aaa7bd")
    draw(p, polygon([(-2.2, 4.5), (2.2, 4.5), (0, 7.3)]), "#d9697f")
    for side in (-1, 1):
        for y in (4, 9):
            stroke(p, "white", 0.7, (side * 6, 7), (side * 23, y))


def _metal(p: QPainter) -> None:
    _shoulders(p, "#a87c34")
    stroke(p, "#d6ab55", 2, (0, -14), (0, -20))
    solid(p, circle(2.6, 0, -21), "#e8604f")
    solid(p, rounded(box(32, 8, 0, 1), 2), "#a87c34")
    solid(p, rounded(box(26, 29), 6), "#d6ab55")
    for x in (-4.5, -1.5, 1.5, 4.5):
        stroke(p, BROWN, 1.2, (x, 7), (x, 10.5))
