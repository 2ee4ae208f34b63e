"""A random ring of destinations."""

from random import Random
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import msg
from boardgames_qt.games.space_park.pack import SpaceParkPack

LAYOUT = "layout"


class Layout(NamedTuple):
    pack: SpaceParkPack
    ring: tuple[str, ...]
    """Clockwise from the Station."""
    solo: bool


def lay_out(p: Page[SpaceParkPack]) -> None:
    """It opens on a layout, which the session's seed keeps the same until another is asked for."""
    tiles = [place for place in p.pack.destination if place != p.pack.station]

    def shuffled(rng: Random) -> list[str]:
        return sorted(tiles, key=lambda _: rng.random())

    laid = p.items(LAYOUT)
    if sorted(laid) != sorted(tiles):
        laid = shuffled(p.luck("layout.opening")[0])
    rng, used = p.luck(LAYOUT)
    p.diagram(Layout(p.pack, (p.pack.station, *laid), p.players == 1))
    p.line(msg("Top row, from the left: {places}", places=tuple(laid[:3])))
    p.line(msg("Bottom row, from the left: {places}", places=tuple(reversed(laid[3:]))))
    p.buttons(Act(msg("Shuffle again"), {LAYOUT: shuffled(rng), **used}, primary=True))
