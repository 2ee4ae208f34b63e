"""A game's cards and terms in both languages, searchable in either."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QScroller, QTableView, QWidget

from boardgames_qt.app.aid.fields import Blank
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.app.widgets.search import SEARCH, Matching, findable
from boardgames_qt.app.widgets.style import column, named
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.tabletop.language import LANGUAGES, tr


class Reference(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._items = QStandardItemModel(self)
        self._items.setHorizontalHeaderLabels([*LANGUAGES.values(), tr("What it is")])
        for term in glossary(sitting.game.id, sitting.pack):
            cells = [QStandardItem(text) for text in term]
            cells[0].setData(findable(" ".join(term)), SEARCH)
            self._items.appendRow(cells)
        self._matching = Matching(self._items)
        self.search = named(Blank(hint=tr("Type to filter")), spoken=tr("Type to filter"))
        self.search.textChanged.connect(self._filter)
        self.table = named(QTableView(showGrid=False), "reference", spoken=tr("Reference"))
        self._measure = QTimer(self, singleShot=True, interval=0)
        self._measure.timeout.connect(self.table.resizeRowsToContents)
        self.table.setModel(self._matching)
        self.table.setAlternatingRowColors(True)
        self.table.setTabKeyNavigation(False)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().sectionResized.connect(lambda *sizes: self._measure.start())
        QScroller.grabGesture(self.table.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.setLayout(column(self.search, self.table, margins=(22, 14)))
        self.setFocusProxy(self.search)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place in (0, 1):
            self.table.setColumnWidth(place, self.width() // 5)

    def _filter(self, typed: str) -> None:
        self._matching.look_for(typed)
        self.table.resizeRowsToContents()
