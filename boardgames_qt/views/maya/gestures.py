"""Which drag means which of MAYA's moves. The moves themselves all come from the rules."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.rankings import gains
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.maya.cities import sites_touching
from boardgames_qt.games.maya.expanding import SpendFromRack, refill, site_beside
from boardgames_qt.games.maya.planting import PlantFirst
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop.board import Gesture, Piece, Table
from boardgames_qt.views.maya import keys
from boardgames_qt.views.maya.art import GOLD, CityTile, Space
from boardgames_qt.views.maya.forecast import expansion_forecast, planting_forecast
from boardgames_qt.views.maya.map_pieces import MapPieces, crop_tile


class Gestures:
    def __init__(self, table: Table[Maya]) -> None:
        self.table, self.s, self.map = table, table.view, MapPieces(table)
        self._tiles: dict[str, list[Move]] = {}

    def all(self) -> Iterator[Gesture]:
        s, step = self.s, self.s.step
        assert isinstance(step, Choice)
        for move in s.moves():
            match move.verb:
                case "plant":
                    for then in self._tiles_after(move):
                        yield self._plant((move, then), then.card, move.place)
                case "sow" if isinstance(step, PlantFirst):
                    yield self._plant((move,), move.card, step.space)._replace(invites=True)
                case "add":
                    yield self._plant((move,), move.card, move.place)._replace(invites=True)
                case "done":
                    yield Gesture((move,), step.describe(s, move), button=msg("End turn"), primary=True)
                case "spend" if isinstance(step, SpendFromRack):
                    yield self._spend((move,), self._held(move.card), step.space)._replace(invites=True)
                case _:
                    yield from self._expansions(move, move.place if move.verb == "expand" else "")

    def _tiles_after(self, move: Move) -> list[Move]:
        """The choice of tile is the same whatever the space."""
        if move.verb not in self._tiles:
            self._tiles[move.verb] = self.s.after(move).moves()
        return self._tiles[move.verb]

    def _held(self, tile: str) -> tuple[str, ...]:
        return keys.copies(self.s.active, self.s.racks[self.s.active], tile)

    def _expansions(self, move: Move, space: str) -> Iterator[Gesture]:
        if self.s.racks[self.s.active]:
            alike = self._spend((), (), space)
            for then in self._tiles_after(move):
                yield alike._replace(moves=(move, then), pieces=self._held(then.card))
        else:
            yield self._spend((move,), (keys.STACK,), space)._replace(invites=True)

    def _plant(self, moves: tuple[Move, ...], tile: str, space: str) -> Gesture:
        s = self.s
        points, joined, enclosed = planting_forecast(s, tile, s.pack.space[space])
        label = msg("Plant · %n point(s)", n=points)
        if founded := sites_touching(s, s.pack.space[space]):
            label = msg("Plant · %n point(s) · founds {sites}", n=points, sites=tuple(founded))
        ghost = self.map.on(space, "preview", crop_tile(self.table, s.active, tile), 1)._replace(opacity=0.6)
        preview = (ghost, *self.map.beads(joined), *self._enclosures(enclosed))
        return Gesture(moves, self._closing(label, enclosed), self._held(tile), (space,), preview=preview)

    def _spend(self, moves: tuple[Move, ...], pieces: tuple[str, ...], space: str) -> Gesture:
        s, draws = self.s, refill(self.s)
        if not space:
            return Gesture(
                moves, msg("Give up this tile · draw {count}", count=draws), pieces, (keys.BASKET,), costly=True
            )
        (first, second), enclosed = expansion_forecast(s, s.pack.space[space])
        site = site_beside(s, s.pack.space[space])
        label = msg(
            "Expand {site} · pays {first}/{second} · draw {count}", site=site, first=first, second=second, count=draws
        )
        ghost = self.map.on(space, "preview", CityTile(), 1)._replace(opacity=0.6)
        return Gesture(
            moves, self._closing(label, enclosed), pieces, (space,), preview=(ghost, *self._enclosures(enclosed))
        )

    def _closing(self, label: Message, enclosed: dict[str, list[int]]) -> Message:
        if not enclosed:
            return label
        totals = list(map(sum, zip(*enclosed.values(), strict=True)))
        awards = gains(totals, range(self.s.players))
        if not awards:
            return msg("{action} · encloses {sites} for no points", action=label, sites=tuple(enclosed))
        return msg("{action} · encloses {sites}: {awards}", action=label, sites=tuple(enclosed), awards=awards)

    def _enclosures(self, enclosed: dict[str, list[int]]) -> Iterator[Piece]:
        """Gold rims on the cities that would be scored."""
        s = self.s
        for site in enclosed:
            for name in s.pack.named(s.cities.get(site, s.pack.site[site])):
                yield self.map.on(name, "preview", Space(GOLD), 1)
