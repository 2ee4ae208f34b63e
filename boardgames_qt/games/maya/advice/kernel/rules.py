"""The rules, move for move."""

from boardgames_qt.contest.kernel.terms import CHANCE, OVER, lot
from boardgames_qt.games.maya.advice.kernel.position import (
    ACTING,
    ADD,
    BYTE,
    DONE,
    DRAW,
    DRAWING,
    EXPAND,
    FULL_AND_SECOND,
    LOWER,
    NOTHING,
    OFF,
    OPEN,
    PAID,
    PLANT,
    SOW,
    SOWING,
    SPENDING,
    SPLIT_UP,
    TOP,
    TOPPING,
    Box,
    City,
    Position,
    build,
    chain_head,
    lay,
    lowest,
    move_of,
    sites_beside,
)
from boardgames_qt.native.primitives import clear

HALF_A_MARGIN = 8


def play(box: Box, p: Position, move: int) -> None:
    verb, tile, space, seat = move >> 16, move >> 8 & BYTE, move & BYTE, p.seats[p.active]
    if verb == PLANT:
        p.step, p.target = SOWING, space
    elif verb == SOW:
        lay(box, p, tile, p.target)
    elif verb == ADD:
        lay(box, p, tile, space)
    elif verb == DONE:
        harvest(box, p)
    elif verb == EXPAND:
        p.step, p.target = SPENDING if seat.held else TOPPING, space
    elif verb == DRAW:
        seat.stack[tile] -= 1
        seat.stacked -= 1
        seat.rack[tile] += 1
        seat.held += 1
        p.due -= 1
    else:
        spend(box, p, tile)
    if p.step == DRAWING and not p.due:
        _end_turn(box, p)
    else:
        p.actor = CHANCE if p.step >= TOPPING else 1 * p.active


def harvest(box: Box, p: Position) -> None:
    """Score the chain's group, and found the temples that it touches."""
    p.seats[p.active].points += p.weight[chain_head(p)]
    for at in range(p.laid):
        sites = sites_beside(box, p, p.chain[at] & BYTE)
        while sites:
            p.cities[lowest(sites)].stage = OPEN
            sites &= sites - 1
    clear(p.chain)
    p.laid, p.step = 0, DRAWING


def spend(box: Box, p: Position, tile: int) -> None:
    seat = p.seats[p.active]
    if seat.held:
        seat.rack[tile] -= 1
        seat.held -= 1
    else:
        seat.stack[tile] -= 1
        seat.stacked -= 1
    if p.target != OFF:
        build(box, p, p.target)
    p.step, p.target, p.due = DRAWING, 0, min(1 * box.draw, box.rack_limit - seat.held, 1 * seat.stacked)


def _end_turn(box: Box, p: Position) -> None:
    for site in range(box.sites):
        if p.cities[site].stage == OPEN and not p.cities[site].gaps:
            _pay(box, p, p.cities[site], 100)
    following = (p.active + 1) % p.players
    if not p.seats[p.active].held and not p.seats[p.active].stacked:
        p.last_round = 1
    if not p.last_round or (box.finish_round and following != p.first):
        p.turn += 1
        p.active, p.actor, p.step = following, following, ACTING
        return
    for site in range(box.sites):
        if p.cities[site].stage == OPEN:
            _pay(box, p, p.cities[site], box.open_percent)
    p.actor = OVER


def _pay(box: Box, p: Position, city: City, percent: int) -> None:
    for seat in range(p.players):
        p.seats[seat].points += award(box, p, city, seat) * percent // 100
    clear(city)
    city.stage = PAID


def award(box: Box, p: Position, city: City, seat: int) -> int:
    """What the seat would get if the city were enclosed now."""
    mine, place, level, least_ahead, most = city.crops[seat], 0, 0, 999, 0
    for other in range(p.players):
        crops = 1 * city.crops[other]
        most = max(most, crops)
        if crops > mine:
            place, least_ahead = place + 1, min(least_ahead, crops)
        elif crops == mine:
            level += 1
    if not mine or (level > 1 and box.ties == NOTHING):
        return 0
    if box.ties == FULL_AND_SECOND and least_ahead == most:
        place = 1
    elif box.ties == LOWER and level > 1:
        place += 1
    if place > 1:
        return 0
    pool = 1 * (box.second[city.size] if place else box.first[city.size])
    if box.ties > SPLIT_UP or level == 1:
        return pool
    if not place:
        pool += box.second[city.size]
    return (pool + (level - 1 if box.ties == SPLIT_UP else 0)) // level


def turned_up(box: Box, p: Position, world: int) -> int:
    seat = p.seats[p.active]
    tile, left = 0, lot(world, p.active, seat.stacked) % seat.stacked
    while left >= seat.stack[tile]:
        tile, left = tile + 1, left - seat.stack[tile]
    return move_of(TOP if p.step == TOPPING else DRAW, tile, 0)


def clock(box: Box, p: Position) -> int:
    return p.turn


def lap(box: Box, p: Position) -> int:
    return p.players


def share(box: Box, p: Position, seat: int) -> float:
    level = 0
    for other in range(p.players):
        if p.seats[other].points > p.seats[seat].points:
            return 0.0
        if p.seats[other].points == p.seats[seat].points:
            level += 1
    return 1 / level


def lead(box: Box, p: Position, seat: int) -> float:
    best = 0
    for other in range(p.players):
        if other != seat:
            best = max(best, 1 * p.seats[other].points)
    return (p.seats[seat].points - best) / HALF_A_MARGIN
