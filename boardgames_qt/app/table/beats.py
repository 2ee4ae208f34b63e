"""Moves cut into the moments that the table shows one at a time, and how long each lasts."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.match import Match
from boardgames_qt.core.state import State
from boardgames_qt.core.talk import Remark
from boardgames_qt.tabletop.moments import NEWS_MS

GLIDE_MS = 320
SILENT_MS = 130
LINE_MS = 620


class Beat(NamedTuple):
    position: State
    events: tuple[Event, ...] = ()

    @property
    def news(self) -> Event | None:
        """The event that deserves a banner."""
        last = self.events[-1] if self.events else None
        return last if last and last.position is not None and last.tone in (Tone.GOOD, Tone.ALERT) else None

    @property
    def watched(self) -> bool:
        """Whether everyone should see it."""
        return any(event.position is not None for event in self.events)

    @property
    def milliseconds(self) -> int:
        spoken = any(isinstance(event, Remark) for event in self.events)
        return NEWS_MS if self.news or spoken else LINE_MS if self.events else SILENT_MS


def beats_of(match: Match, start: int, stop: int, remarks: Sequence[tuple[int, Remark]] = ()) -> list[Beat]:
    """One beat for the moves between two indexes together, and one more for each event that asks for its own.

    Each remark has one too, before the moves or after them.
    """
    beats = [Beat(match.state_at(start), (each,)) for made, each in remarks if made <= start]
    pending: list[Event] = []
    for event in (event for entry in match.entries[start:stop] for event in entry.events):
        pending.append(event)
        if event.position is not None:
            beats.append(Beat(event.position, tuple(pending)))
            pending.clear()
    beats += [Beat(match.state_at(stop), tuple(pending))] * (stop > start)
    return beats + [Beat(match.state_at(stop), (each,)) for made, each in remarks if made > start]


def beats_since(match: Match, index: int, remarks: Sequence[tuple[int, Remark]]) -> list[Beat]:
    """To watch again. Moves that told nothing are passed over."""
    beats = (
        beat
        for at in range(index, len(match.entries))
        for beat in beats_of(match, at, at + 1, [each for each in remarks if each[0] == at + 1])
    )
    return [*(beat for beat in beats if beat.events), Beat(match.state)]
