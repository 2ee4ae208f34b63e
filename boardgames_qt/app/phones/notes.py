"""What the window and the server process tell each other. None of it reaches the network as it is."""

import pickle
from enum import Enum, auto
from typing import NamedTuple

from boardgames_qt.bots.hints import Hint
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.log import Event
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.state import State
from boardgames_qt.core.talk import Opening, Talk
from boardgames_qt.host.flow import AskConsent, AskPerson, Await
from boardgames_qt.host.requests import Request
from boardgames_qt.storage.parties import Party

LENGTH_BYTES = 4


def packed(note: object) -> bytes:
    data = pickle.dumps(note)
    return len(data).to_bytes(LENGTH_BYTES) + data


# From the window


class Roster(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    party: Party
    over: bool
    title: str = ""
    """Of a game that is not one of ours."""
    aid: bool = False

    @property
    def free_seats(self) -> list[int]:
        taken = {guest.seat for guest in self.party.guests}
        return [] if self.over else [seat for seat in range(len(self.seats)) if seat not in taken]


class Feed(NamedTuple):
    """All that one seat's device, or every spectator's, is shown from."""

    view: State
    talk: Talk
    awaited: Await
    wait: Message | None
    """The button that the table is waiting for."""
    paused: bool
    asked: AskPerson | AskConsent | None = None
    moves: tuple[Move, ...] = ()
    draft: object = None
    version: int = 0
    acts: int = 0
    """How many of the seat's requests have been dealt with."""
    openings: tuple[Opening, ...] = ()
    undo_is_free: bool | None = None
    """None if there is nothing to undo."""
    hint: Hint | None = None
    hinting: bool = False


class Fed(NamedTuple):
    seat: int | None
    feed: Feed
    """Its view has no pack, which is large and seldom changes."""
    pack: Pack | None
    """None for the same as before."""
    kept: int
    """How many lines of the log still stand."""
    lines: list[Event | None]
    """Those that follow them. None for one that the seat may not read."""


class AidFed(NamedTuple):
    pack: Pack | None
    """None for the same as before."""
    seed: int
    values: str
    tool: str
    """The one that the desktop has open."""


class Answer(NamedTuple):
    knock: int
    token: str
    """Empty for no."""


class Refusal(NamedTuple):
    seat: int
    why: Message


# From the server


class Listening(NamedTuple):
    port: int


class Failure(NamedTuple):
    cause: Message


class Knock(NamedTuple):
    number: int
    seat: int | None
    name: str
    address: str


class Presence(NamedTuple):
    tokens: frozenset[str]
    knocks: tuple[Knock, ...]


class Favour(Enum):
    """What a seat can ask of the window rather than of the host."""

    HINT = auto()
    GO_ON = auto()


class Entered(NamedTuple):
    changes: Changes


Deed = Request | Favour | Entered


class Act(NamedTuple):
    token: str
    deed: Deed
    version: int
