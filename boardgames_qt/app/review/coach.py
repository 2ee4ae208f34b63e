"""What the panel says of a position, and going over a mistake: trying it again, and seeing the better line."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.review import remarks
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.pickers import Spoil
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.bots.analysis.lines import Gap
from boardgames_qt.bots.analysis.report import position_of
from boardgames_qt.bots.analysis.turns import Verdict, retry, written_out
from boardgames_qt.bots.hints import Hint
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.record_format import Address
from boardgames_qt.tabletop.language import tr


class Coach(QObject):
    wanted = Signal(int, int)
    """With a line, and the place in it to go to."""
    turned = Signal()
    """The study has turned to a lesson."""
    played = Signal(object)
    """With the better line's moves, to be made."""
    marked = Signal()

    def __init__(self, study: Study, analyst: Analyst, spoil: Spoil, parent: QObject) -> None:
        super().__init__(parent)
        self._study, self._analyst, self._spoil = study, analyst, spoil

    @property
    def answer(self) -> Hint | None:
        """The better line, while it is to be drawn on the board."""
        study = self._study
        if study.lesson and study.answer_shown and Address(study.line, study.index) == self._lesson_start:
            return written_out(study.match, study.lesson[1], study.lesson[1].better)
        return None

    def remarks(self) -> tuple[list[Message], list[Press]]:
        study, analysis = self._study, self._analyst.analysis
        line, verdict = study.lesson or (study.line, remarks.verdict_at(analysis, study.index))
        if study.hides_analysis:
            return [msg("This game is unfinished, and the analysis would give its secrets away.")], []
        if study.lesson:
            said = remarks.on_lesson(study, study.lines.match(line), study.lesson[1])
        else:
            said = remarks.on_position(analysis, study.index)
        return said, self._presses(line, verdict) if verdict and verdict.mistake else []

    def next_mistake(self) -> None:
        study = self._study
        if start := self._lesson_start:
            self.wanted.emit(start.line, start.index)
        if mistakes := self._analyst.analysis.mistakes():
            mistake = next((each for each in mistakes if each.at > study.index), mistakes[0])
            self.wanted.emit(study.line, position_of(mistake))

    def mark_attempt(self) -> None:
        """If the moves tried in a lesson now make a whole line."""
        study = self._study
        if study.lesson and (attempt := study.attempt()):
            study.trying, (line, verdict) = False, study.lesson
            match = study.lines.match(line)
            better = written_out(match, verdict, verdict.better).line
            work = partial(retry, match.game.id, match.state_at(verdict.at), better, attempt)
            self._analyst.ask(work, partial(self._take_mark, (study.lesson, attempt)))

    @property
    def _lesson_start(self) -> Address | None:
        lesson = self._study.lesson
        return lesson and Address(lesson[0], lesson[1].at)

    def _presses(self, line: int, verdict: Verdict) -> list[Press]:
        study, presses = self._study, []
        if study.writable and not (study.lesson and study.trying and not study.answer_shown):
            again = partial(self._learn, line, verdict, shown=False)
            presses.append(Press(tr("Try it again"), partial(self._spoil, again), True))
        if not study.answer_shown:
            presses.append(Press(tr("Show the better line"), partial(self._learn, line, verdict, shown=True)))
        elif study.writable and (answer := self.answer):
            presses.append(Press(tr("Play it out"), partial(self._spoil, partial(self._play, answer))))
        return presses

    def _learn(self, line: int, verdict: Verdict, *, shown: bool) -> None:
        study = self._study
        study.go(line, verdict.at)
        study.lesson, study.answer_shown, study.trying = (line, verdict), shown, study.writable and not study.guarded
        self.turned.emit()

    def _play(self, answer: Hint) -> None:
        self._study.trying = True
        self.played.emit(answer.line)

    def _take_mark(self, asked: object, gap: Gap) -> None:
        if asked == (self._study.lesson, self._study.attempt()):
            self._study.mark = gap
            self.marked.emit()
