"""What the network is told. No sign names a city or a colour, so what is learnt on one map serves on another.

A list is one sign for each case, and the last also stands for anything beyond it. Seats count from the next to act.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.position import COLOURS, FULL, SEATS
from boardgames_qt.native.layouts import Real, layout

ROLES, EFFECTS = 7, 5


@layout
class TableSigns(Structure):
    cards_due: Real
    players: Annotated[list[Real], SEATS - 1]
    roles: Annotated[list[Real], ROLES]
    time: Real
    turns_left: Annotated[list[Real], 10]
    cures_left: Annotated[list[Real], COLOURS]
    haste: Real
    """The cures left for each turn left."""
    cards_missing: Real
    outbreaks: Real
    outbreaks_left: Annotated[list[Real], 6]
    rate: Real
    next_rate: Real
    epidemics_left: Real
    epidemic_density: Real
    strikes: Annotated[list[Real], 4]
    discards: Real
    on_top: Real
    quiet: Real
    stations: Real
    remoteness: Real
    events_held: Annotated[list[Real], EFFECTS]
    events_to_come: Annotated[list[Real], EFFECTS]
    events_to_store: Real
    # By the cubes in a city, the sums of its `Risk`.
    now: Annotated[list[Real], FULL]
    soon: Annotated[list[Real], FULL]
    later: Annotated[list[Real], FULL]
    exposed: Annotated[list[Real], FULL]
    unexposed: Annotated[list[Real], FULL]
    buried: Real
    # Outbreaks to be expected, with their chains.
    bursts_now: Real
    bursts_soon: Real
    bursts_later: Real
    worst_burst: Real
    fatal_now: Real
    """The chance of a card that would end the game by itself."""
    fatal_soon: Real
    pressure: Real
    """The outbreaks to be expected for each that can be borne."""
    # By the first seat that could get there and treat, or none.
    full_by_rescuer: Annotated[list[Real], SEATS + 1]
    urgent_unreached: Real
    pairs_unreached: Real
    hot_remoteness: Real


@layout
class PlanSigns(Structure):
    """One seat as the collector of one colour."""

    missing: Annotated[list[Real], 5]
    order: Annotated[list[Real], SEATS]
    scientist: Real
    researcher: Real
    dispatcher: Real
    crowded: Real
    """Whether the hand has no room for the cards that it lacks without giving up another set."""
    station_steps: Real
    station_in_reach: Real
    offered: Real
    """The share of the missing cards that team-mates hold."""
    enough: Real
    gifts: Real
    """Those that a Researcher holds."""
    hand_over_turn: Annotated[list[Real], 6]
    nearness: Annotated[list[Real], 3]
    """Of the three easiest hand-overs, by the steps that the two must make."""
    nearness_on_foot: Real
    collector_waits: Real
    giver_waits: Real
    meeting_remoteness: Real
    cure_turn: Annotated[list[Real], 7]
    """The first turn in which it could cure with no luck."""
    in_time: Real
    slack: Real
    next_draw: Real
    """The cards of the colour that it can expect from its next draw, and from all that it can still use..."""
    own_draws: Real
    draws_suffice: Real


@layout
class ColourSigns(Structure):
    cured: Real
    eradicated: Real
    cubes: Real
    cities: Real
    supply_low: Annotated[list[Real], 3]
    shortfall_now: Real
    shortfall_soon: Real
    nearly_gone: Annotated[list[Real], 2]
    inflow_now: Real
    inflow_later: Real
    bursts_now: Real
    bursts_later: Real
    pairs_later: Real
    held: Real
    in_deck: Real
    spare: Annotated[list[Real], 5]
    """The cards left in the game beyond a cure's, from too few."""
    lead: PlanSigns
    second: PlanSigns


@layout
class SeatSigns(Structure):
    present: Real
    role: Annotated[list[Real], ROLES]
    order: Annotated[list[Real], SEATS]
    last: Real
    turns_left: Annotated[list[Real], 3]
    hand: Real
    overflow: Annotated[list[Real], 2]
    loose: Real
    spent: Real
    """Cards of cured colours."""
    sets: Real
    """Colours of which it holds two or more."""
    events: Real
    at_station: Real
    station_steps: Real
    holds_own_city: Real
    roads: Real
    company: Real
    researcher_nearness: Real
    worst_within: Annotated[list[Real], 4]
    """The worst trouble that it can walk to with one action to spare, two, three and four."""
    worst_by_air: Real
    trouble_near: Real
    cured_cubes_near: Real
    cubes_near: Real


@layout
class Signs(Structure):
    table: TableSigns
    colours: Annotated[list[ColourSigns], COLOURS]
    seats: Annotated[list[SeatSigns], SEATS]
