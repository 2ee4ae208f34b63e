"""The parts of Outlive, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine, Search
from boardgames_qt.games.outlive.advice.bot import normal
from boardgames_qt.games.outlive.advice.evaluation import evaluate
from boardgames_qt.games.outlive.advice.reasons import merits
from boardgames_qt.games.outlive.advice.review import REVIEW
from boardgames_qt.games.outlive.advice.talk import Neighbours
from boardgames_qt.games.outlive.aid import AID
from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.pack import OutlivePack
from boardgames_qt.games.outlive.rooms import Build
from boardgames_qt.games.outlive.setup import set_up
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[Outlive]:
    from boardgames_qt.contest.study import adviser
    from boardgames_qt.games.outlive.advice.contest import CONTEST

    return adviser(CONTEST)


ENGINE = Engine(
    pack_type=OutlivePack,
    shipped_pack=shipped("outlive", OutlivePack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=9214),
    talker=Neighbours(),
    adviser=_adviser,
    budgets={"expert": Budget(width=6, lines=8, trials=320)},
    bots={"normal": normal},
    search=Search(
        evaluate,
        lambda s: s.round,
        ahead=1,
        width=5,
        work={Walk: 2000, Visit: 500, Solve: 500, Build: 500, Repair: 400, Enlist: 300},
    ),
)
