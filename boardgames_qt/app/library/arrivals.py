"""What an import is about to add, with its people to match to the roster."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from boardgames_qt.app.library.dialogs import Question, typed_combo
from boardgames_qt.app.library.tables import SHEET, Column, Place, Table
from boardgames_qt.app.library.words import game_title
from boardgames_qt.app.widgets.style import column, label, named, row
from boardgames_qt.core.match import MAX_NAME
from boardgames_qt.core.messages import isolated
from boardgames_qt.storage.exchange.intake import Intake
from boardgames_qt.storage.roster import known_as
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

NAME, STANDING = 2, 3


class _Picker(QStyledItemDelegate):
    def __init__(self, roster: Sequence[str], table: QTableWidget) -> None:
        super().__init__(table)
        self._roster, self._table = roster, table

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Place) -> QWidget:
        box = typed_combo(tr("Comes in as"), self._roster, index.data(), MAX_NAME)
        box.setParent(parent)
        cell = self._table.item(index.row(), index.column())
        assert cell is not None
        box.currentTextChanged.connect(lambda text: cell.setText(text.strip()))
        return box

    def setEditorData(self, editor: QWidget, index: Place) -> None:
        """It was made with its text, and is the only thing that changes it."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Place) -> None:
        """It has done so at every letter."""


class Arrivals(Question):
    def __init__(self, parent: QWidget, intake: Intake, left_out: str, agreed: Callable[[], object]) -> None:
        """`left_out` says what will not come in."""
        self._intake = intake
        plays, body = intake.plays, column(spacing=12)
        title = tr("Import %n play(s)?", n=len(plays))
        super().__init__(parent, title, body, tr("Import"), lambda: intake.matching.check(plays))
        self.accepted.connect(agreed)
        days = [play.created[:10] for play in plays]
        facts = [tr("Played from {first} to {last}.", first=min(days), last=max(days)), left_out]
        if ignored := sum(play.details.ignored for play in plays):
            facts.append(tr("%n (is|are) marked to stay out of the statistics.", n=ignored))
        if intake.records:
            facts.append(tr("%n saved game(s) will be checked and added too.", n=len(intake.records)))
        self.summary = label(" ".join(filter(None, facts)), wrap=True)
        titles = Counter(isolated(play.details.name) or game_title(play.game) for play in plays)
        columns: list[Column[tuple[str, int]]] = [
            Column(tr("Game"), 24, lambda each: each[0]),
            Column(tr("Plays"), 8, lambda each: str(each[1]), lambda each: each[1]),
        ]
        self.games: Table[tuple[str, int]] = Table(tr("Games"), columns, lambda each: each[0], (1, True))
        self.games.fill(titles.most_common())
        self.games.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.games.clearSelection()
        self.games.setFixedWidth(360)
        self.people = self._list_people()
        hint = tr("To match someone to the roster, click the name that they come in as. You can undo the import.")
        body.addWidget(self.summary)
        body.addLayout(row(self.games, self.people, spacing=14), 100)
        body.addWidget(label(hint, "muted", wrap=True))
        self.page.setStretchFactor(body, 100)
        self.resize(1040, 600)
        self.yes.setFocus()

    def _list_people(self) -> QTableWidget:
        matching = self._intake.matching
        self._people = sorted((each for each in matching.people.values() if each.plays), key=lambda each: -each.plays)
        table = named(QTableWidget(len(self._people), 4), spoken=tr("Who played"))
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setStyleSheet(SHEET)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setHorizontalHeaderLabels([tr("In the file"), tr("Plays"), tr("Comes in as"), tr("Roster")])
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.games.verticalHeader().defaultSectionSize())
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        table.itemClicked.connect(lambda item: table.editItem(item) if item.column() == NAME else None)
        table.setItemDelegateForColumn(NAME, _Picker(sorted(matching.roster.values(), key=known_as), table))
        table.itemChanged.connect(self._rename)
        for number, person in enumerate(self._people):
            for place, text in ((0, isolated(person.written)), (1, str(person.plays)), (STANDING, "")):
                table.setItem(number, place, item := QTableWidgetItem(text))
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            table.setItem(number, NAME, item := QTableWidgetItem(person.name))
            item.setForeground(QColor(theme.ACCENT))
        return table

    def _rename(self, item: QTableWidgetItem) -> None:
        if item.column() == NAME and (standing := item.tableWidget().item(item.row(), STANDING)):
            known = self._intake.matching.roster.get(known_as(item.text()))
            self._people[item.row()].name = known or item.text()
            standing.setText(tr("In the roster") if known else tr("New player"))
