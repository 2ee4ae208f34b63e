"""Space Park in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review, lap
from boardgames_qt.games.space_park.advice.habits import COACH
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.tokens import crystals


def measures(s: SpacePark) -> tuple[Row, ...]:
    return (
        Row(msg("Crystals held"), tuple(map(crystals, s.stock))),
        Row(msg("Badges completed"), tuple(map(len, s.completed))),
    )


REVIEW = Review(lap, measures, COACH.decision, COACH.habit, SpacePark.score_rows)
