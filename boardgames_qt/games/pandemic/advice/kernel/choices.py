"""The legal moves, in the groups that a search takes or leaves."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.model import can_play
from boardgames_qt.games.pandemic.advice.kernel.moves import (
    AIRLIFT,
    BUILD,
    CHARTER,
    CURE,
    DIRECT,
    DISCARD,
    DRIVE,
    EVENT,
    FLY,
    GATHER,
    GRANT,
    PASS,
    RAZE,
    REMOVE,
    SHARE,
    SHUTTLE,
    STACK,
    STORE,
    TREAT,
    Moves,
    offer,
    seat_of,
    taker_of,
    thing_of,
    verb_of,
)
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    BUILDER,
    CITIES,
    CURING,
    DISCARDED,
    DISPATCHER,
    EVENTS,
    FLYING,
    GRANTING,
    INFECTED,
    LIFTING,
    NONE,
    PEEKED,
    PLANNER,
    RAZING,
    REMOVING,
    RESEARCHER,
    SEATS,
    SHEDDING,
    STACKING,
    STORED,
    Box,
    Position,
    cubes,
    holder,
    step,
)
from boardgames_qt.native.layouts import Byte, Int, layout
from boardgames_qt.native.primitives import new


@layout
class Targets(Structure):
    """The cities to offer where the rules allow any."""

    count: Int
    cities: Annotated[list[Byte], CITIES]


def list_targets(box: Box, p: Position, targets: Targets, everywhere: bool) -> None:
    """Unless `everywhere`: the stations, the pawns, the cities in trouble, and where a card could change hands."""
    targets.count = 0
    for city in range(box.cities):
        colour = box.colour[city]
        wanted = everywhere or p.station[city] != 0 or p.cubes[city] & 0b10101010 != 0
        wanted = wanted or (p.place[city] < SEATS and not p.cured[colour] and p.held[p.place[city]][colour] < 3)
        if wanted or _has_pawn(box, p, city):
            targets.cities[targets.count] = city
            targets.count += 1


def list_legal(box: Box, p: Position, moves: Moves) -> None:
    """Every move of the decision at hand."""
    targets, now = new(Targets), step(p)
    list_targets(box, p, targets, True)
    if now == ACTING:
        list_deeds(box, p, moves)
        for pawn in range(box.players):
            if pawn == p.active or box.ability[p.active] == DISPATCHER:
                list_walks(box, p, pawn, moves)
                list_flights(box, p, pawn, targets, moves)
    list_follow_ups(box, p, targets, moves)
    if p.task == NONE:
        for event in range(box.cities, box.cards):
            if can_play(box, p, event):
                offer(moves, EVENT, 0, event)
        if now != SHEDDING:
            offer(moves, PASS, 0, 0)


def list_deeds(box: Box, p: Position, moves: Moves) -> None:
    """The actions other than moving."""
    seat = p.active
    here = p.pawns[seat]
    for colour in range(box.colours):
        if cubes(p, here, colour):
            offer(moves, TREAT, 0, colour)
        if p.station[here] and can_cure(box, p, colour):
            offer(moves, CURE, 0, colour)
    if not p.station[here] and (p.place[here] == seat or box.ability[seat] == BUILDER):
        offer(moves, BUILD, 0, 0)
    for other in range(box.players):
        if other != seat and p.pawns[other] == here:
            _list_gifts(box, p, seat, other, moves)
            _list_gifts(box, p, other, seat, moves)
    if box.ability[seat] == PLANNER and not p.size[STORED + seat]:
        for event in range(box.cities, box.cards):
            if p.place[event] == DISCARDED:
                offer(moves, STORE, 0, event)


def can_cure(box: Box, p: Position, colour: int) -> bool:
    """Whether the active player has the cards."""
    return not p.cured[colour] and p.held[p.active][colour] >= box.cure_cost[p.active]


def list_walks(box: Box, p: Position, pawn: int, moves: Moves) -> None:
    """The journeys that cost no card."""
    here = p.pawns[pawn]
    for at in range(box.degree[here]):
        offer(moves, DRIVE, pawn, box.neighbours[here][at])
    if p.station[here]:
        for city in range(box.cities):
            if p.station[city] and city != here:
                offer(moves, SHUTTLE, pawn, city)
    if box.ability[p.active] == DISPATCHER:
        for other in range(box.players):
            if p.pawns[other] != here:
                offer(moves, GATHER, pawn, p.pawns[other])


def list_flights(box: Box, p: Position, pawn: int, targets: Targets, moves: Moves) -> None:
    seat, here = p.active, p.pawns[pawn]
    for card in range(box.cities):
        if p.place[card] == seat and card != here:
            offer(moves, DIRECT, pawn, card)
    if p.place[here] == seat:
        _list_destinations(CHARTER, pawn, here, targets, moves)
    if box.ability[seat] == BUILDER and p.station[here] and not p.flown and p.size[seat] > p.held[seat][EVENTS]:
        _list_destinations(FLY, 0, here, targets, moves)


def list_follow_ups(box: Box, p: Position, targets: Targets, moves: Moves) -> None:
    """The answers to whatever interrupts the phase, other than playing an event."""
    now = step(p)
    if now == LIFTING:
        for pawn in range(box.players):
            _list_destinations(AIRLIFT, pawn, p.pawns[pawn], targets, moves)
    elif now == GRANTING:
        for at in range(targets.count):
            if not p.station[targets.cities[at]]:
                offer(moves, GRANT, 0, targets.cities[at])
    elif now in (CURING, FLYING, SHEDDING):
        seat = p.crowded if now == SHEDDING else p.active
        for card in range(box.cards if now == SHEDDING else box.cities):
            if p.place[card] == seat and (now != CURING or box.colour[card] == p.subject):
                offer(moves, DISCARD, seat, card)
    else:
        for city in range(box.cities):
            if now == RAZING and p.station[city] and city != p.subject:
                offer(moves, RAZE, 0, city)
            elif now == REMOVING and p.height[city] == INFECTED:
                offer(moves, REMOVE, 0, city)
            elif now == STACKING and p.height[city] == PEEKED and not _is_named(p, city):
                offer(moves, STACK, 0, city)


def spare_events(box: Box, p: Position, moves: Moves) -> None:
    """Take out the discards of events that could be played instead, if any other is left."""
    kept = 0
    for at in range(moves.count if step(p) == SHEDDING else 0):
        card = thing_of(moves.items[at])
        if card < box.cities or not can_play(box, p, card):
            moves.items[kept] = moves.items[at]
            kept += 1
    if kept:
        moves.count = kept


def concerns(p: Position, made: int) -> int:
    """The seat whose pawn or card a move uses, where that need not be the chooser's own. Otherwise SEATS."""
    verb = verb_of(made)
    if verb == EVENT:
        return holder(p, thing_of(made))
    if verb == SHARE:
        return seat_of(made) + taker_of(made) - p.active
    return seat_of(made) if DRIVE <= verb <= GATHER or verb == AIRLIFT else SEATS


def _list_destinations(verb: int, pawn: int, here: int, targets: Targets, moves: Moves) -> None:
    for at in range(targets.count):
        if targets.cities[at] != here:
            offer(moves, verb, pawn, targets.cities[at])


def _list_gifts(box: Box, p: Position, giver: int, taker: int, moves: Moves) -> None:
    here, generous = p.pawns[giver], box.ability[giver] == RESEARCHER
    for card in range(0 if generous else here, box.cities if generous else here + 1):
        if p.place[card] == giver:
            offer(moves, SHARE, giver + SEATS * taker, card)


def _has_pawn(box: Box, p: Position, city: int) -> bool:
    found = False
    for seat in range(box.players):
        found |= p.pawns[seat] == city
    return found


def _is_named(p: Position, city: int) -> bool:
    found = False
    for at in range(p.owed):
        found |= p.forecast[at] == city
    return found
