"""Outlive as the shared engine knows it."""

from boardgames_qt.contest.game import Contest
from boardgames_qt.games.outlive import OUTLIVE
from boardgames_qt.games.outlive.advice.encoding import Encoding
from boardgames_qt.games.outlive.advice.kernel import model


def _first_guess(signs: model.TableSigns) -> None:
    signs.odds, signs.mean_lead, signs.lead = 1.0, 0.6, 0.6
    signs.crowd[0], signs.crowd[1] = -0.3, -0.2


CONTEST = Contest(
    game=OUTLIVE,
    model=model,
    encoding=Encoding,
    first_guess=_first_guess,
    tables=((2, {}), (2, {}), (2, {}), (3, {}), (3, {}), (4, {})),
    games=9000,
    rarity=4,
    laps=2,
)
