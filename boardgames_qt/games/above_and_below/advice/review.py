"""Above and Below in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.above_and_below.advice.habits import COACH
from boardgames_qt.games.above_and_below.scoring import final_result
from boardgames_qt.games.above_and_below.state import Valley


def measures(s: Valley) -> tuple[Row, ...]:
    seats = range(s.players)
    return (
        Row(msg("Income each round"), tuple(map(s.income, seats))),
        Row(msg("Coins in hand"), tuple(s.coins)),
        Row(msg("Size of the village"), tuple(len(s.villagers(seat)) for seat in seats)),
    )


REVIEW = Review(lambda s: s.round, measures, COACH.decision, COACH.habit, lambda s: final_result(s).rows)
