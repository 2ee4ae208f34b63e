"""Prices, income and points as functions of plain figures."""

from collections.abc import Mapping, Sequence

from boardgames_qt.core.rankings import share_awards

ITEM_BONUS = 2
"""The lanterns that owning the right item adds to a choice."""


def starting_coins(base: int, extras: Sequence[Sequence[int]], players: int) -> list[int]:
    """By turn order. `extras` has a row for each of 2, 3 and 4 players."""
    return [base + extra for extra in extras[players - 2]]


def building_price(cost: int, *, thrifty: bool) -> int:
    return cost - 1 if thrifty and cost else cost


def income(filled_slots: int, slot_income: Sequence[int], base: int, from_buildings: int = 0) -> int:
    """Only the rightmost filled slot pays."""
    return (slot_income[filled_slots - 1] if filled_slots else base) + from_buildings


def track_points(counts: Sequence[int], slot_points: Sequence[int]) -> int:
    """`counts` holds the goods in each filled slot, from the left."""
    return sum(count * points for count, points in zip(counts, slot_points, strict=False))


def best_order(counts: Mapping[str, int], open_slots: Sequence[int]) -> list[str]:
    """The order in which to put new kinds of goods into slots worth these points: the most where they score most."""
    kinds = sorted(counts, key=counts.__getitem__)
    slots = sorted(range(len(kinds)), key=open_slots.__getitem__)
    return [kind for _, kind in sorted(zip(slots, kinds, strict=True))]


def card_bonus(flat: int, each: int = 0, counted: int = 0) -> int:
    return flat + each * counted


def reputation_after(space: int, change: int, spaces: int) -> int:
    """The marker stops at either end of the track."""
    return max(0, min(spaces - 1, space + change))


def reputation_awards(spaces: Sequence[int], awards: Sequence[int], two_player_award: int) -> list[int]:
    """Each seat's points for its rank. Tied seats split the places they fill, rounding up."""
    return share_awards(spaces, [two_player_award] if len(spaces) == 2 else awards, round_up=True)


def after_rest(exhausted: int, injured: int, beds: int, potions: int = 0, ciders: int = 0) -> tuple[int, int, int]:
    """How many of these villagers end ready, exhausted and injured, if as many as possible are to be ready."""
    healed = min(injured, potions)
    woken = min(exhausted + healed, ciders + beds)
    mended = min(injured - healed, beds - max(0, woken - ciders))
    return woken, exhausted + healed - woken + mended, injured - healed - mended
