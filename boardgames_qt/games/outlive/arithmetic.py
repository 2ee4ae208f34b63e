"""The game's sums, as functions of plain figures that need no position."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boardgames_qt.core.messages import msg
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Result, Row


def refill(stock: int, limit: int) -> int:
    """How many to add to a location at dawn."""
    return max(0, limit - stock)


def ring_distance(start: int, end: int, size: int) -> int:
    return min((start - end) % size, (end - start) % size)


def pressure(attacker: int, defender: int, extra: int = 0) -> int:
    """The points that an arriving hero puts on a standing one. `extra` counts only against a weaker hero."""
    return attacker - defender + extra if attacker > defender else 0


def tribute(points: int, cancelled: int, held: int) -> int:
    """How many supplies and materials change hands, out of the `held` that the defender has."""
    return min(held, max(0, points - cancelled))


def hunt_actions(endurance: int, ammo: int = 0, aid: int = 0) -> int:
    return max(1, endurance - ammo - aid)


def hunt_meat(row: Sequence[int], earlier_kills: int, change: int = 0) -> int:
    """The yield rises along the tile's row with each earlier kill of its kind, and stops at the row's end."""
    return max(0, row[min(earlier_kills, len(row) - 1)] + change)


def airlock_water(survivors: int, rows: Sequence[int]) -> int:
    """One for each row in use, with the rows filled in order."""
    water = 0
    for row in rows:
        water += survivors > 0
        survivors -= row
    return water


class Meal(NamedTuple):
    water: int
    """Paid for the airlock."""
    supplies: int
    """Paid for the rooms, in any kind that is left."""
    missing: int
    """Each costs a survivor."""


def feeding(upkeep: int, thirst: int, water: int, other_supplies: int) -> Meal:
    """The airlock drinks first, and takes nothing but water.

    >>> feeding(upkeep=3, thirst=2, water=1, other_supplies=5)
    Meal(water=1, supplies=3, missing=1)
    """
    drunk = min(thirst, water)
    eaten = min(upkeep, water - drunk + other_supplies)
    return Meal(drunk, eaten, thirst - drunk + upkeep - eaten)


def exposure(radiation: int, airlock: int, blocked: int = 0) -> int:
    return max(0, radiation - airlock - blocked)


def gauge_after(level: int, change: int, best: int, worst: int) -> tuple[int, int]:
    """The new level, and the survivors lost past the end of the gauge."""
    return min(worst, max(best, level + change)), max(0, level + change - worst)


def discounted(price: int, discounts: Iterable[int]) -> int:
    return max(0, price - sum(discounts))


def room_points(full_rooms: int, table: Sequence[int]) -> int:
    """`table` starts with the points for one room."""
    return table[min(full_rooms, len(table)) - 1] if full_rooms else 0


def completed_symbols(halves: Sequence[str]) -> int:
    return sum(halves.count(symbol) // 2 for symbol in dict.fromkeys(halves))


class Score(NamedTuple):
    """Survival points by category."""

    events: int
    rooms: int
    radiation: int
    survivors: int
    equipment: int
    symbols: int


CATEGORIES = (
    msg("Events solved"),
    msg("Full rooms"),
    msg("Radiation"),
    msg("Survivors"),
    msg("Repaired equipment"),
    msg("Completed symbols"),
)


def verdict(scores: Sequence[Score], supplies: Sequence[int], other_resources: Sequence[int]) -> Result:
    """Who joins the convoy. Ties go to the most supplies, then to the most materials and ammo."""
    return decide(
        [Row(label, values) for label, values in zip(CATEGORIES, zip(*scores, strict=True), strict=True)],
        [
            Row(msg("Level on points, so the most supplies wins."), tuple(supplies)),
            Row(msg("Level on points and supplies, so the most materials and ammo wins."), tuple(other_resources)),
        ],
    )
