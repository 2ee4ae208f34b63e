"""What a seat can ask of the host. A request is done whole, or refused with a reason."""

from dataclasses import dataclass

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.core.moves import Move
from boardgames_qt.core.talk import Wish


class Refused(UserError):
    """Nothing has changed."""


@dataclass(frozen=True)
class Make:
    """A gesture's moves, which undo takes back together."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Draft:
    """An arrangement that is being tried before it is committed. Only the board knows what it means."""

    arrangement: object


@dataclass(frozen=True)
class Say:
    """One of the things that the seat could say to a bot."""

    wish: Wish


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class Consent:
    allowed: bool


@dataclass(frozen=True)
class LiftCurtain:
    pass


@dataclass(frozen=True)
class Undo:
    marked: bool = False
    """Whether the seat has agreed to the mark that going back past something revealed leaves."""


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class HandOver:
    """From now on, the seat is this person's or bot's."""

    holder: Seat


Request = Make | Draft | Say | EndTurn | Consent | LiftCurtain | Undo | Redo | HandOver
