"""The lines of the log that the table stages, sums up or answers, each known by its kind and its icon."""

from enum import Enum
from typing import Any

from boardgames_qt.core.log import Event, Kind


class News(Enum):
    DAWN = Kind.PHASE, "sun"
    TURN = Kind.PHASE, "footprints"
    NIGHTFALL = Kind.PHASE, "moon"
    HOMECOMING = Kind.PHASE, "house"
    """One shelter's night begins, before anything is eaten."""
    RESTED = Kind.NOTE, "bed"
    """And ends."""
    CONVOY = Kind.PHASE, "flag"
    ABOARD = Kind.FEAT, "trophy"
    EVENT = Kind.DISASTER, "siren"
    UNSOLVED = Kind.DISASTER, "hourglass"
    SOLVED = Kind.SCORE, "star"
    WALKED = Kind.MOVE, "footprints"
    PRESSURE = Kind.TALK, "swords"
    COLLECTED = Kind.GAIN, "hand"
    SHIPPED = Kind.GAIN, "ship"
    HUNTED = Kind.GAIN, "paw-print"
    SALVAGED = Kind.GAIN, "package-open"
    SEARCHED = Kind.DRAW, "search"
    CLEANSED = Kind.GAIN, "leaf"
    JOINED = Kind.GAIN, "user-plus"
    DIED = Kind.LOSS, "skull"
    IRRADIATED = Kind.LOSS, "radiation"
    BUILT = Kind.PLACE, "hammer"
    FILLED = Kind.FEAT, "users"
    REPAIRED = Kind.PLACE, "wrench"
    SPOILED = Kind.PAY, "brush-cleaning"


_BY_SIGNS = {news.value: news for news in News}


def news_of(event: Event) -> News | None:
    return _BY_SIGNS.get((event.kind, event.icon))


def details(event: Event) -> dict[str, Any]:
    return dict(event.message.args)
