"""Moves cut into the moments that the table shows one at a time, and how long each lasts."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.match import Entry
from boardgames_qt.core.state import State

GLIDE_MS = 320
SILENT_MS = 130
LINE_MS = 620
NEWS_MS = 1500


class Beat(NamedTuple):
    position: State
    events: tuple[Event, ...] = ()

    @property
    def news(self) -> Event | None:
        """The event that deserves a banner."""
        last = self.events[-1] if self.events else None
        return last if last and last.position is not None and last.tone in (Tone.GOOD, Tone.ALERT) else None

    @property
    def milliseconds(self) -> int:
        return NEWS_MS if self.news else LINE_MS if self.events else SILENT_MS


def beats_of(entries: Sequence[Entry]) -> list[Beat]:
    """One beat for these moves together, and one more for each event that asks for its own."""
    beats: list[Beat] = []
    pending: list[Event] = []
    for event in (event for entry in entries for event in entry.events):
        pending.append(event)
        if event.position is not None:
            beats.append(Beat(event.position, tuple(pending)))
            pending.clear()
    return [*beats, Beat(entries[-1].after, tuple(pending))]
