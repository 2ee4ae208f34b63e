"""The role cards: whole, and small beside the hand."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.pandemic.pack import Role
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cards import CARD
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, glow, icon, shadow, text
from boardgames_qt.tabletop.shapes import circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.pandemic.portraits import SITTERS, Bust


def _portrait(p: QPainter, window: QRectF, ability: str) -> None:
    who, scale = SITTERS[ability], window.height() / 136
    with clipped(p, rounded(window, 6)):
        p.fillRect(window, downward(window, tint(who.backdrop, light=112), tint(who.backdrop, light=55)))
        middle = window.bottom() - 90 * scale
        glow(p, "white", 70 * scale, 0.35, 0, middle)
        for radius in (48, 66, 84):
            draw(p, circle(radius * scale, 0, middle), None, tint("white", 0.12), scale)
        Bust(ability).paint_at(p, 0, window.bottom() - 63 * scale, scale)
    draw(p, rounded(window, 6), None, theme.NIGHT, 1.4)  # a clip has no smooth edge
    icon(p, who.icon, 19 * scale, "white", window.left() + 16 * scale, window.top() + 16 * scale)


@dataclass(frozen=True)
class RoleBadge(Look):
    """The portrait and the name."""

    title: str
    ability: str
    points: float = 13

    size = (96, CARD[1])

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), theme.NIGHT, SITTERS[self.ability].backdrop, 1.6)
        _portrait(p, QRectF(-44, -66, 88, 98), self.ability)
        text(p, QRectF(-45, 33, 90, 35), self.title, self.points, bold=True, wrap=True)


@dataclass(frozen=True)
class RoleCard(Look):
    title: str
    words: str
    ability: str

    size = (200, 270)
    is_card = True

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), theme.NIGHT, SITTERS[self.ability].backdrop, 2)
        _portrait(p, QRectF(-93, -128, 186, 140), self.ability)
        text(p, QRectF(-92, 15, 184, 26), self.title, 18, bold=True)
        draw(p, rounded(QRectF(-93, 44, 186, 84), 6), theme.PAPER)
        text(p, QRectF(-88, 46, 176, 80), self.words, 14, theme.INK, wrap=True)


def role_card(role: Role, words: Wording) -> RoleCard:
    return RoleCard(words.text(role.name), words.text(role.text), role.ability)
