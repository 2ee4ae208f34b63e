"""MAYA, with rules reconstructed from reviews."""

from boardgames_qt.core.game import Game, Search
from boardgames_qt.core.messages import msg
from boardgames_qt.games.maya.bot import normal
from boardgames_qt.games.maya.evaluation import evaluate
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.games.maya.planting import PlantMore
from boardgames_qt.games.maya.setup import set_up
from boardgames_qt.games.maya.turn import Act
from boardgames_qt.shipped import shipped

MAYA = Game(
    id="maya",
    title=msg("MAYA"),
    blurb=msg("Surround jungle cities with your crops."),
    players=range(2, 5),
    pack_type=MayaPack,
    shipped_pack=shipped("maya", MayaPack),
    set_up=set_up,
    bots={"normal": normal},
    search=Search(evaluate, lambda s: s.turns / s.players, ahead=2, width=7, work={Act: 1500, PlantMore: 300}),
    secrets=True,
    notice=msg(
        "These are reconstructed rules, pieced together from reviews. Our own are: the random first player and the "
        "others' head start; planting in a chain that scores once; keeping cities apart; expanding with an empty "
        "rack or no room; city awards and ties; finishing the last round; half value for open cities; and a "
        "shared win on equal scores."
    ),
)
