"""One puzzle being solved. It outlives the screen, and has no widgets."""

from collections.abc import Callable, Sequence
from functools import partial

from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.analysis.best_lines import is_as_good, retry
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.trial import Gap, Question
from boardgames_qt.bots.analysis.turns import comes_to_the_same
from boardgames_qt.bots.analysis.verdicts import INACCURACY
from boardgames_qt.core.match import Seat
from boardgames_qt.core.moves import Move
from boardgames_qt.host.flow import Manners, Play, next_up
from boardgames_qt.progress.exercises import Exercise
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.records import Record


class Solving:
    def __init__(self, exercise: Exercise) -> None:
        """Raises RecordError."""
        self.exercise, self.verdict, self.match = exercise, exercise.verdict, exercise.position()
        self.study = Study(Lines(Record(self.match)), MAIN, writable=False)
        self.better, self.played = (
            resolved(self.match, self.verdict.at, line) for line in (self.verdict.better, self.verdict.played)
        )
        self.counted = False
        """Whether the one attempt that counts has been made, or given up."""
        self.gestures: list[int] = []
        """Where each of the attempt's began."""
        self.begin()

    @property
    def solved(self) -> bool:
        return self.study.mark is not None and is_as_good(self.study.mark, self.verdict)

    @property
    def found_the_engine_s(self) -> bool:
        attempt = self.study.attempt()
        return attempt is not None and comes_to_the_same(self.match.state, self.better, attempt)

    @property
    def repeated_the_game_s(self) -> bool:
        attempt = self.study.attempt()
        return attempt is not None and self.match.state.after(*attempt) == self.match.state.after(*self.played)

    def begin(self, *, shown: bool = False) -> None:
        study, self.gestures = self.study, []
        study.go(MAIN, self.verdict.at)
        study.lesson, study.answer_shown, study.trying = (MAIN, self.verdict), shown, not shown

    def make(self, moves: Sequence[Move]) -> None:
        """A gesture's moves, and those that then make themselves. Nobody is asked to agree.

        It stops where the line does, before any draw or roll, which another try would otherwise know of.
        """
        study = self.study
        self.gestures.append(study.index)
        while moves:
            reached = study.lines.follow(study.line, study.index, moves, self.match.seed or 0)
            study.line, study.index = reached.line, reached.index
            moves = () if study.attempt() else self._unasked()
        study.trying = study.attempt() is None
        if self.repeated_the_game_s:
            study.mark = Gap(max(INACCURACY, self.verdict.loss), 0, 0.5)
        elif self.found_the_engine_s:
            study.mark = Gap(0, 0, 0.5)

    def undo(self) -> None:
        """The last gesture."""
        study = self.study
        study.index, study.trying, study.mark = self.gestures.pop(), True, None

    def marking(self) -> Callable[[], Gap] | None:
        """The work of weighing a whole line that is neither the engine's nor the game's."""
        if self.study.mark is not None or not (attempt := self.study.attempt()):
            return None
        position = self.match.state
        return partial(
            retry, Question.at(self.match.game.id, position, self.verdict.at), position, self.better, attempt
        )

    def _unasked(self) -> Sequence[Move]:
        match = self.study.match.fork(self.study.index, [Seat("")] * len(self.match.seats), self.match.seed)
        upcoming = next_up(match, Manners(ended_turn=match.state.turns), always_ask=False)
        return [upcoming.move] if isinstance(upcoming, Play) else ()
