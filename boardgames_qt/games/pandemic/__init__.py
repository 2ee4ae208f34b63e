"""Pandemic, 2013 edition."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import OneOf, PerSeat

DIFFICULTIES = {4: msg("Introductory (4 epidemics)"), 5: msg("Standard (5 epidemics)"), 6: msg("Heroic (6 epidemics)")}

PANDEMIC: Game[Any, Any] = Game(
    id="pandemic",
    title=msg("Pandemic"),
    blurb=msg("Cure four diseases together before the world falls."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    options=(
        OneOf("epidemics", msg("Difficulty"), DIFFICULTIES),
        PerSeat("roles", msg("Role"), lambda pack: list(pack.role), lambda s: s.roles),
    ),
    cooperative=True,
)
