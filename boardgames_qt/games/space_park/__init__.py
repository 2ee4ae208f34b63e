"""Space Park, 2018 edition."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import FIRST_PLAYER

SPACE_PARK: Game[Any, Any] = Game(
    id="space_park",
    title=msg("Space Park"),
    blurb=msg("Ride shared rockets round seven wonders, and turn crystals into badges."),
    players=range(1, 5),
    engine_module=f"{__name__}.engine",
    options=(FIRST_PLAYER,),
    secrets=True,
    notice=msg("The solo game against Scout is our completion of a published outline."),
)
