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


class Kind(Enum):
    """What happened, in terms that every game shares."""

    PHASE = auto()
    """A turn, a round or a part of one begins."""
    DRAW = auto()
    """A card or tile is drawn, dealt, turned up or shuffled."""
    ROLL = auto()
    PLAY = auto()
    """A card or a power is used."""
    MOVE = auto()
    """A piece travels."""
    PLACE = auto()
    """A piece is put down or built."""
    REMOVE = auto()
    """A piece is taken off."""
    GAIN = auto()
    PAY = auto()
    """Something is spent or discarded."""
    TRADE = auto()
    """Something passes from one seat to another."""
    TALK = auto()
    """An offer, a promise, a threat or a refusal."""
    REVEAL = auto()
    SCORE = auto()
    FEAT = auto()
    """A goal is reached, such as a cure or a badge."""
    LOSS = auto()
    """One seat is harmed."""
    DISASTER = auto()
    """The table is."""
    NOTE = auto()
    """Nothing to see or hear, as when a seat passes or chooses in secret."""


IMPERSONAL = (Kind.PHASE, Kind.DISASTER)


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
    kind: Kind = Kind.NOTE
    seat: int | None = None
    """Who did it, or whom it befell. None for the table as a whole."""

    def seen_by(self, seat: int | None) -> "Event | None":
        """The line as that seat reads it, holding nothing else."""
        if self.audience is None and self.position is None and not self.reveals:
            return self
        if self.audience is None or seat in self.audience or seat == EVERYTHING:
            return Event(self.message, self.icon, self.at, self.tone, kind=self.kind, seat=self.seat)
        if self.public is None:
            return None
        return Event(self.public, self.icon, (), self.tone, kind=self.kind, seat=self.seat)
