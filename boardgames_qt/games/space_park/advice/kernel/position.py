"""A position and its box as flat arrays, and what can be read straight off them."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.native.layouts import Byte, Int, Long, Real, layout

SEATS, BADGES, PLACES, TYPES = 4, 100, 7, 4
NONE = -1
SUN, PASSES, KINDS = 0, 3, 4
CRYSTALS = PASSES
"""How many of the kinds are crystals."""
FORBIDDEN = 3
DEAREST = 9
"""The most crystals of one kind that anything can cost."""
FLEETS = 1 << PLACES
"""The rockets are a set of stops, one bit for each."""

# A place is numbered by what it does, and those from GATHERING up only give tokens. A stop is numbered round the ring.
STATION, OUTPOST, FALLS, ARCADE, GATHERING = range(5)
# Where a badge is. From SECRET or SHOWN up it is in that seat's hand.
GONE, DECK, DISPLAY, SECRET, SHOWN = 0, 1, 2, 4, 8
# The steps.
CHOOSING, REWARDING, CLAIMING, ARRIVING, SENDING, COMPLETING, BROWSING, DRAWING, SWAPPING, FLIPPING = range(10)
# A move is a verb and a place, kind, seat or badge.
VERB = 256
VISIT, TRAVEL, DRIFT, BONUS, CLAIM, SCOUT, COMPLETE, BLIND, KEEP, SWAP, TAKE, DRAW, FLIP = range(VERB, 14 * VERB, VERB)


@layout
class Tokens(Structure):
    of: Annotated[list[Byte], KINDS]


@layout
class Badge(Structure):
    type: Byte
    points: Byte
    cheapens: Byte
    """The type that it takes `off` the cost of, or NONE."""
    rewards: Byte
    """The type that it makes worth a point more, or NONE."""
    cost: Tokens
    gain: Tokens
    off: Tokens


@layout
class Box(Structure):
    """The pack, the ring and the first player."""

    first: Int
    badges: Int
    target: Int
    idle_rounds: Int
    fuse_points: Int
    fuse_cost: Tokens
    gain: Annotated[list[Tokens], PLACES]
    haunt: Annotated[list[Byte], TYPES]
    """The place to which each type sends Scout."""
    stop: Annotated[list[Byte], PLACES]
    place: Annotated[list[Byte], PLACES]
    badge: Annotated[list[Badge], BADGES]
    landing: Annotated[list[list[Byte]], FLEETS, PLACES]
    """The next free stop."""
    fare: Annotated[list[list[Byte]], FLEETS, PLACES]
    """The passes that it takes to have a rocket at a stop."""
    visits: Annotated[list[list[Real]], CRYSTALS, 2 * DEAREST + 1]
    """About how many it takes to gather so many of a kind."""


@layout
class Explorer(Structure):
    """A seat's tokens, and all that is left of its completed badges. The lists go by type."""

    points: Int
    stock: Tokens
    off: Annotated[list[Tokens], TYPES]
    extra: Annotated[list[Byte], TYPES]
    """The points that its abilities add to a badge."""
    owned: Annotated[list[Byte], TYPES]


@layout
class Position(Structure):
    turn: Long
    actor: Int
    players: Int
    scored_in: Int
    supply: Tokens
    short: Tokens
    """What the actor is owed, while CLAIMING."""
    step: Byte
    active: Byte
    rockets: Byte
    scout: Byte
    """A place."""
    controller: Byte
    visiting: Byte
    """A place, or NONE."""
    due: Byte
    """Whether its action is still to come."""
    drawn: Byte
    """While SWAPPING, a badge that already counts as in the hand."""
    flipped: Byte
    """The type that Scout last turned over."""
    deck: Byte
    display: Byte
    where: Annotated[list[Byte], BADGES]
    seats: Annotated[list[Explorer], SEATS]


def counts_as(badge_type: int, wanted: int) -> bool:
    return wanted != NONE and (badge_type == wanted or badge_type == FORBIDDEN)  # noqa: SIM109


def price(badge: Badge, me: Explorer, kind: int) -> int:
    return max(0, badge.cost.of[kind] - me.off[badge.type].of[kind])


def points_added(badge: Badge, me: Explorer) -> int:
    points = badge.points + me.extra[badge.type]
    if badge.rewards != NONE:
        points += me.owned[badge.rewards] + int(counts_as(badge.type, badge.rewards))
    return points


def affords(badge: Badge, me: Explorer, more_sun: int) -> bool:
    stock = me.stock
    return (
        price(badge, me, SUN) <= stock.of[SUN] + more_sun
        and price(badge, me, 1) <= stock.of[1]
        and price(badge, me, 2) <= stock.of[2]
    )


def can_fuse(box: Box, me: Explorer, more_sun: int) -> bool:
    cost, stock = box.fuse_cost, me.stock
    return cost.of[SUN] <= stock.of[SUN] + more_sun and cost.of[1] <= stock.of[1] and cost.of[2] <= stock.of[2]


def crystals(me: Explorer) -> int:
    return me.stock.of[0] + me.stock.of[1] + me.stock.of[2]


def holds(p: Position, seat: int, badge: int) -> bool:
    return p.where[badge] >= SECRET and p.where[badge] % SEATS == seat


def has_rocket(box: Box, rockets: int, place: int) -> bool:
    return rockets >> box.stop[place] & 1 == 1


def fare(box: Box, rockets: int, place: int) -> int:
    return box.fare[rockets][box.stop[place]]


def flown(box: Box, rockets: int, place: int) -> int:
    stop = box.stop[place]
    return rockets ^ 1 << stop | 1 << box.landing[rockets][stop]


def all_advanced(rockets: int) -> int:
    return (rockets << 1 | rockets >> PLACES - 1) % FLEETS


def place_in_round(box: Box, p: Position, seat: int) -> int:
    return seat - box.first if seat >= box.first else seat - box.first + p.players


def round_of(p: Position) -> int:
    return (p.turn + p.players - 1) // p.players


def most_points(p: Position, but: int) -> int:
    most = 0
    for seat in range(p.players):
        if seat != but:
            most = max(most, p.seats[seat].points)
    return most


def donors(p: Position, seat: int, kind: int) -> int:
    """One bit for each."""
    most, found = 1, 0
    for other in range(p.players):
        most = max(most, p.seats[other].stock.of[kind])
    for other in range(p.players):
        if other != seat and p.seats[other].stock.of[kind] == most:
            found |= 1 << other
    return found


def to_be_had(p: Position, seat: int, kind: int) -> bool:
    return p.supply.of[kind] > 0 or donors(p, seat, kind) != 0


def bonus_sun(p: Position, seat: int, place: int) -> int:
    """What Scout would add to the seat's means on a visit."""
    return int(place == p.scout and p.controller == seat and to_be_had(p, seat, SUN))
