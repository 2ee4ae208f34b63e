"""Space Park, 2018 edition."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import FIRST_PLAYER, OneOf

DIFFICULTY = OneOf(
    "difficulty",
    msg("Solo difficulty"),
    {
        "standard": msg("Standard"),
        "easier": msg("Easier (3 XP fewer to win)"),
        "harder": msg("Harder (3 XP more to win)"),
    },
    players=range(1, 2),
)
EXTRA_XP = {"easier": -3, "harder": 3}
"""What a difficulty adds to the pack's target."""

SPACE_PARK: Game[Any, Any] = Game(
    id="space_park",
    title=msg("Space Park"),
    blurb=msg("Ride shared rockets round seven wonders, and turn crystals into badges."),
    players=range(1, 5),
    engine_module=f"{__name__}.engine",
    options=(FIRST_PLAYER, DIFFICULTY),
    secrets=True,
    notice=msg("The solo game against Scout is our completion of a published outline."),
)
