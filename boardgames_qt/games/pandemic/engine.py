"""The parts of Pandemic, gathered for its `Game`."""

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.engine import Deal, Engine
from boardgames_qt.games.pandemic.advice.reasons import merits
from boardgames_qt.games.pandemic.advice.review import REVIEW
from boardgames_qt.games.pandemic.advice.talk.talker import TeamMate
from boardgames_qt.games.pandemic.aid import AID
from boardgames_qt.games.pandemic.aid.corrections import correct
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.setup import set_up
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.shipped import shipped


def _adviser() -> Adviser[Pandemic]:
    from boardgames_qt.games.pandemic.advice.study import ADVISER

    return ADVISER


ENGINE = Engine(
    pack_type=PandemicPack,
    shipped_pack=shipped("pandemic", PandemicPack),
    set_up=set_up,
    merits=merits,
    review=REVIEW,
    aid=AID,
    first_deal=Deal(seed=77430, options={"roles": ("scientist", "medic")}),
    adviser=_adviser,
    budgets={
        "easy": Budget(width=1, lines=12, trials=0, noise=0.5),
        "normal": Budget(width=2, lines=8, trials=0, noise=0.26),
        "hard": Budget(width=4, lines=6, trials=0, noise=0.12),
        "expert": Budget(width=20, lines=8, trials=128),
    },
    correct=correct,
    talker=TeamMate(),
)
