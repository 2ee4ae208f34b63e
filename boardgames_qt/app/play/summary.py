"""A finished game summed up for its closing screen."""

from typing import NamedTuple

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.bots.levels import levels
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.match import LEVEL_NAMES, Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result
from boardgames_qt.storage.bests import comparable, standing
from boardgames_qt.storage.index import Index
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views import parts_of

READING_SECONDS = 0.25
"""A library with more to read than this allows gives no personal bests, since they could be wrong."""


class Summary(NamedTuple):
    result: Result
    finale: Finale
    ranks: tuple[int, ...]
    """By seat, from 1. Empty where the seats win or lose together."""
    margin: Message | None
    standings: dict[int, tuple[Message, bool]]
    """For each person: against their earlier games, and whether this was the best."""
    step_up: Message | None


def summary_of(frame: TableFrame) -> Summary:
    match, result = frame.match, frame.match.state.outcome
    assert result is not None
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    ending = parts_of(match.game.id).ending
    finale = ending(frame.table(match.state, EVERYTHING, 0), story)
    ranks = () if match.game.cooperative or len(match.seats) == 1 else ranks_of(result)
    margin = finale.margin or (_margin(result) if ranks else None)
    return Summary(result, finale, ranks, margin, _standings(match), _step_up(match, result) if ranks else None)


def ranks_of(result: Result) -> tuple[int, ...]:
    """A tie-break parts only the winner from the rest.

    >>> ranks_of(Result((1,), (9, 9, 4, 4), Message("")))
    (2, 1, 3, 3)
    """
    order = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return tuple(1 + sum(other > own for other in order) for own in order)


def _margin(result: Result) -> Message | None:
    first, second = sorted(result.scores, reverse=True)[:2]
    return msg("By %n point(s).", n=first - second) if first > second else None


def _standings(match: Match) -> dict[int, tuple[Message, bool]]:
    if not match.people:
        return {}
    index = Index().caught_up(READING_SECONDS)
    others = comparable(match, index.listings)
    held = {handover.seat for handover in match.handovers}
    return {} if index.waiting else {seat: standing(match, seat, others) for seat in match.people if seat not in held}


def _step_up(match: Match, result: Result) -> Message | None:
    """For people who have beaten the bots."""
    ladder = levels(match.game)
    beaten = max((ladder.index(seat.bot) for seat in match.seats if seat.bot in ladder), default=len(ladder))
    if beaten + 1 < len(ladder) and set(result.winners) <= set(match.people):
        return msg("Ready for stronger rivals? Try {level} bots.", level=LEVEL_NAMES[ladder[beaten + 1]])
    return None
