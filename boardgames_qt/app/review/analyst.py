"""Runs the analysis in other processes, and says when there is more to show."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.bots.analysis.chances import BySeat, chances_in
from boardgames_qt.bots.analysis.report import SHELF, Analysis
from boardgames_qt.bots.analysis.turns import Findings, study
from boardgames_qt.bots.workers import cores
from boardgames_qt.core.match import Match
from boardgames_qt.storage import cache

SKETCHED = 9
"""The most positions in a sketch."""


class Analyst(QObject):
    progressed = Signal()

    def __init__(self, game: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.analysis = self.game = Analysis(game)
        """Of the line that is being read, and of the game as played. They share their findings."""
        self.game.recall(cache.recall(SHELF, self.game.name, Findings))
        self.running = self._unkept = False
        self.workers = Workers(cores(), self)
        self._queue: list[tuple[Analysis, int]] = []
        self._begun: set[tuple[str, bool]] = set()
        self.workers.answered.connect(self._feed)
        self.workers.failed.connect(self.stop)

    def follow(self, match: Match) -> None:
        """Turn to another line of the same game."""
        self.analysis = self.game if match is self.game.match else Analysis(match, self.game.findings)
        if self.running:
            self.start()

    def start(self) -> None:
        """A sketch comes first, since it is quick and makes the chart."""
        analysis, self.running = self.analysis, True
        self._queue = [(each, number) for each in dict.fromkeys((analysis, self.game)) for number in each.waiting()]
        ends = [analysis.spans[number].stop for number in analysis.waiting()]
        every = 1 + len(ends) // SKETCHED
        if ends := [index for index in ends[::-every] if index not in analysis.chances]:

            def sketch(chances: list[BySeat]) -> None:
                analysis.sketch.update(zip(ends, chances, strict=True))
                analysis.reckon()

            positions = list(map(analysis.match.state_at, ends))
            self.workers.ask(partial(chances_in, analysis.match.game.id, positions), sketch)
        self._feed()

    def deepen(self) -> None:
        self.analysis.deeper = True
        self.start()

    def stop(self) -> None:
        self.running, self._queue = False, []
        self.analysis.deeper = self.game.deeper = False
        self._feed()

    def _feed(self) -> None:
        """Only a few turns are handed out at a time, so that another line need not wait behind them."""
        while self._queue and len(self.workers.jobs) < 2 * self.workers.size:
            analysis, number = self._queue.pop(0)
            if (key := (analysis.keys[number], analysis.deeper)) not in self._begun:
                self._begun.add(key)
                self.workers.ask(partial(study, analysis.turn(number)), partial(self._add, analysis, number))
        if not (self.running and self.workers.jobs):
            self.workers.close()
            self._begun.clear()
            if self._unkept:
                cache.keep(SHELF, self.game.name, self.game.findings)
            self._unkept = False
        self.progressed.emit()

    def _add(self, analysis: Analysis, number: int, findings: Findings) -> None:
        analysis.add(number, findings)
        for other in {self.analysis, self.game} - {analysis}:
            other.reckon()
        self._unkept = True
