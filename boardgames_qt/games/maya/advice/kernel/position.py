"""A position and its box as flat arrays, and the changes that keep its groups' and cities' running totals right."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout
from boardgames_qt.native.primitives import new

SEATS, CROPS, TILES, SITES, SPACES, RACK = 4, 6, 12, 16, 184, 7
"""A tile is twice its crop, plus one for a double."""
OFF = SPACES - 1
"""The neighbour of a space on the edge."""
BYTE = 255
"""The mask that reads a space back from a signed byte."""
WIDE_OPEN, FAR_AHEAD, LONG_GAME = 8, 8, 40
"""More gaps, a greater lead in crops or more turns than these make no further difference."""

# What is on a space. TEMPLE + site is that site or one of its face-down tiles. FIELD + 16 * seat + tile is a crop.
FREE, WALL, TEMPLE, FIELD = 0, 1, 2, 64
# How far a site has come.
BARE, OPEN, PAID = range(3)
# The steps of a turn.
ACTING, SOWING, ADDING, SPENDING, TOPPING, DRAWING = range(6)
# The verbs. A move is verb << 16 | tile << 8 | space.
PLANT, SOW, ADD, DONE, EXPAND, SPEND, TOP, DRAW = range(1, 9)
# The rulings on ties, in the order of the pack's vocabulary.
SPLIT, SPLIT_UP, FULL, FULL_AND_SECOND, LOWER, NOTHING = range(6)


@layout
class Box(Structure):
    spaces: Int
    sites: Int
    crops: Int
    draw: Int
    rack_limit: Int
    outposts: Int
    finish_round: Int
    open_percent: Int
    ties: Int
    copies: Annotated[list[Int], TILES]
    """In one seat's set."""
    neighbours: Annotated[list[list[Int]], SPACES, 6]
    site_bit: Annotated[list[Int], 128]
    """By what is on a space."""
    first: Annotated[list[Int], SPACES]
    """By a city's face-down tiles."""
    second: Annotated[list[Int], SPACES]
    lasting: Annotated[list[Real], WIDE_OPEN + 1]
    """By its room: the part of a group that can be expected to score again."""
    steepness: Annotated[list[Real], 2 * WIDE_OPEN + 1]
    """By a city's gaps: what each crop adds to the log of the odds of first place."""
    sway: Annotated[list[list[Real]], WIDE_OPEN + 1, 2 * FAR_AHEAD + 1]
    """By gaps and lead: the chance of finishing ahead less that of finishing behind."""
    unit: Annotated[list[Real], LONG_GAME + 1]
    """By turns left: a point, in standard deviations of what is still to happen."""


@layout
class City(Structure):
    """All zeros but for its stage once it is paid."""

    size: Int
    stage: Byte
    gaps: Byte
    room: Byte
    """The gaps that touch no other site, and so can be expanded onto."""
    crops: Annotated[list[Byte], SEATS]


@layout
class Seat(Structure):
    points: Int
    held: Byte
    stacked: Byte
    rack: Annotated[list[Byte], TILES]
    stack: Annotated[list[Byte], TILES]
    unplanted: Annotated[list[Byte], TILES]
    """What the others cannot tell apart: the rack, the stack and the tiles spent."""


@layout
class Position(Structure):
    turn: Long
    actor: Int
    players: Int
    target: Int
    """The space that waits for a tile. OFF is the basket."""
    first: Byte
    active: Byte
    step: Byte
    last_round: Byte
    due: Byte
    """Tiles still to be drawn."""
    laid: Byte
    chain: Annotated[list[Byte], RACK]
    """This turn's plantings, in order of space."""
    seats: Annotated[list[Seat], SEATS]
    cities: Annotated[list[City], SITES]
    on: Annotated[list[Byte], SPACES]
    head: Annotated[list[Byte], SPACES]
    """For a crop, the lowest space of its group."""
    weight: Annotated[list[Byte], SPACES]
    """At a group's head, its crops."""
    room: Annotated[list[Byte], SPACES]
    """At a group's head, the empty spaces that touch it."""


@layout
class Flood(Structure):
    met: Annotated[list[Byte], SPACES]
    queue: Annotated[list[Byte], SPACES]


def move_of(verb: int, tile: int, space: int) -> int:
    return verb << 16 | tile << 8 | space


def sites_beside(box: Box, p: Position, space: int) -> int:
    """A bit for each."""
    sites = 0
    for side in range(6):
        sites |= box.site_bit[p.on[box.neighbours[space][side]]]
    return sites


def lowest(sites: int) -> int:
    site = 0
    while not sites >> site & 1:
        site += 1
    return site


def lone(sites: int) -> bool:
    return sites != 0 and sites & (sites - 1) == 0


def group_beside(box: Box, p: Position, space: int, side: int) -> int:
    """The head of the group on this side of a space. -1 if there is none, or an earlier side has it too."""
    near = box.neighbours[space][side]
    if p.on[near] < FIELD:
        return -1
    for earlier in range(side):
        other = box.neighbours[space][earlier]
        if p.head[other] == p.head[near] and p.on[other] >= FIELD:
            return -1
    return p.head[near] & BYTE


def lay(box: Box, p: Position, tile: int, space: int) -> None:
    """Plant a tile of the active seat's."""
    seat = p.seats[p.active]
    seat.rack[tile] -= 1
    seat.unplanted[tile] -= 1
    seat.held -= 1
    _cover(box, p, space, 1 + tile % 2)
    p.on[space] = FIELD + 16 * p.active + tile
    _regroup(box, p, space)
    at = 1 * p.laid
    while at and p.chain[at - 1] & BYTE > space:
        p.chain[at] = p.chain[at - 1]
        at -= 1
    p.chain[at] = space
    p.laid += 1
    p.step, p.target = ADDING, 0


def build(box: Box, p: Position, space: int) -> None:
    """Lay a tile face down."""
    site = lowest(sites_beside(box, p, space))
    city = p.cities[site]
    for side in range(6):
        near = box.neighbours[space][side]
        if p.on[near] == FREE or p.on[near] >= FIELD:
            sites = sites_beside(box, p, near)
            if sites >> site & 1:
                continue
            if p.on[near] >= FIELD:
                city.crops[(p.on[near] - FIELD) >> 4] += 1 + p.on[near] % 2
                continue
            city.gaps += 1
            if not sites:
                city.room += 1
            elif lone(sites):
                p.cities[lowest(sites)].room -= 1
    _cover(box, p, space, 0)
    p.on[space], city.stage = TEMPLE + site, OPEN
    city.size += 1


def _cover(box: Box, p: Position, space: int, symbols: int) -> None:
    for side in range(6):
        head = group_beside(box, p, space, side)
        if head >= 0:
            p.room[head] -= 1
    sites = sites_beside(box, p, space)
    if lone(sites):
        p.cities[lowest(sites)].room -= 1
    while sites:
        city = p.cities[lowest(sites)]
        city.gaps -= 1
        city.crops[p.active] += symbols
        sites &= sites - 1


def _regroup(box: Box, p: Position, start: int) -> None:
    flood = new(Flood)
    flood.met[start], flood.queue[0] = 1, start
    at, count, head, weight, room = 0, 1, start, 0, 0
    while at < count:
        space = flood.queue[at] & BYTE
        at, head, weight = at + 1, min(head, space), weight + 1 + p.on[space] % 2
        for side in range(6):
            near = box.neighbours[space][side]
            if not flood.met[near]:
                flood.met[near] = 1
                if p.on[near] == FREE:
                    room += 1
                elif p.on[near] >> 1 == p.on[start] >> 1:
                    flood.queue[count] = near
                    count += 1
    for each in range(count):
        member = flood.queue[each] & BYTE
        p.head[member], p.weight[member], p.room[member] = head, 0, 0
    p.weight[head], p.room[head] = weight, room


def chain_crop(p: Position) -> int:
    return (p.on[p.chain[0] & BYTE] & 15) >> 1


def chain_head(p: Position) -> int:
    return p.head[p.chain[0] & BYTE] & BYTE
