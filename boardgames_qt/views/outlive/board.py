"""Outlive's board, as the kit sees it."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.news import news_of
from boardgames_qt.games.outlive.night import STEPS
from boardgames_qt.games.outlive.state import Night, Outlive
from boardgames_qt.tabletop.board import Board, Changes, Gesture, Panel, Piece, Status, Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.outlive import map_pieces, moments, recap, shelter_pieces
from boardgames_qt.views.outlive.art import Hero
from boardgames_qt.views.outlive.gestures import gestures
from boardgames_qt.views.outlive.prompts import GESTURES
from boardgames_qt.views.outlive.refusals import why_not
from boardgames_qt.views.outlive.wasteland import HEIGHT, WIDTH, Wasteland, scene_of


class OutliveBoard(Board[Outlive]):
    size = (WIDTH, HEIGHT)
    how = GESTURES
    tray = shelter_pieces.TRAY

    def backdrop(self, table: Table[Outlive]) -> Wasteland:
        return Wasteland(tuple(map(scene_of, table.view.pack.locations.items)), bool(table.view.night))

    def pieces(self, table: Table[Outlive]) -> list[Piece]:
        return [
            *map_pieces.locations(table),
            *map_pieces.convoy(table),
            *map_pieces.heroes(table),
            *shelter_pieces.shelter(table),
            *shelter_pieces.dealt_cards(table),
        ]

    def panel(self, table: Table[Outlive], seat: int) -> Panel:
        return shelter_pieces.panel(table, seat)

    def status(self, table: Table[Outlive]) -> Status:
        s, rounds = table.view, table.view.pack.rounds
        if s.outcome:
            return Status(msg("The convoy arrives"))
        if not s.round:
            return Status(msg("Setting up"))
        if s.night:
            step = STEPS[s.night]
            return Status(msg("Night {round} of {rounds}", round=s.round, rounds=rounds), (step, s.night, len(STEPS)))
        pips = (msg("Actions"), s.actions, s.allowance) if s.allowance else None
        return Status(msg("Day {round} of {rounds}", round=s.round, rounds=rounds), pips)

    def gestures(self, table: Table[Outlive]) -> list[Gesture]:
        return list(gestures(table))

    def why_not(self, table: Table[Outlive], piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def acting(self, view: Outlive) -> int | None:
        if isinstance(view.step, SeatChoice):
            return view.step.seat
        return view.active if view.round and not view.outcome else None

    def token(self, colour: str, seat: int) -> Look:
        return Hero(colour, seat)

    def sound(self, event: Event) -> str:
        return moments.SOUNDS.get(news_of(event), super().sound(event))

    def moment(self, table: Table[Outlive], event: Event) -> Moment | None:
        return moments.moment(table, event)

    def watched(self, view: Outlive, event: Event) -> int | None:
        """For the whole of a seat's set-up and of its night. By day a shelter's news is too brief to turn to."""
        if view.round:
            return view.active if view.night > Night.EVENTS else None
        return event.seat if event.kind is not Kind.NOTE and not event.at else None

    def recap(self, table: Table[Outlive], before: Outlive, events: Sequence[Event]) -> list[Event]:
        return recap.recap(table.view, events)

    def changes(self, table: Table[Outlive], before: Outlive, events: Sequence[Event]) -> Changes:
        return recap.changes(table, before)
