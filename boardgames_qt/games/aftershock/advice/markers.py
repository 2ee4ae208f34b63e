"""The merits of pledges and markers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.aftershock.advice.diplomacy import GOOD_NAME, advantage, marker_odds, spread_of
from boardgames_qt.games.aftershock.advice.stakes import SLIGHT
from boardgames_qt.games.aftershock.notation import PLEDGE
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.scoring import is_scored, would_pay
from boardgames_qt.games.aftershock.state import AfterShock

PERSUASION = 0.3
"""How much likelier a pledge makes a space to score."""


def _backers(s: AfterShock, seat: int, space: str) -> tuple[int, ...]:
    return tuple(other for other in s.order if other != seat and space in s.pledges[other])


def _harm(s: AfterShock, seat: int, space: str, weight: float) -> Iterator[Merit]:
    """Of helping a space that pays some rival more."""
    points = would_pay(s, space)
    rival = max(s.order, key=points.__getitem__)
    if points[rival] > points[seat]:
        says = msg(
            "It gives less help to {space}, which would pay {points} to {seat} and {own} to you.",
            space=space_name(space),
            seat=rival,
            points=points[rival],
            own=points[seat],
        )
        size = min(advantage(s, space, seat), (points[seat] - points[rival]) / s.players)
        yield Merit(("helps", space), weight * size - SLIGHT, says)


def pledging(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    spaces = [move.place for move in line if move.verb == PLEDGE.word]
    if not spaces:
        yield Merit("free", SLIGHT, msg("It leaves your other markers free, with no pledge to break."))
    for space in spaces:
        name, points, backers = space_name(space), would_pay(s, space)[seat], _backers(s, seat, space)
        if backers:
            says = msg(
                "It backs {seats} in {space}, which would pay you {points}.", seats=backers, space=name, points=points
            )
        else:
            says = msg("It invites others to mark {space}, which would pay you {points}.", space=name, points=points)
        weight = PERSUASION * (2 if backers else 1)
        yield Merit(("pledge", space), max(SLIGHT, weight * advantage(s, space, seat)), says)
        yield Merit(("tied", space), -SLIGHT, msg("It ties no marker to {space}.", space=name))
        yield from _harm(s, seat, space, weight)


def marking(s: AfterShock, seat: int, line: Sequence[Move]) -> Iterator[Merit]:
    rivals = [marker_odds(s, other) for other in s.order if other != seat]
    for space, count in Counter(move.place for move in line).items():
        spread = spread_of(odds[space] for odds in rivals)
        placed, threshold = s.marks[seat].count(space), s.pack.threshold[space]
        needed = max(0, threshold - placed)
        tips = sum(spread[max(0, needed - count) : needed])
        name, points, backers = space_name(space), would_pay(s, space)[seat], _backers(s, seat, space)
        if not points:
            says = msg("Every marker must go somewhere, even to {space}, which pays you nothing.", space=name)
            if not any(would_pay(s, space)):
                says = msg("A spare marker does no harm on {space}, which pays nobody.", space=name)
        elif is_scored(placed + count, threshold):
            says = msg("It makes sure that {space} scores, which pays you {points}.", space=name, points=points)
        elif is_scored(placed + count + len(backers), threshold):
            says = msg(
                "With the pledge from {seats}, {space} should score, which pays you {points}.",
                seats=backers,
                space=name,
                points=points,
            )
        else:
            says = msg("{space} pays you {points} if others mark it too.", space=name, points=points)
        yield Merit(("mark", space), max(SLIGHT, tips * advantage(s, space, seat)), says)
        yield from _harm(s, seat, space, tips)
        if space in s.pledges[seat] and not placed:
            yield Merit(("word", space), GOOD_NAME, msg("It keeps your pledge to mark {space}.", space=name))
