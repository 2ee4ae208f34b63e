"""Pandemic in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review, lap
from boardgames_qt.games.pandemic.advice.habits import COACH
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic


def measures(s: Pandemic) -> tuple[Row, ...]:
    return (
        Row(msg("Cubes on the board"), (sum(s.cubes.values()),)),
        Row(msg("Cities with three cubes"), (list(s.cubes.values()).count(FULL),)),
        Row(msg("Outbreaks"), (s.outbreaks,)),
        Row(msg("Cures discovered"), (len(s.cured),)),
    )


REVIEW = Review(lap, measures, COACH.decision, COACH.habit)
