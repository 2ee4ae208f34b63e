"""What a position is worth to a seat, in points."""

from collections import Counter
from functools import lru_cache
from math import exp, sqrt

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.maya.cities import gaps, open_cities, standings
from boardgames_qt.games.maya.hexes import connected, spread
from boardgames_qt.games.maya.scoring import city_payout, city_value
from boardgames_qt.games.maya.state import Maya

CITY_SHARE, RACK_TILE, LONGEST_SUIT = 0.55, 1.4, 0.8
"""With GROUP_PROMISE, fitted by least squares to how `normal` games went on from each turn."""
WIDE_OPEN = 8
"""More gaps than this make a city no less certain."""
GROWTH = 0.25
"""The face-down tiles that a city can expect for each of its gaps."""
CLOSES = 0.85
"""The part of its value that an open city can be expected to pay."""
GROUP_PROMISE = 0.6
"""What each crop in a group with room to grow will score again."""


def evaluate(s: Maya, seat: int) -> float:
    """The seat's points, with what its cities and its rack promise beyond those of any other seat."""
    if s.outcome:
        return s.outcome.scores[seat]
    cities = sum(
        outlook(s, standings(s, city), city.bit_count() - 1, gaps(s, city).bit_count())[seat]
        for city in open_cities(s).values()
    )
    suits: Counter[str] = Counter()
    for tile in s.racks[seat]:
        if tile != HIDDEN:
            suits[s.pack.tile[tile].crop] += s.pack.tile[tile].symbols
    time_left = min(1, min(map(s.tiles_left, range(s.players))) / 8)
    prospects = RACK_TILE * len(s.racks[seat]) + GROUP_PROMISE * _growing(s, seat)
    return s.score(seat) + CITY_SHARE * cities + LONGEST_SUIT * max(suits.values(), default=0) + time_left * prospects


def outlook(s: Maya, crops: tuple[int, ...], tiles: int, open_spaces: int) -> tuple[float, ...]:
    """What each seat can expect from a city with these crops beside it, face-down tiles and gaps."""
    awards = s.pack.awards
    return _outlook(crops, city_value(tiles, awards.by_size, awards.further), awards.further, open_spaces)


@lru_cache(maxsize=1 << 15)
def _outlook(
    crops: tuple[int, ...], value: tuple[int, int], further: tuple[int, int], open_spaces: int
) -> tuple[float, ...]:
    """Places are drawn by lot, weighted towards the leaders more steeply as the gaps run out."""
    if not open_spaces:
        return tuple(city_payout(crops, value))
    room = min(open_spaces, WIDE_OPEN)
    first, second = (CLOSES * (now + GROWTH * room * more) for now, more in zip(value, further, strict=True))
    weights = [exp(max(-20, count - max(crops)) * 1.4 / sqrt(room)) for count in crops]
    total, expected = sum(weights), []
    for seat, weight in enumerate(weights):
        runner_up = sum(rival / total * weight / (total - rival) for at, rival in enumerate(weights) if at != seat)
        present = 1 if crops[seat] else room / (room + 3)
        expected.append(present * (first * weight / total + second * runner_up))
    return tuple(expected)


def _growing(s: Maya, seat: int) -> int:
    """The crops in the seat's groups that still touch an empty space."""
    edge = spread(s.free) & s.owned[seat]
    return sum(s.symbols(connected(edge & tiles, s.owned[seat] & tiles)) for tiles in s.crops.values())
