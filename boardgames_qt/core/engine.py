"""What a game gives the application once its box is opened: rules, bots, advice and the aid."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.reasons import Merit, point_of
from boardgames_qt.core.review import Review
from boardgames_qt.core.state import State
from boardgames_qt.core.talk import Talker

if TYPE_CHECKING:
    from boardgames_qt.core.aid.tools import Aid

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Pack)

Bot = Callable[[S, int, Sequence[Move], Random], Move]
"""Given a seat's view, that seat, the moves open to it and a source of randomness, picks one of the moves."""


@dataclass(frozen=True)
class Search(Generic[S]):
    """What a competitive game gives the search that plays `hard`."""

    evaluate: Callable[[S, int], float]
    """About the points that a seat will end with. Only the differences between seats matter."""
    clock: Callable[[S], float]
    """How far the game has come, in rounds."""
    ahead: float
    """How many of those to look ahead."""
    width: int
    """How many of `normal`'s favourite moves to compare."""
    work: Mapping[type, int]
    """By kind of step, the moves to imagine for one decision. At any other step `hard` plays as `normal` does."""

    gist: Callable[[Move], Hashable] = tuple
    """Moves with the same gist differ only in detail, so just the favourite among them is compared."""
    candidates: Callable[[S, Sequence[Move]], Sequence[Move]] = lambda _, moves: moves
    """The moves that `easy` and `hard` weigh, where the rules allow others that would only be dithering."""

    def effort(self, step: object) -> int:
        return self.work.get(type(step), 0)

    def horizon(self, start: S) -> Callable[[S], bool]:
        """Whether a position is still within sight of `start`."""
        until = self.clock(start) + self.ahead - 1e-9
        return lambda state: self.clock(state) < until


@dataclass(frozen=True)
class Deal:
    """A seed and options, chosen so that the top seat begins and the important things happen early."""

    seed: int
    options: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Engine(Generic[S, P]):
    """All of a game's parts that need no screen."""

    pack_type: type[P]
    shipped_pack: Callable[[], P]
    set_up: Callable[[int, Mapping[str, Any], P], S]
    """The box opened for a player count, parsed options and a pack, with the set-up steps on its agenda."""
    merits: Callable[[S, int, Sequence[Move]], Iterable[Merit]]
    """What a line achieves and what harm it does, given a seat's view and that seat."""
    review: Review[S]
    aid: "Aid[P]"
    first_deal: Deal
    """For Learn to play."""
    talker: Talker[S] = field(default_factory=Talker)
    adviser: Callable[[], Adviser[S]] | None = None
    """Loads the game's engine, which the window's process never does. A game with one needs no `bots` or `search`."""
    budgets: Mapping[str, Budget] = field(default_factory=dict)
    """The adviser's levels."""
    bots: Mapping[str, Bot[S]] = field(default_factory=dict)
    """`normal`, from which the other levels are made."""
    search: Search[S] | None = None
    slips: float = 0.4
    """How often `easy` overlooks the best move."""
    correct: Callable[[S, Sequence[str]], Message | None] | None = None
    """For a game that can follow a real table: makes a correction and says what it was, or returns None."""

    def reason(self, view: S, seat: int, line: Sequence[Move], instead: Sequence[Move] = ()) -> Message:
        """Why a line is good, or better than another."""
        point = point_of(self.merits(view, seat, line), self.merits(view, seat, instead) if instead else ())
        return point or msg("It has no one point, but it wins more often when the game is played on.")
