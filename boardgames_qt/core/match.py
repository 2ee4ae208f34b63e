"""One game being played: its seats, its history, undo and redo, and the dealer."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.errors import IllegalMove, excerpt
from boardgames_qt.core.game import Game
from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.core.moves import Move, correction, is_correction, plain
from boardgames_qt.core.packs import Pack
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import CHANCE, Chance, Choice, Fate, Pause

MAX_NAME = 40
MAX_SEED = 2**53 - 1
"""The largest whole number that every JSON reader keeps exactly."""


LEVEL_NAMES = {
    "random": msg("Random"),
    "easy": msg("Easy"),
    "normal": msg("Normal"),
    "hard": msg("Hard"),
    "expert": msg("Expert"),
}


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


class Seat(Struct, frozen=True):
    name: str
    """Empty for a seat that goes by its colour, in whichever language is shown."""
    bot: str | None = None
    """A bot's level, or None for a person."""
    colour: str = ""


class Handover(Struct, frozen=True):
    """A seat changed hands after `index` moves."""

    index: int
    seat: int
    before: Seat


class Entry(Struct, frozen=True):
    """A move that was made, and the position it left. The position is never changed."""

    move: Move
    actor: int | Fate
    events: tuple[Event, ...]
    after: State
    reveals: bool
    deliberate: bool
    """Whether a person's gesture began here, which makes it a point that undo returns to."""


class Match:
    def __init__(
        self,
        game: Game[Any, Any],
        seats: Sequence[Seat],
        options: Mapping[str, object] | None = None,
        pack: Pack | None = None,
        seed: int | None = 0,
        rules: int = 0,
    ) -> None:
        """With no seed there is no dealer: people follow a real table, and say which cards came up."""
        self.game = game
        self.seats = tuple(seats)
        """As they are now."""
        self.handovers: list[Handover] = []
        self.pack: Pack = pack or game.shipped_pack()
        self.options = game.parse_options(len(seats), options or {}, self.pack)
        self.seed = seed
        self.rules = rules or game.rules
        self.dealer = Dealer(seed or 0)
        self.entries: list[Entry] = []
        self.undo_marks: list[int] = []
        """The indexes that play went back to after something had been revealed."""
        self.looks: list[int] = []
        """The numbers of moves made when someone agreed to see hidden or coming cards."""
        self.hints: list[int] = []
        """The numbers of moves made when a hint was given."""
        self.taught: list[str] | None = None
        """While the game teaches: the ids of the notes that have been read."""
        self._start: State = game.start(len(seats), self.options, pack=self.pack, rules=self.rules)
        self._undone: list[list[Entry]] = []

    @property
    def state(self) -> State:
        return self.state_at(len(self.entries))

    def state_at(self, index: int) -> State:
        """The position after `index` moves. Copy it before changing it."""
        return self.entries[index - 1].after if index else self._start

    @property
    def follows_table(self) -> bool:
        return self.seed is None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def play(self, move: Move | str, *, deliberate: bool = False) -> Entry:
        before = self.state
        if is_correction(move):
            return self._correct(plain(str(move)).removeprefix("!").split(), deliberate=deliberate)
        move, actor = before.resolve(move), before.actor
        assert actor is not None
        after = before.copy()
        events = tuple(after.narrate(move))
        reveals = (actor is CHANCE and len(before.moves()) > 1) or any(event.reveals for event in events)
        self.entries.append(Entry(move, actor, events, after, reveals, deliberate))
        self._undone.clear()
        return self.entries[-1]

    def _correct(self, words: list[str], *, deliberate: bool) -> Entry:
        after = self.state.copy()
        done = self.game.engine.correct(after, words) if self.game.engine.correct and words else None
        if done is None or after.components() != self.state.components():
            raise IllegalMove(msg("The correction “{move}” cannot be made here.", move=excerpt(" ".join(words))))
        events = after.narrate(None)
        told = Event(msg("Correction: {what}", what=done), "wrench")
        self.entries.append(Entry(correction(*words), CHANCE, (told, *events), after, False, deliberate))
        self._undone.clear()
        return self.entries[-1]

    def fork(self, index: int, seats: Sequence[Seat], seed: int | None) -> "Match":
        """A match that shares the first `index` moves, and cannot be undone past them."""
        branch = Match(self.game, seats, self.options, self.pack, seed, self.rules)
        branch._start, branch.entries = self._start, [replace(each, deliberate=False) for each in self.entries[:index]]
        return branch

    def hand_over(self, seat: int, holder: Seat) -> None:
        """The seat keeps its colour. Naming a bot, or a person who had no name, is no change of hands.

        Nor is any change before the first move.
        """
        before = self.seats[seat]
        self.seats = (*self.seats[:seat], replace(holder, colour=before.colour), *self.seats[seat + 1 :])
        renamed = not holder.bot and before.name and plain(holder.name) != plain(before.name)
        if self.entries and (holder.bot != before.bot or renamed):
            self.handovers.append(Handover(len(self.entries), seat, before))
            self._undone.clear()

    def rematch(self) -> "Match":
        return Match(self.game, self.seats, self.options, self.pack, None if self.follows_table else fresh_seed())

    def dealt(self) -> Move:
        """The outcome that the dealer picks for the chance step now waiting."""
        step = self.state.step
        assert isinstance(step, Chance)
        return step.verb[step.deal(self.state, self.dealer)]

    def told(self) -> list[tuple[int, Event]]:
        """Every line of the log, secret or not, with the number of moves made by then."""
        lines = [(index, event) for index, entry in enumerate(self.entries, 1) for event in entry.events]
        lines += [(index, Event(text, "eye", tone=Tone.ALERT)) for text, marks in self._marks() for index in marks]
        return sorted(lines + self._handovers_told(), key=lambda line: line[0])

    def _handovers_told(self) -> list[tuple[int, Event]]:
        lines, seats = list[tuple[int, Event]](), list(self.seats)
        for index, seat, before in ((each.index, each.seat, each.before) for each in reversed(self.handovers)):
            after, seats[seat] = seats[seat], before
            if after.bot:
                level = LEVEL_NAMES.get(after.bot, Verbatim(after.bot))
                text = msg("{seat} is now played by a bot: {level}", seat=seat, level=level)
            elif before.name and not before.bot:
                text = msg("{seat} took over from {name}", seat=seat, name=Verbatim(excerpt(before.name, MAX_NAME)))
            else:
                text = msg("{seat} is now played by a person", seat=seat)
            lines.insert(0, (index, Event(text, "users", seat=seat)))
        return lines

    def log(self, seat: int | None) -> list[Event]:
        """The log as that seat, or a spectator, reads it."""
        return [seen for _, event in self.told() if (seen := event.seen_by(seat))]

    def marks(self) -> list[Message]:
        """What a result should be read with."""
        marks = [text for text, indexes in self._marks() if indexes] + [msg("Hints were used")] * bool(self.hints)
        return [*marks, msg("A seat changed hands")] if self.handovers else marks

    def _marks(self) -> list[tuple[Message, list[int]]]:
        return [
            (msg("A move was taken back after something had been revealed"), self.undo_marks),
            (msg("Someone looked at what was hidden or still to come"), self.looks),
        ]

    # Undo and redo

    def undo_point(self) -> int | None:
        """The index of the move that began the last gesture by a person, since a seat last changed hands."""
        since = self.handovers[-1].index if self.handovers else 0
        return next(
            (index for index in reversed(range(since, len(self.entries))) if self.entries[index].deliberate), None
        )

    def a_person_decides(self) -> bool:
        """For moves whose gestures are not known: whether the next is one that undo should stop at."""
        state = self.state
        asked = isinstance(state.step, Choice) and not isinstance(state.step, Pause)
        return asked and state.actor in self.people and len(state.moves()) > 1

    def revealed_since(self, index: int) -> bool:
        return any(entry.reveals for entry in self.entries[index:])

    def undo(self, index: int, *, marked: bool) -> None:
        """Go back to the position after `index` moves."""
        self._undone.append(self.entries[index:])
        del self.entries[index:]
        self.undo_marks = sorted({min(mark, index) for mark in self.undo_marks} | ({index} if marked else set()))
        self.looks = sorted({min(look, index) for look in self.looks})
        self.hints = sorted({min(hint, index) for hint in self.hints})

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        self.entries += self._undone.pop()
