"""The parts of AfterShock, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine, Search
from boardgames_qt.games.aftershock.advice.bot import normal
from boardgames_qt.games.aftershock.advice.evaluation import evaluate
from boardgames_qt.games.aftershock.advice.reasons import merits
from boardgames_qt.games.aftershock.advice.review import REVIEW
from boardgames_qt.games.aftershock.advice.talker import Bargainer
from boardgames_qt.games.aftershock.aftershocks import Flee, Shock
from boardgames_qt.games.aftershock.aid import AID
from boardgames_qt.games.aftershock.building import Build
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.pack import AfterShockPack
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.setup import set_up
from boardgames_qt.games.aftershock.state import AfterShock
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[AfterShock]:
    from boardgames_qt.contest.study import adviser
    from boardgames_qt.games.aftershock.advice.contest import CONTEST

    return adviser(CONTEST)


ENGINE = Engine(
    pack_type=AfterShockPack,
    shipped_pack=shipped("aftershock", AfterShockPack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=886, options={"first": "top"}),
    talker=Bargainer(),
    adviser=_adviser,
    budgets={"expert": Budget(width=6, lines=8, trials=160)},
    bots={"normal": normal},
    search=Search(
        evaluate,
        lambda s: s.round,
        ahead=1,
        width=5,
        work={Keep: 2500, Buy: 2500, TakeFree: 1500, Plan: 1500, Build: 600, Shock: 500, Flee: 400, Mark: 600},
    ),
)
