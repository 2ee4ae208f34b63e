"""An encounter's picture: its setting, the party, and its own scene if scenes.toml has one."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.figures import Meeple
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, moved, seed, stroke
from boardgames_qt.tabletop.shapes import blob, box, circle, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.glyphs import BROWN, FLAME, GOLD, WOOD, glyph, solid
from boardgames_qt.views.above_and_below.motifs import drawings, paint_marks

STAGE = 338
"""From the picture's left edge to the origin of its scene."""
LIGHTS = {
    "water": "#3f9ac4",
    "crystal": "#a06be0",
    "fungus": "#4fb58a",
    "ruin": "#b59a6a",
    "camp": "#e0903f",
    "chasm": "#5f74c0",
    "den": "#9a5a5a",
    "forge": "#f0622a",
    "bridge": "#5f74c0",
    "ice": "#8fc9e0",
    "mine": "#b0824a",
    "tunnel": "#5f9a9a",
}


def _feature(p: QPainter, setting: str, rng: Random, index: int) -> None:
    """One of the things that stand about in a setting, with its foot on the origin."""
    light = LIGHTS[setting]
    match setting:
        case "crystal" | "fungus":
            glow(p, light, 44, 0.5, 0, -22)
            glyph(p, "amethyst" if setting == "crystal" else "mushroom", 60, 0, -27)
        case "ruin":
            tall = rng.uniform(34, 78)
            solid(p, polygon([(-10, 0), (-9, -tall), (-2, 5 - tall), (9, -4 - tall), (10, 0)]), "#a79a86")
            solid(p, rounded(box(28, 7, 0, -3), 1), "#8f8370")
            for x in (-4, 3):
                stroke(p, "#6f6555", 1, (x, -9), (x, 10 - tall))
        case "camp":
            glow(p, FLAME, 50, 0.4, 0, -16)
            glyph(p, ("outpost", "torch", "pot", "outpost", "lantern")[index], (64, 40, 26, 52, 26)[index], 0, -20)
        case "den":
            draw(p, blob((-36, 8), (-22, -62), (22, -62), (36, 8)), "#0c0812", "#5b4050", 2)
            for x in (-7, 7):
                glow(p, GOLD, 9, 0.7, x, -28)
                draw(p, oval(3.4, 2, x, -28), "#ffe9a0")
        case "forge":
            glow(p, light, 55, 0.55, 0, -10)
            anvil = [(-28, -30), (20, -30), (20, -22), (7, -16), (15, 0), (-13, 0), (-5, -16), (-14, -21)]
            if index % 2:
                glyph(p, "ore", 36, 0, -14)
            else:
                solid(p, polygon(anvil), "#4f5560")
        case "ice" | "tunnel":
            for x, tall in ((0, rng.uniform(36, 70)), (-15, rng.uniform(14, 30)), (13, rng.uniform(18, 38))):
                spike = polygon([(x - 10, 0), (x - 5, -tall * 0.55), (x, -tall), (x + 4, -tall * 0.5), (x + 10, 0)])
                solid(p, spike, "#d5effa" if setting == "ice" else "#6f7c86")
        case "mine" if index % 2:
            glyph(p, "ore", 30, 0, -30)
            solid(p, polygon([(-24, -28), (24, -28), (18, -6), (-18, -6)]), "#6b5a4c")
            for x in (-11, 11):
                solid(p, circle(5.5, x, -5), "#3d3a40")
        case "mine":
            for beam in (box(7, 62, -21, -31), box(7, 62, 21, -31), box(58, 8, 0, -64)):
                solid(p, rounded(beam, 1), WOOD)
            glow(p, FLAME, 28, 0.6, 0, -50)
            glyph(p, "lantern", 16, 0, -52)
        case "water":
            glyph(p, "fish", 22, 0, -8)
            for spread in (14, 26):
                draw(p, oval(spread, spread / 6, 0, 5), None, tint("white", 0.35))
        case _:
            draw(p, blob((-16, -66), (-6, -72), (0, -66), (6, -72), (16, -66), (0, -60)), "#0c0812")


def illustrate(p: QPainter, window: QRectF, encounter: str, setting: str) -> None:
    rng, light = Random(seed(encounter)), LIGHTS[setting]
    left, top, floor = window.left(), window.top(), window.bottom() - 16
    p.fillRect(window, gradient((0, top), (0, floor), "#130e20", tint(light, light=48)))
    glow(p, light, 210, 0.6, left + window.width() * 0.62, floor)
    for shade, reach in ((tint(light, 0.5, 32), 70), (tint("#0f0b19"), 34)):
        for x in range(int(left), int(window.right()) + 20, 21):
            draw(
                p, polygon([(x - 15, top), (x + 15, top), (x + rng.uniform(-4, 4), top + rng.uniform(8, reach))]), shade
            )
    near = left + 150
    if setting in ("chasm", "bridge"):
        p.fillRect(
            QRectF(left, floor - 26, window.width(), 44),
            gradient((0, floor - 26), (0, floor + 16), tint("black", 0), "black"),
        )
        draw(p, rounded(QRectF(window.right() - 70, floor, 90, 40), 8), "#2b2340")
    else:
        p.fillRect(QRectF(left, floor - 6, window.width(), 24), tint("#2a7fae" if setting == "water" else "#261d31"))
    if setting == "bridge":
        span = [(near + (window.width() - 215) * step / 16, floor + step * (16 - step) / 6) for step in range(17)]
        stroke(p, "#a87a48", 3, *span)
        stroke(p, "#d8b877", 1.2, *((x, y - 20) for x, y in span))
        for across, down in span:
            stroke(p, "#d8b877", 0.8, (across, down), (across, down - 20))
    draw(p, rounded(QRectF(left - 20, floor - 2, 172, 40), 10), "#2b2340")
    scene = drawings("scenes").get(encounter)
    for index in (0, 4) if scene else range(5):
        foot = near + 55 + index * 72 + rng.uniform(-16, 16), floor + rng.uniform(-2, 6) - 6 * bool(scene)
        with moved(p, *foot, rng.uniform(0.65, 0.85 if scene else 1.25)):
            p.setOpacity(0.22 if scene else 1)
            _feature(p, setting, rng, index)
    with moved(p, left + STAGE, floor):
        paint_marks(p, scene or ())
    for _ in range(14):
        draw(
            p,
            circle(rng.uniform(0.6, 1.5), rng.uniform(near, window.right()), rng.uniform(top, floor)),
            tint(light, 0.7, 170),
        )
    glow(p, FLAME, 75, 0.65, left + 112, floor - 26)
    for x in (52, 88):
        with moved(p, left + x, floor - 18, 1.15):
            draw(p, Meeple("").outline(), "#120c18", tint(FLAME, 0.5), 0.8)
    glyph(p, "lantern", 20, left + 112, floor - 20)


@dataclass(frozen=True)
class Illustration(Look):
    encounter: str
    setting: str

    size = (536, 134)

    def paint(self, p: QPainter) -> None:
        with clipped(p, rounded(self.rect, 8)):
            illustrate(p, self.rect, self.encounter, self.setting)
        draw(p, rounded(self.rect, 8), None, BROWN, 1.6)
