"""AfterShock in the review."""

from typing import get_args

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.aftershock.advice.evaluation import evaluate
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.rounds import final_result, track_rows
from boardgames_qt.games.aftershock.scoring import would_pay
from boardgames_qt.games.aftershock.state import AfterShock, Phase

PHASES = get_args(Phase)


def signs(s: AfterShock, seat: int) -> tuple[float, ...]:
    marked = [space for marks in s.marks for space in marks] if s.phase == "mark" else []
    due = sum(
        would_pay(s, space)[seat] * min(1, marked.count(space) / s.pack.threshold[space])
        for space in s.bay.spaces
        if space in marked
    )
    return evaluate(s, seat), s.scores[seat], s.money[seat], _meeples(s, seat), due, s.order.index(seat) / s.players


def progress(s: AfterShock) -> float:
    return max(0, s.round - 1 + PHASES.index(s.phase) / len(PHASES)) / s.bay.rounds


def ahead(s: AfterShock) -> int:
    """A turn here is a phase. Plans mean nothing until they have been carried out."""
    return {"keep": 2, "plan": 3}.get(s.phase, 1)


def measures(s: AfterShock) -> tuple[Row, ...]:
    return (
        Row(msg("Money ($M)"), tuple(s.money)),
        Row(msg("Meeples on the map"), tuple(_meeples(s, seat) for seat in range(s.players))),
        Row(msg("Bridge pieces on the map"), s.standings(MOST_BRIDGES)),
    )


def _meeples(s: AfterShock, seat: int) -> int:
    return sum(counts[seat] for counts in s.population.values())


REVIEW = Review(
    lambda s: s.round, measures, lambda s: final_result(track_rows(s), s.money, s.start).rows, signs, progress, ahead
)
