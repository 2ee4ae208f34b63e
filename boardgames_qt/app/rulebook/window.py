"""A game's rules, in a window beside the table."""

from typing import Any

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QDialog, QListView, QTextBrowser, QWidget

from boardgames_qt.app.rulebook.text import sections
from boardgames_qt.app.style import named, row
from boardgames_qt.core.game import Game
from boardgames_qt.tabletop.language import language, tr, wording


class Rulebook(QDialog):
    def __init__(self, game: Game[Any, Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("{game}: rules", game=wording(game.id).say(game.title)))
        self.resize(900, 620)
        self._sections = sections(game.id, language())
        self._titles = QStringListModel([section.title for section in self._sections], self)
        self.page = QTextBrowser(openLinks=False)
        self._contents = named(QListView(spacing=4, wordWrap=True), "bare")
        self._contents.setFixedWidth(220)
        self._contents.setModel(self._titles)
        self._contents.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self._contents.selectionModel().currentChanged.connect(self._turn_to)
        self.setLayout(row(self._contents, self.page, spacing=18, margins=(16, 16)))

    def open_at(self, topic: str) -> None:
        number = next((index for index, section in enumerate(self._sections) if section.topic == topic), 0)
        self._contents.setCurrentIndex(self._titles.index(number))
        self.show()
        self.activateWindow()

    def _turn_to(self, index: QModelIndex) -> None:
        section = self._sections[index.row()]
        self.topic = section.topic
        self.page.setMarkdown(f"## {section.title}\n{section.text}")
        cursor, airy = QTextCursor(self.page.document()), QTextBlockFormat()
        airy.setLineHeight(140, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.mergeBlockFormat(airy)
