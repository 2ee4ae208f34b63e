"""MAYA in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review, lap
from boardgames_qt.games.maya.advice.habits import COACH
from boardgames_qt.games.maya.scoring import final_result
from boardgames_qt.games.maya.state import Maya


def measures(s: Maya) -> tuple[Row, ...]:
    return (
        Row(msg("Tiles left"), tuple(map(s.tiles_left, range(s.players)))),
        Row(msg("Crops on the map"), tuple(map(s.symbols, s.owned))),
    )


def score(s: Maya) -> tuple[Row, ...]:
    return final_result(s.planting_points, s.city_points, s.open_city_points, s.head_start).rows


REVIEW = Review(lap, measures, COACH.decision, COACH.habit, score)
