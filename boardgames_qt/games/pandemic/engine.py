"""The rules and levels of Pandemic, gathered for its `Game`."""

from boardgames_qt.core.advice import Budget
from boardgames_qt.core.game import Engine
from boardgames_qt.games.pandemic.corrections import correct
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.setup import set_up
from boardgames_qt.shipped import shipped

ENGINE = Engine(
    pack_type=PandemicPack,
    shipped_pack=shipped("pandemic", PandemicPack),
    set_up=set_up,
    budgets={
        "easy": Budget(width=1, lines=12, trials=0, noise=0.45),
        "normal": Budget(width=2, lines=8, trials=0, noise=0.2),
        "hard": Budget(width=8, lines=4, trials=0, noise=0.02),
        "expert": Budget(width=32, lines=12, trials=300),
    },
    correct=correct,
)
