"""What a space should pay each seat, when nobody's numbers there are quite known."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.aftershock.advice.kernel.position import SEATS, SPACES, SPANS, Box, Position, ramp
from boardgames_qt.native.layouts import Byte, Real, layout

A_CARD = 1.7
"""The meeples that arrive in an area, if any do."""
USUAL, LONE_MARKER = 0.64, 0.95
"""How often a space scores, and one that needs a single marker."""
NEXT_ROUND, NEXT_BLUR = 0.42, 1.5
"""The chance that a seat adds to a space in a round, and how many meeples a lead changes by."""


@layout
class Scoring(Structure):
    """One scoring of one space. Lists are by seat."""

    sharpness: Real
    count: Annotated[list[Real], SEATS]
    growth: Annotated[list[Real], SEATS]
    """The chance that more arrive."""
    presence: Annotated[list[Real], SEATS]
    level: Annotated[list[Real], SEATS]
    """How many it will have, if it has any."""
    pays: Annotated[list[Real], SEATS]


@layout
class Space(Structure):
    now: Scoring
    later: Scoring
    blur: Real
    chance: Real
    """That it scores this round."""
    gain: Real
    """What one more meeple is worth to the viewer."""


@layout
class Prospects(Structure):
    """One seat's, in points unless they are counts."""

    cash: Real
    """In coins, after what it is about to pay and be paid."""
    growth: Real
    meeples: Real
    """Those that it may yet put anywhere."""
    bridges: Real
    tremors: Real
    influence: Real
    fleeing: Real
    free_card: Real
    now: Real
    later: Real
    purse: Real
    pending: Real
    total: Real
    weight: Real
    """Its share of the viewer's concern."""


@layout
class Outlook(Structure):
    horizon: Real
    """The scorings after this round's, the last counting for less."""
    bargain: Real
    spaces: Annotated[list[Space], SPACES]
    seats: Annotated[list[Prospects], SEATS]
    bridges: Annotated[list[Byte], SPANS]
    """With those that are planned."""


def usual_chance(box: Box, space: int) -> float:
    return LONE_MARKER if box.threshold[space] == 1 else USUAL * 2 / box.threshold[space]


def _presence(count: float, growth: float) -> float:
    return 1.0 if count >= 1 else count + (1 - count) * growth


def _level(count: float, growth: float) -> float:
    if count >= 1:
        return count + A_CARD * growth
    return 1 + A_CARD * growth * count + (A_CARD - 1) * (1 - count) * growth / (_presence(count, growth) + 1e-6)


def _award(box: Box, p: Position, space: int, scoring: Scoring, seat: int, level: float) -> float:
    first, second, third = 1.0, 0.0, 0.0
    for other in range(p.players):
        if other != seat and scoring.presence[other] > 0:
            ahead = scoring.presence[other] * ramp((scoring.level[other] - level) * scoring.sharpness)
            third += (second - third) * ahead
            second += (first - second) * ahead
            first -= first * ahead
    return first * box.awards[space][0] + second * box.awards[space][1] + third * box.awards[space][2]


def _rate(box: Box, p: Position, space: int, scoring: Scoring) -> None:
    for seat in range(p.players):
        scoring.presence[seat] = _presence(scoring.count[seat], scoring.growth[seat])
        scoring.level[seat] = _level(scoring.count[seat], scoring.growth[seat])
    for seat in range(p.players):
        scoring.pays[seat] = 0.0
        if scoring.presence[seat] > 0:
            scoring.pays[seat] = scoring.presence[seat] * _award(box, p, space, scoring, seat, scoring.level[seat])


def rate(box: Box, p: Position, outlook: Outlook, space: int) -> None:
    """From this round's counts to what the space pays now and later."""
    now, later = outlook.spaces[space].now, outlook.spaces[space].later
    now.sharpness = 0.6 / outlook.spaces[space].blur
    _rate(box, p, space, now)
    if not outlook.horizon:
        return
    first, second = box.awards[space][0], box.awards[space][1]
    for seat in range(p.players):
        count = 1.0 * now.count[seat]
        if space < box.areas:
            leading = max(0.0, now.pays[seat] - second) / max(1, first - second)
            later.count[seat] = max(0.0, count - usual_chance(box, space) * leading)
        else:
            later.count[seat] = count + 0.25 * min(1.0, count) * (box.bridge_pieces - count)
        later.growth[seat] = NEXT_ROUND + (1 - NEXT_ROUND) * now.growth[seat]
    later.sharpness = 0.6 / (NEXT_BLUR + 0.3 * outlook.spaces[space].blur)
    _rate(box, p, space, later)


def _rise(box: Box, p: Position, space: int, scoring: Scoring, seat: int, more: float) -> float:
    level = _level(scoring.count[seat] + more, scoring.growth[seat])
    return _award(box, p, space, scoring, seat, level) - scoring.pays[seat]


def gain(box: Box, p: Position, outlook: Outlook, space: int, seat: int, more: float) -> float:
    """What one or more meeples or pieces are worth to a seat for the rest of the game."""
    points = _rise(box, p, space, outlook.spaces[space].now, seat, more)
    if outlook.horizon:
        points += outlook.horizon * _rise(box, p, space, outlook.spaces[space].later, seat, more)
    return usual_chance(box, space) * points
