"""The layout of what the network reads."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.above_and_below.advice.kernel.box import GOODS, POWERS, SEATS
from boardgames_qt.games.above_and_below.advice.kernel.position import LONGEST_ROW
from boardgames_qt.native.layouts import Real, layout

RIVALS, THINGS = SEATS - 1, GOODS + LONGEST_ROW
PARTS = 7
"""Of an appraisal's estimate."""


@layout
class Holdings(Structure):
    parts: Annotated[list[Real], PARTS]
    coins: Annotated[list[Real], 5]
    ready: Annotated[list[Real], 5]
    ready_hammers: Annotated[list[Real], 2]
    hammers: Annotated[list[Real], 3]
    spare_beds: Annotated[list[Real], 4]
    empty_caves: Annotated[list[Real], 3]
    ciders: Annotated[list[Real], 2]
    potions: Annotated[list[Real], 2]
    powers: Annotated[list[Real], POWERS]
    ready_quill: Real
    ready_lanterns: Real
    lanterns: Real
    people: Real
    next_ready: Real
    injured: Real
    income: Real
    next_purse: Real
    houses: Real
    outposts: Real
    rerolls: Real
    slots: Real
    waiting: Real
    reputation: Real
    award: Real
    best_deal: Real
    dream_deal: Real
    best_star: Real
    passed: Real
    to_act: Real
    leads_next: Real
    unrested: Real


@layout
class TableSigns(Structure):
    lead: Real
    hasty_lead: Real
    hasty_mean_lead: Real
    hasty_parts: Annotated[list[Real], PARTS]
    """The lead over the average rival in each part of the estimate."""
    lasting: Annotated[list[Real], 12]
    """Holdings that pay every round, times the rounds that are left."""
    left: Annotated[list[Real], 6]
    players: Annotated[list[Real], 2]
    cider: Real
    recruits: Annotated[list[Real], 3]
    trip: Annotated[list[Real], 5]
    stage: Annotated[list[Real], 4]
    gathering: Real
    refreshing: Real
    own: Holdings


@layout
class RivalSigns(Structure):
    present: Real
    gap: Real
    hasty_gap: Real
    distance: Real
    reputation_gap: Real
    holdings: Holdings


@layout
class ThingSigns(Structure):
    """One of the viewer's kinds of goods, or a star house on offer."""

    placed: Real
    held: Real
    unplaced: Real
    worth: Real
    stock: Real
    renews: Real
    star: Real
    gain: Real
    in_reach: Real
    in_reach_next: Real
    rival_gain: Real
    rival_in_reach: Real
    rival_in_reach_next: Real


@layout
class Signs(Structure):
    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]
