"""Every legal move in words, filtered by typing: the way to play by keyboard or with a screen reader."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame, QLineEdit, QListView, QWidget

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.widgets.search import SEARCH, Matching, findable
from boardgames_qt.app.widgets.style import column, named
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.tabletop.keyboard import ENTER
from boardgames_qt.tabletop.language import tr

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class AllMoves(QFrame):
    """A child of the table and not a popup, since input methods do not type into popups everywhere."""

    picked = Signal(object)
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self._moves: list[Move] = []
        self._items = QStandardItemModel(self)
        self._matching = Matching(self._items)
        self.search = named(QLineEdit(placeholderText=tr("Type to filter")), spoken=tr("Type to filter"))
        self.list = named(QListView(wordWrap=True, spacing=3), "bare", spoken=tr("All moves"))
        self.list.setModel(self._matching)
        self.list.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.clicked.connect(self._pick)
        self.search.textChanged.connect(self._filter)
        self.search.installEventFilter(self)
        self.setLayout(column(self.search, self.list, margins=(12, 12)))
        self.hide()

    def offer(self, frame: TableFrame, view: State, moves: Sequence[Move]) -> None:
        self._moves = list(moves)
        self._items.clear()
        for move in moves:
            words = frame.words.say(frame.board.describe(view, move))
            item = QStandardItem(words)
            item.setData(findable(f"{words} {move}"), SEARCH)
            self._items.appendRow(item)
        self.search.clear()
        self._filter("")
        right = round(frame.view.camera.area.right())
        self.setGeometry(right - 528, 8, 520, min(frame.view.height() - 16, 460))
        self.show()
        self.raise_()
        self.search.setFocus()

    def dismiss(self) -> None:
        if self.isVisible():
            self.hide()
            self.closed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self.list, event)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in ENTER:
            self._pick(self.list.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Keep the click from the table beneath."""

    def _filter(self, typed: str) -> None:
        self._matching.look_for(typed)
        self.list.setCurrentIndex(self._matching.index(0, 0))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self._moves[self._matching.mapToSource(index).row()])
            self.dismiss()
