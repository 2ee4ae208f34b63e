"""MAYA's board, as the kit sees it."""

from collections.abc import Sequence

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.maya.deeds import Deed, deed_of
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Board, Changes, Gesture, Panel, Piece, Status, Table
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.tabletop.moments import Moment
from boardgames_qt.views.maya import recap, stela
from boardgames_qt.views.maya.art import Token
from boardgames_qt.views.maya.gestures import Gestures
from boardgames_qt.views.maya.jungle import HEIGHT, WIDTH, Clearing, clearing
from boardgames_qt.views.maya.map_pieces import MapPieces
from boardgames_qt.views.maya.moments import Staging
from boardgames_qt.views.maya.pointing import outline_city
from boardgames_qt.views.maya.prompts import GESTURES
from boardgames_qt.views.maya.refusals import why_not

SOUNDS: dict[Deed | None, str] = {
    Deed.PLANTED: "sow",
    Deed.EXPANDED: "stone",
    Deed.FOUNDED: "stone",
    Deed.GAVE_UP: "lift",
    Deed.COUNTED: "tokens",
}


class MayaBoard(Board[Maya]):
    size = (WIDTH, HEIGHT)
    how = GESTURES

    def backdrop(self, table: Table[Maya]) -> Clearing:
        return clearing(table.view.pack, table.view.players)

    def pieces(self, table: Table[Maya]) -> list[Piece]:
        return [*MapPieces(table).all(), *stela.ledger(table), *stela.rack(table)]

    def own_areas(self, table: Table[Maya]) -> list[Area]:
        return stela.rack_areas(table)

    def panel(self, table: Table[Maya], seat: int) -> Panel:
        s = table.view
        cities = s.city_points[seat] + s.open_city_points[seat]
        chips = [
            (str(s.planting_points[seat]), "wheat", msg("Points from planting")),
            (str(cities), "pyramid", msg("Points from cities")),
        ]
        if s.head_start[seat]:
            chips.append((str(s.head_start[seat]), "coins", msg("Head start for going later")))
        if s.turns and seat == s.first:
            chips.append((table.words.tr("First player"), "flag", msg("Each round begins with this player.")))
        return Panel(
            table.words.tr("Rack {rack} · Stack {stack}", rack=len(s.racks[seat]), stack=s.stacks[seat].size),
            (msg("%n tile(s) left to play", n=s.tiles_left(seat)),),
            str(s.score(seat)),
            [
                Piece(f"chip:{seat}:{icon}", Chip(words, theme.NIGHT, icon=icon), tip=(tip,))
                for words, icon, tip in chips
            ],
        )

    def status(self, table: Table[Maya]) -> Status:
        s = table.view
        if s.last_round and not s.outcome:
            return Status(msg("Turn {number} · Last round", number=s.turns))
        return Status(msg("Turn {number}", number=s.turns) if s.turns else None)

    def gestures(self, table: Table[Maya]) -> list[Gesture]:
        return list(Gestures(table).all())

    def why_not(self, table: Table[Maya], piece: str, target: str) -> Message | None:
        return why_not(table.view, piece, target)

    def token(self, colour: str, seat: int) -> Token:
        return Token(colour, seat)

    def pointed_at(self, table: Table[Maya], under: Sequence[str]) -> list[Piece]:
        return outline_city(table, under)

    def sound(self, event: Event) -> str:
        """Tiles are drawn, not cards, and no die picks the first player."""
        if event.kind in (Kind.DRAW, Kind.ROLL):
            return "tokens"
        return SOUNDS.get(deed_of(event)) or super().sound(event)

    def moment(self, table: Table[Maya], event: Event) -> Moment | None:
        return Staging(table, event).moment()

    def recap(self, table: Table[Maya], before: Maya, events: Sequence[Event]) -> list[Event]:
        return recap.recap(table.view, before, events)

    def changes(self, table: Table[Maya], before: Maya, events: Sequence[Event]) -> Changes:
        return recap.changes(table.view, before, events)
