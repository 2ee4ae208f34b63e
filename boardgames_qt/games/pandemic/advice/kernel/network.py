"""The network: from signs to the log of the odds of winning.

Each colour passes through the same units, and so does each seat, with the table's signs as their setting. What comes
out is summed, so the order of the colours means nothing. `learning/network.py` is the same with its gradients.
"""

from ctypes import Structure, sizeof
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.position import COLOURS, SEATS
from boardgames_qt.games.pandemic.advice.kernel.signs import ColourSigns, SeatSigns, Signs, TableSigns
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import add_changes, add_products, add_rectified, clear, clone, copy, new

TABLE_SIGNS, COLOUR_SIGNS, SEAT_SIGNS = (sizeof(kind) // 4 for kind in (TableSigns, ColourSigns, SeatSigns))
TABLE_UNITS, COLOUR_UNITS, SEAT_UNITS, TOP_UNITS = 48, 80, 32, 32
UNITS = TABLE_UNITS + COLOUR_UNITS + SEAT_UNITS


@layout
class ColourUnits(Structure):
    sums: Annotated[list[Real], COLOUR_UNITS]


@layout
class SeatUnits(Structure):
    sums: Annotated[list[Real], SEAT_UNITS]


@layout
class Units(Structure):
    table: Annotated[list[Real], TABLE_UNITS]
    colours: ColourUnits
    seats: SeatUnits


@layout
class Top(Structure):
    sums: Annotated[list[Real], TOP_UNITS]


@layout
class Weights(Structure):
    """As in the file."""

    table: Annotated[list[list[Real]], TABLE_SIGNS, UNITS]
    colour: Annotated[list[list[Real]], COLOUR_SIGNS, COLOUR_UNITS]
    seat: Annotated[list[list[Real]], SEAT_SIGNS, SEAT_UNITS]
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
    colours: Annotated[list[ColourUnits], COLOURS]
    seats: Annotated[list[SeatUnits], SEATS]


def forget(weights: Weights, sums: Sums) -> None:
    """Start afresh, so that no rounding is carried over."""
    clear(sums)
    copy(sums.setting, weights.bias)


def log_odds(weights: Weights, sums: Sums, signs: Signs) -> float:
    units = new(Units)
    add_changes(sums.setting, weights.table, signs.table, sums.seen.table)
    add_rectified(units.table, units.table, sums.setting.table)
    for at in range(COLOURS):
        add_changes(sums.colours[at], weights.colour, signs.colours[at], sums.seen.colours[at])
        add_rectified(units.colours, sums.colours[at], sums.setting.colours)
    for at in range(SEATS):
        add_changes(sums.seats[at], weights.seat, signs.seats[at], sums.seen.seats[at])
        add_rectified(units.seats, sums.seats[at], sums.setting.seats)
    copy(sums.seen, signs)
    top, total = clone(weights.top_bias), 1.0 * weights.out_bias
    add_products(top, weights.top, units)
    for at in range(TOP_UNITS):
        total += weights.out[at] * max(0.0, top.sums[at])
    return total
