"""How well a seat stands: its points, and what its crystals and badges should add in the time that is left."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.space_park.badges import points_added, price
from boardgames_qt.games.space_park.pack import Badge
from boardgames_qt.games.space_park.scoring import place_in_round
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import NOTHING, Tokens, less, plus

PACE = 0.8
"""The XP that a turn is worth."""
COMPLETING = 1.8
"""The turns it takes to complete a badge, since a rocket is not always at the Outpost."""
GATHERING = 1.45
"""The turns it takes to gather a Moon, a Sea or two Sun."""
SPARE = 0.7
"""The share of its usual worth that a crystal keeps when no badge in hand needs it."""
PASS = 0.55
CONTROLLER = 0.35
UNSEEN_BADGE = 1.0
DISCOUNT = 1.2
PER_TYPE = 0.55
"""What each kind of ongoing ability adds in a game that has just begun, beyond the badges in hand."""
WIDEST_PLAN = 4


class Explorer(NamedTuple):
    """One seat's own things, which a bot can change cheaply without copying a whole state."""

    points: int
    stock: Tokens
    hand: tuple[Badge, ...]
    completed: tuple[Badge, ...]


class Plan(NamedTuple):
    """Some badges to complete in order."""

    points: float
    needs: Tokens
    badges: int


def explorer(s: SpacePark, seat: int) -> Explorer:
    hand = tuple(s.pack.badge[badge] for badge in s.hands[seat] if badge != HIDDEN)
    return Explorer(s.points[seat], s.stock[seat], hand, s.completed[seat])


def turns_left(s: SpacePark, seat: int) -> float:
    """About how many turns the seat will have after the one now being played."""
    if s.solo:
        return s.deck.size
    later = place_in_round(seat, s.first, s.players) > place_in_round(s.active, s.first, s.players)
    gap = s.target - max(s.points)
    return later + (gap / PACE + 1 if gap > 0 else 0)


def _ongoing(badge: Badge) -> float:
    return DISCOUNT if badge.discount else PER_TYPE if badge.per_type else 0


@lru_cache(maxsize=4096)
def plans(hand: tuple[Badge, ...], completed: tuple[Badge, ...]) -> tuple[Plan, ...]:
    """Every way to complete none, one or two of the best badges in a hand."""
    best = sorted(hand, key=lambda badge: -points_added(badge, completed))[:WIDEST_PLAN]
    found = [Plan(0, NOTHING, 0)]
    for order in (*permutations(best, 1), *permutations(best, 2)):
        points, needs, spare, done = 0.0, NOTHING, NOTHING, completed
        for badge in order:
            cost = price(badge, done)
            needs, spare = plus(needs, less(cost, spare)), plus(less(spare, cost), badge.gain.tokens)
            points += points_added(badge, done) + _ongoing(badge) * 0.7
            done += (badge,)
        points += SPARE * PACE * (spare[0] / 2 + spare[1] + spare[2]) + PASS * spare[3]
        found.append(Plan(points, needs, len(order)))
    return tuple(found)


def worth(me: Explorer, turns: float) -> float:
    """Points so far, and what the seat's things add to the usual yield of that many turns."""
    sun, moon, sea, passes = me.stock
    usable = min(1.0, turns / 6)
    best = 0.0
    for points, (for_sun, for_moon, for_sea, _), badges in plans(me.hand, me.completed):
        missing = spare = 0.0
        for surplus in ((sun - for_sun) / 2, moon - for_moon, sea - for_sea):
            if surplus < 0:
                missing -= surplus
            else:
                spare += surplus / (1 + surplus / 6)
        needed = GATHERING * missing + COMPLETING * badges
        in_time = min(1.0, turns / (1.5 * needed)) if needed else 1
        if missing + badges <= turns:
            best = max(best, (points - PACE * needed) * in_time + spare * SPARE * PACE * usable)
    ongoing = sum(map(_ongoing, me.completed)) * min(1.0, turns / 20)
    tie_break = (sun + moon + sea) / 100
    return me.points + best + ongoing + PASS * passes / (1 + passes / 10) * min(1.0, turns / 2) + tie_break


def evaluate(s: SpacePark, seat: int) -> float:
    """About the XP that the seat can expect to end with."""
    if s.outcome:
        return s.points[seat]
    turns = turns_left(s, seat)
    unseen = min(2, s.hands[seat].count(HIDDEN)) * UNSEEN_BADGE
    extras = (unseen + CONTROLLER * (s.controller == seat)) * min(1.0, turns / 6)
    return worth(explorer(s, seat), turns) + extras + PACE * turns
