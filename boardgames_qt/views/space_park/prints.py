"""What is printed: the destinations' posters and the badges. Their pictures are SVG files, found by id."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from boardgames_qt.data import RESOURCES
from boardgames_qt.games.space_park.tokens import Tokens
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import (
    LEFT,
    clipped,
    downward,
    draw,
    gradient,
    icon,
    lit,
    moved,
    shadow,
    stroke,
    text,
    text_width,
)
from boardgames_qt.tabletop.shapes import box, circle, mark, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.toys import paint_star, paint_token
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY, POSTER, STATION

ART = RESOURCES / "games" / "space_park" / "art"
BADGE = (148.0, 178.0)
BAND = 52
TYPE_COLOURS = {"cosmic": "#cf4a30", "lunar": "#7448bd", "celestial": "#128577", "forbidden": "#34304a"}
TITLE_INKS = {
    "cosmic_canyon": "#a8382f",
    "celestial_seas": "#10606f",
    "lunar_woods": "#4d2c84",
    "fusion_falls": "#1d4f8c",
    "astral_arcade": "#9c1f68",
}


@cache
def _art(name: str) -> QSvgRenderer:
    path = ART / f"{name}.svg"
    return QSvgRenderer(str(path if path.is_file() else ART / "unknown.svg"))


def paint_view(p: QPainter, place: str, window: QRectF) -> None:
    """A destination's picture, cropped to fill the window."""
    art = _art("unknown" if place == "emblems" else place)
    whole = art.viewBoxF().size().scaled(window.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    with moved(p):
        p.setClipRect(window, Qt.ClipOperation.IntersectClip)
        art.render(p, box(whole.width(), whole.height(), window.center().x(), window.center().y()))


def paint_rays(p: QPainter, reach: float, alpha: float) -> None:
    for angle in range(0, 360, 24):
        with moved(p, angle=angle):
            draw(p, polygon([(0, 0), (reach, 0), (reach, reach * 0.21)]), tint("white", alpha))


def patch_shape(badge_type: str, radius: float) -> QPainterPath:
    """Each type has a shape of its own as well as a colour."""
    if badge_type == "cosmic":
        return mark("hexagon", radius * 1.08)
    if badge_type == "lunar":
        return circle(radius)
    if badge_type == "forbidden":
        return mark("diamond", radius).united(mark("square", radius * 1.05))
    shield = QPainterPath()
    shield.moveTo(0, -radius * 1.05)
    shield.lineTo(radius * 0.95, -radius * 0.78)
    shield.cubicTo(radius, radius * 0.4, radius * 0.7, radius * 0.8, 0, radius * 1.1)
    shield.cubicTo(-radius * 0.7, radius * 0.8, -radius, radius * 0.4, -radius * 0.95, -radius * 0.78)
    shield.closeSubpath()
    return shield


@dataclass(frozen=True)
class Poster(Look):
    place: str
    title: str
    action: str
    tall: bool = False
    title_below: bool = False
    text_scale: float = 1

    corner = 5

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)

    @property
    def size(self) -> tuple[float, float]:
        return STATION if self.tall else POSTER

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), downward(self.rect, CREAM, "#f1dfb8"))
        inner = self.rect.adjusted(6, 6, -6, -6)
        more = 20 * (self.text_scale - 1)
        window = inner.adjusted(0, 0, 0, -BAND - more) if self.title_below else inner.adjusted(0, BAND + more, 0, 0)
        paint_view(p, self.place, window)
        draw(p, rounded(window, 0), None, NAVY, 1.2)
        top, ink = window.bottom() + 4 if self.title_below else inner.top(), TITLE_INKS.get(self.place, "#1d2f72")
        title = self.title.upper()
        text(p, QRectF(inner.left(), top, inner.width(), 27), title, 20, ink, bold=True)
        edge = text_width(title, 20, True) / 2 + 8
        for side in (-1, 1) if edge < inner.right() - 8 else ():
            for y, short in ((9, 0), (14, 5), (19, 10)):
                tip = max(edge, inner.right() - 2 - short)
                stroke(p, ink, 1.4, (side * edge, top + y), (side * tip, top + y))
        text(
            p,
            QRectF(inner.left(), top + 27, inner.width(), 20 + more),
            self.action,
            15 * self.text_scale,
            NAVY,
            bold=True,
        )


@dataclass(frozen=True)
class Patch(Look):
    """A badge's emblem, embroidered."""

    badge: str
    type: str

    size = (76, 80)

    def outline(self) -> QPainterPath:
        return patch_shape(self.type, 36)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.5)
        rim = GOLD if self.type == "forbidden" else CREAM
        draw(p, self.outline(), lit(TYPE_COLOURS[self.type], box(110, 110)), rim, 3.4)
        draw(p, patch_shape(self.type, 31.5), None, tint(rim, 0.45), 0.8)
        emblems = _art("emblems")
        name = self.badge if emblems.elementExists(self.badge) else "unknown"
        emblems.render(p, name, emblems.boundsOnElement(name))


@dataclass(frozen=True)
class BadgeCard(Look):
    patch: Patch
    title: str
    type_name: str
    ability: str
    points: int
    cost: Tokens
    printed_cost: Tokens
    """A cost that a discount has brought below this is marked with an arrow."""
    payable: bool = False
    text_scale: float = 1

    size = BADGE
    is_card = True

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)

    @property
    def _lift(self) -> float:
        """How much of the picture gives way to larger words."""
        return 50 * (self.text_scale - 1)

    def paint(self, p: QPainter) -> None:
        colour = TYPE_COLOURS[self.patch.type]
        shadow(p, self.outline())
        draw(p, self.outline(), CREAM)
        window = QRectF(self.rect.left() + 4, self.rect.top() + 4, BADGE[0] - 8, 108 - self._lift)
        with clipped(p, rounded(window, 6)):
            p.fillRect(window, gradient((0, -85), (0, 25), tint(colour, light=45), tint(colour, light=95)))
            with moved(p, 19, -18 - self._lift / 2, 1 - self._lift / 100):
                paint_rays(p, 130, 0.09)
                self.patch.paint(p)
            p.fillRect(QRectF(window.left(), window.top(), window.width(), 21), tint(NAVY, 0.65))
        draw(p, rounded(window, 6), None, CREAM, 1.2)
        if self.payable:
            draw(p, rounded(self.rect.adjusted(1, 1, -1, -1), 8), None, "#3fcf62", 4.5)
        with moved(p, -58, -74):
            draw(p, patch_shape(self.patch.type, 5.5), tint(colour, light=130), CREAM)
        text(p, QRectF(-49, -84, 86, 19), self.type_name, 12 * self.text_scale, CREAM, LEFT, bold=True)
        paint_star(p, str(self.points), 51, -66, 14)
        self._paint_cost(p)
        text(
            p,
            box(138, 20, 0, 35 - self._lift * 0.9),
            self.title,
            15 * self.text_scale,
            tint(colour, light=70),
            bold=True,
        )
        text(
            p,
            box(138, 42 + self._lift * 0.8, 0, 65 - self._lift * 0.4),
            self.ability,
            13 * self.text_scale,
            NAVY,
            wrap=True,
        )

    def _paint_cost(self, p: QPainter) -> None:
        kinds = [kind for kind, count in enumerate(self.printed_cost) if count]
        for row, kind in enumerate(kinds):
            y, reduced = -48 - self._lift / 5 + (27 - self._lift / 4) * row, self.cost[kind] < self.printed_cost[kind]
            draw(p, rounded(box(47, 24, -44, y), 12), CREAM if reduced else tint(NAVY, 0.8))
            paint_token(p, kind, -55, y, 0.72)
            text(
                p,
                box(20, 20, -34, y),
                str(self.cost[kind]),
                16 * self.text_scale,
                NAVY if reduced else CREAM,
                bold=True,
            )
            if reduced:
                draw(p, polygon([(-25, y + 3), (-15, y + 3), (-20, y + 11)]), theme.GOOD, NAVY)


@dataclass(frozen=True)
class BadgeBack(Look):
    """A face-down badge, or with a count, the deck."""

    count: int | None = None

    size = BADGE

    def paint(self, p: QPainter) -> None:
        shape = self.outline()
        if self.count == 0:
            draw(p, shape, tint(NAVY, 0.45), tint(CREAM, 0.5), 2)
            icon(p, "layers", 50, "#8d8ab0")
            return
        shadow(p, shape)
        for depth in range(min(2, (self.count or 1) - 1), 0, -1):
            draw(p, shape.translated(3 * depth, 3 * depth), "#d9c8a4", NAVY)
        draw(p, shape, CREAM, NAVY)
        window, y = rounded(self.rect.adjusted(5, 5, -5, -5), 6), -22 if self.count else 0
        draw(p, window, gradient((0, -90), (0, 90), "#2c3f8c", NAVY))
        with clipped(p, window), moved(p, 0, y, angle=-20):
            paint_rays(p, 150, 0.07)
            draw(p, oval(52, 14), None, CREAM, 4)
            draw(p, circle(28), lit("#f08a4b", box(70, 70)))
            p.setClipRect(QRectF(-60, 0, 120, 30), Qt.ClipOperation.IntersectClip)
            draw(p, oval(52, 14), None, CREAM, 4)
        if self.count:
            text(p, box(120, 46, 0, 48), str(self.count), 38, CREAM, bold=True)
