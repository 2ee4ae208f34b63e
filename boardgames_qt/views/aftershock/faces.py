"""What is printed: the cards, their price tickets, the towns on the map and the spaces of the planning board."""

from dataclasses import dataclass, field, replace
from typing import Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import TOWN, Card
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cards import CardFace
from boardgames_qt.tabletop.figures import Meeple
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, RIGHT, clipped, downward, draw, glow, gradient, moved, shadow, text
from boardgames_qt.tabletop.shapes import box, circle, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.art import DUSK, GOLD, InfluenceMarker, Tremor, coin, seismogram, suspension
from boardgames_qt.views.aftershock.skylines import hue, skyline

GATE_RED = "#e2553a"
KIND_HUES = {"bridge": "#5f86c9", "aftershock": "#8e2f3a", "influence": "#6a55b0"}


def space_hue(space: str) -> str:
    return KIND_HUES["bridge"] if space == MOST_BRIDGES else hue(space)


def card_hue(card: Card) -> str:
    return KIND_HUES.get(card.kind) or hue(card.area)


def effect(card: Card) -> Message:
    if card.kind == "area":
        return msg("Place %n meeple(s)", n=card.meeples)
    if card.kind == "aftershock":
        return msg("Shocks die + {bonus}", bonus=card.bonus)
    return msg("With a meeple") if card.kind == "bridge" else msg("An extra marker")


def title(card: Card, words: Wording) -> str:
    return words.name(card.area) if card.area else words.say(card.label)


def _meeples(p: QPainter, count: int, pitch: float) -> None:
    for x in row(count if count <= 3 else 1, 0, pitch):
        Meeple(theme.PAPER, str(count) if count > 3 else "").paint_at(p, x)


@dataclass(frozen=True)
class Face(CardFace):
    card: Card

    def paint_picture(self, p: QPainter, window: QRectF) -> None:
        card, colour = self.card, card_hue(self.card)
        p.fillRect(window, downward(window, tint(colour, light=70), colour, "#ffd9a6", colour))
        with moved(p, 0, window.bottom() - 27):
            glow(p, "#fff3cf", 44, 0.8, 20, -12)
            ground = QRectF(-50, 0, 100, 30)
            if card.kind == "area":
                p.fillPath(skyline(card.area), tint(colour, light=32))
                p.fillRect(ground.translated(0, -0.5), tint(colour, light=32))
                with moved(p, 0, 13, 0.72):
                    _meeples(p, card.meeples, 34)
            elif card.kind == "bridge":
                p.fillRect(ground, gradient((0, 0), (0, 30), "#6f86bd", "#22396d"))
                suspension(p, 100, 2, GATE_RED, 30)
                with moved(p, 0, 15, 0.62):
                    _meeples(p, 1, 0)
            elif card.kind == "aftershock":
                for side in (-1, 1):
                    with moved(p, side * 3, 0, angle=side * (4 + 3 * card.bonus)):
                        slab = polygon([(0, 0), (-5, 9), (3, 16), (-2, 40), (side * 60, 40), (side * 60, 0)])
                        draw(p, slab, "#2a1622", "#ff9a55", 1.2)
                draw(p, seismogram(92, 22 + 10 * card.bonus).translated(0, -24), None, "white", 2)
            else:
                p.fillPath(skyline("influence"), tint(colour, light=40))
                p.fillRect(ground.translated(0, -0.5), tint(colour, light=40))
                InfluenceMarker(GOLD, -1).paint_at(p, 0, -4, 1.5)
        coin(p, card.cost, 14, window.left() + 16, window.top() + 16)


@dataclass(frozen=True)
class Lettered(Look):
    """Its words grow with the size of text, and it does not."""

    text_scale: float = field(default=1, kw_only=True)

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)


@dataclass(frozen=True)
class Ticket(Lettered):
    """A card folded down to a strip, so that a whole market fits under the map."""

    title: str
    card: Card
    width: float
    height: float

    corner = 6

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        card, colour, rect = self.card, card_hue(self.card), self.rect
        shadow(p, self.outline(), 1.3)
        draw(p, self.outline(), theme.PAPER)
        roomy = self.width >= 150
        stub = QRectF(rect.left() + 2, rect.top() + 2, 44 if roomy else 28, rect.height() - 4)
        draw(p, rounded(stub, 4.5), downward(stub, colour, tint(colour, light=55)))
        with moved(p, stub.center().x(), 0, min(0.9, stub.height() / 34)):
            if card.kind == "area" and roomy:
                with moved(p, scale=0.72):
                    _meeples(p, card.meeples, 17)
            elif card.kind == "area":
                Meeple(theme.PAPER).paint(p)
                text(p, box(20, 20, 0, 2), str(card.meeples), 17, theme.INK, bold=True)
            elif card.kind == "bridge":
                with moved(p, 0, 6):
                    suspension(p, stub.width(), 1, "#ff8a6a", 18)
            else:
                (Tremor(card.bonus) if card.kind == "aftershock" else InfluenceMarker(GOLD, -1)).paint(p)
        radius = 13 if roomy else 12
        coin(p, card.cost, radius, rect.right() - radius - 2)
        name = QRectF(stub.right() + 3, rect.top(), rect.width() - stub.width() - 2 * radius - 9, rect.height())
        text(p, name, self.title, 13 * self.text_scale, theme.INK, LEFT, bold=True, wrap=name.width() < 80)


@dataclass(frozen=True)
class Town(Lettered):
    """An area on the map, or the Most Bridges plaque: a square for the meeples to stand on, under its skyline."""

    space: str
    name: str
    awards: str
    threshold: int
    rim: str = ""

    size = (TOWN[0], TOWN[1] + 64)

    def outline(self) -> QPainterPath:
        return rounded(box(*TOWN), 16)

    def paint(self, p: QPainter) -> None:
        colour, top = space_hue(self.space), -TOWN[1] / 2
        shadow(p, self.outline(), 3)
        with moved(p, 0, top + 0.5):
            if self.space == MOST_BRIDGES:
                suspension(p, 130, 2, GATE_RED, 26)
            else:
                p.scale(1.3, 1)
                draw(p, skyline(self.space), tint(colour, light=36), tint("#ffe2b8", 0.85), 0.8)
        fill = gradient((0, top), (0, -top), tint(colour, light=36), tint(DUSK, 0.93), tint(DUSK, 0.88))
        draw(p, self.outline(), fill, self.rim or tint(colour, 0.9), 3.5 if self.rim else 1.4)
        text(p, box(TOWN[0] - 16, 20, 0, top + 13), self.name, 16 * self.text_scale, "white", bold=True)
        text(p, box(100, 16, 0, top + 33), self.awards, 14 * self.text_scale, GOLD, bold=True)
        _slots(p, self.threshold, TOWN[0] / 2 - 14, top + 32)


def _slots(p: QPainter, count: int, right: float, y: float) -> None:
    """A ring for each marker that a space needs."""
    for index in range(count):
        draw(p, circle(5.4, right - 14 * index, y), tint(DUSK, 0.5), tint("white", 0.85), 1.5)


@dataclass(frozen=True)
class PlanningSpace(Lettered):
    space: str
    name: str
    awards: str
    threshold: int
    width: float
    height: float
    rim: str = ""

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        colour, rect = space_hue(self.space), self.rect
        draw(
            p,
            self.outline(),
            downward(rect, tint(colour, light=30), tint(colour, light=56)),
        )
        with clipped(p, self.outline()):
            glow(p, "#ffd9a6", 70, 0.3, self.width * 0.25, rect.bottom())
            with moved(p, 0, rect.bottom(), 1.35):
                if self.space == MOST_BRIDGES:
                    p.setOpacity(0.55)
                    suspension(p, self.width / 1.35, 2, DUSK, 28)
                else:
                    p.fillPath(skyline(self.space), tint(DUSK, 0.5))
        draw(p, self.outline(), None, self.rim or tint(colour, 0.6), 3 if self.rim else 1.2)
        head = QRectF(rect.left() + 9, rect.top() + 4, self.width - 18, 20)
        text(p, head.adjusted(0, 0, -62, 0), self.name, 14 * self.text_scale, "white", LEFT, bold=True)
        text(
            p, QRectF(head.right() - 60, head.top(), 60, 20), self.awards, 12 * self.text_scale, GOLD, RIGHT, bold=True
        )
        _slots(p, self.threshold, head.right() - 4, head.bottom() + 8)
