"""Pandemic, 2013 edition."""

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import OneOf, PerSeat
from boardgames_qt.games.pandemic.bot import normal
from boardgames_qt.games.pandemic.corrections import correct
from boardgames_qt.games.pandemic.expert import hard
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.setup import set_up
from boardgames_qt.shipped import shipped

DIFFICULTIES = {4: msg("Introductory (4 epidemics)"), 5: msg("Standard (5 epidemics)"), 6: msg("Heroic (6 epidemics)")}

PANDEMIC = Game(
    id="pandemic",
    title=msg("Pandemic"),
    blurb=msg("Cure four diseases together before the world falls."),
    players=range(2, 5),
    pack_type=PandemicPack,
    shipped_pack=shipped("pandemic", PandemicPack),
    set_up=set_up,
    bots={"normal": normal, "hard": hard},
    options=(
        OneOf("epidemics", msg("Difficulty"), DIFFICULTIES),
        PerSeat("roles", msg("Role"), lambda pack: list(pack.role)),
    ),
    cooperative=True,
    correct=correct,
)
