"""The parts of Space Park, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine, Search
from boardgames_qt.games.space_park.advice.bot import normal
from boardgames_qt.games.space_park.advice.evaluation import evaluate
from boardgames_qt.games.space_park.advice.reasons import merits
from boardgames_qt.games.space_park.advice.review import REVIEW
from boardgames_qt.games.space_park.aid import AID
from boardgames_qt.games.space_park.pack import SpaceParkPack
from boardgames_qt.games.space_park.scout import SendScout
from boardgames_qt.games.space_park.setup import set_up
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse, KeepOrSwap
from boardgames_qt.games.space_park.turn import ChooseRocket
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[SpacePark]:
    from boardgames_qt.contest.study import adviser
    from boardgames_qt.games.space_park.advice.contest import CONTEST

    return adviser(CONTEST)


ENGINE = Engine(
    pack_type=SpaceParkPack,
    shipped_pack=shipped("space_park", SpaceParkPack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=9, options={"first": "top"}),
    bots={"normal": normal},
    adviser=_adviser,
    budgets={"expert": Budget(width=6, lines=8, trials=320)},
    search=Search(
        evaluate,
        lambda s: s.turns / s.players,
        ahead=3,
        width=5,
        work={ChooseRocket: 1800, Browse: 600, KeepOrSwap: 600, SendScout: 600},
    ),
)
