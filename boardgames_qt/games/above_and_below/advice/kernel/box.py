"""The pack as flat arrays."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

SEATS, VILLAGERS, BUILDINGS, FARMS, PAGES = 4, 36, 128, 48, 256
CHOICES, OUTCOMES, MOST_LANTERNS = 3, 4, 12
LINES = CHOICES * OUTCOMES
"""On a page. Each choice has its failure first, and then its tiers."""
TYPICAL = 8
"""How many pages stand for one that has not been drawn."""
NONE = -1

# What can be owned and counted. The goods come first.
GOODS, ITEMS, COUNTED = 8, 10, 14
CIDER, POTION, PEOPLE, HOUSES, OUTPOSTS, CAVES = range(GOODS, COUNTED)

HOUSE, OUTPOST, KEY, STAR = range(4)
HAMMER, QUILL = 1, 2
# Quirks and powers, in the order of the pack's vocabulary.
UNSETTLING, THRIFTY, WILFUL, MECHANICAL = range(1, 5)
SCHOOL, REFUND, FINDERS_FEE, TAVERN, STILL = range(5)
POWERS = 5


@layout
class Villager(Structure):
    weaker: Long
    """A bit for each who can do nothing that this one cannot. Of two alike, the later is the weaker."""
    odds: Annotated[list[Real], 5]
    """Of each count of lanterns."""
    mean: Real
    lanterns: Annotated[list[Byte], 7]
    """By roll."""
    tool: Byte
    quirk: Byte
    twin: Byte
    """The same for all who are alike."""


@layout
class Building(Structure):
    kind: Byte
    cost: Byte
    points: Byte
    each: Byte
    pers: Byte
    per: Annotated[list[Byte], 4]
    beds: Byte
    income: Byte
    income_pers: Byte
    income_per: Annotated[list[Byte], 4]
    good: Byte
    stock: Byte
    renews: Byte
    potions: Byte
    reputation: Byte
    rerolls: Byte
    power: Byte


@layout
class Approach(Structure):
    tiers: Byte
    needs: Annotated[list[Byte], OUTCOMES - 1]
    fee: Byte
    item: Byte
    tool: Byte


@layout
class Encounter(Structure):
    choices: Annotated[list[Approach], CHOICES]
    count: Byte


@layout
class Reward(Structure):
    then: Int
    coins: Byte
    reputation: Byte
    items: Annotated[list[Byte], ITEMS]
    either: Annotated[list[Byte], ITEMS]
    picks: Byte
    villager: Byte
    recruit: Byte
    caves: Byte
    injury: Byte


@layout
class Prize(Structure):
    """What a threshold gives on average over the whole book, which every seat may know."""

    coins: Real
    reputation: Real
    items: Annotated[list[Real], ITEMS]
    villagers: Real
    caves: Real
    injuries: Real
    sequels: Real


@layout
class Box(Structure):
    """Villagers are numbered best explorer first, buildings with goods first, and openings before sequels."""

    rerolls_stand: Int
    picks_the_injured: Int
    trades_in_drinks: Int
    highest_bid: Int
    rounds: Int
    lowest_bid: Int
    refresh_cost: Int
    goods: Int
    cards: Int
    farms: Int
    openings: Int
    spaces: Int
    places: Int
    """For recruits."""
    awards: Annotated[list[Byte], SEATS]
    slot_points: Annotated[list[Byte], GOODS]
    slot_income: Annotated[list[Byte], GOODS + 1]
    """By the number of slots filled."""
    training_costs: Annotated[list[Byte], 5]
    reputation_points: Annotated[list[Byte], 16]
    villagers: Annotated[list[Villager], VILLAGERS]
    buildings: Annotated[list[Building], BUILDINGS]
    encounters: Annotated[list[Encounter], PAGES]
    typical: Annotated[list[Int], TYPICAL]
    prizes: Annotated[list[Prize], MOST_LANTERNS + 2]
    """A failure's, and then each threshold's."""
    rewards: Annotated[list[Reward], PAGES * LINES]
    """Every different one, in an order that says nothing of where it is written."""
    sealed: Annotated[list[Int], PAGES * LINES]
    """Each line's reward, which in a study is a guess. Only turning to a page reads it, to copy it to `Page.sealed`."""
