"""The rules of each game, and the registry of games. No Qt."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.games.above_and_below import ABOVE_AND_BELOW
from boardgames_qt.games.aftershock import AFTERSHOCK
from boardgames_qt.games.maya import MAYA
from boardgames_qt.games.outlive import OUTLIVE
from boardgames_qt.games.pandemic import PANDEMIC
from boardgames_qt.games.space_park import SPACE_PARK

_SHELF: tuple[Game[Any, Any], ...] = (
    PANDEMIC,
    AFTERSHOCK,
    OUTLIVE,
    ABOVE_AND_BELOW,
    SPACE_PARK,
    MAYA,
    # One line for each game, in the order of the shelf.
)

GAMES: Mapping[str, Game[Any, Any]] = MappingProxyType({game.id: game for game in _SHELF})
