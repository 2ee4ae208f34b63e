"""Pandemic's board, as the kit sees it."""

from collections.abc import Sequence
from typing import ClassVar

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic import DIFFICULTIES
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop.board import Area, Board, Changes, Gesture, Panel, Piece, Status, Table
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.pandemic import card_pieces, map_pieces, moments, plans, recap
from boardgames_qt.views.pandemic.gestures import gestures
from boardgames_qt.views.pandemic.news import news_in
from boardgames_qt.views.pandemic.prompts import prompt
from boardgames_qt.views.pandemic.refusals import why_not
from boardgames_qt.views.pandemic.world import HEIGHT, WIDTH, WorldMap, world_map


class PandemicBoard(Board[Pandemic]):
    size = (WIDTH, HEIGHT)
    tray = 184
    overlays: ClassVar = {map_pieces.ODDS: msg("Odds")}

    def backdrop(self, table: Table[Pandemic]) -> WorldMap:
        return world_map(table.view.pack, table.words)

    def pieces(self, table: Table[Pandemic]) -> list[Piece]:
        edge = table.height - self.tray
        return [
            *map_pieces.cities(table),
            *map_pieces.crossings(table.view),
            *map_pieces.pawns(table),
            *map_pieces.supply(table, edge),
            *map_pieces.tracks(table, edge),
            *card_pieces.hand(table, edge),
            *card_pieces.piles(table, edge),
            *card_pieces.sheet(table, edge),
            *plans.pieces(table, card_pieces.hand(table, edge)),
        ]

    def own_areas(self, table: Table[Pandemic]) -> list[Area]:
        return card_pieces.areas(table, table.height - self.tray)

    def panel(self, table: Table[Pandemic], seat: int) -> Panel:
        role = table.view.pack.role.get(table.view.roles[seat])
        name, power = (table.words.text(role.name), table.words.text(role.text)) if role else ("", "")
        return Panel(name, (name, power), chips=list(card_pieces.chips(table, seat)))

    def status(self, table: Table[Pandemic]) -> Status:
        s = table.view
        if not s.turns:
            return Status(DIFFICULTIES[s.difficulty])
        progress = msg("Turn {number} · {difficulty}", number=s.turns, difficulty=DIFFICULTIES[s.difficulty])
        return Status(progress, None if s.outcome else (msg("Actions"), s.actions, s.pack.figures.actions))

    def gestures(self, table: Table[Pandemic]) -> list[Gesture]:
        return list(gestures(table))

    def prompt(self, table: Table[Pandemic]) -> Message:
        return prompt(table.view) or super().prompt(table)

    def why_not(self, table: Table[Pandemic], piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def sound(self, event: Event) -> str:
        return moments.SOUNDS.get(news_in(event)) or super().sound(event)

    def moment(self, table: Table[Pandemic], event: Event) -> Moment | None:
        return moments.staged(table, event)

    def recap(self, table: Table[Pandemic], before: Pandemic, events: Sequence[Event]) -> list[Event]:
        return recap.lines(events)

    def changes(self, table: Table[Pandemic], before: Pandemic, events: Sequence[Event]) -> Changes:
        return recap.changes(before, table.view, events)
