"""The map and the search, by which the tracker and its history take a city."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message
from boardgames_qt.games.pandemic.pack import PandemicPack

MOST_BUTTONS = 12


class Chart(NamedTuple):
    """What the map shows."""

    pack: PandemicPack
    instruction: Message
    likely: tuple[str, ...]
    chances: Mapping[str, Fraction] = {}
    figures: Sequence[tuple[Message, str]] = ()
    latest: Sequence[Message] = ()
    """The last few taps, the newest first."""
    doubted: str = ""


def search(p: Page[PandemicPack], likely: tuple[str, ...], taps: Mapping[str, Changes]) -> None:
    offered = likely if len(likely) <= MOST_BUTTONS else ()
    p.picker(
        (Act(city, taps[city]) for city in offered),
        (Act(city, taps[city]) for city in p.pack.city if city not in offered),
    )
