"""Space Park, 2018 edition."""

from boardgames_qt.core.game import Game, Search
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import RANDOM, OneOf
from boardgames_qt.games.space_park.bot import normal
from boardgames_qt.games.space_park.evaluation import evaluate
from boardgames_qt.games.space_park.pack import SpaceParkPack
from boardgames_qt.games.space_park.scout import SendScout
from boardgames_qt.games.space_park.setup import set_up
from boardgames_qt.games.space_park.station import Browse, KeepOrSwap
from boardgames_qt.games.space_park.turn import ChooseRocket
from boardgames_qt.shipped import shipped

SPACE_PARK = Game(
    id="space_park",
    title=msg("Space Park"),
    blurb=msg("Ride shared rockets round seven wonders, and turn crystals into badges."),
    players=range(1, 5),
    pack_type=SpaceParkPack,
    shipped_pack=shipped("space_park", SpaceParkPack),
    set_up=set_up,
    bots={"normal": normal},
    options=(OneOf("first", msg("First player"), {RANDOM: msg("Drawn by lot"), "top": msg("The top seat")}),),
    search=Search(
        evaluate,
        lambda s: s.turns / s.players,
        ahead=3,
        width=5,
        work={ChooseRocket: 1800, Browse: 600, KeepOrSwap: 600, SendScout: 600},
    ),
    secrets=True,
    notice=msg("The solo game against Scout is our completion of a published outline."),
)
