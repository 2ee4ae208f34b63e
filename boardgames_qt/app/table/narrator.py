"""Telling a screen reader what has happened and what is asked, in a few announcements however fast the game goes."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.table.log_lines import line_of
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Wording, isolated
from boardgames_qt.tabletop import announcing
from boardgames_qt.tabletop.changes import most_telling
from boardgames_qt.tabletop.theme import Player

SETTLE_MS = 250
BREATH_MS = 4000
"""The least time between two announcements, while nobody is asked anything."""
MOST_LINES = 12


class Narrator(QObject):
    def __init__(self, widget: QWidget, words: Wording, players: Sequence[Player]) -> None:
        super().__init__(widget)
        self._widget, self._words, self._players = widget, words, players
        self._news: list[Event] = []
        self._standing: Sequence[str] = ()
        self._said: Sequence[str] = ()
        self._spoke = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)

    def relate(self, news: Sequence[Event], standing: Sequence[str] = ()) -> None:
        """News adds up until it is spoken. Of how things stand only the latest is, and only the parts that are new."""
        if not announcing.listening():
            return
        self._news += news
        self._standing = standing
        if standing:
            self._timer.start(SETTLE_MS)
        elif self._news and not self._timer.isActive():
            self._timer.start(max(SETTLE_MS, round(BREATH_MS - 1000 * (monotonic() - self._spoke))))

    def start_afresh(self, *, keep_news: bool = False) -> None:
        """Say nothing until told more, and then how things stand in full."""
        self._timer.stop()
        self._news, self._standing, self._said = self._news if keep_news else [], (), ()

    def repeat(self) -> None:
        """The next prompt is a new one, even if it has the words of the last."""
        self._said = ()

    def lines(self, events: Sequence[Event]) -> list[str]:
        kept = events if len(events) <= MOST_LINES else most_telling(events, MOST_LINES) or events[-MOST_LINES:]
        more = [self._words.tr("%n more line(s) in the log.", n=len(events) - len(kept))] * (len(kept) < len(events))
        lines, last = [], None
        for event in kept:
            # The log shows whose line it is by colour alone.
            line = line_of(event, self._words, self._players).text
            who = "" if event.seat in (None, last) else isolated(self._players[event.seat or 0].name)
            lines.append(line if who in line else f"{who}: {line}")
            last = event.seat
        return lines + more

    def _speak(self) -> None:
        lines = self.lines(self._news)
        lines += [part for part in self._standing if part and part not in self._said and part not in lines]
        self._news, self._said, self._spoke = [], self._standing or self._said, monotonic()
        if self._widget.isVisible():
            announcing.announce(self._widget, "\n".join(lines))
