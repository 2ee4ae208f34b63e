"""The log beside the table."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.paint import qicon
from boardgames_qt.tabletop.theme import Player

PIXELS = 13


class Aside(Event, frozen=True):
    """A line that a review adds."""

    colour: str = theme.TEXT
    own: bool = False
    """Whether it is in a person's own words."""


class _Unread(QStyledItemDelegate):
    first: int | None = None

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if self.first is not None and index.row() == self.first - 1:
            painter.fillRect(option.rect, QColor(theme.RAISED))
        painter.setOpacity(1 if self.first is None or index.row() < self.first else 0.45)
        super().paint(painter, option, index)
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
        self._pixels = round(PIXELS * scale)
        self.lines = QStandardItemModel(self)
        self.setModel(self.lines)
        self.setAccessibleName(tr("Log"))
        self.setStyleSheet(
            f"QTableView {{ font-size: {self._pixels}px; }} QTableView::item {{ padding: 0; }}"
            "QScrollBar::handle:vertical:disabled { background: transparent; }"
        )
        self.setIconSize(QSize(self._pixels + 1, self._pixels + 1))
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
        self._unread = _Unread(self)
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
                at += 1
            if at < len(old) and (old[at] is event or old[at] == event):
                at += 1
                continue
            if at < len(old) and events[row + 1 : row + 2] != [old[at]]:
                self.lines.setItem(row, self._line(event))
                at += 1
            else:
                self.lines.insertRow(row, self._line(event))
            written.append(row)
        self.lines.removeRows(len(events), len(old) - at)
        self.setColumnWidth(0, self.viewport().width())
        self._measure(written)

    def read_to(self, count: int) -> None:
        """In a review the whole log is there, and the lines after so many are dimmed."""
        if self._unread.first is None:
            self.setItemDelegate(self._unread)
        self._unread.first = count
        self._scroll()
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure(range(len(self._events)))

    def _measure(self, rows: Iterable[int]) -> None:
        for row in rows:
            heading = self._events[row].tone is Tone.HEADING
            self.setRowHeight(row, self.sizeHintForRow(row) + (10 if heading else 3))

    def _line(self, event: Event) -> QStandardItem:
        item, colour = QStandardItem(self._words.say(event.message)), theme.TONES[event.tone]
        if isinstance(event, Aside):
            colour, font = event.colour, theme.font(self._pixels, bold=not event.own)
            font.setItalic(event.own)
            item.setFont(font)
            item.setIcon(qicon(event.icon, colour))
            item.setBackground(theme.tint(colour, 0.13))
        elif event.tone is Tone.HEADING:
            seat = dict(event.message.args).get("seat")
            colour = self._players[seat].colour if isinstance(seat, int) else colour
            item.setFont(theme.font(self._pixels, bold=True))
            item.setTextAlignment(Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)
        else:
            item.setIcon(qicon(event.icon, theme.MUTED if event.tone is Tone.PLAIN else colour))
        item.setForeground(QColor(colour))
        return item

    def _follow(self, top: int, bottom: int) -> None:
        self.verticalScrollBar().setEnabled(bottom > top)
        self._scroll()

    def _scroll(self) -> None:
        if self._unread.first is None:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
        elif self._events:
            self.scrollTo(self.lines.index(max(0, self._unread.first - 1), 0), self.ScrollHint.PositionAtCenter)

    def _point(self, index: QModelIndex) -> None:
        self.pointed_at.emit(self._events[index.row()].at)
