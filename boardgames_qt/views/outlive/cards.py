"""Outlive's cards and tiles, and the rooms of a shelter."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import (
    LEFT,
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
    HAZARD,
    LAMP,
    SOOT,
    paint_animal,
    paint_price,
    paint_resource,
    shape,
    slab,
    survivor_shape,
)
from boardgames_qt.views.outlive.portraits import paint_portrait

ROOM = (186.0, 108.0)
TAG = (77.0, 50.0)
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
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


def _effect(p: QPainter, rect: QRectF, words: str) -> None:
    """A little condensed, since the cards are narrow."""
    with moved(p, rect.center().x(), rect.center().y()):
        p.scale(CONDENSED, 1)
        text(p, box(rect.width() / CONDENSED, rect.height()), words, 12, "#2e2018", wrap=True)


@dataclass(frozen=True)
class ItemCard(Look):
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
        _effect(p, box(71, 46, 0, 12), self.words)
        if self.repaired:
            icon(p, "check", 17, "#2b6b2f", 0, 44)
        else:
            stroke(p, tint(SOOT, 0.75), 1.3, (32, -52), (24, -45), (28, -40), (21, -34), (24, -27))
            paint_price(p, self.cost, 66, 44, 17)


@dataclass(frozen=True)
class ItemTag(Look):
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
        text(p, box(73, 18, 0, 14), card.title, 13, SOOT, bold=True)


@dataclass(frozen=True)
class PreyCard(Look):
    title: str
    prey: str
    endurance: int
    meat: int

    size = (80, 108)

    def paint(self, p: QPainter) -> None:
        window = _card(p, self.rect, 60, "#b8683f", "#f0cf86")
        slab(p, window.left(), 1, window.width(), 8, "#4a3320", 3)
        paint_animal(p, self.prey, 0, -14)
        text(p, box(74, 16, 0, 19), self.title, 13, SOOT, bold=True)
        draw(p, mark("hexagon", 12, -23, 39), BLOOD, SOOT, 0.8)
        text(p, box(20, 18, -23, 39), str(self.endurance), 15, "white", bold=True)
        paint_resource(p, "meat", 7, 39, 20)
        text(p, box(18, 18, 27, 39), str(self.meat), 15, SOOT, bold=True)


@dataclass(frozen=True)
class EventFace(Look):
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
        text(p, box(73, 30, 0, -18), self.title, 12, SOOT, bold=True, wrap=True)
        _effect(p, box(73, 52, 0, 23), self.words)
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
class LeaderCard(Look):
    leader: str
    title: str
    lines: tuple[str, ...]

    size = (186, 290)

    def paint(self, p: QPainter) -> None:
        window = _card(p, self.rect, 120, SOOT, SOOT)
        with clipped(p, rounded(window, 4)), moved(p, 0, window.center().y(), 1.2):
            paint_portrait(p, self.leader)
        text(p, box(174, 22, 0, -8), self.title, 16, SOOT, bold=True)
        text(p, QRectF(-85, 8, 170, 134), "\n".join(self.lines), 13, "#3d2d22", TOP_LEFT, wrap=True)


@dataclass(frozen=True)
class Portrait(Disc):
    leader: str
    rim: str

    size = (42, 42)

    def paint(self, p: QPainter) -> None:
        with clipped(p, self.outline()), moved(p, 0, 2, 0.52):
            paint_portrait(p, self.leader)
        draw(p, self.outline(), None, self.rim, 2.4)


def paint_chamber(p: QPainter, rect: QRectF, wall: str, light: float) -> None:
    """A concrete box cut open: back wall, floor, pipe and lamp."""
    draw(p, rounded(rect, 5), "#6d675e", SOOT, 1.2)
    inner = rect.adjusted(3, 3, -3, -3)
    draw(p, rounded(inner, 3), downward(inner, tint(wall, light=62), wall))
    left, right, floor = inner.left(), inner.right(), inner.bottom()
    for x in range(int(left) + 36, int(right), 36):
        stroke(p, tint(SOOT, 0.14), 1, (x, inner.top()), (x, floor - 10))
    draw(p, shape(left, floor, left + 9, floor - 11, right - 9, floor - 11, right, floor), tint(wall, light=52))
    with moved(p):
        p.setClipRect(inner, Qt.ClipOperation.IntersectClip)
        glow(p, LAMP, 96, light, rect.center().x(), floor - 22)


def seat_at(index: int, seats: int) -> tuple[float, float]:
    return -76 + index * min(23.0, 116 / max(1, seats - 1)), 34


@dataclass(frozen=True)
class Chamber(Look):
    """A room: marked out in the rock, built, or lit because it is full."""

    title: str
    words: str
    picture: str
    seats: int
    upkeep: int
    built: bool = True
    full: bool = False

    size = ROOM

    def paint(self, p: QPainter) -> None:
        if self.built:
            paint_chamber(p, self.rect, "#80582f" if self.full else "#45525a", 0.5 if self.full else 0.08)
        else:
            draw(p, rounded(self.rect.adjusted(1, 1, -1, -1), 12), tint("black", 0.34))
            for x in range(-84, 84, 12):
                stroke(p, tint(BONE, 0.3), 1, (x, -52), (x + 5, -52))
                stroke(p, tint(BONE, 0.3), 1, (x, 52), (x + 5, 52))
        ink = "#fff6e2" if self.built else "#bfae94"
        text(p, QRectF(-85, -49, 128, 18), self.title, 14, LAMP if self.full else ink, LEFT, bold=True)
        slab(p, 48, -49, 39, 19, tint("black", 0.4), 5)
        icon(p, "utensils", 13, ink, 59, -39.5)
        text(p, box(16, 18, 76, -39.5), str(self.upkeep), 14, ink, bold=True)
        text(p, QRectF(-85, -28, 172, 45), self.words, 14, ink, TOP_LEFT, wrap=True)
        icon(p, self.picture, 32, LAMP if self.full else "#9fb0b8" if self.built else "#6e5d4b", 67, 31)
        for index in range(0 if self.full else self.seats):
            draw(p, survivor_shape().translated(*seat_at(index, self.seats)), tint("black", 0.25), tint(ink, 0.45))


def airlock_seat(index: int, rows: tuple[int, ...]) -> tuple[float, float]:
    row, place = [(row, place) for row, size in enumerate(rows) for place in range(size)][index]
    return -52 + place * min(23.0, 92 / max(1, max(rows) - 1)), _row_height(row, rows)


def _row_height(row: int, rows: tuple[int, ...]) -> float:
    return -6 + 39 * row / max(1, len(rows) - 1)


@dataclass(frozen=True)
class Airlock(Look):
    title: str
    rows: tuple[int, ...]

    size = ROOM

    def paint(self, p: QPainter) -> None:
        paint_chamber(p, self.rect, "#3f5a52", 0.15)
        text(p, QRectF(-85, -49, 110, 18), self.title, 14, "#fff6e2", LEFT, bold=True)
        draw(p, circle(26, 60, -20), HAZARD, SOOT)
        for turn in range(0, 360, 45):
            with moved(p, 60, -20, angle=turn):
                stroke(p, SOOT, 4, (-2, -24), (2, -20))
        draw(p, circle(20, 60, -20), gradient((40, -40), (80, 0), "#aab2b0", "#4a5352"), SOOT)
        icon(p, "life-buoy", 26, SOOT, 60, -20)
        if len(self.rows) == 2:
            stroke(p, tint(SOOT, 0.5), 2, (-88, 11), (28, 11))
        for row in range(len(self.rows)):
            paint_resource(p, "water", -77, _row_height(row, self.rows), 17)
        for index in range(sum(self.rows)):
            draw(p, survivor_shape().translated(*airlock_seat(index, self.rows)), tint("black", 0.25), tint(BONE, 0.4))
