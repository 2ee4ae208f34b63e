"""Outlive, by the 2016 rules with the 2017 components."""

from boardgames_qt.core.game import Game, Search
from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.bot import normal
from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.evaluation import evaluate
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.pack import OutlivePack
from boardgames_qt.games.outlive.rooms import Build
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
    search=Search(
        evaluate,
        lambda s: s.round,
        ahead=1,
        width=5,
        work={Walk: 2000, Visit: 500, Solve: 500, Build: 500, Repair: 400, Enlist: 300},
    ),
    secrets=True,
)
