"""How each figure of the final score came about."""

from collections.abc import Sequence
from functools import reduce

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.aid.captions import COUNTED
from boardgames_qt.games.above_and_below.pack import HOUSE, OUTPOST
from boardgames_qt.games.above_and_below.state import Valley


def reasons(s: Valley) -> list[list[Message]]:
    """In the order of `scoring.CATEGORIES`."""
    return [[row(s, seat) for seat in range(s.players)] for row in (_track, _buildings, _rank, _space, _bonuses)]


def _added(terms: Sequence[Message]) -> Message:
    return reduce(lambda so_far, term: msg("{first} + {second}", first=so_far, second=term), terms)


def _track(s: Valley, seat: int) -> Message:
    slots = zip(s.track[seat], s.pack.tracks.slot_points, strict=False)
    terms = [
        msg("{good}\u00a0{count}×{points}", good=good, count=count, points=points) for (good, count), points in slots
    ]
    return msg("Goods × their slot: {sum}", sum=_added(terms)) if terms else msg("No goods reached the track.")


def _buildings(s: Valley, seat: int) -> Message:
    houses, outposts = s.count(seat, [HOUSE]), s.count(seat, [OUTPOST])
    terms = [msg("%n house(s)", n=houses), *[msg("%n outpost(s)", n=outposts)] * bool(outposts)]
    return msg("A point each: {sum}", sum=_added(terms))


def _rank(s: Valley, seat: int) -> Message:
    figures, own = s.pack.figures, s.reputation[seat]
    awards = (figures.two_player_award,) if s.players == 2 else figures.reputation_awards
    ahead, tied = sum(space > own for space in s.reputation), s.reputation.count(own)
    pool = sum(awards[ahead : ahead + tied])
    if tied == 1 or not pool:
        return msg("Place {place} in reputation pays {points}.", place=ahead + 1, points=pool)
    return msg("Tied for place {place}: {pool} shared by {count}, rounded up.", place=ahead + 1, pool=pool, count=tied)


def _space(s: Valley, seat: int) -> Message:
    tracks, space = s.pack.tracks, s.reputation[seat]
    steps, points = space - tracks.torch, tracks.reputation_points[space]
    if steps > 0:
        return msg("Ended %n step(s) up, on a space worth {points}.", n=steps, points=points)
    if steps < 0:
        return msg("Ended %n step(s) down, on a space worth {points}.", n=-steps, points=points)
    return msg("Ended on the starting space, worth {points}.", points=points)


def _bonuses(s: Valley, seat: int) -> Message:
    worth = {name: scoring.bonus(s, seat, name) for name in s.buildings[seat]}
    terms = [_bonus(s, seat, name) for name in sorted(worth, key=lambda name: -worth[name]) if worth[name]]
    return _added(terms) if terms else msg("No building earned a bonus.")


def _bonus(s: Valley, seat: int, name: str) -> Message:
    card, points = s.pack.building[name], scoring.bonus(s, seat, name)
    if not (count := card.each and s.count(seat, card.per)):
        return msg("{card}\u00a0{points}", card=name, points=points)
    things = tuple(COUNTED.get(thing, thing) for thing in card.per if s.count(seat, [thing]))
    counted = msg("{things}\u00a0{count}×{each}", things=things, count=count, each=card.each)
    how = msg("{first} + {second}", first=card.points, second=counted) if card.points else counted
    return msg("{card}\u00a0{points} ({how})", card=name, points=points, how=how)
