"""The parts of MAYA, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine, Search
from boardgames_qt.games.maya.advice.bot import normal
from boardgames_qt.games.maya.advice.evaluation import evaluate
from boardgames_qt.games.maya.advice.reasons import merits
from boardgames_qt.games.maya.advice.review import REVIEW
from boardgames_qt.games.maya.advice.talk import Rivals
from boardgames_qt.games.maya.aid import AID
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.planting import PlantMore
from boardgames_qt.games.maya.setup import set_up
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.games.maya.turn import Act
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[Maya]:
    from boardgames_qt.contest.study import adviser
    from boardgames_qt.games.maya.advice.contest import CONTEST

    return adviser(CONTEST)


ENGINE = Engine(
    pack_type=MayaPack,
    shipped_pack=shipped("maya", MayaPack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=1933),
    talker=Rivals(),
    adviser=_adviser,
    budgets={"expert": Budget(width=6, lines=8, trials=320)},
    bots={"normal": normal},
    search=Search(evaluate, lambda s: s.turns / s.players, ahead=2, width=7, work={Act: 1500, PlantMore: 300}),
)
