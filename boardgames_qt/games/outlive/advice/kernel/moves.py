"""The moves worth trying at each step. What would spoil is spent first, and a room that is begun is filled."""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.outlive.advice.kernel.day import best_slot, strength_at
from boardgames_qt.games.outlive.advice.kernel.day_moves import (
    kinds_held,
    list_actions,
    list_aims,
    list_defences,
    list_walks,
    list_welcomes,
    offer_cards,
    offer_each,
)
from boardgames_qt.games.outlive.advice.kernel.home import held, open_rooms, owned, ready, slot_of, spoiling_water
from boardgames_qt.games.outlive.advice.kernel.night import (
    build_price,
    drawing_rooms,
    list_repairs,
    unbuilt_rooms,
    ways_to_solve,
)
from boardgames_qt.games.outlive.advice.kernel.position import (
    AIRLOCK,
    AMMO,
    AT_FEEDING,
    AT_ROOMS,
    BUILD,
    BUILDING,
    DEFENDING,
    DEPLOYING,
    EMBARKING,
    ENLISTING,
    FIRST_ROOM,
    FREE_ROOM,
    HEROES,
    HOUSE,
    KEEP,
    KEEPING,
    LEAD,
    LEADING,
    LOSE,
    LOSING,
    MATERIALS,
    MEAT,
    PASS,
    PAY,
    PAYING,
    PLACE,
    RECRUIT,
    RECYCLE,
    RECYCLES,
    ROOM_KINDS,
    ROOM_SLOTS,
    ROOMS,
    SEIZE,
    SEIZING,
    SETTLING,
    SLOT,
    SOLVE,
    SOLVING,
    SUPPLIES,
    THREATENING,
    USE,
    VISITING,
    WALKING,
    WATER,
    WELCOMING,
    WOOD,
    Box,
    Home,
    Position,
    Step,
    lowest,
    move_of,
    ones,
    simple,
)

SPARE = 2
"""Of each material, what is worth keeping for needs that have not yet come up."""
HOARD = 3
"""With so many broken items, one of them can be spared."""


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    step = p.agenda[p.depth - 1]
    kind, home = step.kind, p.homes[step.seat]
    if kind <= DEPLOYING:
        _list_set_up(box, home, step, moves)
    elif kind == WALKING:
        list_walks(box, p, step.seat, moves)
    elif kind == VISITING:
        list_actions(box, p, step, moves)
    elif kind == THREATENING:
        list_aims(box, p, home, moves)
    elif kind == DEFENDING:
        list_defences(box, p, step, moves)
    elif kind == SEIZING:
        offer_each(moves, SEIZE, kinds_held(p.homes[step.what], SUPPLIES | MATERIALS))
    elif kind == EMBARKING:
        offer(moves, simple(SLOT, best_slot(box, p, home, strength_at(box, home, step.what))))
    elif kind == WELCOMING:
        list_welcomes(box, home, moves)
    elif kind == PAYING:
        offer_each(moves, PAY, _payments(box, p, home, step.what))
    elif kind == LOSING:
        _list_losses(home, moves)
    elif kind == SOLVING:
        _list_solutions(box, p, home, moves)
    elif kind == ENLISTING:
        kinds = kinds_held(home, SUPPLIES)
        spoiling = _spoiling(box, p, home, kinds)
        offer_each(moves, RECRUIT, spoiling if spoiling else kinds)
        if not spoiling:
            offer(moves, PASS)
    elif kind == BUILDING:
        _list_work(box, p, home, moves)
    elif not list_repairs(box, home, moves) and p.round < box.rounds:
        offer(moves, PASS)


def _list_set_up(box: Box, home: Home, step: Step, moves: Moves) -> None:
    if step.kind == KEEPING:
        _list_keeps(box, home, moves)
    elif step.kind == FREE_ROOM:
        offer_cards(home, moves, BUILD, _distinct(home, unbuilt_rooms(home)))
    elif step.kind == SETTLING:
        offer_cards(home, moves, HOUSE, open_rooms(home))
        if not home.crews[lowest(open_rooms(home))]:
            offer(moves, PASS)
    elif step.kind == LEADING:
        offer(moves, simple(LEAD, home.leader_hand[0]))
        offer(moves, simple(LEAD, home.leader_hand[1]))
    else:
        starts = 1 * box.leaders[home.leader].starts
        for hero in range(step.what + 1, HEROES):
            starts &= ~(1 << home.heroes[hero])
        alike = step.what == 1 and box.strength[0] == box.strength[1]
        offer_each(moves, PLACE, starts & -starts if alike else starts)


def _list_keeps(box: Box, home: Home, moves: Moves) -> None:
    """In order of rank, so that each set of rooms is reached once, unless they were begun in another order."""
    for floor in (1 * box.cards[home.rooms[home.size - 1]].rank, 0):
        for at in range(ROOMS - 1):
            room, behind = home.room_hand[at], 0
            for other in range(ROOMS - 1):
                behind += home.room_hand[other] > 0 and box.cards[home.room_hand[other]].rank >= box.cards[room].rank
            fresh = room > 0 and room != home.room_hand[at + 1]
            if fresh and box.cards[room].rank >= floor and behind >= ROOMS - home.size:
                offer(moves, simple(KEEP, room))
        if moves.count:
            return


def _distinct(home: Home, slots: int) -> int:
    """Less any second copy that is in the same state as the first."""
    for slot in range(home.size):
        if home.rooms[slot] >= FIRST_ROOM + ROOM_KINDS:
            twin = slot_of(home, home.rooms[slot] - ROOM_KINDS)
            if twin < ROOMS and home.crews[twin] == home.crews[slot]:
                slots &= ~(1 << slot)
    return slots


def _spoiling(box: Box, p: Position, home: Home, kinds: int) -> int:
    """Of these supplies, one that is of no use after tonight."""
    if kinds >> MEAT & 1 or p.round == box.rounds:
        return kinds & -kinds
    return kinds & 1 << WATER if spoiling_water(box, home) else 0


def _payments(box: Box, p: Position, home: Home, kinds: int) -> int:
    """The one that is plainly to spare, or else all of them."""
    if p.night == AT_FEEDING:
        spoiling = _spoiling(box, p, home, kinds)
        return spoiling if spoiling else kinds
    if kinds & ~MATERIALS:
        return kinds
    best, most, later = kinds, 0, p.round < box.rounds or p.night < AT_ROOMS
    for kind in range(WOOD, AMMO):
        spare, items = home.goods[kind] - SPARE * later, 1 * home.broken
        while items:
            spare -= box.cards[lowest(items)].cost[kind]
            items &= items - 1
        for at in range(p.unsolved * later):
            spare -= box.events[p.events[at]].cost[kind]
        if kinds >> kind & 1 and spare > most:
            best, most = 1 << kind, spare
    return best


def _list_losses(home: Home, moves: Moves) -> None:
    if home.airlock:
        offer(moves, simple(LOSE, AIRLOCK))
    manned = 0
    for slot in range(home.size):
        if home.crews[slot] > 0:
            manned |= 1 << slot
    offer_cards(home, moves, LOSE, _distinct(home, manned))


def _list_solutions(box: Box, p: Position, home: Home, moves: Moves) -> None:
    for at in range(p.unsolved):
        ways = ways_to_solve(box, home, box.events[p.events[at]])
        if ways > 1:
            ways &= ~1
        while ways:
            offer(moves, move_of(SOLVE, p.events[at], lowest(ways), 0))
            ways &= ways - 1
    offer(moves, PASS)


def _list_work(box: Box, p: Position, home: Home, moves: Moves) -> None:
    """Draws come first: they cost nothing, and all that follows can allow for them."""
    drawing, last = drawing_rooms(box, home), p.round == box.rounds
    if drawing:
        offer_cards(home, moves, USE, drawing & -drawing)
        return
    rooms, begun, fillable, nearest = open_rooms(home), 0, 0, 99
    for slot in range(home.size):
        missing = box.cards[home.rooms[slot]].seats - max(0, home.crews[slot])
        if 0 < missing <= home.airlock:
            fillable |= 1 << slot
        if missing > 0 and home.crews[slot] > 0:
            begun, nearest = begun | 1 << slot, min(nearest, missing)
    if begun & fillable:
        offer_cards(home, moves, HOUSE, _distinct(home, begun & fillable))
        if last or home.airlock - nearest >= box.radiation[p.round]:
            return
    elif home.airlock:
        # A room that stays part empty only makes space in the airlock for more recruits.
        making_space = 0 if last else rooms if p.round == box.rounds - 1 else begun
        offer_cards(home, moves, HOUSE, _distinct(home, rooms & fillable | making_space))
    price, done = build_price(box, home), not (last and rooms & fillable)
    if held(home, MATERIALS) >= price:
        ahead = not last and (price < box.room_cost or not rooms)
        offer_cards(home, moves, BUILD, _distinct(home, unbuilt_rooms(home) & (ROOM_SLOTS if ahead else fillable)))
    if ready(box, home, RECYCLES):
        offer_each(moves, RECYCLE, owned(home) if last or not home.broken else 1 * home.broken)
        done = done and ones(home.broken) < HOARD
    if done:
        offer(moves, PASS)
