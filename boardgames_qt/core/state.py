"""A position: whatever a game keeps, and the agenda of steps still to come."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cache
from random import Random
from types import MappingProxyType
from typing import Any, Self, cast, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.core.errors import IllegalMove, excerpt
from boardgames_qt.core.log import IMPERSONAL, Event, Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move, plain
from boardgames_qt.core.results import Result
from boardgames_qt.core.steps import CHANCE, Chance, Choice, Fate, Step

_NO_OUTCOMES: Mapping[Any, int] = MappingProxyType({})


class State(Struct, kw_only=True, dict=True):
    """Fields hold immutable values, or flat lists and dicts of them, so that a copy is shallow.

    Two states are equal when their fields are: position and knowledge, not history.
    """

    players: int
    rules: int = 1
    """The revision of the rules that it is played under. A game reads it only in its `revisions.py`."""
    agenda: list[Step[Any]] = []
    """A stack: the last step comes first."""
    turns: int = 0
    """Turns begun so far."""
    first: int = 0
    """The seat that took the first turn."""
    active: int = 0
    """The seat whose turn it is, in a game of turns. The one that decides now can be another."""
    outcome: Result | None = None

    # Not fields, so neither compared nor copied.
    _legal = cast("list[Move] | None", None)
    _outcomes = _NO_OUTCOMES
    _log = cast("list[Event] | None", None)
    _mover = cast("int | None", None)

    # The public interface

    @property
    def actor(self) -> int | Fate | None:
        """Who moves next: a seat, CHANCE, or None once the game is over."""
        if not self.agenda:
            return None
        step = self.agenda[-1]
        return step.actor(self) if isinstance(step, Choice) else CHANCE

    def moves(self) -> list[Move]:
        """The legal moves, in a stable order."""
        return (self._legal or self._list_moves()).copy()

    def weights(self) -> list[int]:
        """How likely each of `moves()` is when the actor is CHANCE, as positive integers; otherwise empty."""
        if self._legal is None:
            self._list_moves()
        return list(self._outcomes.values())

    def apply(self, move: Move | str) -> None:
        """Make a move, given as itself or as its notation. An illegal one raises IllegalMove and changes nothing."""
        if isinstance(move, str) or move not in (self._legal or ()):
            move = self.resolve(move)
        step: Any = self.agenda.pop()
        step.play(self, move)
        self.settle()

    def copy(self) -> Self:
        twin = replace(self)
        for name in _containers(type(self)):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def seen_by(self, seat: int | None) -> Self:
        """A state holding only what that seat, or a spectator (None), may know."""
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat!r} in a game of {self.players}")
        view = self.copy()
        view.hide(seat)
        return view

    def guess(self, rng: Random) -> Self:
        """A full state that this view could be a view of."""
        state = self.copy()
        state.fill(rng)
        return state

    def result(self) -> Result | None:
        return self.outcome

    # For a game to define

    @abstractmethod
    def components(self) -> Mapping[str, int]:
        """How many there are of each limited component, wherever it lies. No move changes it."""

    def hide(self, seat: int | None) -> None:
        """Take out, in place, what that seat may not see."""

    def fill(self, rng: Random) -> None:
        """Fill in, in place, what `hide` took out."""

    # For steps, bots and boards

    @property
    def step(self) -> Step[Any] | None:
        return self.agenda[-1] if self.agenda else None

    def from_seat(self, first: int) -> list[int]:
        """Every seat, clockwise from this one."""
        return [*range(first, self.players), *range(first)]

    def after(self, *moves: Move) -> Self:
        """A copy in which these moves have been made."""
        state = self.copy()
        for move in moves:
            state.apply(move)
        return state

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in this order."""
        self.agenda += steps[::-1]

    def settle(self) -> None:
        """Run the agenda until a step waits for a move."""
        agenda = self.agenda
        while agenda and not agenda[-1].waits(self):
            agenda.pop().run(self)
        if self.outcome is not None:
            agenda.clear()
        self._legal = None

    def finish(self, result: Result) -> None:
        self.outcome = result
        self.agenda.clear()

    def tell(
        self,
        source: str,
        icon: str,
        kind: Kind,
        /,
        *,
        by: int | None = None,
        at: str | tuple[str, ...] = (),
        tone: Tone = Tone.PLAIN,
        beat: bool = False,
        reveals: bool = False,
        only: tuple[int, ...] | None = None,
        public: Message | None = None,
        **args: object,
    ) -> None:
        """Add a line to the log, if one is being kept. `source` and `args` are as for `msg`.

        With `beat` the table stops to show the position as it is now, in the middle of the move. With `only`, just
        those seats read the line and the others read `public`. The line is about the seat `by`, or else the one that
        it names as `{seat}`, or else the one whose move is being made, unless it is of a kind that befalls the table.
        """
        if self._log is not None:
            places = (at,) if isinstance(at, str) else at
            position = self.copy() if beat else None
            seats = (by, args.get("seat"), None if kind in IMPERSONAL else self._mover)
            seat = next((seat for seat in seats if isinstance(seat, int)), None)
            self._log.append(
                Event(msg(source, **args), icon, places, tone, only, public, reveals, position, kind, seat)
            )

    # For the match

    def resolve(self, move: Move | str) -> Move:
        """The legal move that is meant."""
        legal = self._legal or self._list_moves()
        if isinstance(move, str):
            notation = plain(move)
            for candidate in legal:
                if str(candidate) == notation:
                    return candidate
        elif isinstance(move, Move) and move in legal:
            return legal[legal.index(move)]
        if not legal:
            raise IllegalMove(msg("“{move}” cannot be played: the game is over.", move=excerpt(move)))
        raise IllegalMove(
            msg("“{move}” is not legal here. One legal move is “{example}”.", move=excerpt(move), example=str(legal[0]))
        )

    def narrate(self, move: Move | None) -> list[Event]:
        """Apply a move, or with None carry on from a corrected position, and return what happened."""
        events: list[Event] = []
        self._log = events
        try:
            if move is not None:
                move, step = self.resolve(move), cast("Any", self.agenda[-1])
                self._mover = step.actor(self) if isinstance(step, Choice) else getattr(step, "seat", None)
                self.agenda.pop()
                step.play(self, move)
                self._mover = None
            self.settle()
        finally:
            self._log = self._mover = None
        return events

    def _list_moves(self) -> list[Move]:
        step = self.agenda[-1] if self.agenda else None
        if isinstance(step, Chance):
            self._outcomes = step.outcomes(self)
            self._legal = step.verb.each(self._outcomes)
        else:
            self._outcomes = _NO_OUTCOMES
            self._legal = step.moves(self) if isinstance(step, Choice) else []
        return self._legal


@cache
def _containers(kind: type) -> tuple[str, ...]:
    return tuple(name for name, hint in get_type_hints(kind).items() if get_origin(hint) in (list, dict, set))
