"""What a line of the log is about, for staging, the recap and the ending."""

from enum import Enum, auto
from typing import Any

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message
from boardgames_qt.games.pandemic.state import Pandemic


class News(Enum):
    """The icon and the kind that the rules tell it with."""

    DRIVE = "footprints", Kind.MOVE
    FLIGHT = "plane", Kind.MOVE
    TREATMENT = "syringe", Kind.REMOVE
    STATION = "house-plus", Kind.PLACE
    GIFT = "handshake", Kind.TRADE
    EVENT = "zap", Kind.PLAY
    SHIELD = "shield-check", Kind.PLAY
    CURE = "flask-conical", Kind.FEAT
    ERADICATION = "sparkles", Kind.FEAT
    IDLING = "hourglass", Kind.NOTE
    EPIDEMIC = "triangle-alert", Kind.DRAW
    INCREASE = "activity", Kind.DISASTER
    EPICENTRE = "biohazard", Kind.DISASTER
    INTENSIFY = "shuffle", Kind.DRAW
    INFECTION = "biohazard", Kind.PLACE
    QUIET_NIGHT = "moon", Kind.NOTE
    OUTBREAK = "radiation", Kind.DISASTER
    SPREAD = "waypoints", Kind.PLACE
    WIN = "trophy", Kind.FEAT
    LOSS = "skull", Kind.DISASTER
    OTHER = "", Kind.NOTE


_TOLD = {news.value: news for news in News}


def news_in(event: Event) -> News:
    return _TOLD.get((event.icon, event.kind), News.OTHER)


def facts(message: Message) -> dict[str, Any]:
    return dict(message.args)


class Fate(Enum):
    CURED = auto()
    PANIC = auto()
    NO_CUBES = auto()
    NO_TIME = auto()


def fate_of(s: Pandemic, reason: Message) -> Fate:
    """How a game ended. Only running out of cubes has a reason that names a colour."""
    if len(s.cured) == len(s.pack.colours):
        return Fate.CURED
    if "colour" in facts(reason):
        return Fate.NO_CUBES
    return Fate.PANIC if s.outbreaks >= s.pack.figures.outbreak_limit else Fate.NO_TIME
