"""What a game tells the rest of the application about itself."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from boardgames_qt.core.errors import SetupError, excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move, plain
from boardgames_qt.core.options import Option
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.state import State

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

    def effort(self, step: object) -> int:
        return self.work.get(type(step), 0)


@dataclass(frozen=True, eq=False)
class Game(Generic[S, P]):
    id: str
    title: Message
    blurb: Message
    players: range
    pack_type: type[P] = field(repr=False)
    shipped_pack: Callable[[], P] = field(repr=False)
    set_up: Callable[[int, Mapping[str, Any], P], S] = field(repr=False)
    """The box opened for a player count, parsed options and a pack, with the set-up steps on its agenda."""
    bots: Mapping[str, Bot[S]] = field(repr=False)
    """`normal`, and `hard` if the game has a planner of its own. The other levels are made from `normal`."""
    search: Search[S] | None = field(default=None, repr=False)
    slips: float = 0.4
    """How often `easy` overlooks the best move."""
    options: tuple[Option, ...] = ()
    cooperative: bool = False
    secrets: bool = False
    """Whether seats can know different things."""
    sealed: bool = False
    """Whether a state holds something that every seat is kept from alike, such as a book's unread rewards."""
    notice: Message | None = None
    """Something to know before starting, such as that the rules are reconstructed."""
    correct: Callable[[S, Sequence[str]], Message | None] | None = field(default=None, repr=False)
    """For a game that can follow a real table: makes a correction and says what it was, or returns None."""
    rules: int = 1
    """The revision of the rules, raised by a fix that would change a released record."""

    def start(self, players: int, options: Mapping[str, object] | None = None, *, pack: P | None = None) -> S:
        """A new game, waiting for its first move. A wrong player count or option raises ValueError."""
        pack = pack or self.shipped_pack()
        state = self.set_up(players, self.parse_options(players, options or {}, pack), pack)
        state.settle()
        return state

    def parse_options(self, players: int, given: Mapping[str, object], pack: P) -> dict[str, Any]:
        """Every option's value, with defaults for those not given."""
        if type(players) is not int or players not in self.players:
            low, high = self.players[0], self.players[-1]
            raise SetupError(
                msg("This game takes {low} to {high} players, not {count}.", low=low, high=high, count=excerpt(players))
            )
        values = {plain(str(key)): value for key, value in given.items()}
        keys = tuple(option.key for option in self.options)
        for key in values:
            if key not in keys:
                raise SetupError(
                    msg(
                        "There is no option “{key}”. This game has: {keys}.", key=excerpt(key), keys=keys or msg("none")
                    )
                )
        return {option.key: option.parse(values.get(option.key), players, pack) for option in self.options}
