"""Telling the log's big lines apart, for the bots that react to them and the table that stages them."""

from enum import Enum
from typing import Any

from boardgames_qt.core.log import Event, Kind


class News(Enum):
    """Each is the kind and the icon that the rules tell it with."""

    MARKET_OPENS = Kind.REVEAL, "store"
    CARDS_PLAYED = Kind.PLAY, "users"
    PLAN_SHOWN = Kind.REVEAL, "map"
    BRIDGE_BUILT = Kind.PLACE, "hammer"
    QUAKE = Kind.DISASTER, "activity"
    EMPTY_QUAKE = Kind.ROLL, "activity"
    SHOCKED = Kind.LOSS, "zap"
    FLED = Kind.MOVE, "footprints"
    MEEPLE_LOST = Kind.LOSS, "user-minus"
    PLEDGED = Kind.TALK, "handshake"
    MARKERS_SHOWN = Kind.REVEAL, "scan-eye"
    WORD_KEPT = Kind.NOTE, "handshake"
    WORD_BROKEN = Kind.TALK, "heart-crack"
    SPACE_SCORED = Kind.SCORE, "star"
    ROUND_SCORED = Kind.SCORE, "chart-column"
    BANK_SHARED = Kind.SCORE, "coins"
    FREE_AFTERSHOCK = Kind.GAIN, "activity"


_BY_SIGNS = {news.value: news for news in News}


def news_of(event: Event) -> News | None:
    return _BY_SIGNS.get((event.kind, event.icon))


def detail(event: Event, name: str) -> Any:
    """An argument of its sentence, or None."""
    return dict(event.message.args).get(name)
