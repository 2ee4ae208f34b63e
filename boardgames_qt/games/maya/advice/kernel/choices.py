"""The moves worth a look."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.maya.advice.kernel.appeal import best_sowing, expansion_appeal, planting_appeal
from boardgames_qt.games.maya.advice.kernel.position import (
    ACTING,
    ADD,
    ADDING,
    BARE,
    BYTE,
    DONE,
    EXPAND,
    FIELD,
    FREE,
    OFF,
    OPEN,
    PLANT,
    SOW,
    SOWING,
    SPEND,
    TEMPLE,
    Box,
    Flood,
    Position,
    chain_crop,
    lone,
    lowest,
    move_of,
    sites_beside,
)
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import new

STARTS, LATE_STARTS, EXPANSIONS = 14, 28, 9
"""How many spaces are offered. A chain can begin at its best tile that touches anything, so few starts are needed."""


@layout
class Shortlist(Structure):
    count: Int
    spaces: Annotated[list[Int], LATE_STARTS + 1]
    appeals: Annotated[list[Real], LATE_STARTS + 1]


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    seat = p.seats[p.active]
    if p.step == ACTING:
        _list_actions(box, p, moves)
    elif p.step == ADDING:
        _list_additions(box, p, moves)
    else:
        for tile in range(2 * box.crops):
            if seat.rack[tile] and p.step == SOWING:
                offer(moves, move_of(SOW, tile, 0))
            elif seat.rack[tile] and not (tile % 2 and seat.rack[tile - 1]):
                offer(moves, move_of(SPEND, tile, 0))


def _list_actions(box: Box, p: Position, moves: Moves) -> None:
    starts, expansions, outposts, seat = new(Shortlist), new(Shortlist), new(Shortlist), p.seats[p.active]
    wanted = STARTS if seat.stacked and not p.last_round else LATE_STARTS
    for space in range(box.spaces):
        if p.on[space] != FREE:
            continue
        if seat.held and _touches_anything(box, p, space):
            _enter(starts, wanted, space, planting_appeal(box, p, best_sowing(box, p, space), space))
        sites = sites_beside(box, p, space)
        if lone(sites) and p.cities[lowest(sites)].stage == OPEN:
            _enter(expansions, EXPANSIONS, space, expansion_appeal(box, p, space))
        elif lone(sites) and box.outposts and not expansions.count:
            _enter(outposts, EXPANSIONS, space, expansion_appeal(box, p, space))
    _offer_all(starts, PLANT, moves)
    if expansions.count:
        _offer_all(expansions, EXPAND, moves)
    elif outposts.count:
        _offer_all(outposts, EXPAND, moves)
    else:
        offer(moves, move_of(EXPAND, 0, OFF))


def _touches_anything(box: Box, p: Position, space: int) -> bool:
    for side in range(6):
        on = p.on[box.neighbours[space][side]]
        if on >= FIELD or (on >= TEMPLE and p.cities[on - TEMPLE].stage != BARE):
            return True
    return False


def _enter(best: Shortlist, wanted: int, space: int, appeal: float) -> None:
    at = 1 * best.count
    while at and best.appeals[at - 1] < appeal:
        best.spaces[at], best.appeals[at] = best.spaces[at - 1], best.appeals[at - 1]
        at -= 1
    best.spaces[at], best.appeals[at], best.count = space, appeal, min(wanted, best.count + 1)


def _offer_all(best: Shortlist, verb: int, moves: Moves) -> None:
    for at in range(best.count):
        offer(moves, move_of(verb, 0, best.spaces[at]))


def _list_additions(box: Box, p: Position, moves: Moves) -> None:
    """In the last round, a chain does not stop while it can score more without touching a city."""
    seat, single, flood, may_stop = p.seats[p.active], 2 * chain_crop(p), new(Flood), True
    for at in range(p.laid if seat.rack[single] or seat.rack[single + 1] else 0):
        for side in range(6):
            space = box.neighbours[p.chain[at] & BYTE][side]
            if p.on[space] == FREE and not flood.met[space]:
                flood.met[space] = 1
                if p.last_round and not sites_beside(box, p, space):
                    may_stop = False
                for tile in range(single, single + 2):
                    if seat.rack[tile]:
                        offer(moves, move_of(ADD, tile, space))
    if may_stop:
        offer(moves, move_of(DONE, 0, 0))
