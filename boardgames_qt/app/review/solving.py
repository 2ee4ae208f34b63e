"""One puzzle being solved. It outlives the screen, and has no widgets."""

from collections.abc import Callable
from functools import partial

from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.analysis.best_lines import is_as_good, retry
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.trial import Gap, Question
from boardgames_qt.bots.analysis.verdicts import INACCURACY
from boardgames_qt.progress.exercises import Exercise
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.records import Record


class Solving:
    def __init__(self, exercise: Exercise) -> None:
        """Raises RecordError."""
        self.exercise, self.verdict, self.match = exercise, exercise.verdict, exercise.position()
        self.study = Study(Lines(Record(self.match)), MAIN, writable=False)
        self.better = resolved(self.match, self.verdict.at, self.verdict.better)
        self.counted = False
        """Whether the one attempt that counts has been made, or given up."""
        self.begin()

    @property
    def solved(self) -> bool:
        return self.study.mark is not None and is_as_good(self.study.mark, self.verdict)

    def begin(self, *, shown: bool = False) -> None:
        study = self.study
        study.go(MAIN, self.verdict.at)
        study.lesson, study.answer_shown, study.trying = (MAIN, self.verdict), shown, not shown

    def marking(self) -> Callable[[], Gap] | None:
        """The work of weighing the attempt, once it is a whole line."""
        if not (attempt := self.study.attempt()):
            return None
        self.study.trying, position = False, self.match.state
        if tuple(map(str, attempt)) == self.verdict.played:
            return partial(Gap, max(INACCURACY, self.verdict.loss), 0, 0.5)
        return partial(
            retry, Question.at(self.match.game.id, position, self.verdict.at), position, self.better, attempt
        )
