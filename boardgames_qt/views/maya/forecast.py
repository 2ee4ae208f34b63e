"""What a tile would do if the turn ended with it, for showing before it is placed."""

from typing import NamedTuple

from boardgames_qt.games.maya.cities import gaps, open_cities, payout, sites_touching, value
from boardgames_qt.games.maya.expanding import site_beside
from boardgames_qt.games.maya.hexes import Area
from boardgames_qt.games.maya.planting import group, lay
from boardgames_qt.games.maya.state import Maya


class Planting(NamedTuple):
    points: int
    joined: Area
    """The tiles already on the map that would score with it."""
    enclosed: dict[str, list[int]]
    """What each city that would be enclosed pays each seat."""


class Expansion(NamedTuple):
    value: tuple[int, int]
    enclosed: dict[str, list[int]]


def planting_forecast(s: Maya, tile: str, space: Area) -> Planting:
    after = s.copy()
    lay(after, tile, space)
    after.cities |= {site: s.pack.site[site] for site in sites_touching(after, after.latest[s.active])}
    tiles = group(after, s.pack.tile[tile].crop)
    return Planting(after.symbols(tiles), tiles & ~space, _enclosed(after))


def expansion_forecast(s: Maya, space: Area) -> Expansion:
    after, site = s.copy(), site_beside(s, space)
    after.cover(space)
    after.cities[site] = s.cities.get(site, s.pack.site[site]) | space
    return Expansion(value(after, after.cities[site]), _enclosed(after))


def _enclosed(s: Maya) -> dict[str, list[int]]:
    closed = {site: city for site, city in open_cities(s).items() if not gaps(s, city)}
    return {site: payout(s, city) for site, city in closed.items()}
