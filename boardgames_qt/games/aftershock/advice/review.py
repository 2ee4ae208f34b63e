"""AfterShock in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.aftershock.advice.habits import COACH
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.rounds import final_result, track_rows
from boardgames_qt.games.aftershock.state import AfterShock


def measures(s: AfterShock) -> tuple[Row, ...]:
    return (
        Row(msg("Money ($M)"), tuple(s.money)),
        Row(msg("Meeples on the map"), tuple(_meeples(s, seat) for seat in range(s.players))),
        Row(msg("Bridge pieces on the map"), s.standings(MOST_BRIDGES)),
    )


def _meeples(s: AfterShock, seat: int) -> int:
    return sum(counts[seat] for counts in s.population.values())


REVIEW = Review(
    lambda s: s.round,
    measures,
    COACH.decision,
    COACH.habit,
    lambda s: final_result(track_rows(s), s.money, s.start).rows,
)
