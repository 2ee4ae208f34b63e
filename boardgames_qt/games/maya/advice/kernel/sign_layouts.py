"""The signs that the network reads, by name. `signs.py` fills them in."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.maya.advice.kernel.position import SEATS
from boardgames_qt.native.layouts import Real, layout

RIVALS, THINGS, SUITS = SEATS - 1, 6, 4
"""The things are open cities. Any more of them, or of crops, count only in the totals."""


@layout
class SuitSigns(Structure):
    weight: Real
    cramped: Real
    last_gap: Real
    held: Real
    supply: Real
    promise: Real
    others: Real


@layout
class RivalSigns(Structure):
    present: Real
    behind: Real
    cities: Real
    planting: Real
    next_score: Real
    moves_next: Real
    to_come: Real
    place: Real
    held: Real
    short: Annotated[list[Real], 3]
    full: Real
    stacked: Real
    last_draws: Annotated[list[Real], 3]
    nearly_out: Annotated[list[Real], 3]
    slack: Real
    doubles: Real
    longest: Real
    suits: Annotated[list[SuitSigns], SUITS]


@layout
class OpeningSigns(Structure):
    expanding: Real
    planting: Real
    both: Real
    """The planting, with the group that it would score."""


@layout
class TableSigns(Structure):
    lead: Real
    """Over the chief rival, as are the parts of it that follow."""
    points: Real
    cities: Real
    planting: Real
    next_score: Real
    rack: Real
    plain_lead: Real
    bounded_lead: Real
    mean_lead: Real
    unit: Real
    turns: Annotated[list[Real], 6]
    finished: Real
    expansions: Real
    crowd: Annotated[list[Real], 2]
    step: Annotated[list[Real], 3]
    more_to_add: Real
    due: Real
    can_go_out: Real
    open_cities: Real
    room: Real
    openings: Annotated[list[OpeningSigns], 2]
    """The best at any city: the viewer's, and the next rival's."""
    own: RivalSigns


@layout
class ThingSigns(Structure):
    present: Real
    stake: Real
    gaps: Real
    room: Real
    no_room: Real
    closing: Annotated[list[Real], 4]
    """The stake, if there are few enough gaps. Each later sign of a standing is also a part of the stake."""
    lead: Real
    ahead: Annotated[list[Real], 7]
    over_second: Real
    over_mover: Real
    absent: Real
    alone: Real
    exposed: Real
    """Whether the next seat could take first place by filling the gaps."""
    within_reach: Real
    mine: Real
    edge: Real
    scattered: Real
    sealable: Real
    openings: Annotated[list[OpeningSigns], 2]


@layout
class Signs(Structure):
    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]
