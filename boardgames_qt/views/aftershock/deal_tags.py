"""The round's deals, and any offer that waits for an answer, along the top of the map."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.advice.deals import standing
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, draw, icon, shadow, text, text_width
from boardgames_qt.views.aftershock.art import DUSK, GOLD, ScoreMarker
from boardgames_qt.views.aftershock.map_pieces import sky
from boardgames_qt.views.aftershock.parts import Scene, space_title

POINTS, JOINT = 15, 36


class Side(NamedTuple):
    marker: ScoreMarker
    space: str

    @property
    def width(self) -> float:
        return min(140, text_width(self.space, POINTS, True) + 2) + 28


@dataclass(frozen=True)
class DealTag(Look):
    """Each side's marker and where it is promised, joined by a handshake or, until agreed, a question mark."""

    one: Side
    other: Side
    agreed: bool

    @property
    def size(self) -> tuple[float, float]:
        return self.one.width + self.other.width + JOINT + 16, 32

    def paint(self, p: QPainter) -> None:
        left, ink = self.rect.left() + 7, GOLD if self.agreed else theme.ACCENT
        shadow(p, self.outline(), 1)
        draw(p, self.outline(), DUSK, ink, 1.6)
        for side, x in ((self.one, left), (self.other, left + self.one.width + JOINT)):
            side.marker.paint_at(p, x + 11, 0, 0.72)
            text(p, QRectF(x + 28, -14, side.width - 28, 28), side.space, POINTS, align=LEFT, bold=True)
        joint = QRectF(left + self.one.width, -14, JOINT, 28)
        if self.agreed:
            icon(p, "handshake", 22, ink, joint.center().x())
        else:
            text(p, joint, "?", 22, ink, bold=True)


def deal_tags(table: Scene) -> Iterator[Piece]:
    if table.view.phase not in ("talk", "mark"):
        return
    tags = []
    for terms, agreed in standing(table.view, table.talk):
        sides = (terms.person, terms.person_marks), (terms.bot, terms.bot_marks)
        one, other = (Side(ScoreMarker(table.players[seat].colour, seat), space_title(table, at)) for seat, at in sides)
        lines = (msg("{seat} pledges to mark {space}", seat=seat, space=space_name(at)) for seat, at in sides)
        key = f"deal:{terms.bot}:{terms.bot_marks}" if agreed else "deal:offer"
        tip = msg("A deal") if agreed else msg("An offer from {seat}", seat=terms.bot), *lines
        tags.append(Piece(key, DealTag(one, other, agreed), z=4, tip=tip, comes_from=(seat_key(terms.bot),)))
    left, right = sky(table)
    for number, line in enumerate(tags[at : at + 3] for at in range(0, len(tags), 3)):
        run = sum(tag.look.size[0] + 8 for tag in line)
        x, scale = left, min(table.text_scale, (right - left) / run)
        for tag in line:
            width = (tag.look.size[0] + 8) * scale
            yield tag._replace(x=x + width / 2, y=24 + 38 * table.text_scale * number, scale=scale)
            x += width
