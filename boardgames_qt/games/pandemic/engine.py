"""The rules and bots of Pandemic, gathered for its `Game`."""

from boardgames_qt.core.game import Engine
from boardgames_qt.games.pandemic.bot import normal
from boardgames_qt.games.pandemic.corrections import correct
from boardgames_qt.games.pandemic.expert import hard
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.setup import set_up
from boardgames_qt.shipped import shipped

ENGINE = Engine(
    pack_type=PandemicPack,
    shipped_pack=shipped("pandemic", PandemicPack),
    set_up=set_up,
    bots={"normal": normal, "hard": hard},
    correct=correct,
)
