"""The moves worth a look."""

from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.games.space_park.advice.kernel.position import (
    BLIND,
    BONUS,
    BROWSING,
    CHOOSING,
    CLAIM,
    CLAIMING,
    COMPLETE,
    COMPLETING,
    DISPLAY,
    DRIFT,
    FALLS,
    KEEP,
    NONE,
    OUTPOST,
    PASSES,
    PLACES,
    REWARDING,
    SCOUT,
    SENDING,
    STATION,
    SUN,
    SWAP,
    TAKE,
    TRAVEL,
    VISIT,
    Box,
    Position,
    affords,
    bonus_sun,
    can_fuse,
    donors,
    fare,
    has_rocket,
    holds,
    most_points,
    place_in_round,
    points_added,
    to_be_had,
)
from boardgames_qt.games.space_park.advice.kernel.rules import can_pay, closes_round, first_short

OUT_OF_REACH = 10_000


def list_moves(box: Box, p: Position, moves: Moves) -> None:
    if p.step == CHOOSING:
        _list_rockets(box, p, moves)
    elif p.step == REWARDING:
        _list_bonuses(box, p, moves)
    elif p.step == COMPLETING:
        _list_badges(box, p, moves)
    elif p.step == SENDING:
        for place in range(PLACES):
            if place != p.scout:
                offer(moves, SCOUT + place)
    elif p.step == CLAIMING:
        for seat in range(p.players):
            if donors(p, p.actor, first_short(p)) >> seat & 1:
                offer(moves, CLAIM + seat)
    else:
        if p.step != BROWSING or p.deck:
            offer(moves, BLIND if p.step == BROWSING else KEEP)
        for badge in range(box.badges):
            if p.where[badge] == DISPLAY:
                offer(moves, (TAKE if p.step == BROWSING else SWAP) + badge)


def _list_rockets(box: Box, p: Position, moves: Moves) -> None:
    goal = _scoring_place(box, p) if _is_final(box, p) else _winning_place(box, p)
    if goal != NONE:
        stops = fare(box, p.rockets, goal)
        offer(moves, (TRAVEL if stops else VISIT) + box.place[(box.stop[goal] + PLACES - stops) % PLACES])
        return
    for place in range(PLACES):
        if (
            has_rocket(box, p.rockets, place)
            and is_open(p, place)
            and can_pay(box, p, place, bonus_sun(p, p.active, place))
        ):
            offer(moves, VISIT + place)
    stranded = moves.count == 0
    if moves.count > 1 and moves.items[0] == VISIT + STATION and _is_final(box, p) and not _is_level(p):
        moves.count -= 1  # A badge is of no use now.
        moves.items[0] = moves.items[moves.count]
    for place in range(PLACES):
        if has_rocket(box, p.rockets, place):
            if stranded:
                offer(moves, DRIFT + place)
            if p.seats[p.active].stock.of[PASSES]:
                offer(moves, TRAVEL + place)


def is_open(p: Position, place: int) -> bool:
    return p.players > 1 or place != p.scout


def _points_to_win(box: Box, p: Position) -> int:
    """Outright, and with this turn."""
    if not closes_round(box, p):
        return OUT_OF_REACH
    return max(box.target, most_points(p, p.active) + 1) - p.seats[p.active].points


def best_payable(box: Box, p: Position, more_sun: int) -> int:
    """The active seat's badge of most points, or NONE."""
    me, best, most = p.seats[p.active], NONE, -1
    for badge in range(box.badges):
        if holds(p, p.active, badge) and affords(box.badge[badge], me, more_sun):
            points = points_added(box.badge[badge], me)
            if points > most:
                best, most = badge, points
    return best


def _winning_place(box: Box, p: Position) -> int:
    """Where the game can be won for certain in this turn, or NONE. No margin is worth putting that off for."""
    me, needed = p.seats[p.active], _points_to_win(box, p)
    if needed == OUT_OF_REACH:
        return NONE
    if _safely_reached(box, p, OUTPOST):
        badge = best_payable(box, p, 0)
        if badge != NONE and points_added(box.badge[badge], me) >= needed:
            return OUTPOST
    if box.fuse_points >= needed and _safely_reached(box, p, FALLS) and can_fuse(box, me, 0):
        return FALLS
    return NONE


def _is_final(box: Box, p: Position) -> bool:
    """Whether the game ends with this turn, whatever is done in it."""
    return p.players > 1 and closes_round(box, p) and most_points(p, NONE) >= box.target


def _is_level(p: Position) -> bool:
    return p.seats[p.active].points == most_points(p, p.active)


def _scoring_place(box: Box, p: Position) -> int:
    """Where the final turn scores most. NONE if it cannot score, or if the tie-break may come into it."""
    me, best, most = p.seats[p.active], NONE, 0
    for place in (FALLS, OUTPOST):
        more_sun, points = bonus_sun(p, p.active, place), 1 * box.fuse_points
        if fare(box, p.rockets, place) <= me.stock.of[PASSES] and can_pay(box, p, place, more_sun):
            if not _safely_reached(box, p, place):
                return NONE
            if place == OUTPOST:
                points = points_added(box.badge[best_payable(box, p, more_sun)], me)
            if points > most:
                best, most = place, points
    return NONE if me.points + most == most_points(p, p.active) else best


def _safely_reached(box: Box, p: Position, place: int) -> bool:
    """With the supply empty, another seat's bonus could take the Sun that was to pay."""
    robbed = place == p.scout and p.controller != p.active and not p.supply.of[SUN]
    return is_open(p, place) and not robbed and fare(box, p.rockets, place) <= p.seats[p.active].stock.of[PASSES]


def _list_badges(box: Box, p: Position, moves: Moves) -> None:
    me, best = p.seats[p.active], best_payable(box, p, 0)
    if points_added(box.badge[best], me) >= _points_to_win(box, p):
        offer(moves, COMPLETE + best)
        return
    for badge in range(box.badges):
        if holds(p, p.active, badge) and affords(box.badge[badge], me, 0):
            offer(moves, COMPLETE + badge)


def _list_bonuses(box: Box, p: Position, moves: Moves) -> None:
    seat = p.actor
    needs_sun = seat == p.active and not can_pay(box, p, p.scout, 0)
    finished = most_points(p, NONE) >= box.target and place_in_round(box, p, seat) <= place_in_round(box, p, p.active)
    sun, ticket = to_be_had(p, seat, SUN), to_be_had(p, seat, PASSES) and not (finished and p.supply.of[PASSES] > 0)
    if needs_sun or sun or not ticket:
        offer(moves, BONUS + SUN)
    if ticket and not needs_sun:
        offer(moves, BONUS + PASSES)
