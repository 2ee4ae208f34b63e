"""The actions and free actions worth weighing.

Nothing is put on sale, since whatever found no buyer would be used after all. Nobody passes while a villager can work
at no cost.
"""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.above_and_below.advice.kernel.appraisal import Appraisal, appraise
from boardgames_qt.games.above_and_below.advice.kernel.box import (
    HAMMER,
    NONE,
    OUTPOST,
    PEOPLE,
    QUILL,
    SCHOOL,
    UNSETTLING,
    Box,
)
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    BID,
    BUILD,
    DONE,
    EXPLORE,
    HARVEST,
    LABOUR,
    LONGEST_ROW,
    PASS,
    REFRESH,
    TRAIN,
    Crowd,
    Position,
    bits_of,
    move_of,
)
from boardgames_qt.games.above_and_below.advice.kernel.prospects import value_deals
from boardgames_qt.games.above_and_below.advice.kernel.rules import has_crop, pay_plainly, play
from boardgames_qt.games.above_and_below.advice.kernel.village import empty_caves, funds, price
from boardgames_qt.native.primitives import clone, new

WORTH_A_BID, WORTH_A_NEW_ROW = 1.0, 0.4
"""In points."""
CHEAPEST_BUILDING = 3


def can_only_labour(box: Box, p: Position) -> bool:
    ready = p.villages[p.active].ready
    villager = box.villagers[ready.names[0]]
    return ready.count == 1 and villager.tool == 0 and villager.quirk != UNSETTLING and not has_crop(box, p)


def offer_actions(box: Box, p: Position, moves: Moves) -> None:
    """New kinds of goods wait for the night, when more is known and the income is still to come."""
    village = p.villages[p.active]
    ready, idle, builders = bits_of(village.ready), False, 0
    if p.caves:
        _explorers(box, village.ready, NONE, village.ready.count - 1, moves)
    for at in range(village.ready.count):
        name = village.ready.names[at]
        villager = box.villagers[name]
        idle = idle or villager.quirk != UNSETTLING or village.reputation == 0
        if not villager.weaker & ready:
            _harvests(box, p, name, moves)
            offer(moves, move_of(LABOUR, name, 0))
        if villager.tool and not _has_understudy(box, village.ready, name):
            if villager.tool == QUILL:
                _trainings(box, p, name, moves)
            else:
                _buildings(box, p, name, moves)
        builders += int(villager.tool == HAMMER)
    if builders and not p.refreshed and funds(village) >= box.refresh_cost + CHEAPEST_BUILDING:
        for kind in range(2 if empty_caves(village) else 1):
            if p.decks[kind] and _new_row_promises_more(box, p, kind):
                offer(moves, move_of(REFRESH, 0, kind))
    _bids(box, p, moves)
    if not idle:
        offer(moves, move_of(PASS, 0, 0))


def _best_deal(box: Box, p: Position) -> float:
    a = new(Appraisal)
    appraise(box, p, p.active, a)
    value_deals(box, p, p.active, a)
    return a.best_deal


def _new_row_promises_more(box: Box, p: Position, kind: int) -> bool:
    after = clone(p)
    play(box, after, move_of(REFRESH, 0, kind))
    pay_plainly(box, after)
    return _best_deal(box, after) > _best_deal(box, p) + WORTH_A_NEW_ROW


def _has_understudy(box: Box, ready: Crowd, name: int) -> bool:
    villager, count = box.villagers[name], 0
    for at in range(ready.count):
        if box.villagers[ready.names[at]].tool == villager.tool:
            count += villager.weaker >> ready.names[at] & 1
    return count > 0


def _explorers(box: Box, ready: Crowd, after: int, count: int, moves: Moves) -> None:
    """A party is gathered in order of number, and of villagers who are alike the first goes."""
    last = NONE
    for at in range(count):
        name = ready.names[at]
        if name > after and box.villagers[name].twin != last:
            last = 1 * box.villagers[name].twin
            offer(moves, move_of(EXPLORE, name, 0))


def offer_companions(box: Box, p: Position, moves: Moves) -> None:
    ready = p.villages[p.active].ready
    _explorers(box, ready, p.party.names[p.party.count - 1], ready.count, moves)
    if p.party.count > 1:
        offer(moves, move_of(DONE, 0, 0))
    elif not moves.count:
        _explorers(box, ready, NONE, ready.count, moves)


def _harvests(box: Box, p: Position, name: int, moves: Moves) -> None:
    """One for each good, from a building that grows it again if there is one."""
    offered = 0
    for renews in (1, 0):
        for card in range(box.farms):
            if p.where[card] == p.active + 1 and p.stock[card]:
                farm = box.buildings[card]
                if farm.renews == renews and not offered >> farm.good & 1:
                    offered |= 1 << farm.good
                    offer(moves, move_of(HARVEST, name, card))


def _buildings(box: Box, p: Position, name: int, moves: Moves) -> None:
    village = p.villages[p.active]
    for kind in range(4):
        if kind != OUTPOST or empty_caves(village):
            for at in range(LONGEST_ROW):
                card = p.rows[kind][at] - 1
                if card != NONE and price(box, name, card) <= funds(village):
                    offer(moves, move_of(BUILD, name, card))


def _villagers_score(box: Box, p: Position) -> bool:
    """For the active seat, or on a building that is on offer."""
    each = 1 * p.villages[p.active].each[PEOPLE]
    for kind in range(4):
        for at in range(LONGEST_ROW):
            if p.rows[kind][at]:
                card = box.buildings[p.rows[kind][at] - 1]
                for per in range(card.pers):
                    each += int(card.per[per] == PEOPLE)
    return each > 0


def _trainings(box: Box, p: Position, name: int, moves: Moves) -> None:
    """Of recruits who are alike, the cheapest."""
    village = p.villages[p.active]
    if p.round == box.rounds and not village.powers[SCHOOL] and not _villagers_score(box, p):
        return
    for at in range(box.places):
        wanted = p.recruits[at] > 0 and box.training_costs[at] <= funds(village)
        for other in range(box.places):
            if wanted and p.recruits[other] and box.training_costs[other] * 8 + other < box.training_costs[at] * 8 + at:
                wanted = box.villagers[p.recruits[other] - 1].twin != box.villagers[p.recruits[at] - 1].twin
        if wanted:
            offer(moves, move_of(TRAIN, name, p.recruits[at] - 1))


def highest_price(box: Box, p: Position) -> int:
    buyer = p.villages[p.active]
    return min(box.highest_bid, funds(buyer) if box.trades_in_drinks else buyer.coins)


def _bids(box: Box, p: Position, moves: Moves) -> None:
    """The least, once in a turn, for an item that is clearly worth it."""
    for seller in range(p.players):
        stall = p.villages[seller]
        if seller != p.active and stall.on_sale != NONE and not stall.offered:
            a = new(Appraisal)
            appraise(box, p, p.active, a)
            worthwhile = a.item[stall.on_sale] > box.lowest_bid * a.coin + WORTH_A_BID
            if worthwhile and box.lowest_bid <= highest_price(box, p):
                offer(moves, move_of(BID, seller, box.lowest_bid))
