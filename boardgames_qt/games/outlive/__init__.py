"""Outlive, by the 2016 rules with the 2017 components."""

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.bot import normal
from boardgames_qt.games.outlive.pack import OutlivePack
from boardgames_qt.games.outlive.setup import set_up
from boardgames_qt.shipped import shipped

OUTLIVE = Game(
    id="outlive",
    title=msg("Outlive"),
    blurb=msg("Scavenge a wasteland for six days, and earn your shelter a place in the convoy."),
    players=range(2, 5),
    pack_type=OutlivePack,
    shipped_pack=shipped("outlive", OutlivePack),
    set_up=set_up,
    bots={"normal": normal},
    secrets=True,
)
