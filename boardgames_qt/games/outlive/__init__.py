"""Outlive, by the 2016 rules with the 2017 components."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg

OUTLIVE: Game[Any, Any] = Game(
    id="outlive",
    title=msg("Outlive"),
    blurb=msg("Scavenge a wasteland for six days, and earn your shelter a place in the convoy."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    secrets=True,
    rules=2,
)
