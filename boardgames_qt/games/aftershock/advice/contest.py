"""AfterShock as the engine sees it."""

from boardgames_qt.contest.game import Contest
from boardgames_qt.games.aftershock import AFTERSHOCK
from boardgames_qt.games.aftershock.advice.encoding import LAPS, Encoding
from boardgames_qt.games.aftershock.advice.kernel import model


def _first_guess(weights: model.TableSigns) -> None:
    weights.gaps.total, weights.bargain = 1.7, 0.4
    weights.players[:] = [-0.55, -0.85, -1.1]


CONTEST = Contest(
    game=AFTERSHOCK,
    model=model,
    encoding=Encoding,
    first_guess=_first_guess,
    tables=((3, {}), (3, {}), (4, {}), (5, {})),
    games=4000,
    rarity=2,
    confidence=1.35,
    laps=LAPS,
    imagined=Encoding.imagined,
)
