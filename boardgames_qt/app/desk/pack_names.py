"""What a pack and its maps are called on the screen."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.tabletop.language import tr, wording


def name_of(game: Game[Any, Any], name: str) -> str:
    """Of an owner's pack, which until they name it has the name of ours."""
    return tr("My box") if name == game.shipped_pack().name else wording(game.id).text(name)


def map_name(game: Game[Any, Any], name: str, number: int) -> str:
    return wording(game.id).text(name) or tr("Map {number}", number=number + 1)
