"""The two accounts of a scoring, a row to a seat: who kept their word, and who was paid what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.advice.deals import standing
from boardgames_qt.games.aftershock.scoring import broken_pledges, round_points
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Caption, Chip, Look, Plate
from boardgames_qt.tabletop.moments import Moment, Pose, Prop
from boardgames_qt.tabletop.paint import LEFT, draw, icon, stroke, text, text_width
from boardgames_qt.tabletop.shapes import box, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.art import DUSK, GOLD, Resident
from boardgames_qt.views.aftershock.parts import Scene, space_title

NAME, PITCH, STAMP, SUM = 190, 60, 200, 104
CELLS = 780
"""The most room for the columns between the name and the verdict."""


@dataclass(frozen=True)
class SeatRow(Look):
    colour: str
    seat: int
    name: str
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, PITCH - 8

    def paint(self, p: QPainter) -> None:
        left = -self.width / 2
        draw(p, self.outline(), tint(self.colour, 0.12))
        Resident(self.colour, self.seat).paint_at(p, left + 28, 0, 1.15)
        text(p, QRectF(left + 54, -16, NAME - 60, 32), self.name, 20, self.colour, LEFT, bold=True)


class Promise(NamedTuple):
    space: str
    kept: bool
    dealt: bool


@dataclass(frozen=True)
class WordRow(SeatRow):
    promises: tuple[Promise, ...]
    pitch: float

    def paint(self, p: QPainter) -> None:
        super().paint(p)
        for index, (space, kept, dealt) in enumerate(self.promises):
            cell = QRectF(NAME - self.width / 2 + index * self.pitch, -18, self.pitch - 8, 36)
            ink = theme.GOOD if kept else theme.ALERT
            draw(p, rounded(cell, 8), theme.NIGHT if kept else "#4a1f2a", GOLD if dealt else tint(ink, 0.5), 1 + dealt)
            icon(p, "check" if kept else "heart-crack", 19, ink, cell.left() + 16)
            room = cell.adjusted(31, 0, -28 if dealt else -5, 0)
            text(p, room, space, 17, theme.TEXT if kept else ink, LEFT, bold=True)
            if dealt:
                icon(p, "handshake", 19, GOLD, cell.right() - 16)
            if not kept:
                stroke(p, ink, 1.2, (room.left(), 1), (room.left() + min(room.width(), text_width(space, 17, True)), 1))


@dataclass(frozen=True)
class PointsRow(SeatRow):
    points: tuple[int, ...]
    pitch: float
    total: int

    def paint(self, p: QPainter) -> None:
        super().paint(p)
        for index, points in enumerate(self.points):
            cell = box(self.pitch, 32, NAME - self.width / 2 + (index + 0.5) * self.pitch)
            text(p, cell, str(points) if points else "–", 20, theme.TEXT if points else tint(theme.MUTED, 0.5))
        text(p, box(SUM, 34, self.width / 2 - 1.5 * SUM), f"+{sum(self.points)}", 24, GOLD, bold=True)
        text(p, box(SUM, 34, self.width / 2 - 0.5 * SUM), str(self.total), 28, self.colour, bold=True)


def _still(look: Look, x: float = 0, y: float = 0) -> Prop:
    return Prop(look, (Pose(0, x=x, y=y),))


def _sheet(title: str, rows: Sequence[SeatRow], head: float, gap: float) -> tuple[list[Prop], list[float]]:
    """The props, whose rows slide in `gap` apart, and each row's height on the table."""
    width, height = rows[0].width, head + PITCH * len(rows) + 14
    levels = [head - height / 2 + PITCH * (index + 0.5) for index in range(len(rows))]
    props = [
        _still(Plate(width + 36, height, DUSK, rim="#8a6a4a", radius=16)),
        _still(Caption(title, width, 26, GOLD, bold=True), y=34 - height / 2),
    ]
    for index, (look, y) in enumerate(zip(rows, levels, strict=True)):
        props.append(Prop(look, (Pose(gap * index, x=-16, y=y, opacity=0), Pose(gap * index + 0.08, y=y))))
    return props, levels


def words_kept(table: Scene) -> Moment:
    s, tr = table.view, table.words.tr
    seats = sorted((seat for seat in s.order if s.pledges[seat]), key=lambda seat: bool(broken_pledges(s, seat)))
    deals = [terms for terms, agreed in standing(s, table.talk) if agreed]
    dealt = {each for t in deals for each in ((t.person, t.person_marks), (t.bot, t.bot_marks))}
    most = max(map(len, s.pledges))
    pitch = min(195, CELLS // most)
    width = NAME + most * pitch + STAMP
    rows = []
    for seat in seats:
        made = (Promise(space_title(table, at), at in s.marks[seat], (seat, at) in dealt) for at in s.pledges[seat])
        rows.append(WordRow(table.players[seat].colour, seat, table.players[seat].name, width, tuple(made), pitch))
    props, levels = _sheet(tr("Who kept their word?"), rows, 66, 0.03)
    betrayed = any(broken_pledges(s, seat) for seat in seats)
    for seat, y in zip(seats, levels, strict=True):
        false = bool(broken_pledges(s, seat))
        words, fill, ink = (tr("Broke it"), theme.ALERT, theme.INK) if false else (tr("Kept it"), DUSK, theme.GOOD)
        stamp = Chip(words, fill, ink, rim=theme.GOOD * (not false), points=20, widest=STAMP - 24)
        landed = Pose(0.24, x=(width - STAMP) / 2, y=y, angle=-5 * false)
        props.append(Prop(stamp, (landed._replace(at=0.17, scale=1 + false, opacity=0), landed)))
    return Moment(props, "word_broken" if betrayed else "word_kept", 1500 + 1200 * betrayed + 1000 * len(rows), 0.55)


def round_summed_up(table: Scene) -> Moment:
    s, tr, gained = table.view, table.words.tr, round_points(table.view)
    spaces = [space for space, points in s.scored.items() if any(points)]
    pitch = min(112, CELLS // max(1, len(spaces)))
    width = max(560, NAME + len(spaces) * pitch + 2 * SUM)
    rows = []
    for seat in sorted(s.order, key=lambda seat: (-s.scores[seat], -gained[seat])):
        player, points = table.players[seat], tuple(s.scored[space][seat] for space in spaces)
        rows.append(PointsRow(player.colour, seat, player.name, width, points, pitch, s.scores[seat]))
    props, levels = _sheet(tr("Round {number} of {count}", number=s.round, count=s.bay.rounds), rows, 108, 0.14)
    heads = [(space_title(table, at), NAME + (index + 0.5) * pitch, pitch) for index, at in enumerate(spaces)]
    heads += [(tr("This round"), width - 1.5 * SUM, SUM), (tr("Score"), width - 0.5 * SUM, SUM)]
    props += [
        _still(Caption(words, room - 6, 16, height=44), x - width / 2, levels[0] - 52) for words, x, room in heads
    ]
    last = s.round == s.bay.rounds
    return Moment(props, "round_over", 2000, 0.6, 1, msg("Final scores") if last else msg("Next round"))
