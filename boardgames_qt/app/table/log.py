"""The log beside the table."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from boardgames_qt.app.table.log_lines import LogLine, line_of
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.theme import Player

PIXELS = 13
GAP = 2


class _Painter(QStyledItemDelegate):
    def __init__(self, log: "LogView", pixels: int) -> None:
        super().__init__(log)
        self._line_at, self._pixels = log.line_at, pixels
        self.first: int | None = None
        """The first line that has not been read."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if self.first is not None and index.row() == self.first - 1:
            painter.fillRect(option.rect, QColor(theme.RAISED))
        painter.setOpacity(1 if self.first is None or index.row() < self.first else 0.45)
        self._line_at(index.row()).paint(painter, option.rect, self._pixels)
        painter.setOpacity(1)


class LogView(QTableView):
    """A table of one column: unlike a list, it wraps a new line without measuring all the others again."""

    pointed_at = Signal(object)
    """With the places of the line under the pointer."""

    def __init__(self, words: Wording, players: Sequence[Player], scale: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("bare")
        self._words, self._players = words, players
        self._events: list[Event] = []
        self.follows = True
        """Whether it keeps its last line in view, rather than its first."""
        self._looks: list[LogLine] = []
        self._pixels = round(PIXELS * scale)
        self.lines = QStandardItemModel(self)
        self.setModel(self.lines)
        self.setAccessibleName(tr("Log"))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._unread = _Painter(self, self._pixels)
        self.setItemDelegate(self._unread)
        self.entered.connect(self._point)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def show_events(self, events: list[Event]) -> None:
        """When the screen changes hands, a secret line comes, goes or changes here and there, and the rest stay."""
        old, self._events, written = self._events, events, []
        at = len(old) if events[: len(old)] == old else 0
        for row, event in enumerate(events[at:], at):
            if old[at + 1 : at + 2] == [event] and old[at] != event:
                self.lines.removeRow(row)
                del self._looks[row]
                at += 1
            if at < len(old) and (old[at] is event or old[at] == event):
                at += 1
                continue
            if at < len(old) and events[row + 1 : row + 2] != [old[at]]:
                self._write(row, event, over=True)
                at += 1
            else:
                self._write(row, event, over=False)
            written.append(row)
        self.lines.removeRows(len(events), len(old) - at)
        del self._looks[len(events) :]
        self.setColumnWidth(0, self.viewport().width())
        self._measure(written)

    def read_to(self, count: int) -> None:
        """In a review the whole log is there, and the lines after so many are dimmed."""
        self._unread.first = count
        self._scroll()
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure(range(len(self._events)))

    def line_at(self, row: int) -> LogLine:
        return self._looks[row]

    def height_at(self, width: int) -> int:
        """To show every line."""
        room = width - self.verticalScrollBar().sizeHint().width()
        return sum(line.height(self._pixels, room) + 2 for line in self._looks) + 2

    def _measure(self, rows: Iterable[int]) -> None:
        """A gap sets off each run of lines about one seat."""
        for row in rows:
            line, before = self._looks[row], self._looks[max(0, row - 1)]
            gap = GAP if line.icon and before.icon and line.bar != before.bar else 0
            self.setRowHeight(row, line.height(self._pixels, self.viewport().width()) + gap)

    def _write(self, row: int, event: Event, *, over: bool) -> None:
        line = line_of(event, self._words, self._players)
        self._looks[row : row + over] = [line]
        (self.lines.setItem if over else self.lines.insertRow)(row, QStandardItem(line.text))

    def _follow(self, top: int, bottom: int) -> None:
        self.verticalScrollBar().setEnabled(bottom > top)
        self._scroll()

    def _scroll(self) -> None:
        if self._unread.first is None:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum() * self.follows)
        elif self._events:
            self.scrollTo(self.lines.index(max(0, self._unread.first - 1), 0), self.ScrollHint.PositionAtCenter)

    def _point(self, index: QModelIndex) -> None:
        self.pointed_at.emit(self._events[index.row()].at)
