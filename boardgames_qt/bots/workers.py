"""Worker processes that never outlive the application."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from boardgames_qt.bots.levels import Question, think
from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import Message, msg

Job = TypeVar("Job")
MOST_WORKERS = 6


def cores() -> int:
    """As many as are worth a process each."""
    return min(MOST_WORKERS, os.cpu_count() or 1)


def pool(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _follow_parent)


def terminate(workers: ProcessPoolExecutor) -> None:
    """End the pool now. `shutdown` alone would let a running job finish."""
    for process in list((workers._processes or {}).values()):
        process.terminate()
    workers.shutdown(wait=True, cancel_futures=True)


def why_it_failed(error: BaseException) -> Message:
    if isinstance(error, BrokenProcessPool):
        return msg("The process that thinks was ended from outside, or ran out of memory. Try again.")
    if isinstance(error, UserError):
        return error.message
    return msg("{detail}.", detail=excerpt(f"{type(error).__name__}: {error}", 200))


def _follow_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    threading.Thread(target=watch, daemon=True).start()


class Thinker:
    """One process that answers one question at a time. It starts when first asked, and again after it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pending: Future[Any] | None = None

    def ask(
        self, question: Question, done: Callable[[Future[Any]], None], work: Callable[[Question], object] = think
    ) -> Future[Any]:
        return self.run(work, question, done)

    def run(self, work: Callable[[Job], Any], job: Job, done: Callable[[Future[Any]], None]) -> Future[Any]:
        """`done` is called from another thread."""
        self.interrupt()
        try:
            self._pool = self._pool or pool(1)
            self._pending = self._pool.submit(work, job)
        except BrokenProcessPool:
            self.close()
            self._pool = pool(1)
            self._pending = self._pool.submit(work, job)
        self._pending.add_done_callback(done)
        return self._pending

    def interrupt(self) -> None:
        """Stop any thinking at once."""
        if self._pending and not self._pending.done():
            self.close()

    def close(self) -> None:
        if self._pool:
            terminate(self._pool)
        self._pool = self._pending = None
