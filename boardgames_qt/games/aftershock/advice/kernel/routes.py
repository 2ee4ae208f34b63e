"""The ways out of the epicentre, as the rules find them.

A route's number has a digit for each stop, the first lowest: one more than its rank among the areas not yet stopped at.
Each digit's base is one less than the last's, which lets ten stops fit in a move.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.aftershock.advice.kernel.position import AREAS, FLEE, NONE, Box, Position
from boardgames_qt.native.layouts import Int, Long, layout
from boardgames_qt.native.primitives import new

MOST_WAYS = 192
BITS, GUARDS = 5, 0b10000_10000_10000_10000_10000
"""A bill has five bits for what each seat is paid. The top one of each is spare, so that two compare at once."""


@layout
class Way(Structure):
    number: Long
    unit: Long
    """What the next digit is multiplied by."""
    length: Int
    stops: Int
    """A bit for each."""
    here: Int
    bill: Int
    price: Int
    kept: Int


@layout
class Ways(Structure):
    count: Int
    items: Annotated[list[Way], MOST_WAYS]


def offer_routes(box: Box, p: Position, moves: Moves) -> bool:
    """Those that the actor can pay for. Returns whether any is free."""
    ways, free = new(Ways), False
    ways.count, ways.items[0].here, ways.items[0].unit = 1, p.epicentre, 1
    for due in range(min(AREAS, p.seats[p.actor].money) + 1):
        at = 0
        while at < ways.count:
            way = ways.items[at]
            if way.price == due and not _is_beaten(ways, way):
                way.kept = 1
                if at:
                    offer(moves, FLEE + way.number)
                    free = free or due == 0
                if ways.count + AREAS > MOST_WAYS:
                    return free
                _go_on(box, p, ways, way)
            at += 1
    return free


def _is_beaten(ways: Ways, way: Way) -> bool:
    for at in range(ways.count):
        other = ways.items[at]
        if other.kept and other.here == way.here and ((way.bill | GUARDS) - other.bill) & GUARDS == GUARDS:
            return True
    return False


def _go_on(box: Box, p: Position, ways: Ways, way: Way) -> None:
    for each in range(box.degree[way.here]):
        there = box.neighbours[way.here][each]
        owner = p.bridges[box.link[way.here][there]]
        if owner == NONE or there == p.epicentre or way.stops >> there & 1:
            continue
        digit, longer = 1, ways.items[ways.count]
        for area in range(there):
            digit += 1 - (way.stops >> area & 1)
        ways.count += 1
        longer.number, longer.unit = way.number + digit * way.unit, way.unit * (AREAS + 1 - way.length)
        longer.length, longer.stops, longer.here = way.length + 1, way.stops | 1 << there, there
        longer.bill, longer.price = way.bill, way.price
        if owner != p.actor:
            longer.bill += 1 << BITS * owner
            longer.price += 1


def travel(box: Box, p: Position, number: int) -> None:
    """Take one of the actor's meeples along a route, paying its tolls."""
    here, stops, base = 1 * p.epicentre, 0, AREAS + 1
    while number:
        digit, there = number % base, -1
        number, base = number // base, base - 1
        while digit:
            there += 1
            digit -= 1 - (stops >> there & 1)
        p.seats[p.actor].money -= 1
        p.seats[p.bridges[box.link[here][there]]].money += 1
        here, stops = there, stops | 1 << there
    p.people[here][p.actor] += 1
