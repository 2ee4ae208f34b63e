"""A deck as a table, which copies to and pastes from a spreadsheet."""

from collections.abc import Sequence
from html import escape
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from boardgames_qt.app.box.bench import Bench, Problem
from boardgames_qt.app.box.fields import choice
from boardgames_qt.app.widgets.style import column, label, named, restyle
from boardgames_qt.app.widgets.wheel import leave_wheel_to_page
from boardgames_qt.core.editing.cells import columns_of
from boardgames_qt.core.editing.pasting import Deck, Rows
from boardgames_qt.core.editing.schema import Number, Pick
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way
from boardgames_qt.storage.spreadsheet import from_clipboard, to_clipboard
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
TOP = QModelIndex()
WIDEST = 260


class _Model(QAbstractTableModel):
    """Its last row is empty, and adds a component."""

    typed = Signal(int, int, str)

    def __init__(self, bench: Bench, table: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.bench, self.items = bench, (table, "items")
        self.columns = list(columns_of(bench.draft.schema.at((table, "items", 0))))
        self.titles = [bench.words.say(each.title) for each in self.columns]
        self.texts: list[list[str]] = []
        self.causes: dict[tuple[int, int], str] = {}

    def read(self) -> None:
        """Never a reset, which would close the cell that is being typed into."""
        cells, draft, old = self.bench.cells, self.bench.draft, self.texts
        new = [
            [cells.text(each.node, draft.get((*self.items, index, *each.way))) for each in self.columns]
            for index in range(len(draft.get(self.items)))
        ]
        if len(new) > len(old):
            self.beginInsertRows(TOP, len(old) + 1, len(new))
            self.texts = new
            self.endInsertRows()
        elif len(new) < len(old):
            self.beginRemoveRows(TOP, len(new), len(old) - 1)
            self.texts = new
            self.endRemoveRows()
        self.texts = new
        for top, (before, after) in enumerate(zip([*old, [""] * len(self.columns)], new, strict=False)):
            for left in (left for left, text in enumerate(after) if text != before[left]):
                self.dataChanged.emit(self.index(top, left), self.index(top, left))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(new))

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.texts) + 1

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.titles[section].replace(": ", "\n").replace("：", "\n")
        return str(section + 1) if section < len(self.texts) else "+"

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cause = self.causes.get((index.row(), index.column()))
        if role in (Role.DisplayRole, Role.EditRole):
            return self.texts[index.row()][index.column()] if index.row() < len(self.texts) else ""
        if role == Role.TextAlignmentRole and isinstance(self.columns[index.column()].node, Number):
            return Qt.AlignmentFlag.AlignCenter
        if cause and role == Role.BackgroundRole:
            return theme.tint(theme.COSTLY, 0.35)
        return f"<p>{escape(cause)}</p>" if cause and role == Role.ToolTipRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index):
            self.typed.emit(index.row(), index.column(), value)
        return True


class _Choices(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model = index.model()
        assert isinstance(model, _Model)
        if not isinstance(node := model.columns[index.column()].node, Pick):
            return super().createEditor(parent, option, index)
        box = choice(model.bench, node, None if node.optional else "")
        box.setParent(parent)
        leave_wheel_to_page(box)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QComboBox):
            model.setData(index, editor.currentText() if editor.currentData() else "")
        else:
            super().setModelData(editor, model, index)


class _View(QTableView):
    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        below = self.currentIndex().siblingAtRow(self.currentIndex().row() + 1)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.setCurrentIndex(below)


class Grid(QWidget):
    picked = Signal(int)

    def __init__(self, bench: Bench, table: str) -> None:
        super().__init__()
        self._bench, self._table = bench, table
        self.model = _Model(bench, table, self)
        self.model.typed.connect(lambda top, left, text: self._enter([[text]], top, left))
        self.view = named(_View(wordWrap=False), spoken=bench.title((table,)))
        self.view.setModel(self.model)
        self.view.setItemDelegate(_Choices(self))
        self.view.selectionModel().selectionChanged.connect(lambda: self.picked.emit(self.view.currentIndex().row()))
        self.view.installEventFilter(self)
        self.note = label(wrap=True)
        self._say("")
        self.setLayout(column(self.view, self.note, spacing=6))

    def open(self, index: int) -> None:
        """The cursor stays in its column, and in the empty row if it was there."""
        view, at = self.view, self.view.currentIndex()
        top, left = at.row(), max(0, at.column())
        adding = top == len(self.model.texts) == len(self._bench.draft.get(self.model.items))
        self.model.read()
        if (wanted := self.model.index(top if adding else max(0, index), left)) != view.currentIndex():
            view.setCurrentIndex(wanted)
        view.resizeColumnsToContents()
        for each in range(self.model.columnCount()):
            view.setColumnWidth(each, min(WIDEST, max(view.columnWidth(each) + 14, 56)))

    def mark(self, problems: Sequence[Problem]) -> None:
        self.model.causes = {
            (int(each.way[2]), place): each.cause for each in problems if each.way[2:] for place in self._at(each.way)
        }
        self.view.viewport().update()

    def go_to(self, way: Way) -> None:
        if way[2:]:
            self.view.setCurrentIndex(self.model.index(int(way[2]), next(iter(self._at(way)), 0)))
            self.view.scrollTo(self.view.currentIndex())
        self.view.setFocus()

    def rows(self) -> list[int]:
        return sorted({each.row() for each in self.view.selectedIndexes()} - {len(self.model.texts)})

    def paste(self) -> None:
        chosen, model = self.view.selectedIndexes(), self.model
        try:
            rows = from_clipboard(QGuiApplication.clipboard().text())
        except UserError as error:
            self._say(self._bench.words.say(error.message))
            return
        top = min((each.row() for each in chosen), default=len(model.texts))
        left = min((each.column() for each in chosen), default=0)
        whole = len(chosen) == model.rowCount() * model.columnCount() and len(rows) > 1
        if rows:
            self._enter(rows, top, left, replacing=whole)
        self.view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        keys = {QKeySequence.StandardKey.Paste: self.paste, QKeySequence.StandardKey.Copy: self._copy}
        return any(event.matches(key) and not act() for key, act in keys.items())

    def _at(self, way: Way) -> list[int]:
        """The columns that a field is in."""
        inner = way[3:]
        return [at for at, each in enumerate(self.model.columns) if each.way[: len(inner)] == inner[: len(each.way)]]

    def _copy(self) -> None:
        """Whole rows come with their headings."""
        model, places = self.model, sorted({each.column() for each in self.view.selectedIndexes()})
        figures = [isinstance(each.node, Number) for each in model.columns]
        rows: list[Sequence[object]] = [
            [int(text) if (text := model.texts[top][left]) and figures[left] else text for left in places]
            for top in self.rows()
        ]
        headed = len(places) == model.columnCount() and len(rows) > 1
        QGuiApplication.clipboard().setText(to_clipboard([model.titles] * headed + rows))

    def _enter(self, rows: Rows, top: int, left: int, *, replacing: bool = False) -> None:
        bench, items = self._bench, self.model.items

        def alter(data: Data) -> None:
            before = list(data[self._table]["items"])
            deck = Deck(bench.draft.schema, self._table, bench.cells, bench.wordings(bench.pack))
            deck.paste(data, rows, top, left, replacing=replacing)
            for index, each in enumerate(data[self._table]["items"]):
                if bench.box.atlas and not any(each is old for old in before):
                    bench.box.atlas.adopt(bench.sheet(), data, (*items, index))

        try:
            bench.draft.change((*items, top), alter)
        except UserError as error:
            self._say(tr("Nothing was entered.") + "\n" + bench.words.say(error.message))
        else:
            self._say("")
            self.model.read()
            self.view.scrollTo(self.model.index(min(top + len(rows), self.model.rowCount()) - 1, left))
            self.picked.emit(top)
            bench.touch()

    def _say(self, refusal: str) -> None:
        how = tr(
            "Paste rows from a spreadsheet at the cursor, or in the last row to add them. "
            "Select everything first to replace the deck, or to copy it with its headings."
        )
        self.note.setText(refusal or how)
        restyle(self.note, "warning" if refusal else "reason")
