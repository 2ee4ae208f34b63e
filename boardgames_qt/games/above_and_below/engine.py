"""The parts of Above and Below, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine, Search
from boardgames_qt.games.above_and_below.actions import Act
from boardgames_qt.games.above_and_below.advice.bot import decisive, gist, normal
from boardgames_qt.games.above_and_below.advice.forecast import forecast
from boardgames_qt.games.above_and_below.advice.reasons import merits
from boardgames_qt.games.above_and_below.advice.review import REVIEW
from boardgames_qt.games.above_and_below.advice.talk import Traders
from boardgames_qt.games.above_and_below.aid import AID
from boardgames_qt.games.above_and_below.exploring import Choose, Tally
from boardgames_qt.games.above_and_below.pack import VillagePack
from boardgames_qt.games.above_and_below.resting import Rest
from boardgames_qt.games.above_and_below.setup import set_up
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[Valley]:
    from boardgames_qt.contest.study import adviser
    from boardgames_qt.games.above_and_below.advice.contest import CONTEST

    return adviser(CONTEST)


ENGINE = Engine(
    pack_type=VillagePack,
    shipped_pack=shipped("above_and_below", VillagePack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=15010),
    talker=Traders(),
    bots={"normal": normal},
    search=Search(
        forecast,
        gist=gist,
        candidates=decisive,
        clock=lambda s: s.round,
        ahead=1,
        width=6,
        work={Act: 5000, Rest: 1200, Choose: 1200, Tally: 800},
    ),
    slips=0.6,
    adviser=_adviser,
    budgets={"expert": Budget(width=6, lines=8, trials=320)},
)
