"""Above and Below in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.above_and_below.advice.evaluation import evaluate
from boardgames_qt.games.above_and_below.advice.forecast import features
from boardgames_qt.games.above_and_below.scoring import final_result
from boardgames_qt.games.above_and_below.state import Valley


def signs(s: Valley, seat: int) -> tuple[float, ...]:
    return evaluate(s, seat), *features(s, seat)[2:]


def progress(s: Valley) -> float:
    seats = range(s.players)
    idle = sum(len(s.ready[seat]) for seat in seats if not s.passed[seat])
    worked = 1 - idle / max(1, sum(len(s.villagers(seat)) for seat in seats))
    return max(0, s.round - 1 + worked) / s.pack.figures.rounds


def measures(s: Valley) -> tuple[Row, ...]:
    seats = range(s.players)
    return (
        Row(msg("Income each round"), tuple(map(s.income, seats))),
        Row(msg("Coins in hand"), tuple(s.coins)),
        Row(msg("Size of the village"), tuple(len(s.villagers(seat)) for seat in seats)),
    )


REVIEW = Review(lambda s: s.round, measures, lambda s: final_result(s).rows, signs, progress, lambda s: 1, work=600)
