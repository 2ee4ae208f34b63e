"""What a game tells the rest of the application about itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from boardgames_qt.core.errors import SetupError, excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import plain
from boardgames_qt.core.options import Option
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.state import State

if TYPE_CHECKING:
    from boardgames_qt.core.engine import Engine

S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Pack)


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
    def engine(self) -> "Engine[S, P]":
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
