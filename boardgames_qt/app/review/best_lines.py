"""The engine's best lines in the position on the table, and playing them out."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.rows import Row, scrolling
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.widgets.style import button, column, empty, label, row
from boardgames_qt.bots.analysis.best_lines import Ranking, Rated, best_lines, wins_of
from boardgames_qt.bots.analysis.sentences import share
from boardgames_qt.bots.analysis.trial import Moves, Question, decider
from boardgames_qt.bots.arena import wilson
from boardgames_qt.bots.wording import strides
from boardgames_qt.core.match import Match
from boardgames_qt.tabletop.language import tr

BATCH, GAMES = 4, 400
"""For each line: the games between two reports, and in all."""
NEARLY_WON = 0.95
"""From here up, chances are shown to a tenth of a point."""


@dataclass(eq=False)
class _Enquiry:
    asked: Question
    played: Moves
    ranking: Ranking | None = None
    games: int = 0
    wins: list[float] = field(default_factory=list)


class BestLines(QWidget):
    pointed_at = Signal(object)
    """With a line's moves, or none."""
    picked = Signal(object)

    def __init__(self, study: Study, analyst: Analyst, workers: Workers) -> None:
        super().__init__()
        self._study, self._analyst, self._workers = study, analyst, workers
        self._enquiries: dict[tuple[Match, int, Moves, bool], _Enquiry] = {}
        self._now: _Enquiry | None = None
        self._listed: Ranking | None = None
        self._playing_to = 0
        self.rows: list[Row] = []
        self._rows, self.status = column(spacing=0), label(style="small", wrap=True)
        self.play = button("", self._switch)
        foot = row(self.status, self.play)
        foot.setStretch(0, 1)
        self.setLayout(column(scrolling(column(self._rows, None)), foot, spacing=4))
        workers.answered.connect(self.follow)
        workers.failed.connect(self._give_up)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow()

    def follow(self) -> None:
        """One question is out at a time, so stepping quickly asks only about where the reader stops."""
        if not self.isVisible():
            return
        excuse = self._excuse()
        now = None if excuse else self._enquiry()
        if now is not self._now:
            self._now, self._playing_to = now, 0
        if now and not self._workers.jobs:
            self._ask(now)
        self._list(now)
        playing = bool(now and now.games < self._playing_to)
        self.play.setText(tr("Stop") if playing else tr("Play it out"))
        self.play.setVisible(bool(self.rows))
        if not now or not now.ranking:
            self.status.setText(excuse or tr("Thinking…"))
        elif not self.rows:
            self.status.setText(tr("The engine does not judge this part of the set-up."))
        elif playing or now.games:
            self.status.setText(tr("Quick play, with the same cards for each line. It exaggerates a lead."))
        else:
            self.status.setText(tr("Point at a line to see it. Click to play it."))

    def _excuse(self) -> str:
        study = self._study
        if study.hides_analysis:
            return tr("This game is unfinished, and the analysis would give its secrets away.")
        if study.lesson and not study.answer_shown and not study.mark:
            return tr("The lines are hidden while you look for a better move.")
        if decider(study.position) is None or len(study.position.moves()) == 1:
            return tr("There is no choice here for the engine to judge.")
        return ""

    def _enquiry(self) -> _Enquiry:
        study = self._study
        deeper, played = self._analyst.analysis.is_deep(study.index), study.line_from(study.index)
        key = study.match, study.index, played, deeper
        if key not in self._enquiries:
            asked = Question.at(study.match.game.id, study.position, study.index, deeper=deeper)
            self._enquiries[key] = _Enquiry(asked, played)
        return self._enquiries[key]

    def _ask(self, now: _Enquiry) -> None:
        def rank(ranking: Ranking) -> None:
            now.ranking, now.wins = ranking, [0.0] * len(ranking.lines)

        def count(wins: list[float]) -> None:
            now.games, now.wins = now.games + BATCH, list(map(sum, zip(now.wins, wins, strict=True)))

        if now.ranking is None:
            self._workers.ask(partial(best_lines, now.asked, self._study.position, now.played), rank)
        elif now.games < self._playing_to:
            lines = [line.moves for line in now.ranking.lines]
            self._workers.ask(partial(wins_of, now.asked, lines, range(now.games, now.games + BATCH)), count)

    def _list(self, now: _Enquiry | None) -> None:
        ranking = now.ranking if now else None
        if ranking is not self._listed:
            self._listed, self.rows = ranking, []
            empty(self._rows)
            for line in ranking.lines if ranking else ():
                self.rows.append(Row(label(style="chance"), self._in_words(line.moves)))
                self.rows[-1].clicked.connect(partial(self.picked.emit, line.moves))
                self.rows[-1].pointed_at.connect(lambda on, moves=line.moves: self.pointed_at.emit(moves * on))
                self._rows.addWidget(self.rows[-1])
        if now and ranking:
            level = self._level(now.asked.seat, ranking)
            places = int(level >= NEARLY_WON)
            for shown, line, wins in zip(self.rows, ranking.lines, now.wins, strict=True):
                points = round(100 * level, places) - round(100 * self._behind(line), places)
                shown.lead.setProperty("text", f"{max(0, min(100, points)):.{places}f}%")
                details = [tr("Played")] * line.played + ([_record(wins, now.games)] if now.games else [])
                shown.explain(" · ".join(details))

    def _level(self, seat: int, ranking: Ranking) -> float:
        """The chart's figure, except in the middle of a line, which the chart does not follow."""
        chances = self._analyst.analysis.chances.get(self._study.index)
        return chances[seat] if chances and not self._study.mid_line else ranking.level

    def _behind(self, line: Rated) -> float:
        """For the line that was played, the verdict's figure."""
        verdicts = self._analyst.analysis.verdicts if line.played and not self._study.mid_line else ()
        last = self._study.index + len(line.moves) - 1
        return next((each.losses[last] for each in verdicts if last in each.losses), line.behind)

    def _in_words(self, moves: Moves) -> str:
        study, seat = self._study, self._study.decider
        assert seat is not None
        said = [wording_of(study.match).say(each.words) for each in strides(study.position, seat, moves)]
        return (
            said[0] if len(said) == 1 else "   ".join(f"{n}.\N{NO-BREAK SPACE}{text}" for n, text in enumerate(said, 1))
        )

    def _switch(self) -> None:
        assert self._now is not None
        games = self._now.games
        self._playing_to = 0 if games < self._playing_to else games + GAMES - games % GAMES
        self.follow()

    def _give_up(self) -> None:
        self._playing_to = 0
        self.status.setText("")


def _record(wins: float, games: int) -> str:
    low, high = map(share, wilson(wins, games))
    return tr("Won {wins} of {games} ({low} to {high})", wins=round(wins), games=games, low=low, high=high)
