"""Above and Below, with an encounter book of our own."""

from dataclasses import replace
from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import FIRST_PLAYER, OneOf

TOP_SEAT_FIRST = replace(FIRST_PLAYER, values=dict(reversed([*FIRST_PLAYER.values.items()])))
"""The top seat is the default here, because that is who starts in a record without the option."""
BOOK = OneOf("book", msg("Encounter book"), {"ours": msg("Our stories"), "printed": msg("Your printed book")})

ABOVE_AND_BELOW: Game[Any, Any] = Game(
    id="above_and_below",
    title=msg("Above and Below"),
    blurb=msg("Raise a village in the sun, and explore the caves beneath it by lantern."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    options=(TOP_SEAT_FIRST, BOOK),
    sealed=True,
    notice=msg("Our own stories spoil nothing in the printed book. If you play with that book, bots still draw ours."),
    rules=2,
)
