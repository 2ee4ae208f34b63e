"""Space Park's board, as the kit sees it."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park.scoring import is_last_round
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.turn import ChooseRocket
from boardgames_qt.tabletop.board import Board, Changes, Gesture, Panel, Piece, Status, Table
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.space_park import briefing, changes, moments, park_pieces, seat_pieces
from boardgames_qt.views.space_park.gestures import gestures, shared_screen
from boardgames_qt.views.space_park.happenings import SOUNDS, deed_of
from boardgames_qt.views.space_park.prompts import prompt
from boardgames_qt.views.space_park.refusals import why_not
from boardgames_qt.views.space_park.toys import Helmet
from boardgames_qt.views.space_park.world import CREAM, HEIGHT, NAVY, WIDTH, Night


class SpaceParkBoard(Board[SpacePark]):
    size = (WIDTH, HEIGHT)
    tray = seat_pieces.TRAY

    def backdrop(self, table: Table[SpacePark]) -> Night:
        return Night()

    def pieces(self, table: Table[SpacePark]) -> list[Piece]:
        s = table.view
        pieces = [
            *park_pieces.posters(table),
            *park_pieces.rockets(s),
            *park_pieces.scout(table),
            *park_pieces.supply(s),
            *park_pieces.station(table),
            *seat_pieces.tray(table),
        ]
        if s.solo and s.turns:
            pieces += briefing.on_the_posters(table)
        if table.deciding and shared_screen(table) and isinstance(s.step, ChooseRocket) and s.pack.outpost in s.rockets:
            # The Outpost is never lit in company, so it says how it is visited, whatever the hand holds.
            x, y = park_pieces.site(s, s.pack.outpost).window
            sign = Chip(table.words.tr("If you can pay, drag a badge here"), NAVY, CREAM, rim=CREAM)
            pieces.append(Piece("outpost:sign", sign, x, y - 48, 2, part_of=s.pack.outpost))
        return pieces

    def panel(self, table: Table[SpacePark], seat: int) -> Panel:
        return seat_pieces.panel(table, seat)

    def status(self, table: Table[SpacePark]) -> Status:
        s = table.view
        if not s.turns:
            return Status()
        if s.solo and not s.outcome:
            return Status(msg("Round {number} · %n more turn(s) after this", number=s.round, n=s.deck.size))
        if is_last_round(s.points, s.target):
            return Status(msg("Round {number} · the last", number=s.round))
        return Status(msg("Round {number}", number=s.round))

    def gestures(self, table: Table[SpacePark]) -> list[Gesture]:
        return list(gestures(table))

    def prompt(self, table: Table[SpacePark]) -> Message:
        return prompt(table.view) or super().prompt(table)

    def why_not(self, table: Table[SpacePark], piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def token(self, colour: str, seat: int) -> Look:
        return Helmet(colour, seat)

    def sound(self, event: Event) -> str:
        deed = deed_of(event)
        return SOUNDS[deed] if deed in SOUNDS else super().sound(event)

    def moment(self, table: Table[SpacePark], event: Event) -> Moment | None:
        return moments.moment(table, event)

    def recap(self, table: Table[SpacePark], before: SpacePark, events: Sequence[Event]) -> list[Event]:
        return changes.recap(events, table.view.actor if isinstance(table.view.actor, int) else None)

    def changes(self, table: Table[SpacePark], before: SpacePark, events: Sequence[Event]) -> Changes:
        return changes.changes(before, table.view, events)
