"""Space Park, for the engine that the competitive games share."""

from boardgames_qt.contest.game import Contest
from boardgames_qt.games.space_park import SPACE_PARK
from boardgames_qt.games.space_park.advice.encoding import Encoding
from boardgames_qt.games.space_park.advice.kernel import model


def _first_guess(weights: model.TableSigns) -> None:
    weights.scaled_lead, weights.lead, weights.solo_lead, weights.scaled_race = 1.2, 0.5, 1.8, 0.3
    weights.gift, weights.mean_visit, weights.scout_appeal = -0.3, 0.4, 0.03
    weights.ahead, weights.decided = 1, 3
    weights.players[2], weights.players[3] = -0.3, -0.5


CONTEST = Contest(
    game=SPACE_PARK,
    model=model,
    encoding=Encoding,
    first_guess=_first_guess,
    tables=tuple((players, {}) for players in (1, 2, 2, 2, 2, 2, 3, 4)),
    games=10_000,
    rarity=2,
    laps=2,
    confidence=0.78,
)
