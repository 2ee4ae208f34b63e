"""What a finished game shows of each seat's play: its best moment, and its dearest mistake."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import replaced
from boardgames_qt.games.aftershock.news import News, news_of
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import space_name
from boardgames_qt.games.aftershock.scoring import is_scored, markers_on, payouts, would_pay
from boardgames_qt.games.aftershock.state import AfterShock

Weighed = tuple[float, Message]
MEEPLE_POINTS = 2
"""Roughly what a lost meeple costs."""


class Chronicle(NamedTuple):
    scorings: list[AfterShock]
    """For each round, the position as its markers were revealed, with what each space then paid."""
    quakes: list[tuple[int | None, AfterShock]]
    """Who set each off, and the position before anyone was shocked."""
    lost: Counter[int | None]
    """Meeples that went back to each seat's supply instead of fleeing."""

    @classmethod
    def of(cls, events: Iterable[Event]) -> Self:
        made = cls([], [], Counter())
        for event in events:
            match news_of(event):
                case News.MARKERS_SHOWN:
                    made.scorings.append(event.position.copy())
                case News.ROUND_SCORED:
                    made.scorings[-1].scored = event.position.scored
                case News.QUAKE:
                    made.quakes.append((event.seat, event.position))
                case News.MEEPLE_LOST:
                    made.lost[event.seat] += 1
        return made


def _weightiest(found: Iterable[Weighed]) -> Message | None:
    return max(found, key=lambda each: each[0], default=(0, None))[1]


def best_moment(chronicle: Chronicle, seat: int) -> Message | None:
    return _weightiest(each for s in chronicle.scorings for each in _triumphs(chronicle, s, seat))


def _triumphs(chronicle: Chronicle, s: AfterShock, seat: int) -> Iterator[Weighed]:
    shaken = [then for by, then in chronicle.quakes if by == seat and then.round == s.round]
    for space, paid in s.scored.items():
        if not (paid and (points := paid[seat])):
            continue
        told = {"number": s.round, "space": space_name(space), "n": points}
        yield points, msg("Round {number}: took %n point(s) from {space}.", **told)
        if points == max(paid) and s.marks[seat].count(space) > s.pack.threshold[space] - 1 > 0:
            yield points + 2, msg("Round {number}: used influence to make sure of %n point(s) from {space}.", **told)
        for then in (then for then in shaken if then.epicentre == space):
            if (gain := points - would_pay(then, space)[seat]) > 0:
                yield points + gain, msg("Round {number}: shook {space}, and took %n point(s) there.", **told)


def advice(chronicle: Chronicle, seat: int) -> Message:
    found = [each for s in chronicle.scorings for space in s.bay.spaces for each in _regrets(s, space, seat)]
    if (lost := chronicle.lost[seat]) > 1:
        words = msg("Build a bridge out of your crowded areas. You lost %n meeple(s) to aftershocks.", n=lost)
        found.append((MEEPLE_POINTS * lost, words))
    return _weightiest(found) or msg("Watch which areas your rivals will mark, and take second place in them cheaply.")


def _regrets(s: AfterShock, space: str, seat: int) -> Iterator[Weighed]:
    points, needed = would_pay(s, space), s.pack.threshold[space]
    own, count = s.marks[seat].count(space), markers_on(s, space)
    rival = max((other for other in s.order if other != seat), key=points.__getitem__)
    told, edge = {"number": s.round, "space": space_name(space)}, points[seat] - points[rival]
    if not is_scored(count, needed):
        if edge > 0 and not own and count == needed - 1:
            words = msg(
                "Mark where you lead. In round {number}, your marker on {space} would have won you %n point(s).",
                n=points[seat],
                **told,
            )
            yield points[seat] + 1, words
        elif edge > 0:
            words = msg(
                "Make a deal, or buy influence. In round {number} your lead in {space}, worth %n point(s), "
                "had too few markers.",
                n=points[seat],
                **told,
            )
            yield points[seat], words
        return
    if edge < 0 and not is_scored(count - own, needed):
        words = msg(
            "Check whom a marker pays. In round {number} yours made {space} score: {points} for {seat}, {own} for you.",
            seat=rival,
            points=points[rival],
            own=points[seat],
            **told,
        )
        yield -edge, words
    counts = s.standings(space)
    more = payouts(replaced(counts, seat, counts[seat] + 1), s.pack.awards[space])[seat] - points[seat]
    if more and space != MOST_BRIDGES:
        words = msg(
            "Fight the close contests. In round {number}, one more meeple in {space} was worth %n point(s).",
            n=more,
            **told,
        )
        yield more, words
