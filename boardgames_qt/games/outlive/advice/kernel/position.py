"""A position and its box as flat arrays, with the agenda and the numbering of moves.

A card has a *key* in the box. In a shelter it has a *slot*, which is its bit in a set: a room's place in the row, or an
item's key.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

SEATS, PLACES, HEROES, ROOMS, KINDS, ROUNDS = 4, 8, 4, 7, 7, 6
TILES, ANIMALS, CARDS, STEPS = 12, 8, 40, 48
NONE = UNBUILT = -1

# Keys. A shelter's second copy of a room is ROOM_KINDS further on.
AIRLOCK, FIRST_ITEM, FIRST_ROOM, ROOM_KINDS, KEYS = 0, ROOMS, 32, 48, 128
ROOM_SLOTS = (1 << ROOMS) - 1

MEAT, WATER, CAN, WOOD, METAL, CHIP, AMMO = range(KINDS)
SUPPLIES, MATERIALS = 0b111, 0b111000
GROUPS = (SUPPLIES, MATERIALS, 1 << AMMO)
WILDS, BASE, DAM, SHIP, CITY = range(5)
SORTS = KINDS + 2
"""Of location: one for each resource, the ship and a city."""

# Effects and harms, in the order of the pack's vocabulary.
ROAM, FINDS, RESCUE, BONUS, FREE_DAM, HIGHER_SLOT, SHIP_CANS, ANY_SLOT = range(8)
HUNT_STRENGTH, HUNT_MEAT, TRACK, PEEKS, EXTRA_SEARCH, SCAVENGE, PRESS, EXTORT, ARMOUR, GUARD = range(8, 18)
IMMUNITY, EVENT_DISCOUNT, CISTERN, VENTILATION, BUILD_DISCOUNT, DECONTAMINATE, PRODUCE, NURSERY = range(18, 26)
DRAWS, RECYCLES, WORKSHOP, REPAIR_DISCOUNT, EFFECTS = range(26, 31)
TRAITS = EFFECTS + 2 * SORTS
"""Effects, with a find or a bonus told apart by the sort of its location."""
SHORTAGE, TOLL, DEATH, RADIATION, WEAKEN, LESS_MEAT, TOUGH_PREY, HARMS = range(8)

DAY, AT_EVENTS, AT_FEEDING, AT_RADIATION, AT_RECRUITING, AT_ROOMS, AT_REPAIRS, ABED = range(8)

# Steps: a seat's choices, chance's, and those that run by themselves.
KEEPING, FREE_ROOM, SETTLING, LEADING, DEPLOYING, WALKING, THREATENING, DEFENDING, SEIZING, EMBARKING = range(1, 11)
VISITING, WELCOMING, PAYING, LOSING, SOLVING, ENLISTING, BUILDING, REPAIRING = range(11, 19)
HERDING, NEXT_PREY, FINDING, SEEING, DISPLAYING, DRAWING, REVEALING = range(19, 26)
LOOKING, ARRIVE, STRIKE, SUFFER, IRRADIATE, RECRUITS, RUN_ROOMS, OPEN_WORKSHOP, CLEAN_UP = range(26, 35)
FEED, TURN, MUSTER, DAWN, NIGHTFALL, CONVOY = range(35, 41)
COLLECTED, HUNTED = 1, 2
"""Flags of a visit."""
EXTORTED = PLACES
"""Added to the place of a defence."""

# Verbs. Whatever chance turns up is a TURN_UP.
PASS, TURN_UP, KEEP, LEAD, PLACE, MOVE, STAY, PEEK, COLLECT, SEAWEED, HUNT, SLOT, SALVAGE, SEARCH = range(1, 15)
AIM, RESIST, GIVE, SEIZE, SOLVE, RECRUIT, BUILD, RECYCLE, REPAIR, USE, PAY, HOUSE, LOSE = range(15, 28)


@layout
class Card(Structure):
    worth: Real
    """In points, for each day that it works."""
    at: Int
    partners: Int
    """The other items with its symbol."""
    effect: Byte
    trait: Byte
    amount: Byte
    seats: Byte
    upkeep: Byte
    rank: Byte
    """Among rooms, from the one that looks best."""
    price: Byte
    cost: Annotated[list[Byte], KINDS]
    gives: Annotated[list[Byte], KINDS]


@layout
class Event(Structure):
    at: Int
    takes: Byte
    harm: Byte
    amount: Byte
    points: Byte
    cost: Annotated[list[Byte], KINDS]


@layout
class Leader(Structure):
    starts: Int
    age: Byte
    item: Byte
    searches: Byte
    cities: Annotated[list[Byte], 6]
    gives: Annotated[list[Byte], KINDS]


@layout
class Tile(Structure):
    copies: Byte
    cures: Byte
    empty: Byte
    gives: Annotated[list[Byte], KINDS]


@layout
class Prey(Structure):
    endurance: Byte
    meat: Annotated[list[Byte], 10]


@layout
class Place(Structure):
    near: Int
    kind: Byte
    sort: Byte
    """Its resource, if it has one."""
    limit: Byte


@layout
class Box(Structure):
    at_will: Byte
    """Whether rooms draw when their owner says."""
    each_city: Byte
    """Whether the search rooms work anew in each city."""
    may_decline: Byte
    rounds: Byte
    room_cost: Byte
    search_tiles: Byte
    display: Byte
    water_kept: Byte
    airlock: Byte
    best_level: Byte
    worst_level: Byte
    weakest: Byte
    ship: Byte
    tile_kinds: Byte
    wild_count: Byte
    wilds: Annotated[list[Byte], PLACES]
    strength: Annotated[list[Byte], HEROES]
    radiation: Annotated[list[Byte], ROUNDS]
    room_points: Annotated[list[Byte], ROOMS + 2]
    gauge: Annotated[list[Byte], 21]
    thirst: Annotated[list[Byte], 33]
    cans: Annotated[list[Byte], 9]
    """By the strength of a slot on the ship, or NONE."""
    items_with: Annotated[list[Int], EFFECTS]
    spread: Annotated[list[Real], ROUNDS * (HEROES + 1) + 1]
    """How far a lead may yet swing, by the turns and nights that a seat has left."""
    places: Annotated[list[Place], PLACES]
    prey: Annotated[list[Prey], ANIMALS]
    tiles: Annotated[list[Tile], TILES]
    cards: Annotated[list[Card], KEYS]
    leaders: Annotated[list[Leader], CARDS]
    events: Annotated[list[Event], CARDS]


@layout
class Home(Structure):
    goods: Annotated[list[Int], KINDS]
    fleeting: Int
    broken: Int
    working: Int
    used: Int
    drawn: Int
    solved: Int
    """In points."""
    size: Byte
    rooms: Annotated[list[Byte], ROOMS]
    crews: Annotated[list[Byte], ROOMS]
    rooms_with: Annotated[list[Byte], EFFECTS]
    seniority: Annotated[list[Byte], FIRST_ROOM]
    """How many items of the same effect were repaired earlier, where that decides which is used first."""
    kills: Annotated[list[Byte], ANIMALS]
    heroes: Annotated[list[Byte], HEROES]
    standing: Byte
    airlock: Byte
    radiation: Byte
    leader: Byte
    room_hand: Annotated[list[Byte], ROOMS]
    leader_hand: Annotated[list[Byte], 2]


@layout
class Site(Structure):
    stock: Byte
    """Of its resource, or of search tiles."""
    quarry: Byte
    fixed: Byte
    """How many tiles have been looked at. They are in `order`, and out of the `pool`."""
    seen_by: Byte
    shown: Annotated[list[Byte], 4]
    pool: Annotated[list[Byte], TILES]
    """How many of each prey or tile are unseen."""
    order: Annotated[list[Byte], TILES]


@layout
class Step(Structure):
    kind: Byte
    seat: Byte
    what: Byte
    """A place, a hero, an event, or the set of resources that may be paid."""
    count: Byte
    times: Byte


@layout
class Position(Structure):
    turn: Long
    actor: Int
    players: Int
    event_deck: Long
    berths: Int
    offered: Annotated[list[Int], KINDS]
    """Towards the bills on the agenda, no two of which take the same resource."""
    round: Byte
    night: Byte
    token: Byte
    active: Byte
    actions: Byte
    seaweed: Byte
    depth: Byte
    unsolved: Byte
    extorted: Byte
    threats: Annotated[list[Byte], SEATS]
    events: Annotated[list[Byte], ROUNDS + 1]
    prey_deck: Annotated[list[Byte], ANIMALS]
    deck: Annotated[list[Byte], FIRST_ROOM]
    scrap: Annotated[list[Byte], FIRST_ROOM]
    homes: Annotated[list[Home], SEATS]
    sites: Annotated[list[Site], PLACES]
    agenda: Annotated[list[Step], STEPS]


def push(p: Position, kind: int, seat: int, what: int, count: int) -> None:
    if p.depth:
        top = p.agenda[p.depth - 1]
        if top.kind == kind and top.seat == seat and top.what == what and top.count == count:
            top.times += 1
            return
    step = p.agenda[p.depth]
    step.kind, step.seat, step.what, step.count, step.times = kind, seat, what, count, 1
    p.depth += 1


def push_many(p: Position, kind: int, seat: int, what: int, times: int) -> None:
    for _ in range(times):
        push(p, kind, seat, what, 0)


def pop(p: Position) -> None:
    step = p.agenda[p.depth - 1]
    step.times -= 1
    if not step.times:
        step.kind, step.seat, step.what, step.count = 0, 0, 0, 0
        p.depth -= 1


def move_of(verb: int, first: int, second: int, third: int) -> int:
    return verb | first << 5 | second << 12 | third << 19


def simple(verb: int, first: int) -> int:
    return verb | first << 5


def repair_of(item: int, first: int, second: int, third: int) -> int:
    """With the keys of up to three helpers."""
    return move_of(REPAIR, first, second, third) | item << 26


def word(move: int, at: int) -> int:
    return move >> 5 + 7 * at & 127


def ones(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def lowest(bits: int) -> int:
    """Which is the lowest that is set, of 32."""
    bit = bits & -bits
    return (
        16 * (bit & 0xFFFF0000 > 0)
        + 8 * (bit & 0xFF00FF00 > 0)
        + 4 * (bit & 0xF0F0F0F0 > 0)
        + 2 * (bit & 0xCCCCCCCC > 0)
        + (bit & 0xAAAAAAAA > 0)
    )
