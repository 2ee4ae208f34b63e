"""Outlive in the review."""

from boardgames_qt.core.messages import msg
from boardgames_qt.core.results import Row
from boardgames_qt.core.review import Review
from boardgames_qt.games.outlive.advice.evaluation import evaluate
from boardgames_qt.games.outlive.arithmetic import CATEGORIES
from boardgames_qt.games.outlive.pack import HEROES
from boardgames_qt.games.outlive.rounds import score
from boardgames_qt.games.outlive.state import Outlive


def signs(s: Outlive, seat: int) -> tuple[float, ...]:
    shelter = s.shelters[seat]
    goods, waiting = shelter.goods, 0 if s.night else HEROES - len(shelter.standing)
    return (
        evaluate(s, seat),
        sum(score(s, seat)),
        shelter.survivors,
        goods.supplies,
        goods.materials,
        goods.ammo,
        len(shelter.broken),
        len(shelter.working),
        waiting,
    )


def progress(s: Outlive) -> float:
    acted = sum(len(shelter.standing) for shelter in s.shelters) / (HEROES * s.players)
    return max(0, s.round - 1 + (0.9 if s.night else 0.8 * acted)) / len(s.pack.figures.radiation)


def measures(s: Outlive) -> tuple[Row, ...]:
    return (
        Row(msg("Survivors"), tuple(shelter.survivors for shelter in s.shelters)),
        Row(msg("Supplies in store"), tuple(shelter.goods.supplies for shelter in s.shelters)),
        Row(msg("Materials in store"), tuple(shelter.goods.materials for shelter in s.shelters)),
    )


def rows(s: Outlive) -> list[Row]:
    return list(map(Row, CATEGORIES, zip(*(score(s, seat) for seat in range(s.players)), strict=True)))


REVIEW = Review(lambda s: s.round, measures, rows, signs, progress, lambda s: 1, work=600)
