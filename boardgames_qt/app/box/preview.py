"""A component as it will be drawn."""

from typing import Any

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.core.packs import Way
from boardgames_qt.tabletop.looks import MARGIN, Look
from boardgames_qt.tabletop.paint import SMOOTH

LARGEST = 2.2


class Preview(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.look: Look | None = None
        self.setMinimumWidth(150)

    def show_at(self, way: Way | None) -> None:
        """Nothing is drawn of a component whose faults keep it from being."""
        bench, self.look = self._bench, None
        if way and (draw := bench.box.previews.get(str(way[0]))):
            try:
                table: Any = getattr(bench.pack, str(way[0]))
                self.look = draw(bench.pack, table.items[way[2]] if way[1:] else table, bench.words)
            except (LookupError, ValueError):
                if not bench.draft.findings:
                    raise
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.look:
            width, height = (side + 2 * MARGIN for side in self.look.size)
            scale = min(LARGEST, self.width() / width, self.height() / height)
            with QPainter(self) as p:
                p.setRenderHints(SMOOTH)
                self.look.paint_at(p, self.width() / 2, height * scale / 2, scale)
