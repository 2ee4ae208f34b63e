"""The world: an evening sky, a meadow, and the rock beneath it with its shaft, woodpile and stalls."""

from dataclasses import dataclass
from math import sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Backdrop, Look
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved, stroke, text
from boardgames_qt.tabletop.shapes import blob, box, circle, oval, polygon, rounded, seat_mark
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.architecture import cavern
from boardgames_qt.views.above_and_below.glyphs import BROWN, FLAME, PARCHMENT, WOOD, Lettered, glyph, solid

WIDTH, HEIGHT = 1300.0, 790.0
GROUND = 508.0


def ridge(p: QPainter, area: QRectF, y: float, swell: float, wave: float, top: str, bottom: str, deep: float) -> None:
    """Land from a rolling line down to the foot of the area."""
    xs = range(int(area.left()) // 8 * 8 - 8, int(area.right()) + 16, 8)
    line = [(x, y + swell * (sin(x / wave + y) + 0.45 * sin(x / wave * 2.3 + 2 * y))) for x in xs]
    foot = max(area.bottom(), y + 2 * swell) + 2
    draw(p, polygon([*line, (xs[-1], foot), (xs[0], foot)]), gradient((0, y - swell), (0, y + deep), top, bottom))


@dataclass(frozen=True)
class Landscape(Backdrop):
    def paint(self, p: QPainter, area: QRectF) -> None:
        rng = Random(4)
        p.fillRect(area, gradient((0, 0), (0, 340), "#27477a", "#5f93c0", "#b5d0d6", "#fbe0ac"))
        glow(p, "#fff0c0", 190, 0.9, 700, 300)
        draw(p, circle(22, 700, 296), "#fff8dc")
        for _ in range(16):
            x, y = rng.uniform(-300, 1600), rng.uniform(-80, 280)
            for puff in range(4):
                draw(
                    p,
                    oval(rng.uniform(30, 60), rng.uniform(6, 12), x + 26 * puff, y - puff % 2 * 7),
                    tint("white", 0.16),
                )
        ridge(p, area, 305, 20, 70, "#93a7c2", "#c5cdc6", 60)
        ridge(p, area, 330, 10, 110, "#6f9c86", "#8fb586", 40)
        for _ in range(110):
            x, y, tall = rng.uniform(-300, 1600), rng.uniform(338, 350), rng.uniform(14, 26)
            draw(p, polygon([(x - 6, y), (x, y - tall), (x + 6, y)]), rng.choice(("#4f8068", "#5b8d6c")))
        ridge(p, area, 346, 3, 140, "#93c264", "#4f8a42", 160)
        for _ in range(330):
            x, y = rng.uniform(-300, 1600), rng.uniform(360, GROUND - 6)
            if rng.random() < 0.25:
                draw(p, circle(1.7, x, y), rng.choice(("#fff6d8", "#ffd45e", "#f0a2b8")))
            else:
                stroke(p, "#4a8440", 1, (x - 2, y - 4), (x, y), (x + 2, y - 5))
        ridge(p, area, GROUND - 3, 2, 9, "#38682f", "#38682f", 10)
        ridge(p, area, GROUND + 3, 2, 31, "#6b4a30", "#463028", 90)
        for _ in range(40):
            x = rng.uniform(-300, 1600)
            stroke(p, "#86623f", 1.2, *((x + rng.uniform(-4, 4), GROUND + 5 + 6 * step) for step in range(4)))
        ridge(p, area, 596, 5, 60, "#3b2c3e", "#251c33", 130)
        ridge(p, area, 724, 4, 47, "#1e172b", "#110d1b", 70)
        for _ in range(170):
            x, y = rng.uniform(-300, 1600), rng.uniform(GROUND + 16, 900)
            draw(p, oval(rng.uniform(3, 11), rng.uniform(2, 5), x, y), tint("white", rng.uniform(0.02, 0.06)))
        for _ in range(22):
            x, y, colour = rng.uniform(280, 1500), rng.uniform(612, 715), rng.choice(("#7fe3e0", "#c08cff"))
            glow(p, colour, 16, 0.25, x, y)
            draw(p, polygon([(x - 2.5, y + 3), (x, y - 6), (x + 2.5, y + 3)]), tint(colour, 0.6))


@dataclass(frozen=True)
class Shaft(Look):
    """The way down."""

    size = (250, 200)

    def paint(self, p: QPainter) -> None:
        draw(p, rounded(box(40, 40, -70, -88), 4), "#171022")
        with moved(p, 0, 4):
            cavern(p, Random(11), 120, 90, "#5a3a3a")
        glow(p, FLAME, 100, 0.42, 10, 4)
        draw(p, blob((-8, 72), (0, -22), (62, -22), (70, 72)), "#0d0916", "#6a5670", 2)
        for x in (-4, 66):
            solid(p, rounded(box(8, 84, x, 22), 1), WOOD)
        solid(p, rounded(box(92, 9, 31, -20), 1), WOOD)
        glyph(p, "lantern", 26, 31, -2)
        for x in (-81, -59):
            stroke(p, "#b98a52", 3, (x, -106), (x, 62))
        for y in range(-98, 60, 14):
            stroke(p, "#9a6a3c", 2.4, (-81, y), (-59, y))
        glyph(p, "amethyst", 24, 95, 52)
        glyph(p, "mushroom", 17, -36, 58)


@dataclass(frozen=True)
class Woodpile(Look):
    size = (126, 112)

    def paint(self, p: QPainter) -> None:
        draw(p, oval(58, 9, 0, 42), tint("black", 0.2))
        for row in range(3):
            for log in range(4 - row):
                x, y = -46 + 18 * log + 9 * row, 33 - 15.5 * row
                draw(p, circle(9, x, y), "#e0b87c", "#5d3d20", 2)
                draw(p, circle(4, x, y), None, "#b48a4e")
        solid(p, rounded(box(28, 22, 40, 32), 3), "#7a5230")
        draw(p, oval(14, 4, 40, 21), "#e0b87c", "#5d3d20")
        stroke(p, "#c79a5e", 3, (37, 13), (56, -8))
        solid(p, polygon([(31, 9), (39, 6), (46, 20), (34, 22)]), "#9aa5b3")


@dataclass(frozen=True)
class Signpost(Lettered):
    """Whose village this is."""

    colour: str
    seat: int
    words: str

    size = (80, 104)

    def paint(self, p: QPainter) -> None:
        draw(p, oval(16, 3.5, 1, 50), tint("black", 0.22))
        stroke(p, "#6d4a28", 4, (0, -48), (0, 49))
        solid(p, polygon([(-24, -44), (24, -44), (24, -12), (0, -3), (-24, -12)]), self.colour)
        stroke(p, "#6d4a28", 3, (-28, -44), (28, -44))
        draw(p, seat_mark(self.seat, 9, 0, -25), BROWN)
        draw(p, rounded(box(80, 38, 0, 20), 4), BROWN, self.colour, 1.6)
        text(p, box(74, 36, 0, 20), self.words, 13 * self.text_scale, PARCHMENT, bold=True, wrap=True)


@dataclass(frozen=True)
class Stall(Lettered):
    """A seat's sale slot, under an awning in its colour."""

    colour: str
    owner: str

    size = (78, 92)

    def paint(self, p: QPainter) -> None:
        draw(p, oval(38, 5, 1, 44), tint("black", 0.22))
        draw(p, rounded(box(62, 50, 0, -2), 1), tint(BROWN, 0.45))
        for x in (-32, 32):
            stroke(p, "#6d4a28", 3, (x, -30), (x, 42))
        solid(p, rounded(box(74, 22, 0, 33), 2), "#a5763f")
        for stripe in range(6):
            x = -39 + 13 * stripe
            cloth = polygon([(x * 0.84, -45), ((x + 13) * 0.84, -45), (x + 13, -28), (x, -28)])
            colour = tint(self.colour, light=80) if stripe % 2 == 0 else tint(PARCHMENT)
            draw(p, cloth.united(oval(6.5, 5, x + 6.5, -28)), colour, tint(BROWN, 0.6), 0.7)
        text(p, box(70, 18, 0, 33), self.owner, 13 * self.text_scale, "#21150b", bold=True)
