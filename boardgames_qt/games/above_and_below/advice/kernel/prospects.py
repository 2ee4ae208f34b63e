"""What a village stands to gain from the buildings on offer, and from the exploration under way."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.above_and_below.advice.kernel.appraisal import REPUTATION, SHIFT, Appraisal, card_worth
from boardgames_qt.games.above_and_below.advice.kernel.box import (
    BUILDINGS,
    FINDERS_FEE,
    HAMMER,
    ITEMS,
    MOST_LANTERNS,
    NONE,
    OUTPOST,
    PEOPLE,
    STAR,
    TYPICAL,
    Approach,
    Box,
    Encounter,
)
from boardgames_qt.games.above_and_below.advice.kernel.exploring import bonus
from boardgames_qt.games.above_and_below.advice.kernel.position import (
    ACT,
    CHOOSING,
    LONGEST_ROW,
    MEET,
    POOL,
    REFILL,
    ROW,
    SETTLE,
    THROW,
    Position,
    top,
)
from boardgames_qt.games.above_and_below.advice.kernel.village import empty_caves, funds
from boardgames_qt.native.layouts import Double, Int, layout
from boardgames_qt.native.primitives import clear, clone, copy, new

SEQUEL = 2.0
"""In points."""


@layout
class Deals(Structure):
    count: Int
    gains: Annotated[list[Double], BUILDINGS // 2]
    costs: Annotated[list[Int], BUILDINGS // 2]


@layout
class Spread(Structure):
    odds: Annotated[list[Double], MOST_LANTERNS + 5]


@layout
class Trip(Structure):
    gain: Double
    success: Double
    injuries: Double
    threshold: Double


@layout
class Party(Structure):
    lanterns: Spread
    prizes: Annotated[list[Double], MOST_LANTERNS + 2]
    injury: Double
    fresh: Int
    """How many could still exert."""


def _add(deals: Deals, gain: float, cost: int) -> None:
    deals.gains[deals.count], deals.costs[deals.count] = gain, cost
    deals.count += 1


def value_deals(box: Box, p: Position, seat: int, a: Appraisal) -> None:
    """A ready builder is worth part of the best deal. In the last round, that is all that coins are worth."""
    village, deals = p.villages[seat], new(Deals)
    purse = funds(village) + (0 if a.left else max(0, a.ready - 1))
    for kind in range(4):
        if kind == OUTPOST and not empty_caves(village):
            continue
        for at in range(LONGEST_ROW):
            card = p.rows[kind][at] - 1
            if card != NONE:
                cost = box.buildings[card].cost
                gain = card_worth(box, village, a, card) - a.coin * cost - a.shift
                a.dream_deal = max(a.dream_deal, gain)
                if kind == STAR and cost <= purse + a.left * a.income:
                    a.best_star = max(a.best_star, gain)
                if cost <= purse and gain > 0:
                    _add(deals, gain - a.shift * max(0, cost - funds(village)), cost)
    for at in range(deals.count):
        a.best_deal = max(a.best_deal, deals.gains[at])
    if not a.ready_tools[HAMMER]:
        return
    if top(p) == REFILL and p.agenda[1].kind == ACT:
        a.best_deal = _after_new_row(box, p, seat, a, purse)
    both = a.best_deal
    if a.ready_tools[HAMMER] > 1:
        for one in range(deals.count):
            for other in range(one):
                if deals.costs[one] + deals.costs[other] <= purse - int(not a.left):
                    both = max(both, deals.gains[one] + deals.gains[other])
    a.pending += (0.6 if a.left else 0.8) * both


def _after_new_row(box: Box, p: Position, seat: int, a: Appraisal, purse: int) -> float:
    """The best deal to expect once the row has been dealt, from the cards that can come."""
    village, kind, deals = p.villages[seat], p.agenda[p.steps - 1].who, new(Deals)
    if kind == OUTPOST and not empty_caves(village):
        return a.best_deal
    for deepest in (POOL, POOL + ROW):
        if deals.count < ROW:
            deals.count = 0
            for card in range(box.cards):
                if box.buildings[card].kind == kind and POOL <= p.where[card] <= deepest:
                    cost = box.buildings[card].cost
                    gain = card_worth(box, village, a, card) - a.coin * cost - a.shift
                    _add(deals, gain if cost <= purse else 0.0, cost)
    expected, missed = 0.0, 1.0
    for remaining in range(deals.count, 0, -1):
        best = 0
        for at in range(remaining):
            if deals.gains[at] > deals.gains[best]:
                best = at
        if deals.gains[best] <= a.best_deal:
            break
        chance = min(1.0, ROW / remaining)
        expected += missed * chance * deals.gains[best]
        missed *= 1 - chance
        deals.gains[best] = deals.gains[remaining - 1]
    return expected + missed * a.best_deal


def _is_thrown(p: Position, at: int) -> bool:
    step = p.agenda[p.steps - 1]
    return p.page.dice[at] > 0 and not (step.kind == THROW and step.who == at)


def _may_reroll(box: Box, p: Position, at: int) -> bool:
    return not (box.rerolls_stand and p.page.rerolled >> p.party.names[at] & 1)


def _spread(box: Box, p: Position, rerolls: int, total: Spread) -> None:
    """The odds of each count of lanterns on the dice, with the rerolls shared among the dice that may want one."""
    wanting, die, reach = 0.0, new(Spread), 0
    for at in range(p.party.count):
        villager = box.villagers[p.party.names[at]]
        if _may_reroll(box, p, at):
            if _is_thrown(p, at):
                wanting += 1.0 * (villager.lanterns[p.page.dice[at]] < villager.lanterns[6])
            else:
                wanting += 1.0 - villager.odds[villager.lanterns[6]]
    total.odds[0] = 1.0
    for at in range(p.party.count):
        villager = box.villagers[p.party.names[at]]
        most = villager.lanterns[6]
        for count in range(most + 1):
            shown = villager.lanterns[p.page.dice[at]] == count
            die.odds[count] = 1.0 * shown if _is_thrown(p, at) else 1.0 * villager.odds[count]
        if rerolls and _may_reroll(box, p, at):
            again = min(1.0, rerolls / (0.3 + wanting))
            thrown = again * (1 - die.odds[most])
            for count in range(most + 1):
                die.odds[count] = die.odds[count] * (1 - again * (count < most)) + thrown * villager.odds[count]
        before = clone(total)
        clear(total)
        for so_far in range(reach + 1):
            for count in range(most + 1):
                total.odds[min(MOST_LANTERNS, so_far + count)] += before.odds[so_far] * die.odds[count]
        reach = min(MOST_LANTERNS, reach + most)


def _weigh_prizes(box: Box, p: Position, a: Appraisal, party: Party) -> None:
    village = p.villages[p.active]
    coin = a.coin if a.left or not a.ready_tools[HAMMER] else 0.5
    has_cave = p.agenda[1].kind == SETTLE and p.agenda[1].who > 0
    cave = 0.0 if has_cave else a.cave + coin * village.powers[FINDERS_FEE]
    recruit = 0.6 * SHIFT * a.left + village.each[PEOPLE]
    for at in range(MOST_LANTERNS + 2):
        prize = box.prizes[at]
        worth = coin * prize.coins + REPUTATION * prize.reputation + recruit * prize.villagers + a.cave * prize.caves
        for item in range(ITEMS):
            worth += prize.items[item] * a.item[item]
        party.prizes[at] = worth + SEQUEL * prize.sequels - a.injury * prize.injuries + (cave if at else 0.0)


def _try(party: Party, choice: Approach, extra: int, trip: Trip) -> None:
    """A party exerts whenever that pays."""
    clear(trip)
    for rolled in range(MOST_LANTERNS + 1):
        odds = party.lanterns.odds[rolled]
        if odds > 0:
            best, reached, hurt = party.prizes[0], NONE, 0
            for tier in range(choice.tiers):
                needs = 1 * choice.needs[tier]
                short = max(0, needs - rolled - extra)
                worth = party.prizes[needs + 1] - short * party.injury
                if short <= party.fresh and (worth > best or not short):
                    best, reached, hurt = worth, needs, short
            trip.gain += odds * best
            trip.success += odds * (reached != NONE)
            trip.injuries += odds * hurt
            trip.threshold += odds * max(0, reached)


def _best_choice(box: Box, p: Position, a: Appraisal, party: Party, page: Encounter, best: Trip) -> None:
    trip = new(Trip)
    best.gain = -1e9
    for number in range(page.count):
        choice = page.choices[number]
        if choice.fee <= funds(p.villages[p.active]):
            _try(party, choice, bonus(box, p, choice), trip)
            trip.gain -= a.coin * choice.fee
            if trip.gain > best.gain:
                copy(best, trip)


def foresee(box: Box, p: Position, a: Appraisal, trip: Trip) -> None:
    """For a page that is not settled yet. It goes by what thresholds give on average, never by the page's rewards."""
    party, step, exerted = new(Party), top(p), p.page.exerted.count
    rerolls = p.villages[p.active].rerolls if step == MEET else p.page.rerolls
    _spread(box, p, 0 if exerted or step == SETTLE else rerolls, party.lanterns)
    _weigh_prizes(box, p, a, party)
    party.injury, party.fresh = a.injury, 0 if step == SETTLE else p.party.count - exerted
    if step == MEET:
        one = new(Trip)
        for at in range(TYPICAL):
            _best_choice(box, p, a, party, box.encounters[box.typical[at]], one)
            trip.gain += one.gain / TYPICAL
            trip.success += one.success / TYPICAL
            trip.injuries += one.injuries / TYPICAL
            trip.threshold += one.threshold / TYPICAL
    elif step == CHOOSING:
        _best_choice(box, p, a, party, box.encounters[p.page.encounter], trip)
    else:
        _try(party, box.encounters[p.page.encounter].choices[p.page.choice - 1], p.page.bonus + exerted, trip)
        trip.gain -= exerted * a.injury
        trip.injuries += exerted
