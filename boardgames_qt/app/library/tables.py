"""A sortable, searchable table of anything, quick with ten thousand rows."""

from collections.abc import Callable, Collection, Hashable, Sequence
from html import escape
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QIcon, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from boardgames_qt.app.widgets.style import named
from boardgames_qt.core.moves import plain
from boardgames_qt.tabletop import theme

T = TypeVar("T")
Place = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
PADDING = 24
DATE = "0000-00-00"
SHEET = f"""
QTableView {{ background: {theme.PANEL}; alternate-background-color: #1d2b3b; border: none; outline: none; }}
QTableView::item {{ padding: 0 6px; }}
QTableView::item:selected {{ background: #2f6d70; color: {theme.TEXT}; }}
QHeaderView::section {{ background: {theme.RAISED}; color: {theme.MUTED}; border: none; padding: 7px 8px; }}
QHeaderView::up-arrow, QHeaderView::down-arrow {{ image: none; width: 0; }}
"""


class Column(NamedTuple, Generic[T]):
    title: str
    share: int
    """Its part of the table's width, and in halves of the text's size, the least that it takes."""
    text: Callable[[T], str]
    order: Callable[[T], Any] | None = None
    """What it sorts by, if not its text."""
    icon: Callable[[T], QIcon | None] | None = None
    colour: Callable[[T], str | None] | None = None
    whole: str = ""
    """The widest text that it holds, if that must never be cut short."""


class _Model(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column[Any]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[Any] = []
        self.sorting = 0, False

    def rowCount(self, parent: Place = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Place = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        """The arrow is part of the title: Qt's own stands at the far edge, beside the next column's."""
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        place, downwards = self.sorting
        arrow = " ↓" if downwards else " ↑"
        return self.columns[section].title + arrow * (section == place)

    def data(self, index: Place, role: int = Role.DisplayRole) -> object:
        column, item = self.columns[index.column()], self.rows[index.row()]
        if role == Role.DisplayRole:
            return column.text(item)
        if role == Role.ToolTipRole and column.text(item):
            return f"<p style='white-space: pre'>{escape(column.text(item))}</p>"
        if role == Role.DecorationRole and column.icon:
            return column.icon(item)
        if role == Role.ForegroundRole and column.colour and (colour := column.colour(item)):
            return QColor(colour)
        return None


class Table(QTableView, Generic[T]):
    """It sorts in Python, with one key for each row: a proxy model would call back for every comparison."""

    picked = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column[T]], key: Callable[[T], Hashable], sort: tuple[int, bool]
    ) -> None:
        """`sort` is a column, and whether it runs downwards."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        named(self, spoken=name)
        self._key = key
        self._items: Sequence[T] = ()
        self._model = _Model(columns, self)
        self.setModel(self._model)
        self.setStyleSheet(SHEET)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.ensurePolished()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 20)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(sort[0], Qt.SortOrder.DescendingOrder if sort[1] else Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._resort)
        self.selectionModel().selectionChanged.connect(self.picked)

    @property
    def rows(self) -> list[T]:
        return self._model.rows

    @property
    def sorting(self) -> tuple[int, bool]:
        header = self.horizontalHeader()
        return header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

    def chosen(self) -> list[T]:
        spans = self.selectionModel().selection()
        numbers = {row for at in range(spans.count()) for row in range(spans.at(at).top(), spans.at(at).bottom() + 1)}
        return [self.rows[number] for number in sorted(numbers)]

    def fill(self, items: Sequence[T], choose: Collection[Hashable] = ()) -> None:
        """Rows that tie keep this order. What was selected stays so, or else the row that took its place."""
        wanted = set(choose) or set(map(self._key, self.chosen()))
        was, scrolled = max(0, self.currentIndex().row()), self.verticalScrollBar().value()
        place, downwards = self._model.sorting = self.sorting
        column = self._model.columns[place]
        self._items = items
        self.blockSignals(True)
        self._model.beginResetModel()
        self._model.rows = sorted(items, key=column.order or (lambda item: plain(column.text(item))), reverse=downwards)
        self._model.endResetModel()
        numbers = [number for number, item in enumerate(self.rows) if self._key(item) in wanted]
        if self.rows:
            self._select(numbers or [min(was, len(self.rows) - 1)])
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        if choose:
            self.scrollTo(self.currentIndex())
        self.blockSignals(False)
        self.picked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for place, width in enumerate(self._widths()):
                self.setColumnWidth(place, width)

    def _widths(self) -> list[int]:
        """Columns whose share would cut their heading take what they need, and the others share the rest."""
        columns, measure, room = self._model.columns, self.fontMetrics().horizontalAdvance, self.viewport().width()
        least = [max(measure(column.whole), measure(f"{column.title} ↓")) + PADDING for column in columns]
        unit = room / sum(column.share for column in columns)
        for _ in columns:
            tight = {place for place, column in enumerate(columns) if unit * column.share < least[place]}
            shares = sum(column.share for place, column in enumerate(columns) if place not in tight)
            unit = (room - sum(least[place] for place in tight)) / shares if shares else 0
        unit = max(unit, self.fontInfo().pixelSize() * 0.45)
        return [max(width, int(unit * column.share)) for column, width in zip(columns, least, strict=True)]

    def _resort(self) -> None:
        self.fill(self._items)
        self.scrollToTop()

    def _select(self, numbers: Sequence[int]) -> None:
        selection, last = QItemSelection(), len(self._model.columns) - 1
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
            rows = [number for _, number in run]
            selection.select(self._model.index(rows[0], 0), self._model.index(rows[-1], last))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self._model.index(numbers[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
