"""What the panel says of a position, and going over a mistake: trying it again, and seeing the better line."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.review import remarks
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.grades import sign_of
from boardgames_qt.app.review.panel import Remarks
from boardgames_qt.app.review.pickers import Spoil
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.bots.analysis.best_lines import retry
from boardgames_qt.bots.analysis.sentences import resolved
from boardgames_qt.bots.analysis.trial import Gap, Moves, Question
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.storage.lines import MAIN
from boardgames_qt.storage.record_format import Address
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr


class Coach(QObject):
    wanted = Signal(int, int)
    """With a line, and the place in it to go to."""
    turned = Signal()
    """The study has turned to a lesson."""
    marked = Signal()

    def __init__(self, study: Study, analyst: Analyst, workers: Workers, spoil: Spoil) -> None:
        super().__init__(analyst)
        self._study, self._analyst, self._workers, self._spoil = study, analyst, workers, spoil

    @property
    def answer(self) -> Moves:
        """The better line, while it is to be drawn on the board."""
        study = self._study
        if study.lesson and study.answer_shown and (study.line, study.index) == (study.lesson[0], study.lesson[1].at):
            return resolved(study.match, study.index, study.lesson[1].better)
        return ()

    def remarks(self) -> Remarks:
        study, analysis = self._study, self._analyst.analysis
        line, verdict = study.lesson or (study.line, remarks.verdict_at(analysis, study.index))
        if study.hides_analysis:
            return Remarks([tr("This game is unfinished, and the analysis would give its secrets away.")])
        say = wording_of(study.match).say
        luck = say(swing) if not study.lesson and (swing := remarks.on_luck(analysis, study.index)) else ""
        if not verdict:
            idle = [] if luck else [tr("Step through the game, or go to the next mistake.")]
            return Remarks(idle, theme.MUTED, luck=luck)
        match = study.lines.match(line)
        said = remarks.on_lesson(study, match, verdict) if study.lesson else remarks.on_verdict(match, verdict)
        presses = self._presses(line, verdict) if verdict.mistake or verdict.grade is Grade.UNSURE else []
        return Remarks(list(map(say, said)), theme.TEXT if study.lesson else sign_of(verdict).colour, presses, luck)

    def coming_mistake(self) -> Address | None:
        """One of this variation's own, or else the game's next from where the two part. An attempt is passed over."""
        study, analyst = self._study, self._analyst
        if study.hides_analysis:
            return None
        line, index = (study.lesson[0], study.lesson[1].at) if study.lesson else (study.line, study.index)
        own, game = (
            [each.at for each in analysis.mistakes() if study.hunted in (None, each.seat)]
            for analysis in (analyst.analysis, analyst.game)
        )
        places = [Address(line, at) for at in own if at > index and line == study.line]
        places += [Address(MAIN, at) for at in game if at > study.lines.parting(line, index)]
        return next(iter(places + [Address(MAIN, at) for at in game]), None)

    def next_mistake(self) -> None:
        if place := self.coming_mistake():
            self.wanted.emit(place.line, place.index)

    def mark_attempt(self) -> None:
        """If the moves tried in a lesson now make a whole line."""
        study = self._study
        if study.lesson and (attempt := study.attempt()):
            study.trying, (line, verdict) = False, study.lesson
            match, at = study.lines.match(line), verdict.at
            asked = Question.at(match.game.id, match.state_at(at), at, deeper=self._analyst.game.is_deep(at))
            work = partial(retry, asked, match.state_at(at), resolved(match, at, verdict.better), attempt)
            self._workers.ask(work, partial(self._take_mark, (study.lesson, attempt)))

    def _presses(self, line: int, verdict: Verdict) -> list[Press]:
        study, presses = self._study, []
        if study.writable and not (study.lesson and study.trying and not study.answer_shown):
            again = partial(self._learn, line, verdict, shown=False)
            presses.append(Press(tr("Try it again"), partial(self._spoil, again), not study.answer_shown))
        if not study.answer_shown:
            presses.append(Press(tr("Show the better line"), partial(self._learn, line, verdict, shown=True)))
        return presses

    def _learn(self, line: int, verdict: Verdict, *, shown: bool) -> None:
        study = self._study
        study.go(line, verdict.at)
        study.lesson, study.answer_shown, study.trying = (line, verdict), shown, not shown
        self.turned.emit()

    def _take_mark(self, asked: object, gap: Gap) -> None:
        if asked == (self._study.lesson, self._study.attempt()):
            self._study.mark = gap
            self.marked.emit()
