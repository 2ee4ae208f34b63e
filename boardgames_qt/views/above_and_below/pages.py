"""The encounter book: its spread, its pictures and its choices."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTextLayout

from boardgames_qt.tabletop.figures import Meeple
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, RIGHT, clipped, draw, glow, gradient, moved, seed, shadow, stroke, text
from boardgames_qt.tabletop.shapes import blob, box, circle, oval, polygon, rounded
from boardgames_qt.tabletop.theme import font, tint
from boardgames_qt.views.above_and_below.glyphs import BROWN, FLAME, GOLD, PARCHMENT, WOOD, glyph, solid

FADED, GREEN, RED = "#6e5a42", "#2f6f3a", "#a3352a"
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
    for index in range(5):
        with moved(
            p, near + 55 + index * 72 + rng.uniform(-16, 16), floor + rng.uniform(-2, 6), rng.uniform(0.65, 1.25)
        ):
            _feature(p, setting, rng, index)
    for _ in range(24):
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


@dataclass(frozen=True)
class Spread(Look):
    """The open book, with the scene on its left page."""

    encounter: str
    setting: str
    title: str
    scene: str

    size = (1290, 498)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), "#5a2c22", "#2c140f", 2)
        for side in (-1, 1):
            for leaf in (4, 2):
                draw(p, rounded(box(630, 478, side * (315 + leaf), leaf / 2), 6), "#d9c9a5", "#a8946c", 0.6)
            paper = gradient((0, 0), (side * 630, 0), PARCHMENT, "#efe1c0")
            paper.setColorAt(0, tint("#b9a378"))
            paper.setColorAt(0.06, tint(PARCHMENT))
            draw(p, rounded(box(630, 478, side * 315), 6), paper)
        Illustration(self.encounter, self.setting).paint_at(p, -306, -153)
        text(p, QRectF(-574, -78, 536, 32), self.title, 23, "#6d2a1e", LEFT, bold=True)
        prose(p, QRectF(-574, -40, 536, 156), self.scene)
        stroke(p, "#c9b68c", 1, (-574, 118), (-38, 118))


def prose(p: QPainter, rect: QRectF, words: str) -> None:
    """Text with a book's line spacing, made smaller until it fits."""
    for size in range(19, 9, -1):
        layout, y = QTextLayout(words, font(size)), 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(rect.width())
            line.setPosition(QPointF(0, y))
            y += size * 1.5
        layout.endLayout()
        if y <= rect.height() + size / 2:
            break
    p.setPen(tint(BROWN))
    layout.draw(p, rect.topLeft())


@dataclass(frozen=True)
class Passage(Look):
    words: str
    height: float

    @property
    def size(self) -> tuple[float, float]:
        return 530, self.height

    def paint(self, p: QPainter) -> None:
        prose(p, self.rect, self.words)


@dataclass(frozen=True)
class Option(Look):
    """A choice, with a line for each threshold: the lanterns, the chance, and words about it."""

    title: str
    note: str
    lines: tuple[tuple[int, float, str, str], ...]

    @property
    def size(self) -> tuple[float, float]:
        return 536, 52 + 22 * bool(self.note) + 30 * len(self.lines)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), "#fdf7e6", "#b59c6c", 1.4)
        y = self.rect.top() + 25
        text(p, box(506, 26, 0, y), self.title, 18, BROWN, LEFT, bold=True)
        if self.note:
            y += 22
            text(p, box(506, 18, 0, y), self.note, 14, FADED, LEFT)
        for needs, share, odds, remark in self.lines:
            y += 30
            if needs:
                glyph(p, "lantern", 22, -243, y)
                text(p, box(30, 24, -213, y), str(needs), 19, BROWN, LEFT, bold=True)
                draw(p, rounded(box(130, 10, -128, y), 5), "#e2d5b4")
                draw(p, rounded(QRectF(-193, y - 5, 130 * share, 10), 5), "#d9952b")
                text(p, box(100, 22, -4, y), odds, 16, BROWN, LEFT, bold=True)
            text(p, box(206 if needs else 506, 22, 150 if needs else 0, y), remark, 14, FADED, RIGHT if needs else LEFT)


@dataclass(frozen=True)
class ShutBook(Look):
    size = (34, 42)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, rounded(box(31, 39, 2, 2), 3), PARCHMENT, BROWN)
        solid(p, rounded(box(32, 40, -1, -1), 3), "#8a3c2c")
        glyph(p, "lantern", 20, 0, -1)
