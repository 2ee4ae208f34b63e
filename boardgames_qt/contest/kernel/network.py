"""The network: from what a seat knows to the log of its odds. `learning/network.py` is the same with its gradients."""

from ctypes import Structure, sizeof
from typing import Annotated

from boardgames_qt.contest.kernel.model import RIVALS, THINGS, RivalSigns, Signs, TableSigns, ThingSigns
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import add_changes, add_products, add_rectified, clear, clone, copy, new

TABLE_UNITS, RIVAL_UNITS, THING_UNITS, TOP_UNITS = 64, 32, 32, 32
UNITS = TABLE_UNITS + RIVAL_UNITS + THING_UNITS


@layout
class RivalUnits(Structure):
    sums: Annotated[list[Real], RIVAL_UNITS]


@layout
class ThingUnits(Structure):
    sums: Annotated[list[Real], THING_UNITS]


@layout
class Units(Structure):
    table: Annotated[list[Real], TABLE_UNITS]
    rivals: RivalUnits
    things: ThingUnits


@layout
class Top(Structure):
    sums: Annotated[list[Real], TOP_UNITS]


@layout
class Weights(Structure):
    """As in the file."""

    table: Annotated[list[list[Real]], sizeof(TableSigns) // 4, UNITS]
    rival: Annotated[list[list[Real]], sizeof(RivalSigns) // 4, RIVAL_UNITS]
    thing: Annotated[list[list[Real]], sizeof(ThingSigns) // 4, THING_UNITS]
    bias: Units
    top: Annotated[list[list[Real]], UNITS, TOP_UNITS]
    top_bias: Top
    out: Annotated[list[Real], TOP_UNITS]
    out_bias: Real


@layout
class Sums(Structure):
    """The first layer for the signs last seen. The next position differs in few, and only those are paid for."""

    seen: Signs
    setting: Units
    rivals: Annotated[list[RivalUnits], RIVALS]
    things: Annotated[list[ThingUnits], THINGS]


def forget(weights: Weights, sums: Sums) -> None:
    """Start afresh, so that no rounding is carried over."""
    clear(sums)
    copy(sums.setting, weights.bias)


def log_odds(weights: Weights, sums: Sums, signs: Signs) -> float:
    units = new(Units)
    add_changes(sums.setting, weights.table, signs.table, sums.seen.table)
    add_rectified(units.table, units.table, sums.setting.table)
    for at in range(RIVALS):
        add_changes(sums.rivals[at], weights.rival, signs.rivals[at], sums.seen.rivals[at])
        add_rectified(units.rivals, sums.rivals[at], sums.setting.rivals)
    for at in range(THINGS):
        add_changes(sums.things[at], weights.thing, signs.things[at], sums.seen.things[at])
        add_rectified(units.things, sums.things[at], sums.setting.things)
    copy(sums.seen, signs)
    top, total = clone(weights.top_bias), 1.0 * weights.out_bias
    add_products(top, weights.top, units)
    for at in range(TOP_UNITS):
        total += weights.out[at] * max(0.0, top.sums[at])
    return total
