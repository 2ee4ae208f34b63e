"""Moves cut into the moments that the table shows one at a time, and how long each lasts."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.match import Entry, Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import DONE, PASS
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


def latest_news(match: Match, told: Sequence[Event], viewer: int | None) -> tuple[int | None, Message]:
    """The last line of the log, with the seat that it speaks of, which need not be the one to move."""
    event, seen = next(((each, seen) for each in reversed(told) if (seen := each.seen_by(viewer))), (None, None))
    if seen is None:
        return None, msg("Setting up…")
    if isinstance(named := dict(seen.message.args).get("seat"), int):
        return named, msg("To move.") if seen.tone is Tone.HEADING else seen.message
    # Only a move's first line tells of the move itself.
    deeds = (entry for entry in reversed(match.entries) if entry.events and entry.move not in (PASS, DONE))
    actor = next((entry.actor for entry in deeds if entry.events[0] is event), None)
    return actor if isinstance(actor, int) else None, seen.message
