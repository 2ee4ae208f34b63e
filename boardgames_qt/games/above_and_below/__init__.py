"""Above and Below, with an encounter book of our own."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg

ABOVE_AND_BELOW: Game[Any, Any] = Game(
    id="above_and_below",
    title=msg("Above and Below"),
    blurb=msg("Raise a village in the sun, and explore the caves beneath it by lantern."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    sealed=True,
    notice=msg("The encounters are our own stories, so they spoil nothing in the printed book."),
)
