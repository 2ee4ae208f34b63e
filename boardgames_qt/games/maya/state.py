"""A MAYA position. Racks and the faces of spent tiles are each seat's secret."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from boardgames_qt.core.piles import HIDDEN, Pile
from boardgames_qt.core.state import State
from boardgames_qt.games.maya.hexes import Area
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.scoring import planting_points


class Maya(State, kw_only=True):
    pack: MayaPack

    racks: list[tuple[str, ...]]
    """By seat, in the order drawn."""
    stacks: list[Pile]
    spent: list[tuple[str, ...]]
    """The tiles that each seat has laid face down or put out of the game."""

    free: Area
    """The empty spaces in play that are not temple sites."""
    built: Area
    """Every space with a tile or a temple on it."""
    owned: list[Area]
    """Each seat's face-up tiles."""
    crops: dict[str, Area]
    """The face-up tiles of each crop, whoever owns them."""
    doubles: Area = 0
    latest: list[Area]
    """What each seat placed on its last turn, or so far on this one."""

    cities: dict[str, Area]
    """By site, in the order founded: the temple and its face-down tiles."""
    paid: dict[str, tuple[int, ...]]
    """What each city that has been scored gave each seat."""
    counting: tuple[str, tuple[int, ...]] | None = None
    """In the middle of scoring a city: its site, and the seats counted so far."""

    head_start: tuple[int, ...]
    planting_points: list[int]
    city_points: list[int]
    open_city_points: list[int]

    last_round: bool = False

    def score(self, seat: int) -> int:
        return self.head_start[seat] + self.planting_points[seat] + self.city_points[seat] + self.open_city_points[seat]

    def symbols(self, tiles: Area) -> int:
        """The crops shown on these face-up tiles."""
        doubles = (tiles & self.doubles).bit_count()
        return planting_points(tiles.bit_count() - doubles, doubles)

    def tiles_left(self, seat: int) -> int:
        return len(self.racks[seat]) + self.stacks[seat].size

    def cover(self, space: Area) -> None:
        self.free &= ~space
        self.built |= space
        self.latest[self.active] |= space

    def components(self) -> Mapping[str, int]:
        counts: Counter[str] = Counter()
        for seat, owned in enumerate(self.owned):
            counts.update(f"{seat} {tile}" for tile in (*self.racks[seat], *self.spent[seat]))
            counts.update(f"{seat} {tile}" for tile in self.stacks[seat].unseen())
            for tile, (crop, symbols) in self.pack.tile.items():
                kind = self.doubles if symbols == 2 else ~self.doubles
                counts[f"{seat} {tile}"] += (owned & self.crops[crop] & kind).bit_count()
        return counts

    def hide(self, seat: int | None) -> None:
        for other, (rack, spent) in enumerate(zip(self.racks, self.spent, strict=True)):
            if other != seat and HIDDEN not in (secrets := rack + spent):
                self.stacks[other] = self.stacks[other].forgetting(secrets)
                self.racks[other], self.spent[other] = (HIDDEN,) * len(rack), (HIDDEN,) * len(spent)

    def fill(self, rng: Random) -> None:
        for seat, (rack, spent) in enumerate(zip(self.racks, self.spent, strict=True)):
            if HIDDEN in rack + spent:
                tiles, self.stacks[seat] = self.stacks[seat].guessing(len(rack) + len(spent), rng)
                self.racks[seat], self.spent[seat] = tuple(tiles[: len(rack)]), tuple(tiles[len(rack) :])
