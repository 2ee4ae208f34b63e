"""Runs the analysis in other processes, and says when there is more to show."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from boardgames_qt.bots.analysis.report import SHELF, Analysis
from boardgames_qt.bots.analysis.turns import BySeat, Findings, chances_in, study
from boardgames_qt.bots.workers import cores, pool, terminate, why_it_failed
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import msg
from boardgames_qt.storage import cache


class Analyst(QObject):
    progressed = Signal()
    trouble = Signal(object)
    _finished = Signal(object)

    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.analysis = Analysis(match)
        self.analysis.recall(cache.recall(SHELF, self.analysis.name, Findings))
        self.running = self._unkept = False
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: dict[Future[Any], Callable[[Any], None]] = {}
        self._queue: list[int] = []
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    def follow(self, match: Match) -> None:
        """Turn to another line of the same game."""
        self._keep()
        before, self.analysis = self.analysis, Analysis(match)
        same = before.name == self.analysis.name
        self.analysis.recall(before.findings if same else cache.recall(SHELF, self.analysis.name, Findings))
        if self.running:
            self.start()

    def start(self) -> None:
        """The chances come first, since they are quick and make the chart."""
        analysis = self.analysis
        self.running, self._queue = True, analysis.waiting()
        match = analysis.match
        indexes = [index for index in range(len(match.entries) + 1) if index not in analysis.chances]
        if indexes:

            def chart(chances: tuple[BySeat, ...]) -> None:
                analysis.chances.update(zip(indexes, chances, strict=True))

            self.ask(partial(chances_in, match.game.id, list(map(match.state_at, indexes))), chart)
        self._feed()
        self.progressed.emit()

    def stop(self) -> None:
        self.running, self._jobs, self._queue = False, {}, []
        self._rest()
        self.progressed.emit()

    def ask(self, work: Callable[[], object], answered: Callable[[Any], None]) -> None:
        self._pool = self._pool or pool(cores())
        try:
            job = self._pool.submit(work)
        except BrokenExecutor as error:
            job = Future()
            job.set_exception(error)
        self._jobs[job] = answered
        job.add_done_callback(self._finished.emit)

    def _feed(self) -> None:
        """Only a few turns are handed out at a time, so that another line or a question need not wait behind them."""
        while self._queue and len(self._jobs) < 2 * cores():
            number = self._queue.pop(0)
            self.ask(partial(study, self.analysis.turn(number)), partial(self._add, self.analysis, number))
        if not self._jobs:
            self._rest()

    def _add(self, analysis: Analysis, number: int, findings: Findings) -> None:
        if analysis is self.analysis:
            analysis.add(number, findings)
            self._unkept = True

    def _collect(self, job: Future[Any]) -> None:
        answered = self._jobs.pop(job, None)
        if answered is None:
            return
        if error := job.exception():
            self.stop()
            self.trouble.emit(msg("The analysis stopped. {cause}", cause=why_it_failed(error)))
            return
        answered(job.result())
        self._feed()
        self.progressed.emit()

    def _rest(self) -> None:
        if self._pool:
            terminate(self._pool)
        self._pool = None
        self._keep()

    def _keep(self) -> None:
        if self._unkept:
            cache.keep(SHELF, self.analysis.name, self.analysis.findings)
        self._unkept = False
