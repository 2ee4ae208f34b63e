"""Above and Below for the shared engine."""

from boardgames_qt.contest.game import Contest
from boardgames_qt.games.above_and_below import ABOVE_AND_BELOW
from boardgames_qt.games.above_and_below.advice.encoding import ValleyEncoding
from boardgames_qt.games.above_and_below.advice.kernel import model


def _first_guess(signs: model.TableSigns) -> None:
    signs.hasty_lead, signs.hasty_mean_lead = 1.6, 0.6
    signs.players[:] = [-0.3, -0.2]


CONTEST = Contest(
    ABOVE_AND_BELOW,
    model,
    ValleyEncoding,
    _first_guess,
    tables=((2, {}), (2, {}), (2, {}), (3, {}), (4, {})),
    games=8000,
    rarity=2,
    laps=4,
)
