"""The small immutable steps that a turn is made of. A step runs by itself, asks a seat, or asks chance."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar, Final, Generic, TypeVar

from msgspec import Struct

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move, Verb
from boardgames_qt.core.piles import Pile

S = TypeVar("S")


class Fate(Enum):
    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"


CHANCE: Final = Fate.CHANCE
"""The actor when a card is drawn or a die is rolled."""


class Step(Struct, Generic[S], frozen=True):
    """A step is taken off the agenda before it runs or is played. One that repeats pushes itself back."""

    topic: ClassVar[str] = ""
    """The section of the rulebook that explains it."""

    @abstractmethod
    def waits(self, s: S) -> bool:
        """Whether play stops here for a move. If not, `run` is called instead."""

    def run(self, s: S) -> None:
        """What happens when the step does not wait."""

    def closes_turn(self, s: S) -> int | None:
        """The seat whose turn this step puts beyond taking back. A person confirms it with End turn."""
        return None


class Automatic(Step[S], frozen=True):
    def waits(self, s: S) -> bool:
        return False

    @abstractmethod
    def run(self, s: S) -> None: ...


class Choice(Step[S], frozen=True):
    """One decision by one seat: the active one, unless `actor` says otherwise."""

    secret: ClassVar[bool] = False
    """Whether the actor must see secrets to decide, so that other people at the screen look away."""
    deliberate: ClassVar[bool] = False
    """Whether a person makes even the only legal move, which would otherwise play itself and take their whole turn."""
    together: ClassVar[bool] = False
    """Whether a run of these, one for each seat, is really made at once. No seat's moves may depend on another's."""
    personal: ClassVar[bool] = False
    """Whether each move is for its `owner` alone to make, as a promise is. Otherwise a team shares its moves."""
    clerical: ClassVar[bool] = False
    """Whether it only copies something from the box, so that there is no hint to give."""
    completes: ClassVar[bool] = False
    """Whether it only says what the last move is aimed at, so that consent is asked for the two together."""

    def waits(self, s: S) -> bool:
        return True

    def actor(self, s: Any) -> int:
        active: int = s.active
        return active

    @abstractmethod
    def moves(self, s: S) -> list[Move]: ...

    @abstractmethod
    def play(self, s: S, move: Move) -> None: ...

    @abstractmethod
    def prompt(self, s: S) -> Message:
        """What the actor must decide. How to say so with a mouse is the board's business."""

    @abstractmethod
    def describe(self, s: S, move: Move) -> Message:
        """A legal move in words, before it is made."""

    def describe_run(self, s: S, move: Move, times: int) -> Message:
        """The same move made several times running, in words, before the first is made."""
        return msg("{step} (×{times})", step=self.describe(s, move), times=times)

    def describe_after(self, s: S, lead: Message, moves: Sequence[Move]) -> Message | None:
        """If steps of this kind only finish the move before, as payments do: that move and theirs, told as one."""
        return None

    def forfeits(self, s: S, move: Move) -> Message | None:
        """If the move ends a turn with something useful left, the question that a person is asked first."""
        return None

    def owner(self, s: S, move: Move) -> int:
        """Whose move it really is. The window lets that seat cut in with it, whoever the actor is."""
        return self.actor(s)

    def consent(self, s: S, move: Move) -> int:
        """The seat that must agree to the move. Rules assume it does; the window asks a person on a bot's behalf."""
        return self.owner(s, move)

    def open_to(self, s: S, moves: list[Move], seats: Sequence[int]) -> list[Move]:
        """Those of the legal moves that may be offered to these seats."""
        return [move for move in moves if move == PASS or self.owner(s, move) in seats] if self.personal else moves


class SeatChoice(Choice[S], frozen=True):
    """A decision by the seat that it names, whoever's turn it is."""

    seat: int

    def actor(self, s: S) -> int:
        return self.seat


class Pause(Choice[S], frozen=True):
    """A moment at which seats may cut in, and `pass` carries on. The window passes by itself unless it matters."""

    @abstractmethod
    def matters_to(self, s: S) -> Sequence[int]:
        """The seats that would not want this moment to slip by."""


class Chance(Step[S], frozen=True):
    """A card drawn or a die rolled. Its moves are `verb OUTCOME`."""

    verb: ClassVar[Verb]
    brisk: ClassVar[bool] = False
    """Whether it is not worth watching on its own, so that the table shows a run of them at once."""

    def waits(self, s: S) -> bool:
        return True

    @abstractmethod
    def outcomes(self, s: S) -> Mapping[Any, int]:
        """Each outcome with its positive weight, in a stable order."""

    @abstractmethod
    def deal(self, s: S, dealer: Dealer) -> Any:
        """The outcome that this dealer picks."""

    @abstractmethod
    def play(self, s: S, move: Move) -> None: ...


class Draw(Chance[S], frozen=True):
    """The next card of a pile; skipped if the pile is empty. Its verb names a `card`."""

    bottom: ClassVar[bool] = False

    @abstractmethod
    def pile(self, s: S) -> Pile: ...

    @abstractmethod
    def drawn(self, s: S, card: str, rest: Pile) -> None:
        """Put `rest` back as the pile, and `card` where it goes."""

    def waits(self, s: S) -> bool:
        return bool(self.pile(s).layers)

    def outcomes(self, s: S) -> Mapping[str, int]:
        return self.pile(s).outcomes(bottom=self.bottom)

    def deal(self, s: S, dealer: Dealer) -> str:
        return self.pile(s).deal(dealer, bottom=self.bottom)

    def play(self, s: S, move: Move) -> None:
        self.drawn(s, move.card, self.pile(s).take(move.card, bottom=self.bottom))


class Roll(Chance[S], frozen=True):
    """A die."""

    @abstractmethod
    def faces(self, s: S) -> Sequence[int | str]:
        """One entry for each side; equal sides make an outcome likelier."""

    @abstractmethod
    def number(self, s: S) -> int:
        """How many times this die has been rolled, so that a roll taken back comes up the same."""

    def outcomes(self, s: S) -> Mapping[int | str, int]:
        return Counter(self.faces(s))

    def deal(self, s: S, dealer: Dealer) -> int | str:
        faces = self.faces(s)
        return faces[dealer.roll(self.verb.word, self.number(s), len(faces))]


class PickFirst(Roll[S], frozen=True):
    """The first player, by lot. Its moves are `first SEAT`."""

    topic = "setup"
    verb = Verb("first", "seat")
    lot: bool = True
    """Without one, the top seat starts and no move is made."""

    def waits(self, s: S) -> bool:
        return self.lot

    def run(self, s: S) -> None:
        self.play(s, self.verb[0])

    def faces(self, s: Any) -> Sequence[int]:
        return range(s.players)

    def number(self, s: S) -> int:
        return 0
