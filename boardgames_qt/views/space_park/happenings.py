"""What a line of the log stands for, told from its kind and its icon."""

from enum import Enum
from typing import Any

from boardgames_qt.core.log import Event, Kind


class Deed(Enum):
    """In the order in which they matter to a rival."""

    LAST_ROUND = Kind.FEAT, "flag"
    LAST_CARD = Kind.DISASTER, "hourglass"
    BADGE = Kind.FEAT, "award"
    CLAIM = Kind.TRADE, "triangle-alert"
    FUSION = Kind.SCORE, "sparkles"
    SENDING = Kind.MOVE, "bot"
    BLOCK = Kind.REVEAL, "bot"
    ADVANCE = Kind.REVEAL, "rocket"
    SWAP = Kind.DRAW, "arrow-left-right"
    TAKING = Kind.DRAW, "layers"
    GAIN = Kind.GAIN, "gem"
    VISIT = Kind.MOVE, "map-pin"
    PASS = Kind.MOVE, "ticket"
    DRIFT = Kind.MOVE, "rocket"
    BONUS = Kind.PLAY, "bot"


SOUNDS = {
    Deed.LAST_ROUND: "last_round",
    Deed.LAST_CARD: "last_card",
    Deed.BADGE: "badge",
    Deed.CLAIM: "crystals",
    Deed.FUSION: "fusion",
    Deed.SENDING: "scout",
    Deed.BLOCK: "scout",
    Deed.ADVANCE: "rocket",
    Deed.GAIN: "crystals",
    Deed.VISIT: "rocket",
    Deed.PASS: "ticket",
    Deed.DRIFT: "rocket",
    Deed.BONUS: "scout",
}
_DEEDS = {deed.value: deed for deed in Deed}


def deed_of(event: Event) -> Deed | None:
    return _DEEDS.get((event.kind, event.icon))


def detail(event: Event, name: str) -> Any:
    """What the line has for a placeholder, or None."""
    return dict(event.message.args).get(name)
