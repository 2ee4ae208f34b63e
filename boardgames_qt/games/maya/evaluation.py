"""What a position is worth to a seat, in points."""

from functools import lru_cache
from math import exp, sqrt

from boardgames_qt.games.maya.cities import gaps, open_cities, standings
from boardgames_qt.games.maya.hexes import connected, spread
from boardgames_qt.games.maya.scoring import city_payout, city_value
from boardgames_qt.games.maya.state import Maya

POINTS_A_TILE = 3.0
"""About what each tile still to be played brings in, from planting and from cities together."""
WIDE_OPEN = 8
"""More gaps than this make a city no less certain."""
GROWTH = 0.25
"""The face-down tiles that a city can expect for each of its gaps."""
CLOSES = 0.85
"""The part of its value that an open city can be expected to pay."""
GROUP_PROMISE = 0.5
"""What each crop in a group with room to grow will score again."""


def evaluate(s: Maya, seat: int) -> float:
    """About the points that the seat will end with. It reads nothing secret."""
    if s.outcome:
        return s.outcome.scores[seat]
    cities = sum(
        outlook(s, standings(s, city), city.bit_count() - 1, gaps(s, city).bit_count())[seat]
        for city in open_cities(s).values()
    )
    # The game ends with the first seat to run out, so a hoard is worth little more than the smallest supply.
    playable = min(s.tiles_left(seat), min(map(s.tiles_left, range(s.players))) * 1.2 + 2)
    return s.score(seat) + cities + POINTS_A_TILE * playable + GROUP_PROMISE * min(1, playable / 8) * _growing(s, seat)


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
