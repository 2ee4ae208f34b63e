"""A game's options, declared once for the Python interface, the command line and the new-game screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boardgames_qt.core.errors import SetupError, excerpt
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import plain

RANDOM = "random"


@dataclass(frozen=True)
class OneOf:
    """One value for the whole table. The first is the default."""

    key: str
    label: Message
    values: Mapping[Any, Message]
    players: range | None = None
    """The player counts at which it matters, if not all. At others it is `random`, which stands for no choice."""

    def applies(self, players: int) -> bool:
        return self.players is None or players in self.players

    def parse(self, given: object, players: int, pack: Any) -> object:
        if self.applies(players):
            return self._value(given)
        if given != RANDOM:
            self._value(given)  # A wrong value is refused all the same.
        return RANDOM

    def _value(self, given: object) -> object:
        if given is None:
            return next(iter(self.values))
        for value in self.values:
            if plain(str(given)) == plain(str(value)):
                return value
        raise _not_among(self.key, given, [plain(str(value)) for value in self.values])


@dataclass(frozen=True)
class PerSeat:
    """A different component for each seat, or `random` to have it dealt."""

    key: str
    label: Message
    ids: Callable[[Any], Sequence[str]]
    """The ids on offer in a pack."""
    dealt: Callable[[Any], Sequence[str]]
    """Which of them each seat has in a position."""

    def parse(self, given: object, players: int, pack: Any) -> object:
        if given is None:
            return [RANDOM] * players
        listed = given if isinstance(given, list | tuple) else plain(str(given)).replace("、", ",").split(",")
        picks = [plain(str(pick)).replace(" ", "_") for pick in listed]
        for pick in picks:
            if pick != RANDOM and pick not in self.ids(pack):
                raise _not_among(self.key, pick, [*self.ids(pack), RANDOM])
            if pick != RANDOM and picks.count(pick) > 1:
                raise SetupError(msg("Option “{key}” gives “{value}” to two seats.", key=self.key, value=pick))
        if len(picks) != players:
            raise SetupError(
                msg("Option “{key}” needs one entry for each of the {count} seats.", key=self.key, count=players)
            )
        return picks


Option = OneOf | PerSeat

FIRST_PLAYER = OneOf("first", msg("First player"), {RANDOM: msg("Drawn by lot"), "top": msg("The top seat")})
"""For a game whose table decides who starts. Its `PickFirst` step is made with `by_lot(options)`."""


def by_lot(options: Mapping[str, object]) -> bool:
    return options[FIRST_PLAYER.key] == RANDOM


def _not_among(key: str, given: object, allowed: Sequence[str]) -> SetupError:
    return SetupError(
        msg(
            "Option “{key}” cannot be “{value}”. Choose from: {allowed}.",
            key=key,
            value=excerpt(given),
            allowed=tuple(allowed),
        )
    )
