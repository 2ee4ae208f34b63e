"""Worker processes for a screen's long jobs."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from boardgames_qt.bots.workers import pool, terminate, why_it_failed
from boardgames_qt.core.messages import msg


class Workers(QObject):
    """They start when first asked, and answer in this thread."""

    answered = Signal()
    failed = Signal(object)
    _finished = Signal(object)

    def __init__(self, size: int, parent: QObject) -> None:
        super().__init__(parent)
        self.size = size
        self.pool: ProcessPoolExecutor | None = None
        self.jobs: dict[Future[Any], Callable[[Any], None]] = {}
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    def ask(self, work: Callable[[], object], answered: Callable[[Any], None]) -> None:
        self.pool = self.pool or pool(self.size)
        try:
            job = self.pool.submit(work)
        except BrokenExecutor as error:
            job = Future()
            job.set_exception(error)
        self.jobs[job] = answered
        job.add_done_callback(self._finished.emit)

    def close(self) -> None:
        self.jobs = {}
        if self.pool:
            terminate(self.pool)
        self.pool = None

    def _collect(self, job: Future[Any]) -> None:
        answered = self.jobs.pop(job, None)
        if answered is None:
            return
        if error := job.exception():
            self.close()
            self.failed.emit(msg("The analysis stopped. {cause}", cause=why_it_failed(error)))
            return
        answered(job.result())
        self.answered.emit()
