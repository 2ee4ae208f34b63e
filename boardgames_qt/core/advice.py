"""What a game's engine offers to bots, hints and the review. `bots/advice.py` makes ranked lines of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)


class Line(NamedTuple):
    """Moves that follow one another with nothing new learnt: as a rule, all that is left of a turn."""

    moves: tuple[Move, ...]
    chance: float
    """Of winning, for the seat that chooses it."""


class Budget(NamedTuple):
    """A level of play. It counts work and not time, so that a seed gives the same game again."""

    width: int
    """How broad the search for lines is, in the game's own measure."""
    lines: int
    """How many of the best are compared."""
    trials: int
    """How many times at most a line is played on, all lines together."""
    noise: float = 0
    """The standard deviation of the misjudgement of each line, in the log of its odds."""


class Limits(NamedTuple):
    """What a line may not do."""

    barred: frozenset[Move] = frozenset()
    spared: frozenset[int] = frozenset()
    """Seats whose consent is not to be asked for."""


class Study(Protocol):
    """One decision, on what one seat knows."""

    work: float
    """The trials made so far. One that took unusually long counts for more."""

    def lines(self, width: int, wanted: int, limits: Limits) -> list[tuple[tuple[Move, ...], float | None]]:
        """The lines worth comparing, best first. Each has its chance, unless only playing it on can tell."""

    def play_on(self, moves: tuple[Move, ...], world: int, further: int = 1) -> float:
        """The chance a little after any legal line, or so many times further on, in one numbered world.

        A world deals every line the same luck.
        """

    def play_out(self, moves: tuple[Move, ...], world: int) -> float:
        """The seat's share of the win, when the game is played to its end in that world."""


@dataclass(frozen=True)
class Adviser(Generic[S]):
    """Only worker processes and commands load it."""

    study: Callable[[S, int, int], Study]
    """Given a seat's view, that seat and a seed for the worlds."""
    chances: Callable[[S], Sequence[float]]
    """By seat, in any position that is not the end."""
    fits: Callable[[S], bool] = lambda s: True
    """Whether the engine has room for the game's pack. If not, nothing else may be asked."""
    covers: Callable[[S], bool] = lambda s: True
    """Whether a position can be studied. Choices early in the set-up may be left to `normal`."""
