"""The coastlines that `packaging/` cuts from Natural Earth for a game's map."""

import json

from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.shapes import Point


def coasts(game: str) -> list[list[Point]]:
    """Each ring of land."""
    rings = json.loads((RESOURCES / "games" / game / "coast.json").read_text("utf-8"))
    return [list(zip(ring[::2], ring[1::2], strict=True)) for ring in rings]
