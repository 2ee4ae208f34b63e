"""The rules, move for move."""

from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, lot
from boardgames_qt.games.space_park.advice.kernel.position import (
    ARCADE,
    ARRIVING,
    BLIND,
    BONUS,
    BROWSING,
    CHOOSING,
    CLAIM,
    CLAIMING,
    COMPLETE,
    COMPLETING,
    CRYSTALS,
    DEAREST,
    DECK,
    DISPLAY,
    DRAW,
    DRAWING,
    DRIFT,
    FALLS,
    FLIP,
    FLIPPING,
    FORBIDDEN,
    GONE,
    KEEP,
    KINDS,
    NONE,
    OUTPOST,
    PASSES,
    REWARDING,
    SCOUT,
    SECRET,
    SENDING,
    SHOWN,
    STATION,
    SWAP,
    SWAPPING,
    TAKE,
    TRAVEL,
    TYPES,
    VERB,
    VISIT,
    Box,
    Position,
    Tokens,
    affords,
    all_advanced,
    can_fuse,
    counts_as,
    crystals,
    donors,
    flown,
    holds,
    most_points,
    place_in_round,
    points_added,
    price,
    round_of,
)
from boardgames_qt.native.primitives import new

MARGIN = 2.5
"""Half of a usual winning margin, in points."""


def play(box: Box, p: Position, move: int) -> None:
    which = move % VERB
    verb = move - which
    if verb == VISIT:
        p.visiting, p.due = which, 1
        if which == p.scout and p.controller != NONE:
            p.step, p.actor = REWARDING, p.controller
        else:
            _act(box, p)
    elif verb == TRAVEL:
        p.rockets = flown(box, p.rockets, which)
        _pay(p, PASSES, 1)
    elif verb == DRIFT:
        p.visiting = which
        end_turn(box, p)
    elif verb == BONUS:
        bonus = new(Tokens)
        bonus.of[which] = 1
        _gain(p, bonus)
        _resume(box, p)
    elif verb == CLAIM:
        _hand_over(p, which, first_short(p))
        _resume(box, p)
    elif verb == SCOUT:
        p.scout = which
        _collect(box, p, box.gain[ARCADE])
    elif verb == COMPLETE:
        _complete(box, p, which)
    elif verb == FLIP:
        _flip(box, p, which)
    elif verb:
        _take_badge(box, p, verb, which)
    else:
        _act(box, p)


def can_pay(box: Box, p: Position, place: int, more_sun: int) -> bool:
    me = p.seats[p.active]
    if place != OUTPOST:
        return place != FALLS or can_fuse(box, me, more_sun)
    for badge in range(box.badges):  # noqa: SIM110
        if holds(p, p.active, badge) and affords(box.badge[badge], me, more_sun):
            return True
    return False


def _act(box: Box, p: Position) -> None:
    place, p.due, p.actor = p.visiting, 0, p.active
    if not can_pay(box, p, place, 0):
        end_turn(box, p)
    elif place == OUTPOST:
        p.step = COMPLETING
    elif place == FALLS:
        for kind in range(CRYSTALS):
            _pay(p, kind, box.fuse_cost.of[kind])
        _score(p, box.fuse_points)
        end_turn(box, p)
    elif place == ARCADE and p.players > 1:
        p.step, p.controller = SENDING, p.active
    elif place != STATION:
        _collect(box, p, box.gain[place])
    elif p.display and (p.players == 1 or not p.deck):
        p.step = BROWSING
    elif p.deck:
        p.step, p.actor = DRAWING, CHANCE
    else:
        end_turn(box, p)


def _pay(p: Position, kind: int, count: int) -> None:
    p.seats[p.active].stock.of[kind] -= count
    p.supply.of[kind] += count


def _score(p: Position, points: int) -> None:
    p.seats[p.active].points += points
    if points:
        p.scored_in = round_of(p)


def _gain(p: Position, wanted: Tokens) -> None:
    for kind in range(KINDS):
        taken = min(wanted.of[kind], p.supply.of[kind])
        p.supply.of[kind] -= taken
        p.seats[p.actor].stock.of[kind] += taken
        p.short.of[kind] = wanted.of[kind] - taken


def first_short(p: Position) -> int:
    for kind in range(KINDS):
        if p.short.of[kind]:
            return kind
    return NONE


def _hand_over(p: Position, donor: int, kind: int) -> None:
    p.seats[donor].stock.of[kind] -= 1
    p.seats[p.actor].stock.of[kind] += 1
    p.short.of[kind] -= 1


def _shortages_settled(p: Position) -> bool:
    """As far as there is no choice of donor."""
    for kind in range(KINDS):
        while p.short.of[kind]:
            found = donors(p, p.actor, kind)
            if found & found - 1:
                p.step = CLAIMING
                return False
            if not found:
                p.short.of[kind] = 0
            for donor in range(p.players):
                if found >> donor & 1:
                    _hand_over(p, donor, kind)
    return True


def _collect(box: Box, p: Position, wanted: Tokens) -> None:
    _gain(p, wanted)
    if _shortages_settled(p):
        end_turn(box, p)


def _resume(box: Box, p: Position) -> None:
    if not _shortages_settled(p):
        return
    if not p.due:
        end_turn(box, p)
    elif p.visiting == OUTPOST and p.actor != p.active:  # Whether the visitor can still pay depends on its hand.
        p.step, p.actor = ARRIVING, UNVEILING
    else:
        _act(box, p)


def _complete(box: Box, p: Position, which: int) -> None:
    badge, me = box.badge[which], p.seats[p.active]
    for kind in range(CRYSTALS):
        _pay(p, kind, price(badge, me, kind))
    _score(p, points_added(badge, me))
    p.where[which] = GONE
    for each in range(TYPES):
        me.owned[each] += int(counts_as(badge.type, each))
        me.extra[each] += int(counts_as(each, badge.rewards))
        if counts_as(each, badge.cheapens):
            for kind in range(CRYSTALS):
                me.off[each].of[kind] = min(DEAREST, me.off[each].of[kind] + badge.off.of[kind])
    _collect(box, p, badge.gain)


def _take_badge(box: Box, p: Position, verb: int, badge: int) -> None:
    if verb == BLIND:
        p.step, p.actor = DRAWING, CHANCE
        return
    if verb == DRAW:
        p.where[badge] = SECRET + p.active
        p.deck -= 1
        if p.display:
            p.step, p.actor, p.drawn = SWAPPING, p.active, badge
            return
    elif verb != KEEP:
        p.where[badge] = SHOWN + p.active
        if verb == SWAP:
            p.where[p.drawn] = DISPLAY
        p.display -= int(verb == TAKE)
    p.drawn = NONE
    end_turn(box, p)


def end_turn(box: Box, p: Position) -> None:
    p.rockets = flown(box, p.rockets, p.visiting)
    p.visiting, p.step = NONE, CHOOSING
    last = most_points(p, NONE) >= box.target
    if p.players == 1:
        p.step, p.actor = FLIPPING, OVER if last or not p.deck else CHANCE
    elif closes_round(box, p) and (last or round_of(p) - p.scored_in >= box.idle_rounds):
        p.actor = OVER
    else:
        p.turn += 1
        p.active = (p.active + 1) % p.players
        p.actor = p.active


def closes_round(box: Box, p: Position) -> bool:
    return place_in_round(box, p, p.active) == p.players - 1


def advances_rockets(p: Position, badge_type: int) -> bool:
    return badge_type == FORBIDDEN or badge_type == p.flipped


def _flip(box: Box, p: Position, badge: int) -> None:
    turned = box.badge[badge].type
    if advances_rockets(p, turned):
        p.rockets = all_advanced(p.rockets)
    else:
        p.scout = box.haunt[turned]
    p.where[badge], p.flipped, p.step, p.actor = GONE, turned, CHOOSING, 0
    p.deck -= 1
    p.turn += 1


def turned_up(box: Box, p: Position, world: int) -> int:
    """A world puts all the badges in one order."""
    top, highest = 0, -1
    for badge in range(box.badges):
        if p.where[badge] == DECK and lot(world, 0, badge) > highest:
            top, highest = badge, lot(world, 0, badge)
    return (DRAW if p.step == DRAWING else FLIP) + top


def clock(box: Box, p: Position) -> int:
    return p.turn


def lap(box: Box, p: Position) -> int:
    return p.players


def _standing(box: Box, p: Position, seat: int) -> int:
    return (p.seats[seat].points << 16) + (crystals(p.seats[seat]) << 4) + place_in_round(box, p, seat)


def share(box: Box, p: Position, seat: int) -> float:
    if p.players == 1:
        return int(p.seats[0].points >= box.target)
    for other in range(p.players):
        if _standing(box, p, other) > _standing(box, p, seat):
            return 0.0
    return 1.0


def lead(box: Box, p: Position, seat: int) -> float:
    """Alone, it is over the target, and each turn to spare counts as a point."""
    return (p.seats[seat].points - (box.target - p.deck if p.players == 1 else most_points(p, seat))) / MARGIN
