"""Making a move, and running the agenda on to the next."""

from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, lot
from boardgames_qt.games.above_and_below.advice.kernel.box import CAVES, CIDER, NONE, POTION, VILLAGERS, Box
from boardgames_qt.games.above_and_below.advice.kernel.exploring import (
    choose,
    go_on,
    injure,
    settle,
    tally_waits,
    turn_to,
    was_met,
)
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    ARRIVE,
    ATTEND,
    CHOOSING,
    COAX,
    DEAL,
    DONE,
    EXERT,
    HAGGLE,
    HARVESTING,
    IN_COINS,
    INJURY,
    LABOURING,
    LAST_GOODS,
    MEET,
    MORNING,
    NEWCOMER,
    ONWARD,
    OPEN,
    PASS,
    PAY,
    PAYING,
    PICK,
    PLACE,
    POOL,
    RAISE,
    REFILL,
    REROLL,
    REST,
    ROLL,
    ROUND,
    SALE,
    SETTLE,
    TALLY,
    THROW,
    TURN,
    UNDERNEATH,
    Position,
    Step,
    join,
    move_of,
    place_in,
    pop,
    push,
    top,
    verb_of,
    what_of,
    who_of,
)
from boardgames_qt.games.above_and_below.advice.kernel.resting import begin_round, fill_beds, morning, rest_waits, tend
from boardgames_qt.games.above_and_below.advice.kernel.turns import (
    coax,
    deal,
    gap_in_recruits,
    gap_in_row,
    give_order,
    haggle,
    next_turn,
    sell,
)
from boardgames_qt.games.above_and_below.advice.kernel.village import (
    erect,
    gain,
    holds_goods,
    lose,
    place,
    spare_drinks,
)
from boardgames_qt.native.primitives import clone

CARDS, NEWCOMERS, PAGES, DICE = 0, 1, 2, 8
"""Streams of lots. The last two have one for each seat."""
TRIES = 8


def play(box: Box, p: Position, move: int) -> None:
    step = clone(p.agenda[p.steps - 1])
    pop(p)
    if step.kind == SETTLE:
        settle(box, p, step.who)
    elif step.kind >= COAX:
        _befall(box, p, step, what_of(move))
    elif step.kind <= LABOURING:
        give_order(box, p, step.kind, move)
    elif step.kind == HAGGLE:
        haggle(box, p, step.who, step.number, move)
    else:
        _decide(box, p, step, verb_of(move), who_of(move), what_of(move))
    while p.steps and not _waits(box, p):
        step = clone(p.agenda[p.steps - 1])
        pop(p)
        _run(box, p, step)
    p.actor = _actor(p)


def pay_plainly(box: Box, p: Position) -> None:
    """Settle any price that is owed, with drinks only where the coins fall short."""
    village = p.villages[p.active]
    while top(p) == PAYING:
        drink = CIDER if village.hand[CIDER] else POTION
        play(box, p, move_of(PAY, 0, IN_COINS if village.coins >= p.agenda[p.steps - 1].number else drink))


def _actor(p: Position) -> int:
    if not p.steps:
        return OVER
    step = p.agenda[p.steps - 1]
    if step.kind >= COAX:
        return UNVEILING if step.kind == SETTLE else CHANCE
    return step.who if step.kind == HAGGLE and step.number != p.asked else p.active


def _decide(box: Box, p: Position, step: Step, verb: int, name: int, what: int) -> None:
    village = p.villages[p.active]
    if step.kind == PAYING:
        if what == IN_COINS:
            village.coins -= step.number
        else:
            lose(village, what)
            push(p, PAYING, 0, step.number - 1)
    elif step.kind == CHOOSING:
        choose(box, p, what)
    elif step.kind == INJURY:
        injure(p, name)
    elif step.kind == PICK:
        gain(village, what, 1)
    elif verb == DONE:
        if step.kind == REST:
            fill_beds(box, p)
    elif verb != PASS:
        push(p, step.kind, 0, 0)
        if verb == PLACE:
            place(village, what)
        elif verb == EXERT:
            join(p.page.exerted, name)
        elif verb == REROLL:
            p.page.rerolls -= 1
            p.page.rerolled |= 1 << name
            push(p, THROW, place_in(p.party, name), 1)
        else:
            tend(p, verb, name)


def _befall(box: Box, p: Position, step: Step, what: int) -> None:
    if step.kind == COAX:
        coax(box, p, step.number, what)
    elif step.kind == THROW:
        p.page.dice[step.who] = what
        if step.number > 1:
            push(p, THROW, step.who + 1, step.number - 1)
    elif step.kind == MEET:
        p.unmet -= 1
        p.page.rerolls = p.villages[p.active].rerolls
        turn_to(box, p, what, 0)
    elif step.kind == REFILL:
        deal(box, p, step.who, what)
        push(p, REFILL, step.who, 0)
    else:
        p.recruits[gap_in_recruits(box, p)] = what + 1
        p.newcomers -= 1 << what
        push(p, NEWCOMER, 0, 0)


def has_crop(box: Box, p: Position) -> bool:
    ripe = 0
    for card in range(box.farms):
        ripe += int(p.where[card] == p.active + 1 and p.stock[card] > 0)
    return ripe > 0


def _waits(box: Box, p: Position) -> bool:
    step, village = p.agenda[p.steps - 1], p.villages[p.active]
    if step.kind == HARVESTING:
        return holds_goods(box, village) or (village.ready.count > 0 and has_crop(box, p))
    if step.kind == LABOURING:
        return village.ready.count > 0
    if step.kind == PAYING:
        return step.number > 0 and step.who == 0 and spare_drinks(village) > 0
    if step.kind == TALLY:
        return tally_waits(box, p)
    if step.kind == REST:
        return rest_waits(box, p)
    if step.kind == LAST_GOODS:
        return holds_goods(box, village)
    if step.kind == REFILL:
        return p.decks[step.who] > 0 and gap_in_row(p, step.who) != NONE
    if step.kind == NEWCOMER:
        return p.newcomers > 0 and gap_in_recruits(box, p) != NONE
    return step.kind <= SETTLE


def _run(box: Box, p: Position, step: Step) -> None:
    if step.kind == TURN:
        next_turn(box, p, step.who)
    elif step.kind == PAYING:
        p.villages[p.active].coins -= step.number
    elif step.kind == RAISE:
        erect(box, p, step.number)
    elif step.kind == ONWARD:
        go_on(box, p, step.number, step.who)
    elif step.kind == SALE:
        sell(p, step.who, step.number)
    elif step.kind == ATTEND:
        p.active = step.who
    elif step.kind == REST:
        fill_beds(box, p)
    elif step.kind == MORNING:
        morning(box, p)
    elif step.kind == ROUND:
        begin_round(p)
        push(p, TURN, p.leader, 0)


def turned_up(box: Box, p: Position, world: int) -> int:
    """A villager's die goes by the round, so that it falls alike whoever else is in the party."""
    step = p.agenda[p.steps - 1]
    if step.kind == REFILL:
        return move_of(DEAL, 0, _next_card(box, p, step.who, world))
    if step.kind == NEWCOMER:
        return move_of(ARRIVE, 0, _next_newcomer(p, world))
    if step.kind == MEET:
        return move_of(OPEN, 0, _next_page(box, p, world))
    name, occasion = who_of(step.number), 1
    if top(p) == THROW:
        name = 1 * p.party.names[step.who]
        sequel = max(0, p.page.encounter - box.openings + 1)
        occasion = 2 + sequel * 4 + (1 + p.page.rerolls % 3 if p.page.dice[step.who] else 0)
    return move_of(ROLL, 0, 1 + lot(world, DICE + p.active, (occasion * 16 + p.round) * VILLAGERS + name) % 6)


def _next_card(box: Box, p: Position, kind: int, world: int) -> int:
    found, highest = 0, -2
    for card in range(box.cards):
        if box.buildings[card].kind == kind and POOL <= p.where[card] <= UNDERNEATH:
            height = lot(world, CARDS, card) if p.where[card] == POOL else -1
            if height > highest:
                found, highest = card, height
    return found


def _next_newcomer(p: Position, world: int) -> int:
    found, highest = 0, -1
    for name in range(VILLAGERS):
        if p.newcomers >> name & 1 and lot(world, NEWCOMERS, name) > highest:
            found, highest = name, lot(world, NEWCOMERS, name)
    return found


def _next_page(box: Box, p: Position, world: int) -> int:
    page, occasion = 0, p.round * 64 + p.villages[p.active].owned[CAVES]
    for attempt in range(TRIES):
        page = lot(world, PAGES + p.active, occasion * TRIES + attempt) % box.openings
        if not was_met(p, page):
            break
    while was_met(p, page):
        page = (page + 1) % box.openings
    return page


def clock(box: Box, p: Position) -> int:
    return p.turn


def lap(box: Box, p: Position) -> int:
    playing = 0
    for seat in range(p.players):
        playing += 1 - p.villages[seat].passed
    return max(1, playing)
