"""What people and bots say to each other. It binds nobody, changes no rule, and is in no record."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol, TypeVar

from boardgames_qt.core.advice import Limits, Line
from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)


class Mood(Enum):
    CALM = auto()
    GLAD = auto()
    SORRY = auto()
    CROSS = auto()


class Remark(Event, frozen=True):
    """A line that a seat speaks aloud."""

    mood: Mood = Mood.CALM


def remark(seat: int, words: Message, mood: Mood = Mood.CALM, at: Sequence[str] = ()) -> Remark:
    """`at` are the places that it is about, which its bubble keeps clear of."""
    return Remark(words, "megaphone", tuple(at), kind=Kind.TALK, seat=seat, mood=mood)


class Wish(NamedTuple):
    """A request, an offer, a promise or a plan. Only the game knows what its `verb` and `words` mean."""

    seat: int
    to: int
    verb: str
    words: tuple[str, ...] = ()


class Talk(NamedTuple):
    """What stands at the table. Everyone has heard all of it."""

    bots: frozenset[int] = frozenset()
    wishes: tuple[Wish, ...] = ()


class Opening(NamedTuple):
    """Something that a person could say to a bot."""

    wish: Wish
    says: Message
    path: tuple[Message, ...]
    """Its menus, then its own entry."""
    at: tuple[str, ...] = ()
    answers: bool = False
    """Whether it answers a bot, and so is a button beside the prompt."""


class Reply(NamedTuple):
    remarks: tuple[Remark, ...] = ()
    wishes: tuple[Wish, ...] | None = None
    """All that stand from now on, or None for no change."""
    moves: tuple[Move, ...] = ()


class Counsel(Protocol):
    """A bot's own judgement of the decision before it, at its level."""

    moves: Sequence[Move]
    """Those that its line may begin with."""
    limits: Limits

    def usual(self) -> tuple[Move, ...]:
        """What it would do if nobody had spoken."""

    def lines(self, barred: frozenset[Move] = frozenset()) -> list[Line]:
        """The engine's lines without these moves, best first. Empty if it has none, or cannot study this position."""

    def compare(self, lines: Sequence[tuple[Move, ...]]) -> list[Line]:
        """Any legal lines, played on through the same worlds, best first. Empty if it cannot study this position."""


class Talker(Generic[S]):
    """How a game's bots talk, when people are at the table. Every `view` is that of `seat`."""

    def openings(self, view: S, seat: int, talk: Talk) -> list[Opening]:
        """What a person who is being asked for something could say."""
        return []

    def hear(self, view: S, seat: int, wish: Wish, talk: Talk) -> Reply:
        """A bot's answer, at once. Any moves are made there and then, for whichever of the two owns each."""
        return Reply()

    def follow(self, view: S, seat: int, events: Sequence[Event], talk: Talk) -> Reply:
        """After any move: a bot reacts, proposes, or lets a wish lapse. It must be quick, and makes no moves."""
        return Reply()

    def steer(self, view: S, seat: int, talk: Talk, counsel: Counsel) -> Reply:
        """In the bot's own process: its next moves, and what it says before them. It keeps to a line once chosen."""
        return Reply(moves=counsel.usual())
