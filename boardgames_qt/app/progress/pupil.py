"""What each page is given."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLayout, QWidget

from boardgames_qt.app.widgets.style import column, label, panel
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.progress.insights import Insights
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.roster import Who


class Ways(QObject):
    """Out of the screen."""

    played = Signal(object)
    """With a match."""
    dealt = Signal(str, str)
    """With a game and a deal's code, for the new-game screen."""
    reviewed = Signal(object, int)
    """With a file, and the number of moves made at the position to open."""
    puzzled = Signal(object)
    """With exercises, to be solved one after another."""


class Pupil(NamedTuple):
    game: Game[Any, Any]
    who: Who
    seat: Seat
    listings: Sequence[Listing]
    insights: Insights
    ways: Ways
    scale: float


def card(title: str, *parts: QWidget | QLayout | None) -> QWidget:
    return panel("card", column(label(title, "title", wrap=True), *parts, spacing=8, margins=(18, 14)))


def day_of(listing: Listing) -> str:
    return date.fromtimestamp(listing.played).isoformat()
