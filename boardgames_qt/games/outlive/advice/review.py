"""Outlive in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.outlive.advice.habits import COACH
from boardgames_qt.games.outlive.arithmetic import CATEGORIES
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.state import Outlive


def measures(s: Outlive) -> tuple[Row, ...]:
    return (
        Row(msg("Survivors"), tuple(shelter.survivors for shelter in s.shelters)),
        Row(msg("Supplies in store"), tuple(shelter.goods.supplies for shelter in s.shelters)),
        Row(msg("Materials in store"), tuple(shelter.goods.materials for shelter in s.shelters)),
    )


def rows(s: Outlive) -> list[Row]:
    return list(map(Row, CATEGORIES, zip(*(score(s, seat) for seat in range(s.players)), strict=True)))


REVIEW = Review(lambda s: s.round, measures, COACH.decision, COACH.habit, rows)
