"""How each seat stands, as far as one of them can tell."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.terms import OVER
from boardgames_qt.games.space_park.advice.kernel.plans import (
    A_DISCOUNT,
    A_PASS,
    A_REWARD,
    PACE,
    SPARE,
    TO_COMPLETE,
    TO_GATHER,
    Card,
    Hand,
    Plan,
    appraise,
    hold,
    in_points,
    make_plan,
    turns_to_score,
    usable,
)
from boardgames_qt.games.space_park.advice.kernel.position import (
    ARCADE,
    BADGES,
    CHOOSING,
    CRYSTALS,
    DECK,
    DISPLAY,
    FALLS,
    FORBIDDEN,
    GATHERING,
    NONE,
    OUTPOST,
    PASSES,
    PLACES,
    SEATS,
    SECRET,
    SHOWN,
    STATION,
    Box,
    Explorer,
    Position,
    affords,
    bonus_sun,
    can_fuse,
    crystals,
    fare,
    most_points,
    place_in_round,
)
from boardgames_qt.native.layouts import Byte, Int, Real, layout
from boardgames_qt.native.primitives import clone, new

CONTROLLER, A_BONUS = 0.5, 0.45
SHUT = -9.0
"""The appeal of a place that cannot be visited."""


@layout
class Cards(Structure):
    count: Int
    items: Annotated[list[Byte], BADGES]


@layout
class Outlook(Structure):
    turns: Real
    """About how many it has left."""
    waiting: Int
    """Whether it has still to play in this round."""
    hand: Hand
    plan: Plan
    worth: Real
    """About its final score, less what every seat will add."""
    ready: Real
    """The points of the best badge that it can pay for."""
    near: Real
    """The same after one more visit."""
    payable: Real
    """The chance that it can pay for any."""
    finishing: Real
    """The chance that it can pay for one that reaches the target."""
    choice: Real
    """What the best face-up badge would add to its plan."""
    appeal: Annotated[list[Real], PLACES]
    """Of a visit to each place, in points."""


@layout
class Survey(Structure):
    unseen: Cards
    display: Cards
    seats: Annotated[list[Outlook], SEATS]


def sort_badges(box: Box, p: Position, viewer: int, survey: Survey) -> None:
    """Into hands, the display and those that the viewer has not seen."""
    card, gap = new(Card), box.target - most_points(p, NONE)
    for seat in range(p.players):
        its = survey.seats[seat]
        if p.actor != OVER and p.players == 1:
            its.turns = p.deck + int(p.step == CHOOSING)
        elif p.actor != OVER:
            its.waiting = place_in_round(box, p, seat) >= place_in_round(box, p, p.active)
            its.turns = its.waiting + (gap / PACE + 0.5 if gap > 0 else 0.0)
    for badge in range(box.badges):
        where = p.where[badge]
        if where >= SHOWN or where == SECRET + viewer:
            appraise(box, p.seats[where % SEATS], badge, survey.seats[where % SEATS].turns, card)
            hold(survey.seats[where % SEATS].hand, card)
        elif where == DISPLAY:
            _add(survey.display, badge)
        elif where >= DECK:
            _add(survey.unseen, badge)
            if where >= SECRET:
                survey.seats[where % SEATS].hand.hidden += 1


def _add(cards: Cards, badge: int) -> None:
    cards.items[cards.count] = badge
    cards.count += 1


def worth_with(box: Box, me: Explorer, its: Outlook, badge: int) -> float:
    """Of the seat's plan, with one more badge in hand."""
    hand, card, plan = clone(its.hand), new(Card), new(Plan)
    appraise(box, me, badge, its.turns, card)
    hold(hand, card)
    make_plan(box, me, hand, its.turns, plan)
    return plan.worth + 0.01 * card.promise


def size_up(box: Box, p: Position, seat: int, survey: Survey) -> None:
    me, its, more_sun = p.seats[seat], survey.seats[seat], bonus_sun(p, seat, OUTPOST)
    make_plan(box, me, its.hand, its.turns, its.plan)
    for at in range(its.hand.count):
        card = its.hand.cards[at]
        if affords(box.badge[card.badge], me, more_sun):
            its.ready, its.payable = max(its.ready, card.points), 1.0
        if card.missing <= 1:
            its.near = max(its.near, card.points)
    its.finishing = its.payable * int(me.points + its.ready >= box.target)
    for at in range(survey.display.count):
        its.choice = max(its.choice, worth_with(box, me, its, survey.display.items[at]) - its.plan.worth)
    secrets = _guess_secrets(box, me, survey.unseen, its) if its.hand.hidden and survey.unseen.count else 0.0
    ongoing, passes = 0.0, me.stock.of[PASSES]
    for each in range(FORBIDDEN):
        ongoing += A_DISCOUNT / SPARE * in_points(me.off[each]) + A_REWARD * me.extra[each]
    its.worth = me.points + PACE * its.waiting + its.plan.worth + secrets + 0.01 * crystals(me)
    its.worth += ongoing * min(1.0, 0.05 * its.turns) + CONTROLLER * usable(its.turns) * int(p.controller == seat)
    its.worth += A_PASS * passes / (1 + 0.08 * passes) * min(1.0, 0.5 * its.turns)
    _rate_places(box, p, seat, its)


def _guess_secrets(box: Box, me: Explorer, unseen: Cards, its: Outlook) -> float:
    """Mix its secret badges into an outlook, and return what they add. Those that suit its crystals are likelier."""
    card, total = new(Card), 0.0
    promise, payable, ready, near, finishing, finish = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    for at in range(unseen.count):
        appraise(box, me, unseen.items[at], its.turns, card)
        weight, to_go = 1 / (1 + 2 * card.missing), box.target - me.points - card.points
        total += weight
        promise += weight * max(0.0, card.promise)
        finish += weight * (TO_GATHER * card.missing + TO_COMPLETE + turns_to_score(to_go, 0.0))
        near += weight * card.points * int(card.missing <= 1)
        if card.missing == 0:
            payable, ready, finishing = payable + weight, ready + weight * card.points, finishing + int(to_go <= 0)
    scale = (1.0 if its.hand.hidden == 1 else 1.3) / total
    its.payable, its.finishing = max(its.payable, payable * scale), max(its.finishing, finishing * scale)
    its.ready, its.near = max(its.ready, ready * scale), max(its.near, near * scale)
    its.plan.finish = min(its.plan.finish, finish / total)
    its.choice *= 0.6
    return promise * scale * usable(its.turns) * (0.5 if its.plan.badges else 1.0)


def _rate_places(box: Box, p: Position, seat: int, its: Outlook) -> None:
    me, slack = p.seats[seat], usable(its.turns - 1) if its.turns > 1 else 0.0
    for place in range(ARCADE, PLACES):
        wanted = 0.0
        for kind in range(CRYSTALS):
            lack = max(0, its.plan.needs.of[kind] - me.stock.of[kind])
            wanted += box.visits[kind][lack] - box.visits[kind][max(0, lack - box.gain[place].of[kind])]
        its.appeal[place] = in_points(box.gain[place]) * slack + (PACE * TO_GATHER - SPARE * slack) * wanted
        if place >= GATHERING and its.hand.hidden:
            its.appeal[place] += 0.2 * slack
    if p.players > 1 and p.controller != seat:
        its.appeal[ARCADE] += CONTROLLER * slack
    its.appeal[STATION] = its.choice + 0.2 * slack
    its.appeal[FALLS] = SHUT
    if can_fuse(box, me, bonus_sun(p, seat, FALLS)):
        its.appeal[FALLS] = box.fuse_points - 1.5 * in_points(box.fuse_cost) * slack
    its.appeal[OUTPOST] = SHUT
    if its.payable > 0:
        its.appeal[OUTPOST] = its.payable * PACE * TO_COMPLETE + its.ready * (1 - 0.9 * slack) + its.finishing
    if p.controller != NONE:
        its.appeal[p.scout] += A_BONUS * slack * (1.0 if p.controller == seat else -1 / (p.players - 1))


def best_visit(box: Box, me: Explorer, its: Outlook, rockets: int, blocked: int) -> float:
    """Its appeal, less the passes that it takes."""
    best, cost = 0.0, A_PASS * min(1.0, max(0.0, 0.5 * its.turns - 0.5))
    for place in range(PLACES):
        passes = fare(box, rockets, place)
        if passes <= me.stock.of[PASSES] and place != blocked:
            best = max(best, its.appeal[place] - cost * passes)
    return best


def burst(box: Box, me: Explorer, its: Outlook, rockets: int) -> float:
    """The most points that it could score in one turn."""
    passes = me.stock.of[PASSES]
    fused = box.fuse_points if fare(box, rockets, FALLS) <= passes and its.appeal[FALLS] > SHUT / 2 else 0
    return max(1.0 * fused, its.ready if fare(box, rockets, OUTPOST) <= passes else 0.0)
