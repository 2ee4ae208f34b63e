"""What the rules report as they run: the lines of the log, and the beats that the table plays out."""

from enum import Enum, auto
from typing import Any

from msgspec import Struct

from boardgames_qt.core.messages import Message

EVERYTHING = -1
"""In place of a seat, in a review: someone from whom nothing is hidden."""


class Tone(Enum):
    PLAIN = auto()
    HEADING = auto()
    GOOD = auto()
    ALERT = auto()


class Event(Struct, frozen=True):
    message: Message
    icon: str = "dot"
    at: tuple[str, ...] = ()
    """The places that light up when the line is pointed at: keys of pieces on the board."""
    tone: Tone = Tone.PLAIN
    audience: tuple[int, ...] | None = None
    """The seats that may read `message`; None for everyone."""
    public: Message | None = None
    """What the others read instead; None for nothing."""
    reveals: bool = False
    """Whether it tells someone a secret, so that undoing it is not free."""
    position: Any = None
    """The full state at this point within a move, if the event is shown as a beat of its own."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The line as that seat reads it, holding nothing else."""
        if self.audience is None or seat in self.audience or seat == EVERYTHING:
            return Event(self.message, self.icon, self.at, self.tone)
        return None if self.public is None else Event(self.public, self.icon, (), self.tone)
