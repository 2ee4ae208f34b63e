"""The moves worth weighing, at every step."""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.above_and_below.advice.kernel.actions import (
    can_only_labour,
    highest_price,
    offer_actions,
    offer_companions,
)
from boardgames_qt.games.above_and_below.advice.kernel.appraisal import Appraisal, appraise
from boardgames_qt.games.above_and_below.advice.kernel.box import (
    CIDER,
    ITEMS,
    POTION,
    Box,
)
from boardgames_qt.games.above_and_below.advice.kernel.exploring import reroll_gain, shortfall, tiers_reached, total
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    ACCEPT,
    ACT,
    BED,
    CHOOSE,
    CHOOSING,
    COUNTER,
    DONE,
    EXERT,
    GATHER,
    HAGGLE,
    HARVESTING,
    HEAL,
    IN_COINS,
    INJURE,
    INJURY,
    LABOUR,
    LABOURING,
    LAST_GOODS,
    PASS,
    PAY,
    PAYING,
    PICK,
    PLACE,
    READ,
    REFUSE,
    REROLL,
    REST,
    TAKE,
    TALLY,
    WAKE,
    Crowd,
    Position,
    Village,
    bits_of,
    move_of,
)
from boardgames_qt.games.above_and_below.advice.kernel.resting import queue_by_need
from boardgames_qt.games.above_and_below.advice.kernel.village import funds
from boardgames_qt.native.primitives import new

MOST_BEDS_CHOSEN = 2


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    step, village = p.agenda[p.steps - 1], p.villages[p.active]
    if step.kind in (ACT, HARVESTING, READ, REST, LAST_GOODS):
        for good in range(box.goods):
            if village.hand[good] and village.slot[good]:
                offer(moves, move_of(PLACE, 0, good))
                return
    if step.kind == ACT:
        offer_actions(box, p, moves)
    elif step.kind == GATHER:
        offer_companions(box, p, moves)
    elif step.kind == LABOURING and can_only_labour(box, p):
        offer(moves, move_of(LABOUR, village.ready.names[0], 0))
    elif step.kind == PAYING:
        _payments(village, step.number, moves)
    elif step.kind == HAGGLE:
        _answers(box, p, step.who, step.number, moves)
    elif step.kind == REST:
        _rests(box, p, moves)
    elif step.kind == LAST_GOODS:
        offer(moves, move_of(PLACE, 0, _last_good(box, village)))
    elif CHOOSING <= step.kind <= PICK:
        _on_the_page(box, p, moves)
    else:  # More harvests or labour lose nothing by waiting for a turn of their own.
        offer(moves, move_of(PASS if step.kind == READ else DONE, 0, 0))


def _answers(box: Box, p: Position, seller: int, coins: int, moves: Moves) -> None:
    """A seller who is offered too little may ask for the least that is fair."""
    offer(moves, move_of(REFUSE, 0, 0))
    offer(moves, move_of(ACCEPT, 0, 0))
    if coins != p.asked:
        a = new(Appraisal)
        appraise(box, p, seller, a)
        fair = int(a.item[p.villages[seller].on_sale] / a.coin) + 1
        if coins < fair <= (p.asked if p.asked else highest_price(box, p)):
            offer(moves, move_of(COUNTER, 0, fair))


def _payments(village: Village, owed: int, moves: Moves) -> None:
    if village.coins >= owed:
        offer(moves, move_of(PAY, 0, IN_COINS))
    for drink in (CIDER, POTION):
        if village.hand[drink]:
            offer(moves, move_of(PAY, 0, drink))


def _on_the_page(box: Box, p: Position, moves: Moves) -> None:
    step = p.agenda[p.steps - 1]
    if step.kind == CHOOSING:
        page = box.encounters[p.page.encounter]
        for number in range(page.count):
            if page.choices[number].fee <= funds(p.villages[p.active]):
                offer(moves, move_of(CHOOSE, 0, number + 1))
    elif step.kind == TALLY:
        _strains(box, p, moves)
    elif step.kind == INJURY:
        _weakest(box, p, INJURE, moves)
    else:
        for item in range(ITEMS):
            if box.rewards[step.number].either[item]:
                offer(moves, move_of(TAKE, 0, item))


def _weakest(box: Box, p: Position, verb: int, moves: Moves) -> None:
    fresh = bits_of(p.party) - bits_of(p.page.exerted)
    for at in range(p.party.count):
        name = p.party.names[at]
        if fresh >> name & 1 and not box.villagers[name].weaker & fresh:
            offer(moves, move_of(verb, name, 0))


def _strains(box: Box, p: Position, moves: Moves) -> None:
    """A reroll that could help and cannot harm comes first. Exertion never stops between two thresholds."""
    short, fresh, gains, free = shortfall(box, p), p.party.count - p.page.exerted.count, 0, False
    for at in range(p.party.count):
        gains += reroll_gain(box, p, at)
    for at in range(p.party.count):
        if reroll_gain(box, p, at) and gains + fresh >= short:
            villager = box.villagers[p.party.names[at]]
            free = free or villager.lanterns[p.page.dice[at]] == villager.lanterns[1]
            offer(moves, move_of(REROLL, p.party.names[at], 0))
    if free:
        return
    if short <= fresh:
        _weakest(box, p, EXERT, moves)
    choice, lanterns = box.encounters[p.page.encounter].choices[p.page.choice - 1], total(box, p)
    just_reached = tiers_reached(choice, lanterns) > tiers_reached(choice, lanterns - 1)
    if just_reached or not p.page.exerted.count or not moves.count:
        offer(moves, move_of(DONE, 0, 0))


def _rests(box: Box, p: Position, moves: Moves) -> None:
    """A bed is given by hand only to one who would otherwise go without."""
    village, queue = p.villages[p.active], new(Crowd)
    queue_by_need(box, p, village.exhausted, queue)
    tired, beds = 1 * queue.count, village.beds - p.beds_taken
    queue_by_need(box, p, village.injured, queue)
    offer(moves, move_of(DONE, 0, 0))
    if not p.slept:
        for good in range(box.goods):
            if village.hand[good]:
                offer(moves, move_of(PLACE, 0, good))
        if village.hand[POTION] and queue.count > tired:
            offer(moves, move_of(HEAL, queue.names[tired], 0))
        if village.hand[CIDER] and tired and queue.count > beds:
            offer(moves, move_of(WAKE, queue.names[0], 0))
    if 0 < beds < tired and p.beds_taken < MOST_BEDS_CHOSEN:
        seen = 1 << box.villagers[queue.names[beds - 1]].twin
        for at in range(beds, tired):
            villager = box.villagers[queue.names[at]]
            if not seen >> villager.twin & 1 and not box.villagers[queue.names[beds - 1]].weaker >> queue.names[at] & 1:
                seen |= 1 << villager.twin
                offer(moves, move_of(BED, queue.names[at], 0))


def _last_good(box: Box, village: Village) -> int:
    """The kind whose count ranks as the next slot does among those that will be filled."""
    kinds, poorer = 0, 0
    for good in range(box.goods):
        if village.hand[good]:
            poorer += int(box.slot_points[village.slots + kinds] < box.slot_points[village.slots])
            kinds += 1
    for good in range(box.goods):
        scarcer = 0
        for other in range(box.goods):
            scarcer += int(village.hand[other] > 0 and village.hand[other] * 8 + other < village.hand[good] * 8 + good)
        if village.hand[good] and scarcer == poorer:
            return good
    return 0
