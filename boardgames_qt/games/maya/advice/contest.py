"""MAYA as the engine plays and learns it."""

from boardgames_qt.contest.game import Contest
from boardgames_qt.games.maya import MAYA
from boardgames_qt.games.maya.advice.encoding import Encoding
from boardgames_qt.games.maya.advice.kernel import model


def _first_guess(signs: model.TableSigns) -> None:
    signs.lead, signs.mean_lead = 1.0, 0.3
    signs.openings[0].both, signs.openings[1].both = 0.2, -0.3
    signs.openings[0].expanding, signs.openings[1].expanding = 0.1, -0.2
    signs.crowd[:] = [-0.3, -0.5]


CONTEST = Contest(
    MAYA, model, Encoding, _first_guess, tables=((2, {}), (2, {}), (3, {}), (4, {})), games=3000, rarity=1, laps=2
)
