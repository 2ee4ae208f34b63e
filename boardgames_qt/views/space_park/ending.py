"""The closing screen: the souvenir, how each figure came about, and each seat's best moment."""

from collections.abc import Sequence
from functools import reduce

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.space_park import SPACE_PARK
from boardgames_qt.games.space_park.badges import type_points
from boardgames_qt.games.space_park.descriptions import TYPE_NAMES
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views.space_park.happenings import Deed, detail
from boardgames_qt.views.space_park.hindsight import Done, advice, deeds, falls
from boardgames_qt.views.space_park.prints import Patch
from boardgames_qt.views.space_park.souvenir import Souvenir
from boardgames_qt.views.space_park.toys import Explorer


def finale(table: Table[SpacePark], story: Sequence[Happening[SpacePark]]) -> Finale:
    s, done = table.view, deeds(story)
    seats = range(s.players)
    return Finale(
        _souvenir(table),
        [[explain(s, seat) for seat in seats] for explain in (_printed, _abilities, _fused)],
        [_best_moment(done, seat) for seat in seats],
        [advice(s, done, seat) for seat in seats],
        _margin(s) if s.solo else None,
    )


def _souvenir(table: Table[SpacePark]) -> Souvenir:
    s, words = table.view, table.words
    assert s.outcome is not None
    winners = s.outcome.winners
    hero, *rivals = sorted(range(s.players), key=lambda seat: (seat not in winners, -s.points[seat]))
    return Souvenir(
        words.say(SPACE_PARK.title),
        Explorer(table.players[hero].colour, hero, cheering=bool(winners)),
        words.tr("{points} XP", points=s.points[hero]),
        tuple(Patch(badge.id, badge.type) for badge in s.completed[hero]),
        tuple(Explorer(table.players[seat].colour, seat, cheering=False) for seat in rivals),
        "" if winners else words.tr("Closed"),
    )


def _sum(terms: Sequence[Message]) -> Message:
    return reduce(lambda left, right: msg("{left} + {right}", left=left, right=right), terms)


def _printed(s: SpacePark, seat: int) -> Message:
    terms = [msg("{badge} {points}", badge=badge.id, points=badge.points) for badge in s.completed[seat]]
    return _sum(terms) if terms else msg("No badge was completed")


def _abilities(s: SpacePark, seat: int) -> Message:
    types = [badge.type for badge in s.completed[seat]]
    terms = [
        msg(
            "{badge} {points} (one for each {type} badge)",
            badge=badge.id,
            points=type_points(types, [badge.per_type]),
            type=TYPE_NAMES[badge.per_type],
        )
        for badge in s.completed[seat]
        if badge.per_type
    ]
    return _sum(terms) if terms else msg("No badge that rewards a type")


def _fused(s: SpacePark, seat: int) -> Message:
    place = falls(s)
    if not s.fused[seat]:
        return msg("Nothing was fused at {place}", place=place.id)
    return msg("%n visit(s) to {place} × {each} XP", n=s.fused[seat] // place.points, place=place.id, each=place.points)


def _best_moment(done: Sequence[Done], seat: int) -> Message | None:
    """The most XP in one turn, and of equals the later."""
    scores = [each for each in done if each.event.seat == seat and each.deed in (Deed.BADGE, Deed.FUSION)]
    if not scores:
        return None
    best = max(reversed(scores), key=lambda each: detail(each.event, "points"))
    return msg("Round {number}: {deed}", number=best.before.round, deed=best.event.message)


def _margin(s: SpacePark) -> Message:
    if s.points[0] < s.target:
        return msg("{count} XP short.", count=s.target - s.points[0])
    return msg("With %n turn(s) to spare.", n=s.deck.size) if s.deck.size else msg("On the very last turn!")
