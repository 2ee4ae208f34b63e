"""The rooms of a shelter, cut open."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.paint import (
    LEFT,
    TOP_LEFT,
    downward,
    draw,
    glow,
    gradient,
    icon,
    moved,
    stroke,
    text,
)
from boardgames_qt.tabletop.shapes import box, circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import (
    BONE,
    HAZARD,
    LAMP,
    SOOT,
    Lettered,
    paint_resource,
    shape,
    slab,
    survivor_shape,
)

ROOM = (186.0, 108.0)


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
class Chamber(Lettered):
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
        text(
            p, QRectF(-85, -49, 128, 18), self.title, 14 * self.text_scale, LAMP if self.full else ink, LEFT, bold=True
        )
        slab(p, 48, -49, 39, 19, tint("black", 0.4), 5)
        icon(p, "utensils", 13, ink, 59, -39.5)
        text(p, box(16, 18, 76, -39.5), str(self.upkeep), 14, ink, bold=True)
        text(p, QRectF(-85, -28, 172, 45), self.words, 14 * self.text_scale, ink, TOP_LEFT, wrap=True)
        icon(p, self.picture, 32, LAMP if self.full else "#9fb0b8" if self.built else "#6e5d4b", 67, 31)
        for index in range(0 if self.full else self.seats):
            draw(p, survivor_shape().translated(*seat_at(index, self.seats)), tint("black", 0.25), tint(ink, 0.45))


def airlock_seat(index: int, rows: tuple[int, ...]) -> tuple[float, float]:
    row, place = [(row, place) for row, size in enumerate(rows) for place in range(size)][index]
    return -52 + place * min(23.0, 92 / max(1, max(rows) - 1)), _row_height(row, rows)


def _row_height(row: int, rows: tuple[int, ...]) -> float:
    return -6 + 39 * row / max(1, len(rows) - 1)


@dataclass(frozen=True)
class Airlock(Lettered):
    title: str
    rows: tuple[int, ...]

    size = ROOM

    def paint(self, p: QPainter) -> None:
        paint_chamber(p, self.rect, "#3f5a52", 0.15)
        text(p, QRectF(-85, -49, 110, 18), self.title, 14 * self.text_scale, "#fff6e2", LEFT, bold=True)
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
