"""AfterShock, on a map of San Francisco Bay."""

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.bot import normal
from boardgames_qt.games.aftershock.pack import PLAYERS, AfterShockPack
from boardgames_qt.games.aftershock.setup import set_up
from boardgames_qt.shipped import shipped

AFTERSHOCK = Game(
    id="aftershock",
    title=msg("AfterShock"),
    blurb=msg("Resettle a shaken Bay, then talk your rivals into scoring it."),
    players=PLAYERS,
    pack_type=AfterShockPack,
    shipped_pack=shipped("aftershock", AfterShockPack),
    set_up=set_up,
    bots={"normal": normal},
    secrets=True,
)
