"""What a competitive game gives the engine, beside its kernel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Generic, Protocol, TypeVar

from boardgames_qt.core.game import Game
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State

S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Encoding(Protocol[S_contra]):
    """From the rules' terms to the model's, for one pack and one player count."""

    def fits(self) -> bool:
        """Whether the model has room for the pack. If not, nothing else is asked."""

    def covers(self, s: S_contra) -> bool:
        """Whether the set-up has come as far as the model begins. From then on it covers every position."""

    def box(self, s: S_contra) -> Any: ...

    def position(self, s: S_contra) -> Any:
        """Of a full state, such as a guess."""

    def move(self, move: Move) -> int: ...


@dataclass(frozen=True, eq=False)
class Contest(Generic[S]):
    """`games/<id>/advice/contest.py` names its own CONTEST."""

    game: Game[S, Any]
    model: ModuleType
    encoding: Callable[[Any, int], Encoding[S]]
    """Given a pack and a player count."""
    first_guess: Callable[[Any], None]
    """Sets a weight for some of the model's `TableSigns`. Before training, their sum is the log of the odds."""
    tables: tuple[tuple[int, Mapping[str, object]], ...]
    """The player counts and options to train on, each as often as it is listed."""
    games: int
    """How many to train on."""
    rarity: int = 2
    """One line in so many makes a lesson."""
    sharpness: float = 1.1
    """What the network's log of the odds is multiplied by in play."""
    confidence: float = 1
    """The power that rivals' chances in a position are raised to, so that they come true as often as they say."""
    laps: int = 1
    """For how many a line is played on in a race."""
    imagined: Callable[[Any, S, int], Any] | None = None
    """Given the encoding, a guess and the seat: the position to race from, if not the guess as it stands."""
