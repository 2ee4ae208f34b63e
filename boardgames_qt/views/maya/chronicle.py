"""Every planting and every city that was scored in a finished game."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.games.maya.deeds import Deed, deed_of, details
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop.endings import Happening


class Harvest(NamedTuple):
    seat: int
    turn: int
    crop: str
    points: int


class Scoring(NamedTuple):
    site: str
    turn: int
    seat: int
    """Whose turn it was."""
    enclosed: bool


class Chronicle(NamedTuple):
    harvests: list[Harvest]
    scorings: list[Scoring]

    def harvests_of(self, seat: int) -> list[Harvest]:
        return [each for each in self.harvests if each.seat == seat]


def chronicle(story: Sequence[Happening[Maya]]) -> Chronicle:
    past = Chronicle([], [])
    for before, events, _ in story:
        for event in events:
            deed, told = deed_of(event), details(event)
            if deed is Deed.HARVESTED:
                past.harvests.append(Harvest(before.active, before.turns, told["crop"], told["n"]))
            elif deed in (Deed.ENCLOSED, Deed.LEFT_OPEN):
                past.scorings.append(Scoring(told["site"], before.turns, before.active, deed is Deed.ENCLOSED))
    return past
