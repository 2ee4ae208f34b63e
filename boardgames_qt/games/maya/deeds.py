"""What a line of the log is about, for those who stage it, sum it up or answer it."""

from enum import Enum, auto
from typing import Any

from boardgames_qt.core.log import Event, Kind

LARGE_PLANTING = 8
"""The points from which the table stops for a planting."""


class Deed(Enum):
    PLANTED = auto()
    HARVESTED = auto()
    """A planting is scored."""
    FOUNDED = auto()
    EXPANDED = auto()
    GAVE_UP = auto()
    ENCLOSED = auto()
    LEFT_OPEN = auto()
    COUNTED = auto()
    """One seat's crops beside a city."""
    RAN_OUT = auto()


_BY_ICON = {
    "sprout": Deed.PLANTED,
    "wheat": Deed.HARVESTED,
    "pyramid": Deed.FOUNDED,
    "landmark": Deed.EXPANDED,
    "archive": Deed.GAVE_UP,
    "hourglass": Deed.RAN_OUT,
}


def deed_of(event: Event) -> Deed | None:
    if event.icon == "brick-wall":
        return Deed.ENCLOSED if event.kind is Kind.FEAT else Deed.LEFT_OPEN
    return Deed.COUNTED if "points" in details(event) else _BY_ICON.get(event.icon)


def details(event: Event) -> dict[str, Any]:
    return dict(event.message.args)
