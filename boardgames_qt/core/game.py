"""What a game tells the rest of the application about itself."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from boardgames_qt.core.advice import Adviser, Budget
from boardgames_qt.core.errors import SetupError, excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move, plain
from boardgames_qt.core.options import Option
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


@dataclass(frozen=True, eq=False)
class Game(Generic[S, P]):
    """What the box says on its outside. The engine is imported on first use, so that the shelf loads no rules."""

    id: str
    title: Message
    blurb: Message
    players: range
    engine_module: str = field(repr=False)
    """The module that defines `ENGINE`."""
    options: tuple[Option, ...] = ()
    cooperative: bool = False
    secrets: bool = False
    """Whether seats can know different things."""
    sealed: bool = False
    """Whether a state holds something that every seat is kept from alike, such as a book's unread rewards."""
    notice: Message | None = None
    """Something to know before starting, such as that the rules are reconstructed."""
    rules: int = 1
    """The latest revision of the rules, raised by a fix that would change a released record."""

    @cached_property
    def engine(self) -> Engine[S, P]:
        loaded: Engine[S, P] = import_module(self.engine_module).ENGINE
        return loaded

    def shipped_pack(self) -> P:
        return self.engine.shipped_pack()

    def start(
        self, players: int, options: Mapping[str, object] | None = None, *, pack: P | None = None, rules: int = 0
    ) -> S:
        """A new game, waiting for its first move. A wrong player count or option raises ValueError.

        It follows the latest rules, unless `rules` names the revision that a record was played under.
        """
        pack = pack or self.shipped_pack()
        state = self.engine.set_up(players, self.parse_options(players, options or {}, pack), pack)
        state.rules = rules or self.rules
        state.settle()
        return state

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.players:
            low, high = self.players[0], self.players[-1]
            raise SetupError(
                msg("This game takes {low} to {high} players, not {count}.", low=low, high=high, count=excerpt(players))
            )

    def parse_options(self, players: int, given: Mapping[str, object], pack: P) -> dict[str, Any]:
        """Every option's value, with defaults for those not given."""
        self.check_players(players)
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
