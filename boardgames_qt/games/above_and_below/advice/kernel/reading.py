"""Reading a position for the network. A step that is half done is first finished in the plainest way, on a copy."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.above_and_below.advice.kernel.appraisal import SHIFT, Appraisal, appraise, card_worth, estimate
from boardgames_qt.games.above_and_below.advice.kernel.box import (
    CIDER,
    GOODS,
    HAMMER,
    HOUSES,
    NONE,
    OUTPOSTS,
    PEOPLE,
    POTION,
    POWERS,
    QUILL,
    SEATS,
    STAR,
    Box,
)
from boardgames_qt.games.above_and_below.advice.kernel.exploring import descend
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    ACT,
    ATTEND,
    CHOOSING,
    COAX,
    GATHER,
    HAGGLE,
    LONGEST_ROW,
    MEET,
    ONWARD,
    REFILL,
    REST,
    ROLL,
    ROUND,
    SETTLE,
    TALLY,
    THROW,
    TURN,
    Position,
    join,
    leave,
    move_of,
    pop,
    push,
    top,
)
from boardgames_qt.games.above_and_below.advice.kernel.prospects import SEQUEL, Trip, foresee, value_deals
from boardgames_qt.games.above_and_below.advice.kernel.resting import begin_round, fill_beds, morning
from boardgames_qt.games.above_and_below.advice.kernel.rules import pay_plainly, play
from boardgames_qt.games.above_and_below.advice.kernel.signs import PARTS, Holdings, Signs, TableSigns
from boardgames_qt.games.above_and_below.advice.kernel.village import award, empty_caves, funds
from boardgames_qt.native.layouts import Int, layout
from boardgames_qt.native.primitives import clone, new

HASTE = (1.0, 0.71, 0.58, 0.5, 0.45, 0.41, 0.38, 0.35, 0.33, 0.32, 0.3)
"""One over the square root of the rounds that are left, this one included."""
AGREED = 0.6
"""The chance that haggling ends in a sale."""


@layout
class Survey(Structure):
    villages: Annotated[list[Appraisal], SEATS]
    unrested: Annotated[list[Int], SEATS]


def read(box: Box, position: Position, seat: int, signs: Signs) -> None:
    p, survey, table = clone(position), new(Survey), signs.table
    coaxing = top(p) == COAX
    table.gathering = 1.0 * (top(p) == GATHER and p.active == seat)
    _finish_step(box, p)
    if p.agenda[0].kind == ROUND:
        _finish_night(box, p, survey)
    for each in range(p.players):
        appraise(box, p, each, survey.villages[each])
        value_deals(box, p, each, survey.villages[each])
    survey.villages[position.active].pending -= coaxing * SHIFT / 3
    _read_step(box, p, seat, survey, table)
    _read_table(box, p, seat, survey.villages[seat], table)
    _read_holdings(box, p, seat, survey, table.own)
    _read_rivals(box, p, seat, survey, signs)
    _read_goods(box, p, seat, survey.villages[seat], signs)
    _read_stars(box, p, seat, survey, signs)


def _finish_step(box: Box, p: Position) -> None:
    """An order is obeyed, a price is paid, and a party goes down with the next in line if it needs one more."""
    village = p.villages[p.active]
    if top(p) == COAX:
        play(box, p, move_of(ROLL, 0, 6))
    pay_plainly(box, p)
    if top(p) == GATHER:
        if p.party.count == 1:
            at = 0
            while at < village.ready.count - 1 and village.ready.names[at] < p.party.names[0]:
                at += 1
            join(p.party, village.ready.names[at])
            leave(village.ready, p.party.names[1])
        pop(p)
        descend(box, p)


def _finish_night(box: Box, p: Position, survey: Survey) -> None:
    while p.steps:
        if top(p) == ATTEND:
            p.active = p.agenda[p.steps - 1].who
        elif top(p) == REST:
            survey.unrested[p.active] = 1
            fill_beds(box, p)
        pop(p)
    morning(box, p)
    begin_round(p)
    p.active, p.refreshed = p.leader, 0
    push(p, TURN, (p.leader + 1) % p.players, 0)
    push(p, ACT, 0, 0)


def _read_step(box: Box, p: Position, seat: int, survey: Survey, table: TableSigns) -> None:
    step, a, own = p.agenda[p.steps - 1], survey.villages[p.active], p.active == seat
    if step.kind in (MEET, CHOOSING, THROW, TALLY, SETTLE):
        trip = new(Trip)
        foresee(box, p, a, trip)
        a.pending += trip.gain
        if own:
            table.trip[0], table.trip[1], table.trip[2] = trip.gain / 4, trip.success, trip.injuries / 2
            table.trip[3], table.trip[4] = trip.threshold / 5, p.party.count / 3
            table.stage[0 if step.kind == MEET else 1 if step.kind == SETTLE else 2 if step.kind == THROW else 3] = 1.0
    elif step.kind == HAGGLE:
        item, seller = p.villages[step.who].on_sale, survey.villages[step.who]
        a.pending += AGREED * max(0.0, a.item[item] - step.number * a.coin)
        seller.pending += AGREED * max(0.0, step.number * seller.coin - seller.item[item])
    elif p.agenda[1].kind == ONWARD and p.agenda[1].number != NONE:
        a.pending += SEQUEL
    table.refreshing = 1.0 * (own and step.kind == REFILL and p.agenda[1].kind == ACT)


def _ramp(value: float) -> float:
    return max(0.0, min(1.0, value))


def _read_table(box: Box, p: Position, seat: int, a: Appraisal, table: TableSigns) -> None:
    village, left = p.villages[seat], a.left / 5
    for at in range(6):
        table.left[at] = _ramp(a.left - at)
    table.players[0], table.players[1], table.cider = 1.0 * (p.players > 2), 1.0 * (p.players > 3), p.cider
    for at in range(box.places):
        if p.recruits[at]:
            tool = box.villagers[p.recruits[at] - 1].tool
            table.recruits[tool] = max(1.0 * table.recruits[tool], 2 / (1.0 + max(1, box.training_costs[at])))
    for power in range(POWERS):
        table.lasting[power] = left * min(2, village.powers[power])
    table.lasting[5], table.lasting[6] = left * min(3, village.rerolls) / 2, left * (a.income - 5) / 3
    table.lasting[7], table.lasting[8] = left * (village.beds - 3) / 2, left * (village.owned[PEOPLE] - 3) / 2
    table.lasting[9], table.lasting[10] = left * (a.tools[HAMMER] - 1), left * (a.lanterns - 3) / 4
    table.lasting[11] = left * min(30, village.coins) / 8


def _next_actor(p: Position) -> int:
    if p.agenda[1].kind == ACT or p.agenda[0].kind != TURN:
        return p.active
    for offset in range(p.players):
        seat = (p.agenda[0].who + offset) % p.players
        if not p.villages[seat].passed:
            return seat
    return p.active


def _read_holdings(box: Box, p: Position, seat: int, survey: Survey, signs: Holdings) -> None:
    village, a = p.villages[seat], survey.villages[seat]
    signs.parts[0], signs.parts[1], signs.parts[2] = _tame(a.banked / 30), _tame(a.track / 20), _tame(a.crops / 8)
    signs.parts[3], signs.parts[4] = _tame(a.purse / 20), _tame(a.work / 30)
    signs.parts[5], signs.parts[6] = _tame(a.promise / 8), _tame(a.pending / 6)
    for at in range(5):
        signs.coins[at], signs.ready[at] = _ramp(funds(village) / 4 - at), _ramp(a.ready - at)
        signs.powers[at] = min(2, village.powers[at])
    for at in range(2):
        signs.ready_hammers[at] = _ramp(a.ready_tools[HAMMER] - at)
        signs.ciders[at], signs.potions[at] = _ramp(village.hand[CIDER] - at), _ramp(village.hand[POTION] / 2 - at)
        signs.spare_beds[at], signs.spare_beds[at + 2] = _ramp(a.spare_beds - at), _ramp(-a.spare_beds - at)
    for at in range(3):
        signs.hammers[at], signs.empty_caves[at] = _ramp(a.tools[HAMMER] - at - 1), _ramp(empty_caves(village) - at)
    signs.ready_quill, signs.ready_lanterns = min(1, a.ready_tools[QUILL]), a.ready_lanterns / 6
    signs.lanterns, signs.people = a.lanterns / 8, (village.owned[PEOPLE] - 3) / 3
    signs.next_ready, signs.injured = a.next_ready / 5, village.injured.count / 2
    signs.income, signs.next_purse = _tame((a.income - 4) / 5), _ramp((village.coins + a.income - 10) / 10)
    signs.houses, signs.outposts = village.owned[HOUSES] / 6, village.owned[OUTPOSTS] / 4
    signs.rerolls, signs.slots, signs.waiting = min(4, village.rerolls) / 2, village.slots / 5, a.waiting / 2
    signs.reputation, signs.award = (village.reputation - 3) / 4, award(box, p, seat) / 4
    signs.best_deal, signs.dream_deal = _tame(a.best_deal / 6), _tame(a.dream_deal / 10)
    signs.best_star = _tame(a.best_star / 10)
    signs.passed, signs.to_act = village.passed, 1.0 * (_next_actor(p) == seat)
    signs.leads_next = 1.0 * (a.left > 0 and (p.leader + 1) % p.players == seat)
    signs.unrested = survey.unrested[seat]


def _tame(sign: float) -> float:
    """An owner's pack can have far larger figures."""
    return max(-6.0, min(6.0, sign))


def _read_rivals(box: Box, p: Position, seat: int, survey: Survey, signs: Signs) -> None:
    own, table = survey.villages[seat], signs.table
    haste, least, mean, weight = HASTE[box.rounds - p.round], 1e9, 0.0, 1 / (p.players - 1)
    if not own.left:
        ready = 0
        for each in range(p.players):
            ready += survey.villages[each].ready
        haste *= 0.85 + 1.5 / (1 + ready + p.party.count)
    for offset in range(1, p.players):
        other = (seat + offset) % p.players
        rival, theirs = signs.rivals[offset - 1], survey.villages[other]
        gap = estimate(own) - estimate(theirs)
        least, mean = min(least, gap), mean + weight * gap
        rival.present, rival.gap, rival.hasty_gap = 1.0, _tame(gap / 15), _tame(haste * gap / 8)
        rival.distance = (offset - 1) / 2
        rival.reputation_gap = max(-3, min(3, p.villages[seat].reputation - p.villages[other].reputation)) / 3
        _read_holdings(box, p, other, survey, rival.holdings)
        for part in range(PARTS):
            scale = (4.0, 3.0, 1.5, 3.0, 4.0, 1.5, 1.0)[part] * haste * weight
            table.hasty_parts[part] += scale * (table.own.parts[part] - rival.holdings.parts[part])
    for part in range(PARTS):
        table.hasty_parts[part] = _tame(table.hasty_parts[part])
    table.lead, table.hasty_lead = _tame(least / 15), _tame(haste * least / 8)
    table.hasty_mean_lead = _tame(haste * mean / 8)


def _read_goods(box: Box, p: Position, seat: int, a: Appraisal, signs: Signs) -> None:
    village = p.villages[seat]
    for good in range(box.goods):
        if village.owned[good] or a.supply[good]:
            thing = signs.things[good]
            thing.placed, thing.unplaced = 1.0 * (village.slot[good] > 0), 1.0 * (village.slot[good] == 0)
            thing.held, thing.worth = _tame(village.hand[good] / 2), _tame(a.item[good] / 4)
            thing.stock, thing.renews = _tame(a.stock[good] / 2), _tame(a.renews[good] * a.left / 4)


def _read_stars(box: Box, p: Position, seat: int, survey: Survey, signs: Signs) -> None:
    for at in range(LONGEST_ROW):
        card = p.rows[STAR][at] - 1
        if card == NONE:
            continue
        thing, cost = signs.things[GOODS + at], box.buildings[card].cost
        thing.star = 1.0
        for each in range(p.players):
            village, a = p.villages[each], survey.villages[each]
            gain = max(0.0, _tame((card_worth(box, village, a, card) - 0.5 * cost) / 10))
            now = gain * (a.ready_tools[HAMMER] > 0 and funds(village) >= cost)
            soon = gain * _ramp(1 + (funds(village) + a.income - cost) / 4) * (a.left > 0)
            if each == seat:
                thing.gain, thing.in_reach, thing.in_reach_next = gain, now, soon
            else:
                thing.rival_gain = max(1.0 * thing.rival_gain, gain)
                thing.rival_in_reach = max(1.0 * thing.rival_in_reach, now)
                thing.rival_in_reach_next = max(1.0 * thing.rival_in_reach_next, soon)
