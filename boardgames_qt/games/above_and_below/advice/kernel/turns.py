"""A turn's work and free actions, and whose turn is next."""

from boardgames_qt.games.above_and_below.advice.kernel.box import CIDER, NONE, SCHOOL, WILFUL, Box
from boardgames_qt.games.above_and_below.advice.kernel.exploring import descend
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    ACCEPT,
    ACT,
    ATTEND,
    BID,
    BUILD,
    COAX,
    DONE,
    EXPLORE,
    GATHER,
    HAGGLE,
    HARVEST,
    HARVESTING,
    LABOUR,
    LABOURING,
    LAST_GOODS,
    MORNING,
    NEWCOMER,
    PASS,
    PAYING,
    PLACE,
    POOL,
    RAISE,
    REFILL,
    REFRESH,
    REFUSE,
    REST,
    ROUND,
    ROW,
    SALE,
    SCORE,
    SELL,
    TRAIN,
    TURN,
    UNDERNEATH,
    Position,
    join,
    join_in_order,
    leave,
    pop,
    push,
    verb_of,
    what_of,
    who_of,
)
from boardgames_qt.games.above_and_below.advice.kernel.village import assign, gain, lose, place, price, take_recruit
from boardgames_qt.native.primitives import clear

CAT_OBEYS = 3


def give_order(box: Box, p: Position, step: int, move: int) -> None:
    """At a step that puts villagers to work."""
    verb = verb_of(move)
    if verb == PASS:
        p.villages[p.active].passed = 1
    elif verb == DONE:
        if step == GATHER:
            descend(box, p)
    elif verb > LABOUR:
        push(p, step, 0, 0)
        _free_action(box, p, move)
    elif box.villagers[who_of(move)].quirk == WILFUL:
        push(p, step, 0, 0)
        push(p, COAX, 0, move)
    else:
        _work(box, p, move)


def coax(box: Box, p: Position, order: int, roll: int) -> None:
    """The step at which the order was given is on top of the agenda."""
    village = p.villages[p.active]
    if roll >= CAT_OBEYS:
        pop(p)
        _work(box, p, order)
        return
    assign(box, village, who_of(order))
    if p.party.count == 1:
        join_in_order(village.ready, p.party.names[0])
        clear(p.party)
        p.agenda[p.steps - 1].kind = ACT


def _work(box: Box, p: Position, move: int) -> None:
    village, verb, name, what = p.villages[p.active], verb_of(move), who_of(move), what_of(move)
    if verb == EXPLORE:
        leave(village.ready, name)
        join(p.party, name)
        push(p, GATHER, 0, 0)
        return
    assign(box, village, name)
    if verb == BUILD:
        push(p, RAISE, 0, what)
        push(p, PAYING, 0, price(box, name, what))
    elif verb == TRAIN:
        push(p, PAYING, 0, take_recruit(box, p, what))
        if village.powers[SCHOOL]:
            join_in_order(village.ready, what)
        else:
            join(village.exhausted, what)
    elif verb == HARVEST:
        p.stock[what] -= 1
        p.refreshed = 0
        gain(village, box.buildings[what].good, 1)
        push(p, HARVESTING, 0, 0)
    else:
        village.coins += 1
        gain(village, CIDER, p.cider)
        p.cider = 0
        push(p, LABOURING, 0, 0)


def _free_action(box: Box, p: Position, move: int) -> None:
    village, verb, what = p.villages[p.active], verb_of(move), what_of(move)
    if verb == PLACE:
        place(village, what)
    elif verb == REFRESH:
        _put_back(box, p, what)
        p.refreshed = 1
        push(p, REFILL, what, 0)
        push(p, PAYING, 0, box.refresh_cost)
    elif verb == BID:
        p.villages[who_of(move)].offered = what
        push(p, HAGGLE, who_of(move), what)
    else:
        village.on_sale = what if verb == SELL else NONE


def _put_back(box: Box, p: Position, kind: int) -> None:
    depth = UNDERNEATH
    for card in range(box.cards):
        depth += int(box.buildings[card].kind == kind and p.where[card] >= UNDERNEATH)
    for at in range(ROW):
        if p.rows[kind][at]:
            p.where[p.rows[kind][at] - 1], p.rows[kind][at] = depth, 0
            p.decks[kind] += 1
            depth += 1


def gap_in_row(p: Position, kind: int) -> int:
    for at in range(ROW):
        if not p.rows[kind][at]:
            return at
    return NONE


def deal(box: Box, p: Position, kind: int, card: int) -> None:
    if p.where[card] != POOL:
        for other in range(box.cards):
            if box.buildings[other].kind == kind and p.where[other] > UNDERNEATH:
                p.where[other] -= 1
    p.where[card] = 0
    p.rows[kind][gap_in_row(p, kind)] = card + 1
    p.decks[kind] -= 1


def gap_in_recruits(box: Box, p: Position) -> int:
    for at in range(box.places):
        if not p.recruits[at]:
            return at
    return NONE


def haggle(box: Box, p: Position, seller: int, coins: int, move: int) -> None:
    verb = verb_of(move)
    if verb == ACCEPT:
        push(p, SALE, seller, coins)
        push(p, PAYING, 1 - box.trades_in_drinks, coins)
        p.asked = 0
    elif verb == REFUSE:
        p.asked = 0
    else:
        if coins == p.asked:
            p.villages[seller].offered = what_of(move)
        else:
            p.asked = what_of(move)
        push(p, HAGGLE, seller, what_of(move))


def sell(p: Position, seller: int, coins: int) -> None:
    village = p.villages[seller]
    item, village.on_sale = village.on_sale, NONE
    village.coins += coins
    lose(village, item)
    gain(p.villages[p.active], item, 1)


def next_turn(box: Box, p: Position, first: int) -> None:
    for offset in range(p.players):
        seat = (first + offset) % p.players
        if not p.villages[seat].passed:
            p.turn += 1
            p.active, p.refreshed = seat, 0
            for other in range(p.players):
                p.villages[other].offered = 0
            push(p, TURN, (seat + 1) % p.players, 0)
            push(p, ACT, 0, 0)
            return
    _end_round(box, p)


def _end_round(box: Box, p: Position) -> None:
    last = p.round == box.rounds
    push(p, SCORE if last else ROUND, 0, 0)
    if not last:
        push(p, MORNING, 0, 0)
    for offset in range(p.players - 1, -1, -1):
        push(p, LAST_GOODS if last else REST, 0, 0)
        push(p, ATTEND, (p.leader + offset) % p.players, 0)
    if not last:
        p.cider, waiting = 1, 0
        for at in range(box.places):
            name, p.recruits[at] = p.recruits[at], 0
            if name:
                p.recruits[waiting] = name
                waiting += 1
        push(p, NEWCOMER, 0, 0)
