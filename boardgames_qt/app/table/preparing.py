"""Painting in idle moments the pictures that other positions will need, so that turning to one is quick."""

from collections.abc import Iterable, Iterator
from random import Random
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.core.state import State
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.view import TableView

SLICE_SECONDS = 0.003
REST_MS = 6
IDLE_MS = 400
"""How long the table must have been still before it carries on."""
IMAGINED_MOVES = 500


class Preparer(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        view.stage.arranged.connect(self._wait)

    def prepare(self, tables: Iterable[Table[Any]]) -> None:
        """In place of whatever it was preparing."""
        self._steps = self._painting(tables)
        self._wait()

    def _wait(self) -> None:
        self._timer.start(IDLE_MS)

    def _painting(self, tables: Iterable[Table[Any]]) -> Iterator[None]:
        view, met = self._view, set[object]()
        for table in tables:
            pieces = {(each.look, each.scale, each.fixed): each for each in view.lay_out(table)[0]}
            yield from view.stage.prepare(view.board.backdrop(table), [pieces[key] for key in pieces.keys() - met])
            met.update(pieces)
            yield

    def _work(self) -> None:
        if self._view.busy:
            self._wait()
            return
        until = perf_counter() + SLICE_SECONDS
        if any(perf_counter() > until for _ in self._steps):
            self._timer.start(REST_MS)


def imagined(view: State) -> Iterator[State]:
    """Some decisions of random games that could follow this view, which show most of the box and give nothing away."""
    rng, state = Random(0), view
    for count in range(IMAGINED_MOVES if view.step else 0):
        state = view.guess(rng) if state is view or state.step is None else state
        if isinstance(state.actor, int) and count % 2:
            yield state.copy()
        state.apply(rng.choices(state.moves(), state.weights() or None)[0])
