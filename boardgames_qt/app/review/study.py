"""Where a reader is in a record, and what they are doing there. It outlives the screen, and has no widgets."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace

from boardgames_qt.bots.analysis.trial import Gap, Moves, decider, runs_on
from boardgames_qt.bots.analysis.verdicts import Verdict
from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.match import Match, Seat, fresh_seed
from boardgames_qt.core.moves import PASS, Move, is_correction
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.host.host import Host
from boardgames_qt.host.requests import EndTurn, Make
from boardgames_qt.storage.lines import MAIN, Lines


class Study:
    def __init__(self, lines: Lines, line: int, *, writable: bool, shared: bool = False) -> None:
        """On a `shared` screen, even the only person's secrets are kept."""
        self.lines, self.writable = lines, writable
        self.line = self.opened = line
        match = self.match
        self.index = len(match.entries)
        self.guarded = any(map(_is_live, (match, lines.match(MAIN))))
        """Whether the game could still be spoilt, and nobody has yet agreed to that."""
        self.own_view = match.people[0] if len(match.people) == 1 and not shared else None
        self.viewer = (self.own_view if self.guarded else EVERYTHING) if match.game.secrets else None
        self.trying = False
        self.hunted: int | None = None
        """The one seat whose mistakes are being gone through."""
        self.lesson: tuple[int, Verdict] | None = None
        """A mistake that is being tried again or explained, with its line."""
        self.answer_shown = False
        self.mark: Gap | None = None
        """What the attempt at the lesson gave away."""

    @property
    def hides_analysis(self) -> bool:
        """It knows what every seat holds, though not what is to come."""
        return self.guarded and self.match.game.secrets

    def look(self) -> None:
        """The reader has agreed to see what the players may not, and to the mark that it leaves."""
        self.guarded = False
        for match in filter(_is_live, map(self.lines.match, (MAIN, self.opened))):
            match.looks = sorted({*match.looks, len(match.entries)})

    @property
    def match(self) -> Match:
        return self.lines.match(self.line)

    @property
    def position(self) -> State:
        return self.match.state_at(self.index)

    @property
    def decider(self) -> int | None:
        step = self.position.step
        return step.actor(self.position) if isinstance(step, Choice) else None

    def stops(self) -> dict[str, list[int]]:
        """Stepping by move passes over the pauses in which nothing happened."""
        match, round_of = self.match, self.match.game.engine.review.round
        pairs = list(enumerate(pairwise(map(match.state_at, range(len(match.entries) + 1))), 1))
        return {
            "move": [index for index, entry in enumerate(match.entries, 1) if entry.events or entry.move != PASS],
            "turn": [index for index, (before, after) in pairs if before.turns != after.turns],
            "round": [index for index, (before, after) in pairs if round_of(before) != round_of(after)],
        }

    def go(self, line: int, index: int) -> None:
        """Raises UserError for a variation that cannot be played."""
        self.line, self.index = line, min(index, len(self.lines.match(line).entries))
        self.trying = self.answer_shown = False
        self.lesson = self.mark = None

    def make(self, moves: Sequence[Move]) -> None:
        """Try these moves here, and carry on to the next decision with the cards that the game would have had.

        Raises Refused if they are not one seat's to make.
        """
        match = self.match
        seed = fresh_seed() if match.seed is None else match.seed
        trial = match.fork(self.index, [Seat("")] * len(match.seats), seed)
        host = Host(trial)
        for seat in trial.people:
            host.join([seat])
        seat = host.seat_for(moves[0], trial.people)
        if not host.submit(seat, Make(tuple(moves)), host.version(seat)):
            for move in moves:  # The reader speaks for the seats that would have been asked first.
                trial.play(move)
            host = Host(trial)
        while host.advance() or host.yet_to_end_turn is not None:
            if (closer := host.yet_to_end_turn) is not None:
                host.submit(closer, EndTurn(), host.version(closer))
        reached = self.lines.follow(self.line, self.index, [entry.move for entry in trial.entries[self.index :]], seed)
        self.line, self.index = reached.line, reached.index
        self.trying = self.decider is not None

    def line_from(self, start: int) -> Moves:
        """The moves that were made from there with nothing new learnt."""
        moves: list[Move] = []
        for index, entry in enumerate(self.match.entries[start:], start):
            if is_correction(entry.move):
                break
            moves.append(entry.move)
            if not self._runs_on(index):
                break
        return tuple(moves)

    @property
    def mid_line(self) -> bool:
        """Whether the seat has already made a real choice in the line that it is playing."""
        earlier = takewhile(self._runs_on, reversed(range(self.index)))
        return any(len(self.match.state_at(index).moves()) > 1 for index in earlier)

    def attempt(self) -> Moves | None:
        """The moves tried in a lesson, once they make a whole line."""
        if self.lesson is None or self.answer_shown or all(map(self._runs_on, range(self.lesson[1].at, self.index))):
            return None
        return self.line_from(self.lesson[1].at)

    def _runs_on(self, index: int) -> bool:
        before, entry = self.match.state_at(index), self.match.entries[index]
        return decider(before) is not None and runs_on(before, entry.after, revealed=entry.reveals)

    def new_game(self, seats: tuple[Seat, ...], *, same_cards: bool) -> Match | None:
        """A game that begins with the moves up to here, or None if that would be the record's own game again."""
        match, index, seed = self.match, self.index, self._seed(same_cards=same_cards)
        if (self.line, index, seats, seed) == (MAIN, len(match.entries), match.seats, match.seed):
            return None
        game = match.fork(index, match.seats, seed)
        game.handovers = [replace(each, index=min(each.index, index)) for each in match.handovers]
        for seat, holder in enumerate(seats):
            game.hand_over(seat, holder)
        game.undo_marks = [mark for mark in match.undo_marks if mark < index] + [index] * match.revealed_since(index)
        game.looks = sorted({min(look, index) for look in self.lines.match(MAIN).looks})
        game.hints = [hint for hint in self.lines.match(MAIN).hints if hint <= index]
        return game

    def play_on(self, seats: tuple[Seat, ...], *, same_cards: bool) -> int:
        """The line to play: this variation if nothing would change, and otherwise a new one."""
        match, seed = self.match, self._seed(same_cards=same_cards)
        if (self.index, seats, seed) == (len(match.entries), match.seats, match.seed):
            return self.line
        return self.lines.branch(self.line, self.index, seats, seed)

    def _seed(self, *, same_cards: bool) -> int:
        return self.match.seed if same_cards and self.match.seed is not None else fresh_seed()


def _is_live(match: Match) -> bool:
    """At a real table the cards are not ours to show."""
    holders = (*match.seats, *(each.before for each in match.handovers))
    return match.state.outcome is None and any(each.bot is None for each in holders) and not match.follows_table
