"""Planting: a chain of tiles of one crop, which scores the whole group that it joins."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Choice
from boardgames_qt.games.maya.cities import found, sites_touching
from boardgames_qt.games.maya.deeds import LARGE_PLANTING
from boardgames_qt.games.maya.hexes import Area, connected, spread
from boardgames_qt.games.maya.notation import ADD, SOW
from boardgames_qt.games.maya.state import Maya


def planting_spaces(s: Maya) -> Area:
    """Where a turn's first tile can go."""
    return spread(s.built) & s.free


def lay(s: Maya, tile: str, space: Area) -> None:
    crop, symbols = s.pack.tile[tile]
    s.racks[s.active] = without(s.racks[s.active], tile)
    s.cover(space)
    s.owned[s.active] |= space
    s.crops[crop] |= space
    if symbols == 2:
        s.doubles |= space


def group(s: Maya, crop: str) -> Area:
    """This turn's tiles, and the active seat's others of that crop that are joined to them."""
    return connected(s.latest[s.active], s.owned[s.active] & s.crops[crop])


def _plant(s: Maya, tile: str, space: str) -> None:
    lay(s, tile, s.pack.space[space])
    s.tell(
        "Planted {tile} on {space}", "sprout", Kind.PLACE, at=space, tile=s.pack.tile_name(tile), space=space.upper()
    )
    s.push(PlantMore(s.pack.tile[tile].crop))


def _describe(s: Maya, tile: str, space: str) -> Message:
    return msg("Plant {tile} on {space}", tile=s.pack.tile_name(tile), space=space.upper())


class PlantFirst(Choice[Maya], frozen=True):
    """The tile for the space that has been picked. It fixes the turn's crop."""

    topic = "planting"
    secret = True
    space: str

    def moves(self, s: Maya) -> list[Move]:
        return SOW.each(sorted(set(s.racks[s.active])))

    def play(self, s: Maya, move: Move) -> None:
        _plant(s, move.card, self.space)

    def prompt(self, s: Maya) -> Message:
        return msg("Choose the tile to plant on {space}.", space=self.space.upper())

    def describe(self, s: Maya, move: Move) -> Message:
        return _describe(s, move.card, self.space)

    def describe_after(self, s: Maya, lead: Message, moves: Sequence[Move]) -> Message:
        return self.describe(s, moves[0])


class PlantMore(Choice[Maya], frozen=True):
    """It is asked even of a seat with no more of the crop, since skipping it would tell the others so."""

    topic = "planting"
    secret = True
    crop: str

    def moves(self, s: Maya) -> list[Move]:
        tiles = [tile for tile in (f"{self.crop}1", f"{self.crop}2") if tile in s.racks[s.active]]
        spaces = s.pack.named(spread(s.latest[s.active]) & s.free) if tiles else ()
        return [*[ADD[tile, space] for tile in tiles for space in spaces], DONE]

    def play(self, s: Maya, move: Move) -> None:
        if move != DONE:
            _plant(s, move.card, move.place)
            return
        tiles = group(s, self.crop)
        points = s.symbols(tiles)
        s.planting_points[s.active] += points
        s.tell(
            "Scored %n point(s) for {crop}",
            "wheat",
            Kind.SCORE,
            at=s.pack.named(tiles),
            beat=points >= LARGE_PLANTING,
            crop=self.crop,
            n=points,
        )
        for site in sites_touching(s, s.latest[s.active]):
            found(s, site)

    def forfeits(self, s: Maya, move: Move) -> Message | None:
        more = move == DONE and len(self.moves(s)) > 1
        return msg("End the turn, though you could add more {crop}?", crop=self.crop) if more else None

    def prompt(self, s: Maya) -> Message:
        if len(self.moves(s)) > 1:
            return msg("Add more {crop} beside this turn's tiles, or end your turn.", crop=self.crop)
        return msg("No more {crop} can be added. End your turn to score.", crop=self.crop)

    def describe(self, s: Maya, move: Move) -> Message:
        if move == DONE:
            return msg("Stop planting and score %n point(s)", n=s.symbols(group(s, self.crop)))
        return _describe(s, move.card, move.place)
