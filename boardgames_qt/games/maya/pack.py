"""MAYA's components."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import (
    Coordinate,
    Faults,
    Id,
    Items,
    Named,
    Pack,
    Part,
    Table,
    fault,
    require_count,
    require_known,
)
from boardgames_qt.games.maya.hexes import MAX_COLUMNS, MAX_ROWS, Area, connected, each, name_at, space_at, spread
from boardgames_qt.games.maya.scoring import Ties

FEWEST_PLAYERS = 2
MAX_RACK = 7
MIN_SPACES = 19
MOST_SITES = 16

Copies = Annotated[int, Meta(ge=0, le=20)]
OnRack = Annotated[int, Meta(ge=1, le=MAX_RACK)]
Points = Annotated[int, Meta(ge=0, le=999)]
Places = tuple[Points, Points]
"""What first and second place are paid."""


class Figures(Table, frozen=True):
    start: Id
    first_rack: OnRack
    rack_limit: OnRack
    draw: OnRack


class Rulings(Table, frozen=True):
    head_start: tuple[tuple[Points, Points], tuple[Points, Points, Points], tuple[Points, Points, Points, Points]]
    """For 2, 3 and 4 players: the points that each begins with, in turn order."""
    outposts: bool
    """Whether an expansion may found a temple when no city has room."""
    finish_round: bool
    open_city_percent: Annotated[int, Meta(ge=0, le=100)]


class Awards(Table, frozen=True):
    by_size: Annotated[tuple[Places, ...], Meta(min_length=1, max_length=40)]
    """For a city of 0, 1, 2 ... face-down tiles."""
    further: Places
    """For each tile beyond the table."""
    ties: Ties = "split"


class Crop(Named, frozen=True):
    singles: Copies
    doubles: Copies


class Zone(Part, frozen=True):
    letter: Annotated[str, Meta(pattern=r"^[a-z]\Z", max_length=1)]
    players: Annotated[int, Meta(ge=FEWEST_PLAYERS, le=4)]
    """The fewest players with whom it is open."""

    @property
    def label(self) -> Message:
        return msg("Zone {letter}", letter=self.letter.upper())


class Corner(Part, frozen=True):
    """From the centre of the rows' first character, in units of which a space's side is 33."""

    x: Coordinate = 0
    y: Coordinate = 0


class Map(Table, frozen=True):
    zones: Annotated[tuple[Zone, ...], Meta(min_length=1, max_length=26)]
    rows: Annotated[tuple[Annotated[str, Meta(max_length=MAX_COLUMNS)], ...], Meta(max_length=MAX_ROWS)]
    frame: tuple[Corner, Corner] = Corner(), Corner()
    """The top left and bottom right of the photograph. If they enclose nothing, it just covers the spaces."""


class Site(Named, frozen=True):
    space: Annotated[str, Meta(max_length=3)]


class Tile(NamedTuple):
    crop: str
    symbols: int


class Spot(NamedTuple):
    column: int
    row: int
    zone: str


class MayaPack(Pack, frozen=True):
    RESERVED = ("title",)
    MAP_TABLES = ("figures", "map", "sites")

    figures: Figures
    rulings: Rulings
    awards: Awards
    crops: Items[Crop]
    map: Map
    sites: Items[Site]

    @cached_property
    def tile(self) -> Mapping[str, Tile]:
        """By id: the crop's id and the number of symbols, as in `corn2`."""
        return {f"{crop.id}{symbols}": Tile(crop.id, symbols) for crop in self.crops.items for symbols in (1, 2)}

    @cached_property
    def tile_set(self) -> tuple[str, ...]:
        """One player's tiles."""
        return tuple(
            tile
            for crop in self.crops.items
            for tile in [f"{crop.id}1"] * crop.singles + [f"{crop.id}2"] * crop.doubles
        )

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        letters = ((column, row, zone) for row, line in enumerate(self.map.rows) for column, zone in enumerate(line))
        return tuple(Spot(*letter) for letter in letters if letter[2] != " ")

    @cached_property
    def space(self) -> Mapping[str, Area]:
        """By name."""
        return {name_at(column, row): space_at(column, row) for column, row, _ in self.spots}

    @cached_property
    def space_name(self) -> Mapping[Area, str]:
        return {space: name for name, space in self.space.items()}

    @cached_property
    def site(self) -> Mapping[str, Area]:
        return {site.id: self.space[site.space] for site in self.sites.items}

    @cached_property
    def site_spaces(self) -> Area:
        return sum(self.site.values())

    @cached_property
    def land(self) -> Mapping[int, Area]:
        """The spaces in play, by player count."""
        opens = {zone.letter: zone.players for zone in self.map.zones}
        return {
            players: sum(space_at(column, row) for column, row, zone in self.spots if opens.get(zone, 0) <= players)
            for players in range(FEWEST_PLAYERS, 5)
        }

    def named(self, area: Area) -> tuple[str, ...]:
        return tuple(map(self.space_name.__getitem__, each(area)))

    def tile_name(self, tile: str) -> Message:
        crop, symbols = self.tile[tile]
        return msg("{crop} ×{symbols}", crop=crop, symbols=symbols)

    def check(self) -> Faults:
        yield from self._check_tiles()
        yield from self._check_map()
        yield from self._check_sites()
        for size, (first, second) in enumerate(self.awards.by_size):
            if second > first:
                cause = msg("With %n face-down tile(s), second place is paid more than first.", n=size)
                yield fault(f"awards.by_size[{size}]", cause)
        if self.awards.further[1] > self.awards.further[0]:
            yield fault("awards.further", msg("Second place cannot be paid more than first."))

    def _check_tiles(self) -> Faults:
        yield from require_count("crops.items", len(self.crops.items), 1, 6)
        if self.figures.first_rack > self.figures.rack_limit:
            yield fault("figures.first_rack", msg("It cannot be more than a rack holds."))
        if len(self.tile_set) < self.figures.first_rack:
            yield fault("crops.items", msg("There are too few tiles to fill the first rack."))

    def _check_map(self) -> Faults:
        letters = [zone.letter for zone in self.map.zones]
        for index, letter in enumerate(letters):
            if letter in letters[:index]:
                yield fault(f"map.zones[{index}].letter", msg("Two zones have the letter “{letter}”.", letter=letter))
        for row in sorted({row for _, row, zone in self.spots if zone not in letters}):
            cause = msg("Row {row} has spaces in no zone. Paint or erase them.", row=name_at(0, row)[0].upper())
            yield fault(f"map.rows[{row}]", cause)
        parity = sum(self.spots[0][:2]) if self.spots else 0
        for row in sorted({row for column, row, _ in self.spots if (column + row - parity) % 2}):
            cause = msg("Letters must be two characters apart, and each row shifted by one from the last.")
            yield fault(f"map.rows[{row}]", cause)
        for players, land in self.land.items():
            if land.bit_count() < MIN_SPACES or connected(land & -land, land) != land:
                cause = msg(
                    "With {players} players the open zones must form one piece of at least {count} spaces.",
                    players=players,
                    count=MIN_SPACES,
                )
                yield fault("map.rows", cause)

    def _check_sites(self) -> Faults:
        yield from require_count("sites.items", len(self.sites.items), 1, MOST_SITES)
        taken = 0
        for index, site in enumerate(self.sites.items):
            field = f"sites.items[{index}].space"
            if not (space := self.space.get(site.space, 0)):
                yield fault(field, msg("It is not on a space of the map."))
            if spread(space) & taken:
                yield fault(field, msg("Two temple sites cannot share a space or touch."))
            taken |= space
        spaces = {site.id: self.space.get(site.space, 0) for site in self.sites.items}
        yield from require_known("figures.start", [self.figures.start], spaces)
        if spaces.get(self.figures.start, 0) & ~self.land[FEWEST_PLAYERS]:
            yield fault("figures.start", msg("The first temple must be in a zone that is always open."))
