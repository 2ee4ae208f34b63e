"""An event at full size: a picture of the trouble, what it does, and the price of ending it."""

from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, clipped, downward, draw, glow, icon, moved, seed, shadow, stroke, text
from boardgames_qt.tabletop.shapes import box, circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import BONE, HAZARD, LAMP, SOOT, paint_price, shape, slab
from boardgames_qt.views.outlive.cards import BLOOD, picture_of
from boardgames_qt.views.outlive.scenery import SCENES

POSTER = (240.0, 340.0)
WEATHER = {
    "forest_fire": ("forest", "#3a0f0c", "#ff7a26"),
    "cave_in": ("mine", "#241a16", "#c9a06a"),
    "thieves": ("fair", "#141433", "#8f78c9"),
    "nomads": ("city", "#3d2733", "#f0b060"),
    "lean_times": ("forest", "#35302a", "#d6c48a"),
    "rats": ("west", "#161c16", "#9aa860"),
    "raiders": ("base", "#2a0c12", "#e8503a"),
    "cold_snap": ("city", "#14284a", "#cfe8fa"),
    "radioactive_cloud": ("dam", "#10200f", "#a8e04a"),
    "sandstorm": ("ship", "#6a4018", "#f2c878"),
    "animal_disease": ("forest", "#1c2624", "#7fc4a0"),
    "mutation": ("mine", "#26102e", "#e070c0"),
}
"""By event: the scene that it is pictured over, and the colours of the sky and of the light."""
ANY_WEATHER = ("city", "#4f1a1a", "#f08a4a")


def light_of(event: str) -> str:
    return WEATHER.get(event, ANY_WEATHER)[2]


@dataclass(frozen=True)
class Poster(Look):
    event: str
    title: str
    words: str
    solving: str
    cost: tuple[str, ...]
    points: str

    size = POSTER

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), downward(self.rect, BONE, "#d6c29b"), SOOT)
        window = QRectF(-112, -162, 224, 186)
        with clipped(p, rounded(window, 5)):
            self._paint_trouble(p, window)
        draw(p, rounded(window, 5), None, SOOT, 1.6)
        text(p, box(220, 28, 0, 44), self.title, 22, SOOT, bold=True)
        text(p, box(216, 48, 0, 83), self.words, 17, BLOOD, bold=True, wrap=True)
        slab(p, -112, 112, 224, 50, tint(SOOT, 0.12), 5)
        text(p, QRectF(-104, 114, 140, 17), self.solving, 12, "#4a382c", LEFT)
        with moved(p, -40, 146, 1.25):
            paint_price(p, self.cost, 104, 0, 21)
        slab(p, 40, 119, 66, 36, SOOT, 5)
        text(p, box(60, 26, 73, 137), self.points, 19, LAMP, bold=True)

    def _paint_trouble(self, p: QPainter, window: QRectF) -> None:
        (scene, sky, light), rng = WEATHER.get(self.event, ANY_WEATHER), Random(seed(self.event))
        p.fillRect(window, downward(window, sky, sky, light))
        slab(p, -112, 2, 224, 22, tint(sky, light=80))
        with moved(p, 0, 10, 1.12):
            SCENES[scene](p)
        p.fillRect(window, downward(window, tint(sky, 0), tint(light, 0.12), tint(sky, 0.5)))
        for _ in range(46):
            x, y = rng.uniform(-112, 112), rng.uniform(-162, 20)
            stroke(p, tint(light, rng.uniform(0.25, 0.8)), rng.uniform(1, 2.4), (x, y), (x + rng.uniform(1, 5), y - 2))
        glow(p, light, 72, 0.6, 0, -112)
        draw(p, circle(38, 0, -112), tint(sky, 0.85), light, 2.5)
        icon(p, picture_of(self.event), 50, BONE, 0, -112)


@dataclass(frozen=True)
class PosterBack(Look):
    size = POSTER

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), downward(self.rect, "#70452f", "#4a2c1e"), "#93613f", 2)
        for y in (-140, 116):
            slab(p, -110, y, 220, 24, HAZARD)
            for x in range(-110, 90, 28):
                draw(p, shape(x, y + 24, x + 12, y, x + 24, y, x + 12, y + 24), SOOT)
        icon(p, "siren", 110, BONE)


@dataclass(frozen=True)
class Stamp(Look):
    words: str
    colour: str

    size = (230, 64)

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), tint(SOOT, 0.9), self.colour, 5)
        icon(p, "check", 38, self.colour, -84)
        text(p, box(164, 44, 22, 0), self.words, 32, self.colour, bold=True)
