"""Outlive's cards and tiles."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import (
    TOP_LEFT,
    clipped,
    downward,
    draw,
    glow,
    gradient,
    icon,
    moved,
    shadow,
    stroke,
    text,
)
from boardgames_qt.tabletop.shapes import box, circle, mark, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import (
    BONE,
    LAMP,
    SOOT,
    Lettered,
    paint_animal,
    paint_price,
    paint_resource,
    slab,
    survivor_shape,
)
from boardgames_qt.views.outlive.portraits import paint_portrait

TAG = (77.0, 50.0)
BLOOD = "#b5312a"
CONDENSED = 0.86

PICTURES = {
    "builders_yard": "hammer", "workshop": "drill", "crisis_room": "siren", "smokehouse": "ham", "butchery": "beef",
    "pantry": "container", "boathouse": "ship", "lookout": "binoculars", "map_room": "search",
    "scrapyard": "package-open", "guardroom": "shield", "war_room": "megaphone", "bunker": "shield-plus",
    "cistern": "droplets", "air_filter": "fan", "showers": "shower-head", "armoury": "crosshair", "nursery": "baby",
    "depot": "boxes", "foundry": "factory", "tool_shop": "toolbox", "laboratory": "flask-conical",
    "axe": "axe", "bow": "bow-arrow", "pickaxe": "pickaxe", "purifier": "funnel", "backpack": "backpack",
    "metal_detector": "radar", "jerrycan": "fuel", "access_card": "id-card", "ammo_kit": "briefcase",
    "crowbar": "wrench", "flashlight": "flashlight", "chainsaw": "cog", "grappling_hook": "anchor",
    "hacksaw": "slice", "shotgun": "crosshair", "bear_trap": "life-buoy", "baseball_bat": "gavel", "armour": "shield",
    "exoskeleton": "bot", "thermal_sensor": "scan-eye",
    "forest_fire": "flame", "cave_in": "mountain", "thieves": "venetian-mask", "nomads": "tent-tree",
    "lean_times": "wheat-off", "rats": "rat", "raiders": "swords", "cold_snap": "snowflake",
    "radioactive_cloud": "cloud-lightning", "sandstorm": "wind", "animal_disease": "bug", "mutation": "dna",
}  # fmt: skip
SYMBOLS = ("forest", "mine", "fair", "dam", "base", "city", "ship", "hunt", "fight", "tech", "eleventh", "twelfth")
"""In the order of their letters. They are enough to pair the most items that a pack can have."""
SYMBOL_COLOURS = (
    "#4f8a45", "#7d7468", "#b0508c", "#3c84b5", "#8a8a35", "#c9772e", "#2f8f8a", "#8a5a34", "#b5403a", "#6f5cb8",
)  # fmt: skip


def picture_of(component: str) -> str:
    return PICTURES.get(component, "package")


def _card(p: QPainter, rect: QRectF, window: float, top: str, bottom: str) -> QRectF:
    """Worn paper with a picture window, which is returned."""
    shadow(p, rounded(rect, 6))
    draw(p, rounded(rect, 6), downward(rect, BONE, "#d6c29b"), SOOT, 0.8)
    inner = QRectF(rect.left() + 3, rect.top() + 3, rect.width() - 6, window)
    draw(p, rounded(inner, 4), downward(inner, top, bottom))
    return inner


def _effect(p: QPainter, rect: QRectF, words: str, scale: float) -> None:
    """A little condensed, since the cards are narrow."""
    with moved(p, rect.center().x(), rect.center().y()):
        p.scale(CONDENSED, 1)
        text(p, box(rect.width() / CONDENSED, rect.height()), words, 12 * scale, "#2e2018", wrap=True)


@dataclass(frozen=True)
class ItemCard(Lettered):
    """Two items with the same colour and letter complete a symbol."""

    title: str
    words: str
    picture: str
    cost: tuple[str, ...]
    symbol: int
    repaired: bool = False

    size = (74, 110)

    @property
    def letter(self) -> str:
        return chr(ord("A") + self.symbol)

    @property
    def shades(self) -> tuple[str, str]:
        colour = SYMBOL_COLOURS[self.symbol % len(SYMBOL_COLOURS)]
        return tint(colour, light=115).name(), tint(colour, light=50).name()

    def paint(self, p: QPainter) -> None:
        _card(p, self.rect, 25, *self.shades)
        icon(p, self.picture, 22, SOOT, 2, -38.5)
        icon(p, self.picture, 22, BONE, 1, -39.5)
        draw(p, circle(8, -25, -40), BONE, SOOT, 0.8)
        text(p, box(14, 14, -25, -40), self.letter, 12, SOOT, bold=True)
        text(p, box(70, 15, 0, -19), self.title, 12, SOOT, bold=True)
        _effect(p, box(71, 46, 0, 12), self.words, self.text_scale)
        if self.repaired:
            icon(p, "check", 17, "#2b6b2f", 0, 44)
        else:
            stroke(p, tint(SOOT, 0.75), 1.3, (32, -52), (24, -45), (28, -40), (21, -34), (24, -27))
            paint_price(p, self.cost, 66, 44, 17)


@dataclass(frozen=True)
class ItemTag(Lettered):
    """An item without its effect, for a shelf too full for cards."""

    card: ItemCard

    size = TAG

    def paint(self, p: QPainter) -> None:
        card = self.card
        _card(p, self.rect, 24, *card.shades)
        draw(p, circle(7, -27, -10), BONE, SOOT, 0.8)
        text(p, box(13, 13, -27, -10), card.letter, 11, SOOT, bold=True)
        if card.repaired:
            icon(p, card.picture, 20, BONE, 0, -10)
            icon(p, "check", 14, BONE, 26, -10)
        else:
            slab(p, -18, -20, 52, 20, BONE, 3)
            with moved(p, 8):
                paint_price(p, card.cost, 50, -10, 16)
        text(p, box(73, 18, 0, 14), card.title, 13 * self.text_scale, SOOT, bold=True)


@dataclass(frozen=True)
class PreyCard(Lettered):
    title: str
    prey: str
    endurance: int
    meat: int

    size = (80, 108)

    def paint(self, p: QPainter) -> None:
        window = _card(p, self.rect, 60, "#b8683f", "#f0cf86")
        slab(p, window.left(), 1, window.width(), 8, "#4a3320", 3)
        paint_animal(p, self.prey, 0, -14)
        text(p, box(74, 16, 0, 19), self.title, 13 * self.text_scale, SOOT, bold=True)
        draw(p, mark("hexagon", 12, -23, 39), BLOOD, SOOT, 0.8)
        text(p, box(20, 18, -23, 39), str(self.endurance), 15, "white", bold=True)
        paint_resource(p, "meat", 7, 39, 20)
        text(p, box(18, 18, 27, 39), str(self.meat), 15, SOOT, bold=True)


@dataclass(frozen=True)
class EventFace(Lettered):
    title: str
    words: str
    picture: str
    cost: tuple[str, ...]
    points: str

    size = (76, 142)

    def paint(self, p: QPainter) -> None:
        _card(p, self.rect, 34, "#d2562c", "#4f1a1a")
        glow(p, LAMP, 17, 0.4, -18, -51)
        icon(p, self.picture, 26, BONE, -18, -51)
        text(p, box(35, 16, 16, -51), self.points, 13, BONE, bold=True)
        text(p, box(73, 30, 0, -18), self.title, 12 * self.text_scale, SOOT, bold=True, wrap=True)
        _effect(p, box(73, 52, 0, 23), self.words, self.text_scale)
        paint_price(p, self.cost, 70, 59, 18)


@dataclass(frozen=True)
class Berth(Look):
    """A slot on the ship, as a shipping container."""

    strength: int
    cans: int
    taken_by: str = ""

    size = (42, 104)

    def paint(self, p: QPainter) -> None:
        colour = ("#a8492b", "#35707c", "#a8842b", "#4d6b3c")[self.strength % 4]
        shadow(p, rounded(self.rect, 3))
        draw(p, rounded(self.rect, 3), gradient((-21, 0), (21, 0), colour, tint(colour, light=60)), SOOT, 1.2)
        for x in range(-15, 16, 6):
            stroke(p, tint(SOOT, 0.25), 1, (x, -49), (x, 49))
        draw(p, circle(13, 0, -35), self.taken_by or BONE, SOOT, 1.2)
        text(p, box(20, 20, 0, -35), str(self.strength), 17, SOOT, bold=True)
        if self.taken_by:
            stroke(p, tint(SOOT, 0.7), 3, (-12, -8), (12, 38))
            stroke(p, tint(SOOT, 0.7), 3, (12, -8), (-12, 38))
            return
        paint_resource(p, "can", -8, -2, 20)
        text(p, box(16, 18, 11, -2), str(self.cans), 16, "white", bold=True)
        draw(p, survivor_shape().translated(0, 32), BONE, SOOT, 0.8)


@dataclass(frozen=True)
class LeaderCard(Lettered):
    leader: str
    title: str
    lines: tuple[str, ...]

    size = (186, 290)

    def paint(self, p: QPainter) -> None:
        window = _card(p, self.rect, 120, SOOT, SOOT)
        with clipped(p, rounded(window, 4)), moved(p, 0, window.center().y(), 1.2):
            paint_portrait(p, self.leader)
        text(p, box(174, 22, 0, -8), self.title, 16 * self.text_scale, SOOT, bold=True)
        text(p, QRectF(-85, 8, 170, 134), "\n".join(self.lines), 13 * self.text_scale, "#3d2d22", TOP_LEFT, wrap=True)


@dataclass(frozen=True)
class Portrait(Disc):
    leader: str
    rim: str

    size = (42, 42)

    def paint(self, p: QPainter) -> None:
        with clipped(p, self.outline()), moved(p, 0, 2, 0.52):
            paint_portrait(p, self.leader)
        draw(p, self.outline(), None, self.rim, 2.4)
