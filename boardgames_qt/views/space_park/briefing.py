"""The solo game's Scout, explained on the table: what its next badge would do, and when it ends the game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.space_park.descriptions import SCOUTS_RULE, TYPE_NAMES
from boardgames_qt.games.space_park.solo import came_from, prospects
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.changes import legs
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.paint import LEFT, RIGHT, draw, moved, stroke, text
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.park_pieces import scouts_spot, scouts_way, site
from boardgames_qt.views.space_park.prints import TYPE_COLOURS, patch_shape
from boardgames_qt.views.space_park.toys import Scout
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY

BRIEFING = (292.0, 195.0)
HURRY = 3
"""With so few cards left, the deadline turns red."""


class Line(NamedTuple):
    type: str
    deed: str
    chance: str


@dataclass(frozen=True)
class Briefing(Look):
    title: str
    lines: tuple[Line, ...]
    deadline: str
    urgent: bool
    text_scale: float = 1

    size = BRIEFING

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=min(scale, 1.15))

    def paint(self, p: QPainter) -> None:
        left, top, points = self.rect.left(), self.rect.top(), 14 * self.text_scale
        draw(p, self.outline(), NAVY, theme.ALERT if self.urgent else "#3b3480", 1.6)
        Scout(theme.ALERT).paint_at(p, left + 22, top + 25, 0.46)
        text(p, QRectF(left + 44, top + 4, 240, 42), self.title, points, CREAM, LEFT, bold=True, wrap=True)
        for row, line in enumerate(self.lines):
            y = top + 59 + 23 * row
            with moved(p, left + 22, y):
                draw(p, patch_shape(line.type, 8), tint(TYPE_COLOURS[line.type], light=120), CREAM, 1.2)
            text(p, QRectF(left + 38, y - 11, 200, 22), line.deed, points, CREAM, LEFT)
            text(p, QRectF(left + 238, y - 11, 46, 22), line.chance, points, GOLD, RIGHT, bold=True)
        if self.lines:
            stroke(p, "#3b3480", 1.2, (left + 10, top + 144), (-left - 10, top + 144))
        foot = self.rect.adjusted(10, 147 if self.lines else 50, -10, -4)
        text(p, foot, self.deadline, points, theme.ALERT if self.urgent else CREAM, LEFT, bold=self.urgent, wrap=True)


def _deed(place: str | None) -> Message:
    return msg("Closes {place}", place=place) if place else msg("Every rocket advances")


def deadline(s: SpacePark) -> Message:
    if s.deck.size:
        return msg(
            "%n card(s) left. If Scout has none to turn before you reach {target} XP, you lose.",
            n=s.deck.size,
            target=s.target,
        )
    return msg("No card is left. Reach {target} XP this turn, or you lose.", target=s.target)


def briefing(table: Table[SpacePark]) -> Piece:
    s, words = table.view, table.words
    ahead = prospects(s)
    lines = tuple(Line(each.type, words.say(_deed(each.place)), percent(each.chance)) for each in ahead)
    title = words.tr("After each of your turns, Scout turns over a badge")
    by_type = (msg("{type} badge: {deed}", type=TYPE_NAMES[each.type], deed=_deed(each.place)) for each in ahead)
    look = Briefing(title, lines, words.say(deadline(s)), s.deck.size <= HURRY)
    return Piece(keys.BRIEFING, look, tip=(msg("Scout's turn"), SCOUTS_RULE, *by_type))


def on_the_posters(table: Table[SpacePark]) -> Iterator[Piece]:
    """The way that Scout has just come, and its chance of going next to each other destination."""
    s = table.view
    if start := came_from(s):
        for trail, x, y, angle in legs(scouts_way(s, start, s.scout), theme.ALERT):
            yield Piece(f"scout:trail:{len(s.discards)}", trail, x, y, 0.9, angle=angle)
    for place in () if s.outcome else s.ring:
        if place != s.scout and (chance := sum(each.chance for each in prospects(s) if each.place == place)):
            odds = percent(chance)
            sign = Chip(odds, NAVY, theme.ALERT, icon="bot", rim=theme.ALERT, points=14)
            tip = (
                msg("Scout"),
                msg("The chance that Scout closes {place} after this turn is {chance}.", place=place, chance=odds),
            )
            x, y = scouts_spot(site(s, place))
            yield Piece(f"scout:odds:{place}", sign, x - 6, y + 28, 2, tip=tip, part_of=place)
