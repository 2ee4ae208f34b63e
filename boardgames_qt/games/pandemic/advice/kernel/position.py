"""A position and its box as flat arrays, and the changes that keep a position's running totals right."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, layout
from boardgames_qt.native.primitives import scramble

SEATS, COLOURS, CITIES, CARDS, LAYERS = 4, 4, 100, 112, 24
NONE = -1
FULL = 3
CARDS_A_TURN = 2
EPIDEMIC = CARDS
EVENTS = COLOURS
"""In place of a colour, for an event card."""

# Abilities and effects, in the order of the pack's vocabulary.
MEDIC, DISPATCHER, BUILDER, SCIENTIST, RESEARCHER, PLANNER, QUARANTINE = range(7)
LIFT, GIFT, QUIET, FORESIGHT, RESILIENCE = range(5)

# Where a player card is: below SEATS it is in that seat's hand, and from STORED on that seat's role card.
STORED, POOL, KNOWN, DISCARDED, BOXED = SEATS, 8, 9, 10, 11
# Where an infection card is. From PILE up it is in the deck, in the layer of that height.
INFECTED, REMOVED, PEEKED, PILE = range(4)

# The phases of a turn. In those up to DRAWING its player cards are still to come.
ACTING, BEFORE_DRAW, DRAWING, STRIKING, BEFORE_INTENSIFY, BETWEEN_EPIDEMICS = range(6)
BEFORE_INFECTION, INFECTING, BETWEEN_INFECTIONS, WON, LOST = range(6, 11)
# What interrupts them.
CURING, FLYING, RAZING, LIFTING, GRANTING, REMOVING, PEEKING, STACKING, SHEDDING = range(11, 20)


@layout
class Box(Structure):
    """What no move changes: the pack, and who has which role."""

    players: Int
    cities: Int
    cards: Int
    colours: Int
    actions: Int
    hand_limit: Int
    stations: Int
    outbreak_limit: Int
    forecast_cards: Int
    rates: Annotated[list[Byte], 8]
    cubes: Annotated[list[Byte], COLOURS]
    ability: Annotated[list[Byte], SEATS]
    cure_cost: Annotated[list[Byte], SEATS]
    colour: Annotated[list[Byte], CARDS]
    effect: Annotated[list[Byte], CARDS]
    degree: Annotated[list[Byte], CITIES]
    neighbours: Annotated[list[list[Byte]], CITIES, CITIES]
    distance: Annotated[list[list[Byte]], CITIES, CITIES]


@layout
class Position(Structure):
    cubes: Annotated[list[Byte], CITIES]
    """Two bits for each colour."""
    station: Annotated[list[Byte], CITIES]
    place: Annotated[list[Byte], CARDS]
    height: Annotated[list[Byte], CITIES]
    forecast: Annotated[list[Byte], 8]
    """The cards of a Forecast that have been named, from the top down."""
    blanks: Annotated[list[Byte], LAYERS]
    """The player deck's layers, from the bottom up: how many cards of the pool each holds..."""
    sure: Annotated[list[Byte], LAYERS]
    """...and the card that it is known to hold as well, or NONE."""
    layers: Byte
    pawns: Annotated[list[Byte], SEATS]
    cured: Annotated[list[Byte], COLOURS]
    eradicated: Annotated[list[Byte], COLOURS]
    outbreaks: Byte
    epidemics: Byte
    turn: Byte
    active: Byte
    phase: Byte
    actions: Byte
    flown: Byte
    quiet: Byte
    due: Byte
    """The cards still to come in this phase."""
    striking: Byte
    """The epidemics that have been drawn and have not begun."""
    crowded: Byte
    """The seat that must come down to the hand limit, or NONE."""
    task: Byte
    """What interrupts the phase, or NONE."""
    subject: Byte
    """The colour being cured, or the station just built."""
    owed: Byte
    """The cards still to be paid or peeked at, or those of a Forecast that have been named."""

    # Running totals, which `recount` works out from the rest.
    held: Annotated[list[list[Byte]], BOXED + 1, COLOURS + 1]
    """By place and colour."""
    size: Annotated[list[Byte], BOXED + 1]
    supply: Annotated[list[Byte], COLOURS]
    stations: Byte
    deck: Byte
    cures: Byte
    key: Long
    """A digest of the cubes and the player cards..."""
    network: Long
    """...and one of the stations."""


def cubes(p: Position, city: int, colour: int) -> int:
    return p.cubes[city] >> 2 * colour & 3


def set_cubes(p: Position, city: int, colour: int, count: int) -> None:
    change = count - cubes(p, city, colour)
    p.key ^= _cubes_key(p, city)
    p.cubes[city] += change << 2 * colour
    p.key ^= _cubes_key(p, city)
    p.supply[colour] -= change


def put_card(box: Box, p: Position, card: int, place: int) -> None:
    _count_card(box, p, card, -1)
    p.place[card] = place
    _count_card(box, p, card, 1)


def toggle_station(p: Position, city: int) -> None:
    p.station[city] ^= 1
    p.stations += 2 * p.station[city] - 1
    p.network ^= scramble(city)


def recount(box: Box, p: Position) -> None:
    """Work out the running totals, which must start at zero."""
    for colour in range(box.colours):
        p.supply[colour] = box.cubes[colour]
        p.cures += p.cured[colour]
    for city in range(box.cities):
        p.key ^= _cubes_key(p, city)
        for colour in range(box.colours):
            p.supply[colour] -= cubes(p, city, colour)
        if p.station[city]:
            p.station[city] = 0
            toggle_station(p, city)
    for card in range(box.cards):
        _count_card(box, p, card, 1)
    for layer in range(p.layers):
        p.deck += layer_size(p, layer)


def layer_size(p: Position, layer: int) -> int:
    return p.blanks[layer] + (p.sure[layer] != NONE)


def step(p: Position) -> int:
    """What is being decided or drawn."""
    if p.task != NONE:
        return p.task
    return SHEDDING if p.crowded != NONE else p.phase


def is_over(p: Position) -> bool:
    return p.phase >= WON


def is_chance(p: Position) -> bool:
    now = step(p)
    return now in (DRAWING, STRIKING, INFECTING, PEEKING)


def holder(p: Position, event: int) -> int:
    """The seat that could play it, or NONE."""
    return p.place[event] % SEATS if p.place[event] < POOL else NONE


def cards_at(box: Box, p: Position, height: int) -> int:
    count = 0
    for city in range(box.cities):
        count += p.height[city] == height
    return count


def top_height(box: Box, p: Position) -> int:
    """Below PILE if the infection deck is empty."""
    top = 0
    for city in range(box.cities):
        top = max(top, p.height[city])
    return top


def bottom_height(box: Box, p: Position) -> int:
    bottom = top_height(box, p)
    for city in range(box.cities):
        if p.height[city] >= PILE:
            bottom = min(bottom, p.height[city])
    return bottom


def _cubes_key(p: Position, city: int) -> int:
    return scramble(1 << 16 | city << 8 | p.cubes[city] & 255)


def _count_card(box: Box, p: Position, card: int, change: int) -> None:
    place = p.place[card]
    p.held[place][box.colour[card]] += change
    p.size[place] += change
    p.key ^= scramble(2 << 16 | card << 8 | place)
