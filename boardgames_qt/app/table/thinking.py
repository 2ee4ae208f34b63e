"""The session's one question at a time to the bots' process, and what to say when it fails."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from boardgames_qt.bots.levels import Question, think
from boardgames_qt.bots.workers import Thinker
from boardgames_qt.core.messages import Message


class Thinking(QObject):
    answered = Signal()
    trouble = Signal(object)
    mended = Signal(object)
    """With the trouble that is over."""
    _done = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.thinker = Thinker()
        self.thought: Future[Any] | None = None
        self._complaint: Message | None = None
        self._done.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    def ask(self, question: Question, work: Callable[[Question], object] = think) -> None:
        self.thought = self.thinker.ask(question, self._done.emit, work)

    def interrupt(self) -> None:
        self.thought = None
        self.thinker.interrupt()

    def complain(self, complaint: Message | None) -> None:
        """In place of the last one."""
        if complaint:
            self.trouble.emit(complaint)
        elif self._complaint:
            self.mended.emit(self._complaint)
        self._complaint = complaint

    def _hear(self, thought: Future[Any]) -> None:
        if thought is self.thought:
            self.answered.emit()
