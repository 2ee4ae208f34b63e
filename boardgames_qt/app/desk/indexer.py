"""Keeping the library's index up to date in the window's idle moments."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.storage.index import Index

AT_ONCE = 30
"""How many of the newest changed files are read before anything is shown."""
SLICE_SECONDS = 0.012
SHOW_EVERY_SECONDS = 2


class Indexer(QObject):
    changed = Signal()
    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.index = Index()
        self._shown = monotonic()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    def refresh(self) -> None:
        self.index.scan()
        for _ in range(min(AT_ONCE, self.index.waiting)):
            self.index.read_next()
        self._timer.start()
        self._show()

    def stop(self) -> None:
        self._timer.stop()
        self.index.save()

    def _work(self) -> None:
        index, until = self.index, monotonic() + SLICE_SECONDS
        behind = index.waiting
        while index.waiting and monotonic() < until:
            index.read_next()
        self.progressed.emit()
        if not index.waiting:
            self.stop()
        if behind and (not index.waiting or monotonic() > self._shown + SHOW_EVERY_SECONDS):
            index.save()
            self._show()

    def _show(self) -> None:
        self.changed.emit()
        self.progressed.emit()
        self._shown = monotonic()
