"""Painting in idle moments the pictures that other positions will need, so that turning to one is quick."""

from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.view import TableView

SLICE_SECONDS = 0.003
REST_MS = 6


class Preparer(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=REST_MS)
        self._timer.timeout.connect(self._work)

    def prepare(self, tables: Iterable[Table[Any]]) -> None:
        """In place of whatever it was preparing."""
        self._steps = self._painting(tables)
        self._timer.start()

    def _painting(self, tables: Iterable[Table[Any]]) -> Iterator[None]:
        view, met = self._view, set[object]()
        for table in tables:
            pieces = {(each.look, each.scale, each.fixed): each for each in lay_out(view.board, table)[0]}
            yield from view.stage.prepare(view.board.backdrop(table), [pieces[key] for key in pieces.keys() - met])
            met.update(pieces)
            yield

    def _work(self) -> None:
        until = perf_counter() + SLICE_SECONDS
        if not any(perf_counter() > until for _ in self._steps):
            self._timer.stop()
