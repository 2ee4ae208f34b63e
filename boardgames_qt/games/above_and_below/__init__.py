"""Above and Below, with an encounter book of our own."""

from dataclasses import replace
from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import FIRST_PLAYER

TOP_SEAT_FIRST = replace(FIRST_PLAYER, values=dict(reversed([*FIRST_PLAYER.values.items()])))
"""The top seat is the default here, because that is who starts in a record without the option."""

ABOVE_AND_BELOW: Game[Any, Any] = Game(
    id="above_and_below",
    title=msg("Above and Below"),
    blurb=msg("Raise a village in the sun, and explore the caves beneath it by lantern."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    options=(TOP_SEAT_FIRST,),
    sealed=True,
    notice=msg("The encounters are our own stories, so they spoil nothing in the printed book."),
    rules=2,
)
