"""What the network reads. A list called steps is a thermometer: its first sign is 1 from a count of 1, and so on."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.space_park.advice.kernel.plans import WIDEST
from boardgames_qt.games.space_park.advice.kernel.position import CRYSTALS, FORBIDDEN, KINDS, PLACES, SEATS
from boardgames_qt.native.layouts import Real, layout

FACE_UP = 3
RIVALS, THINGS = SEATS - 1, WIDEST + FACE_UP
STEPS, CLOSE, FARES = 4, 8, 3
HORIZONS = (1, 2, 3, 5, 8, 12)


@layout
class SeatSigns(Structure):
    points: Real
    close: Annotated[list[Real], CLOSE]
    """Whether it is within so many points of the target."""
    stock: Annotated[list[Real], KINDS]
    stock_steps: Annotated[list[list[Real]], KINDS, STEPS]
    discounts: Annotated[list[Real], FORBIDDEN]
    rewards: Annotated[list[Real], FORBIDDEN]
    owned: Annotated[list[Real], FORBIDDEN]
    hand_steps: Annotated[list[Real], 3]
    hidden: Real
    controller: Real
    waiting: Real
    moving: Real
    place: Real
    """In the round."""
    promise: Real
    plan_badges: Real
    plan_points: Real
    plan_missing: Real
    lacks: Annotated[list[Real], CRYSTALS]
    finish: Real
    imminence: Real
    ready: Real
    near: Real
    payable: Real
    finishing: Real
    choice: Real
    best_visit: Real
    burst: Real
    burst_ends: Real
    burst_leads: Real
    rewarded: Real
    sending: Real
    drawing: Real
    completing: Real


@layout
class TableSigns(Structure):
    me: SeatSigns
    players: Annotated[list[Real], SEATS]
    turns: Real
    horizons: Annotated[list[Real], len(HORIZONS)]
    last_round: Real
    idle: Real
    no_deck: Real
    scarce: Annotated[list[Real], KINDS]
    lead: Real
    scaled_lead: Real
    solo_lead: Real
    points_lead: Real
    ahead: Real
    """By the final ranking, in the last round."""
    decided: Real
    race: Real
    scaled_race: Real
    within: Annotated[list[list[Real]], PLACES, FARES]
    """Whether a rocket is at most so many passes from each place."""
    landing: Annotated[list[Real], PLACES]
    to_outpost: Annotated[list[Real], PLACES]
    my_scout: Annotated[list[Real], PLACES]
    their_scout: Annotated[list[Real], PLACES]
    scout_within: Annotated[list[Real], FARES]
    """Negative for a rival's."""
    scout_appeal: Real
    """To whoever moves next, and likewise."""
    gift: Real
    """The best visit of a rival who moves next."""
    threat: Real
    """The chance that any rival can end the game from here."""
    worst_visit: Real
    mean_visit: Real
    likely_visit: Real
    """The viewer's best after the next rocket has flown, or after Scout's turn."""
    worst_burst: Real
    mean_burst: Real
    sure_end: Real
    mean_end: Real
    advancing: Real


@layout
class RivalSigns(Structure):
    present: Real
    seat: SeatSigns
    lead: Real
    scaled_lead: Real
    points_lead: Real
    race: Real
    scaled_race: Real


@layout
class ThingSigns(Structure):
    """A badge in the viewer's hand or face up."""

    held: Real
    secret: Real
    face_up: Real
    points: Real
    promise: Real
    perks: Real
    missing: Real
    payable: Real
    finishing: Real
    to_go: Real
    cost: Annotated[list[Real], CRYSTALS]
    lacks: Annotated[list[Real], CRYSTALS]
    type: Annotated[list[Real], FORBIDDEN]
    passes: Real
    cheapens: Real
    rewards: Real


@layout
class Signs(Structure):
    table: TableSigns
    rivals: Annotated[list[RivalSigns], RIVALS]
    things: Annotated[list[ThingSigns], THINGS]
