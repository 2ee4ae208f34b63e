"""What a seat's crystals and badges should bring it, and how soon."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.space_park.advice.kernel.position import (
    CRYSTALS,
    DEAREST,
    NONE,
    PASSES,
    SUN,
    Badge,
    Box,
    Explorer,
    Tokens,
    counts_as,
    points_added,
    price,
)
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import clear, copy, new

PACE = 0.9
"""The XP that a turn is worth."""
TO_COMPLETE, TO_GATHER = 1.7, 1.35
"""The turns that one visit of each sort takes, since a rocket is not always there."""
SPARE = 0.6
"""The XP in a visit's worth of crystals that no badge in hand needs."""
A_PASS = 0.6
A_DISCOUNT, A_REWARD = 1.2, 0.55
"""What each kind of ongoing ability adds in a game that has just begun, beyond the badges in hand."""
WIDEST = 4
"""How many of a hand's best badges are planned with."""


@layout
class Card(Structure):
    """A badge, as it stands for one seat."""

    badge: Int
    points: Int
    cost: Tokens
    missing: Real
    """The visits that it takes to gather the rest."""
    perks: Real
    """Its ability, in points."""
    promise: Real
    """Its points and perks, less the turns that they cost."""


@layout
class Hand(Structure):
    size: Int
    hidden: Int
    count: Int
    cards: Annotated[list[Card], WIDEST]
    """The most promising of those that the viewer knows, best first."""


@layout
class Plan(Structure):
    """The best way to complete none, one or two badges."""

    worth: Real
    """What it adds to the usual yield of the turns that are left."""
    badges: Int
    points: Int
    missing: Real
    needs: Tokens
    finish: Real
    """About the turns that it takes to reach the target, by whichever plan is quickest."""


def appraise(box: Box, me: Explorer, which: int, turns: float, card: Card) -> None:
    badge, missing, spent = box.badge[which], 0.0, 0.0
    for kind in range(CRYSTALS):
        cost = price(badge, me, kind)
        card.cost.of[kind] = cost
        missing += box.visits[kind][max(0, cost - me.stock.of[kind])]
        spent += box.visits[kind][min(cost, me.stock.of[kind])]
    card.badge, card.points, card.missing = which, points_added(badge, me), missing
    card.perks = _perks(badge, turns)
    card.promise = card.points + card.perks - PACE * (TO_GATHER * missing + TO_COMPLETE) - SPARE * spent * usable(turns)


def usable(turns: float) -> float:
    """The share of their worth that spare things keep."""
    return min(1.0, turns * (1 / 6))


def _perks(badge: Badge, turns: float) -> float:
    ongoing = A_DISCOUNT if badge.cheapens != NONE else A_REWARD if badge.rewards != NONE else 0.0
    return ongoing * min(1.0, turns * 0.05) + in_points(badge.gain) * usable(turns)


def in_points(spare: Tokens) -> float:
    return SPARE * (0.5 * spare.of[SUN] + spare.of[1] + spare.of[2]) + A_PASS * spare.of[PASSES]


def hold(hand: Hand, card: Card) -> None:
    at = 1 * hand.count
    hand.size, hand.count = hand.size + 1, min(WIDEST, at + 1)
    while at and hand.cards[at - 1].promise < card.promise:
        if at < WIDEST:
            copy(hand.cards[at], hand.cards[at - 1])
        at -= 1
    if at < WIDEST:
        copy(hand.cards[at], card)


def make_plan(box: Box, me: Explorer, hand: Hand, turns: float, best: Plan) -> None:
    plan = new(Plan)
    clear(best)
    best.worth, best.finish = -1.0, 99.0
    _weigh(box, me, turns, 0.0, plan, best)
    for one in range(hand.count):
        first = hand.cards[one]
        plan.badges, plan.points = 1, first.points
        copy(plan.needs, first.cost)
        _weigh(box, me, turns, first.perks, plan, best)
        for other in range(hand.count):
            if other != one:
                _pair(box, first, hand.cards[other], plan)
                _weigh(box, me, turns, 0.7 * first.perks + hand.cards[other].perks, plan, best)


def _pair(box: Box, first: Card, second: Card, plan: Plan) -> None:
    earlier, later = box.badge[first.badge], box.badge[second.badge]
    matches = int(counts_as(later.type, earlier.rewards)) + int(counts_as(earlier.type, later.rewards))
    plan.badges, plan.points = 2, first.points + second.points + matches
    for kind in range(CRYSTALS):
        saved = earlier.gain.of[kind] + earlier.off.of[kind] * int(counts_as(later.type, earlier.cheapens))
        plan.needs.of[kind] = first.cost.of[kind] + max(0, second.cost.of[kind] - saved)


def _weigh(box: Box, me: Explorer, turns: float, perks: float, plan: Plan, best: Plan) -> None:
    missing, spare = 0.0, 0.0
    for kind in range(CRYSTALS):
        surplus = me.stock.of[kind] - plan.needs.of[kind]
        if surplus < 0:
            missing += box.visits[kind][-surplus]
        else:
            visits = box.visits[kind][min(DEAREST, surplus)]
            spare += visits / (1 + visits * (1 / 6))
    needed = TO_GATHER * missing + TO_COMPLETE * plan.badges
    finish = min(best.finish, needed + turns_to_score(box.target - me.points - plan.points, spare))
    in_time = min(1.0, turns / (1.4 * needed)) if plan.badges else 1.0
    worth = (plan.points + perks - PACE * needed) * in_time + SPARE * spare * usable(turns)
    if worth > best.worth and missing + plan.badges <= turns:
        plan.worth, plan.missing = worth, missing
        copy(best, plan)
    best.finish = finish


def turns_to_score(points: int, spare: float) -> float:
    """With no badge in hand. The first few points come slowly, from the Falls."""
    return max(0.0, min(2.0 * points, 2.5 + points / PACE) - min(0.5 * points, 0.7 * spare))
