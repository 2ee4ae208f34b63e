"""Pandemic's own pieces, cards and tracks."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cards import CARD, CardFace
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import LEFT, downward, draw, glow, gradient, icon, lit, moved, shadow, stroke, text
from boardgames_qt.tabletop.shapes import Point, box, circle, mark, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.pandemic.world import Strain, land

EVENT_GREEN = "#8fe38a"
INFECTION_GREEN = "#2c6349"
PLAYER_BLUE = "#29527f"
EVENT_ICONS = {
    "move_pawn": "plane",
    "build_station": "house-plus",
    "skip_infection": "moon",
    "reorder_infections": "telescope",
    "remove_infection": "shield-check",
}


@dataclass(frozen=True)
class CityDot(Disc):
    strain: Strain

    size = (28, 28)

    def paint(self, p: QPainter) -> None:
        shadow(p, circle(11), 1.4)
        draw(p, circle(11.5), lit(self.strain.colour, box(24, 24)), self.strain.rim, 1.4)
        draw(p, mark(self.strain.mark, 4.2), self.strain.ink)


@dataclass(frozen=True)
class Halo(Look):
    colour: str
    radius: float
    strength: float

    @property
    def size(self) -> tuple[float, float]:
        return 2 * self.radius, 2 * self.radius

    def outline(self) -> QPainterPath:
        return QPainterPath()

    def paint(self, p: QPainter) -> None:
        glow(p, self.colour, self.radius, self.strength)


@dataclass(frozen=True)
class Station(Look):
    size = (22, 23)

    def outline(self) -> QPainterPath:
        return polygon([(0, -11.5), (11, -3), (9, -3), (9, 11), (-9, 11), (-9, -3), (-11, -3)])

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.4)
        draw(p, self.outline(), gradient((-9, -9), (9, 11), "white", "#cfd3cf"), theme.NIGHT)
        draw(p, rounded(box(11, 3.8, 0, 3), 0.8).united(rounded(box(3.8, 11, 0, 3), 0.8)), "#149c7d")


@dataclass(frozen=True)
class Vial(Look):
    """Empty until the cure is found, and starred once the disease is gone."""

    strain: Strain
    cured: bool
    eradicated: bool = False

    size = (26, 26)

    def paint(self, p: QPainter) -> None:
        glass = polygon([(-3.5, -11), (3.5, -11), (3.5, -3), (10, 9), (9, 11), (-9, 11), (-10, 9), (-3.5, -3)])
        if self.cured:
            glow(p, self.strain.bright, 20, 0.5)
            draw(p, polygon([(-4.5, -1), (4.5, -1), (10, 9), (9, 11), (-9, 11), (-10, 9)]), self.strain.colour)
            stroke(p, self.strain.ink, 1.8, (-3.5, 5.5), (-1, 8), (3.5, 2.5))
        draw(p, glass, None, theme.TEXT if self.cured else tint(theme.MUTED, 0.55), 1.5)
        if self.eradicated:
            draw(p, mark("star", 5.5, 10, -7), theme.COSTLY, theme.NIGHT, 0.8)


@dataclass(frozen=True)
class Track(Look):
    """A row of spaces, either filling up or with a marker on one."""

    title: str
    icon: str
    colour: str
    spaces: tuple[str, ...]
    lit: range
    points: float = 13

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    @property
    def size(self) -> tuple[float, float]:
        return max(190, 58 + 21 * len(self.spaces)), 50

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), tint(theme.NIGHT, 0.86))
        left = self.rect.left()
        icon(p, self.icon, 24, self.colour, left + 23)
        text(p, QRectF(left + 46, -22, self.size[0] - 52, 18), self.title, self.points, theme.TEXT, LEFT)
        for index, label in enumerate(self.spaces):
            x, on = left + 55 + 21 * index, index in self.lit
            draw(p, circle(9 if label else 7, x, 10), self.colour if on else theme.RAISED)
            text(p, box(16, 16, x, 10), label, 12, theme.INK if on else theme.MUTED, bold=True)


@dataclass(frozen=True)
class Progress(Look):
    """The cards that a hand holds towards one cure, out of those that it needs."""

    strain: Strain
    held: int
    needed: int
    words: str
    cured: bool = False
    points: float = 13

    size = (124, 24)
    corner = 12

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        art, ready = self.strain, self.held >= self.needed and not self.cured
        draw(p, self.outline(), tint(art.bright, 0.3) if ready else theme.PANEL, art.bright if ready else None, 1.6)
        if self.cured:
            Vial(art, True).paint_at(p, -44, 0, 0.7)
            text(p, QRectF(-30, -12, 86, 24), self.words, self.points, theme.MUTED, LEFT)
            return
        for index, x in enumerate(row(self.needed, -20, 14.5, 74)):
            shape = mark(art.mark, min(5.2, 27 / self.needed), x, art.mark == "triangle")
            if index < self.held:
                draw(p, shape, art.bright, art.bright)
            else:
                draw(p, shape, None, tint(art.bright, 0.4))
        text(p, QRectF(19, -12, 38, 24), self.words, self.points, theme.TEXT if self.held else theme.MUTED, bold=True)


@dataclass(frozen=True)
class CityCard(CardFace):
    """A player card, or the same city's infection card."""

    strain: Strain
    place: Point
    infection: bool = False
    roads: tuple[tuple[Point, ...], ...] = ()
    """The city's connections, as lines on the map."""
    coasts: bool = True
    """Without them it is quick to paint, for when several cards flash by."""

    def paint_picture(self, p: QPainter, window: QRectF) -> None:
        art = self.strain
        sea = INFECTION_GREEN if self.infection else "#17181f" if art.light else tint(art.colour, light=52)
        p.fillRect(window, downward(window, tint(sea, light=125), sea))
        with moved(p, window.center().x(), window.center().y(), 0.4):
            p.translate(-self.place[0], -self.place[1])
            ground = "#5f9c79" if self.infection else "#565a6c" if art.light else art.colour
            if self.coasts:
                p.fillPath(land(box(250, 250, *self.place)), tint(ground))
            for line in self.roads:
                stroke(p, tint("white", 0.7), 3, *line)
                draw(p, circle(6, *line[-1]), "white")
        x, y = window.center().x(), window.center().y()
        if self.infection:
            draw(p, circle(18, x, y), art.colour, art.rim, 1.5)
            icon(p, "biohazard", 26, art.ink, x, y)
        else:
            draw(p, circle(4.5, x, y), "white", theme.INK, 1.6)
        draw(p, circle(9, window.left() + 12, window.top() + 12), art.colour, art.rim, 1.2)
        draw(p, mark(art.mark, 4, window.left() + 12, window.top() + 12), art.ink)


@dataclass(frozen=True)
class IconCard(CardFace):
    """A card with an icon for its picture: an epidemic, or the top of a pile."""

    icon: str
    colour: str = EVENT_GREEN
    points = 15

    @property
    def picture_share(self) -> float:
        return 0.42

    def paint_picture(self, p: QPainter, window: QRectF) -> None:
        p.fillRect(window, lit(self.colour, window.adjusted(-40, -40, 40, 40)))
        for radius in (26, 38, 50):
            draw(p, circle(radius, 0, window.center().y()), tint("white", 0.1))
        icon(p, self.icon, 36, theme.INK, 0, window.center().y())


@dataclass(frozen=True)
class EventCard(IconCard):
    """Wider than a city's card, so that its words can be read in a small window."""

    size = 164, CARD[1]

    @property
    def picture_share(self) -> float:
        return 0.34
