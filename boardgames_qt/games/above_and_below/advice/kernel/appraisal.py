"""A hand-made estimate of a village's final points, in parts that the network can weigh for itself."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.above_and_below.advice.kernel.box import (
    CIDER,
    COUNTED,
    GOODS,
    HAMMER,
    HOUSES,
    ITEMS,
    MECHANICAL,
    NONE,
    OUTPOST,
    OUTPOSTS,
    PEOPLE,
    POTION,
    POWERS,
    QUILL,
    UNSETTLING,
    Box,
)
from boardgames_qt.games.above_and_below.advice.kernel.position import Crowd, Position, Village
from boardgames_qt.games.above_and_below.advice.kernel.village import award, building_points, empty_caves, income
from boardgames_qt.native.layouts import Double, Int, layout

COIN, SHIFT, LAST_SHIFT, FETCHING = 0.6, 1.6, 0.7, 0.9
"""In points: a coin, one villager's action, the same in the last round, and what a harvest is charged."""
REPUTATION, REROLL = 0.8, 0.22
GROWTH = (0.12, 0.12, 0.12, 0.1, 0.1, 0.1, 0.1, 0.08, 0.05, 0.1, 0.35, 0.6, 0.45, 0.7)
"""How many more of each thing a village gains in a round."""
POWER = (0.45, 0.65, 0.4, 0.2, 0.6)
"""For each round to come."""
PLENTY = 1.4
"""A kind with a greater supply is worth holding back for a richer slot."""


@layout
class Appraisal(Structure):
    banked: Double
    track: Double
    crops: Double
    purse: Double
    work: Double
    promise: Double
    pending: Double
    """These seven add up to the estimate."""
    left: Double
    """Rounds, after this one."""
    coin: Double
    shift: Double
    cave: Double
    injury: Double
    income: Double
    spare_beds: Double
    shifts: Double
    """In later rounds."""
    next_ready: Double
    lanterns: Double
    ready_lanterns: Double
    best_deal: Double
    dream_deal: Double
    """The same, however much it costs."""
    best_star: Double
    item: Annotated[list[Double], ITEMS]
    """What one more is worth."""
    supply: Annotated[list[Double], GOODS]
    """What is still to be harvested."""
    stock: Annotated[list[Int], GOODS]
    renews: Annotated[list[Int], GOODS]
    tools: Annotated[list[Int], 3]
    ready_tools: Annotated[list[Int], 3]
    ready: Int
    machines: Int
    waiting: Int
    """Kinds in hand that have no slot."""


def estimate(a: Appraisal) -> float:
    return a.banked + a.track + a.crops + a.purse + a.work + a.promise + a.pending


def appraise(box: Box, p: Position, seat: int, a: Appraisal) -> None:
    """All but the deals on offer and the step under way. `a` comes as zeros."""
    village, left = p.villages[seat], box.rounds - p.round
    a.left, a.coin, a.shift = left, COIN if left else 0.03, SHIFT if left else LAST_SHIFT
    _count_people(box, p, seat, a)
    _value_work(village, a)
    _value_goods(box, p, seat, a)
    a.income = income(box, village)
    rise = box.slot_income[village.slots + a.waiting] - box.slot_income[village.slots]
    a.purse = a.coin * (village.coins + left * (a.income + 0.7 * rise))
    a.banked = building_points(village) + _fame(box, p, seat)
    each_round = REROLL * min(village.rerolls, 1.0 + 0.5 * village.rerolls)
    for thing in range(COUNTED):
        each_round += GROWTH[thing] * (village.each[thing] + 0.5 * left * a.coin * village.income_per[thing])
    for power in range(POWERS):
        each_round += POWER[power] * village.powers[power]
    caves, first_cave = empty_caves(village), min(1.6, 0.5 * left + 0.4 * min(1, a.ready_tools[HAMMER]))
    a.promise = left * each_round + first_cave * (2 * caves / (1.0 + caves) + 0.1 * min(caves, left))
    a.cave = first_cave * (2 / ((1.0 + caves) * (2 + caves)) + 0.1) + village.each[COUNTED - 1] if p.caves else 0.0


def _fame(box: Box, p: Position, seat: int) -> float:
    """The points for reputation, blurred by the time that there is for it to change."""
    own, left = p.villages[seat].reputation, box.rounds - p.round
    blurred = 0.55 * (own - 3) + 0.5 * box.awards[0]
    for other in range(p.players):
        gap = (own - p.villages[other].reputation) / (1 + 0.4 * left)
        blurred += 0.5 * box.awards[0] / (p.players - 1) * gap / (0.7 + abs(gap))
    return (box.reputation_points[own] + award(box, p, seat) + left * blurred) / (1 + left)


def _count(box: Box, crowd: Crowd, a: Appraisal) -> None:
    for at in range(crowd.count):
        villager = box.villagers[crowd.names[at]]
        a.tools[villager.tool] += 1
        a.lanterns += villager.mean - 1.2 * (villager.quirk == UNSETTLING)
        a.machines += int(villager.quirk == MECHANICAL)


def _count_people(box: Box, p: Position, seat: int, a: Appraisal) -> None:
    village = p.villages[seat]
    _count(box, village.ready, a)
    if not village.passed:
        a.ready, a.ready_lanterns = village.ready.count, a.lanterns
        for tool in range(3):
            a.ready_tools[tool] = a.tools[tool]
    _count(box, village.exhausted, a)
    _count(box, village.injured, a)
    if seat == p.active:
        _count(box, p.party, a)


def _value_work(village: Village, a: Appraisal) -> None:
    """Later shifts are limited by villagers, and by nights in a bed."""
    left, sleepers = a.left, village.owned[PEOPLE] - a.machines
    a.spare_beds, a.injury = village.beds - sleepers, 0.02
    a.work = a.shift * a.ready + 0.25 * (a.ready_lanterns - a.ready)
    if not left:
        a.item[CIDER], a.item[POTION] = village.each[CIDER], village.each[POTION]
        return
    healed, ciders = min(village.injured.count, village.hand[POTION]), village.hand[CIDER]
    hurt, potions = village.injured.count - healed, village.hand[POTION] - healed
    drunk = max(0.0, min(1.0 * ciders, -a.spare_beds * left))
    a.next_ready = min(sleepers - hurt, village.beds + ciders) + a.machines
    a.shifts = (min(sleepers, village.beds) + a.machines) * left + 0.85 * drunk - 0.85 * hurt
    spare_drink = min(0.8, 0.3 * left)
    a.work += SHIFT * a.shifts + spare_drink * (0.8 * (ciders - drunk) + 4 * potions / (3.0 + potions))
    a.work += SHIFT * (left - 1) * (0.42 if a.spare_beds > 0 else 0.5) * abs(a.spare_beds) / (0.6 + abs(a.spare_beds))
    skill = 0.22 * (a.lanterns - village.owned[PEOPLE]) + 0.3 * min(2, a.tools[HAMMER]) + 0.05 * min(2, a.tools[QUILL])
    a.work += left * skill
    a.injury = spare_drink if potions else 0.85 * SHIFT
    a.item[CIDER] = village.each[CIDER] + (0.85 * SHIFT if ciders < -a.spare_beds * left else 0.8 * spare_drink)
    a.item[POTION] = village.each[POTION] + (0.85 * SHIFT if hurt else spare_drink)


def _slot_points(box: Box, slot: float) -> float:
    """From 0, and between slots too."""
    below = min(int(slot), box.goods - 1)
    above = min(below + 1, box.goods - 1)
    return box.slot_points[below] + (slot - below) * (box.slot_points[above] - box.slot_points[below])


def _value_goods(box: Box, p: Position, seat: int, a: Appraisal) -> None:
    """Kinds take the open slots scarcest first, and the plentiful ones wait for kinds that are yet to be found."""
    village, left = p.villages[seat], a.left
    for card in range(box.farms):
        if p.where[card] == seat + 1:
            a.stock[box.buildings[card].good] += p.stock[card]
            a.renews[box.buildings[card].good] += box.buildings[card].renews
    known, scarce, hands = 1 * village.slots, 1 * village.slots, a.ready + 2 * left
    for good in range(box.goods):
        a.supply[good] = min(hands, a.stock[good] + 0.8 * left * a.renews[good])
        if not village.slot[good] and village.hand[good] + a.supply[good] > 0:
            known += 1
            scarce += int(village.hand[good] + a.supply[good] < PLENTY)
            a.waiting += int(village.hand[good] > 0)
    to_find, supplies = (box.goods - known) * min(0.6, 0.085 * left), 0.0
    a.track = to_find * _slot_points(box, max(0.0, scarce + 0.5 * to_find - 0.5))
    unknown = _slot_points(box, known + 0.6 * to_find)
    for good in range(box.goods):
        amount = village.hand[good] + a.supply[good]
        if village.slot[good]:
            worth = 1.0 * box.slot_points[village.slot[good] - 1]
        elif amount > 0:
            worth = _slot_points(box, village.slots + _scarcer(box, village, a, good) + to_find * (amount >= PLENTY))
        else:
            a.item[good] = unknown + village.each[good] + 0.15 * left
            continue
        a.item[good] = worth + village.each[good] + left * a.coin * village.income_per[good]
        a.track += worth * village.owned[good]
        a.crops += 0.85 * a.supply[good] * max(0.0, a.item[good] - FETCHING)
        supplies += a.supply[good]
    if supplies > hands:
        a.crops *= hands / supplies


def _scarcer(box: Box, village: Village, a: Appraisal, good: int) -> int:
    count, own = 0, village.hand[good] + a.supply[good]
    for other in range(box.goods):
        amount = village.hand[other] + a.supply[other]
        count += int(village.slot[other] == 0 and amount > 0 and (amount < own or (amount == own and other < good)))
    return count


def card_worth(box: Box, village: Village, a: Appraisal, number: int) -> float:
    """What building it now would add, before its price."""
    card, left = box.buildings[number], a.left
    kind = OUTPOSTS if card.kind == OUTPOST else HOUSES
    worth = 1.0 + card.points + village.each[kind] + REPUTATION * card.reputation + card.potions * a.item[POTION]
    for at in range(card.pers):
        thing = card.per[at]
        to_come = left * GROWTH[thing] + (0.7 * a.supply[thing] if thing < GOODS else 0.0)
        worth += card.each * (village.owned[thing] + int(thing == kind) + to_come)
    if card.stock:
        crops = min(card.stock + 0.8 * left * card.renews, max(0, a.ready - 1) + 2 * left)
        worth += 0.85 * crops * max(0.0, a.item[card.good] - FETCHING)
    if left:
        each_round = a.coin * card.income + REROLL * card.rerolls + (POWER[card.power] if card.power != NONE else 0.0)
        for at in range(card.income_pers):
            each_round += a.coin * (village.owned[card.income_per[at]] + 0.5 * left * GROWTH[card.income_per[at]])
        worth += left * each_round - (0.8 if card.kind == OUTPOST else 0.0)
        for bed in range(card.beds):
            spare = a.spare_beds + bed
            worth += SHIFT * (0.75 * left + 0.25 if spare < 0 else 0.27 * (left - 1) / (1 + 3 * spare))
    return worth
