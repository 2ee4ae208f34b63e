"""AfterShock, on a map of San Francisco Bay."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import FIRST_PLAYER

PLAYERS = range(3, 6)

AFTERSHOCK: Game[Any, Any] = Game(
    id="aftershock",
    title=msg("AfterShock"),
    blurb=msg("Resettle a shaken Bay, then talk your rivals into scoring it."),
    players=PLAYERS,
    engine_module=f"{__name__}.engine",
    options=(FIRST_PLAYER,),
    secrets=True,
    rules=2,
)
