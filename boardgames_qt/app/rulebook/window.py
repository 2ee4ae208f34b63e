"""A game's rules, in a window beside the table."""

import re
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QKeySequence, QResizeEvent, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QAbstractItemView, QDialog, QLineEdit, QListView, QTextBrowser, QTextEdit, QWidget

from boardgames_qt.app.rulebook import markup
from boardgames_qt.app.rulebook.glossary import Term, glossary
from boardgames_qt.app.rulebook.pictures import painted, sample_table
from boardgames_qt.app.rulebook.text import PICTURE, sections
from boardgames_qt.app.widgets.search import findable, searchable
from boardgames_qt.app.widgets.style import BASE_PIXELS, button, column, named, row
from boardgames_qt.core.game import Game
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.language import language, tr, wording
from boardgames_qt.tabletop.paint import qicon
from boardgames_qt.views import parts_of

GLOSSARY = "glossary"
"""The last page. A section with this topic is no page of its own: it only lends that one its definitions."""
SIZE = (1010, 700)
REPAINT_MS = 120


class Rulebook(QDialog):
    def __init__(self, game: Game[Any, Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("{game}: rules", game=wording(game.id).say(game.title)))
        room = self.screen().availableSize()
        self.resize(min(SIZE[0], room.width() - 40), min(SIZE[1], room.height() - 60))
        self._game = game
        self._sections = {each.topic: each for each in sections(game.id, language()) if each.topic != GLOSSARY}
        self._topics = [*self._sections, GLOSSARY]
        self.topic = ""
        """The page that is open, or nothing while it shows what a search found."""
        self._titles = QStringListModel([*(each.title for each in self._sections.values()), tr("Glossary")], self)
        self.page = named(QTextBrowser(openLinks=False), spoken=tr("Rules"))
        self.page.document().setDefaultStyleSheet(markup.STYLE)
        self.page.document().setIndentWidth(28)
        self.page.anchorClicked.connect(lambda link: self._turn_to(link.toString()))
        self.search = named(QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True), spoken=tr("Search"))
        self.search.addAction(qicon("search", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._look_for)
        self.search.returnPressed.connect(self._look_for)
        self._last_topic = self._topics[0]
        self._repaint = QTimer(self, singleShot=True, interval=REPAINT_MS)
        self._repaint.timeout.connect(self._refit)
        self._contents = self._list_of_contents()
        self._back, self._on = (button("", partial(self._leaf, by)) for by in (-1, 1))
        self._arrange()
        QShortcut(QKeySequence.StandardKey.Find, self, self._start_search)

    def open_at(self, topic: str) -> None:
        self.show()
        self.search.clear()
        self._turn_to(topic if topic in self._topics else self._topics[0])
        self.page.setFocus()
        self.activateWindow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._repaint.start()

    @cached_property
    def _terms(self) -> list[Term]:
        return glossary(self._game.id, self._game.shipped_pack())

    @cached_property
    def _table(self) -> Table[Any]:
        return sample_table(self._game)

    def _list_of_contents(self) -> QListView:
        contents = named(QListView(wordWrap=True), "bare", spoken=tr("Contents"))
        contents.setStyleSheet(
            "QListView { outline: none; } QListView::item { padding: 6px; border-radius: 6px; }"
            f"QListView::item:selected {{ background: {theme.RAISED}; color: {theme.ACCENT}; }}"
        )
        contents.setModel(self._titles)
        contents.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        contents.selectionModel().selectionChanged.connect(self._follow_contents)
        return contents

    def _arrange(self) -> None:
        for widget in (self.search, self._contents):
            widget.setFixedWidth(240)
        for turn, icon in ((self._back, "chevron-left"), (self._on, "chevron-right")):
            turn.setIcon(qicon(icon))
            turn.setAutoDefault(False)
        self._on.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        reading = column(self.page, row(self._back, None, self._on))
        self.setLayout(row(column(self.search, self._contents), reading, spacing=22, margins=(16, 16)))

    # Turning pages

    def _follow_contents(self) -> None:
        chosen = [self._topics[index.row()] for index in self._contents.selectedIndexes()]
        if chosen and chosen[0] != self.topic:
            self._turn_to(chosen[0])

    def _leaf(self, by: int) -> None:
        self._turn_to(self._topics[self._topics.index(self.topic) + by])

    def _turn_to(self, topic: str) -> None:
        self.topic = self._last_topic = topic
        self._contents.setCurrentIndex(self._titles.index(self._topics.index(topic)))
        self._write(markup.glossary_page(self._terms) if topic == GLOSSARY else markup.page(self._sections[topic]))
        if marks := self.page.extraSelections():
            self.page.setTextCursor(QTextCursor(marks[0].cursor.block()))

    def _write(self, html: str) -> None:
        self.page.clear()
        self._paint_pictures()
        self.page.setHtml(html)
        self._mark_matches()
        for turn, by in ((self._back, -1), (self._on, 1)):
            title = self._titles.index(self._topics.index(self.topic) + by).data() if self.topic else None
            turn.setText(title or "")
            turn.setVisible(bool(title))

    def _paint_pictures(self) -> None:
        section, document = self._sections.get(self.topic), self.page.document()
        scale, ratio = self.page.font().pixelSize() / BASE_PIXELS, self.devicePixelRatioF()
        widest = self.page.width() - self.page.verticalScrollBar().sizeHint().width() - 3 * document.documentMargin()
        for _, name in PICTURE.findall(section.text if section else ""):
            image = painted(parts_of(self._game.id).pictures[name](self._table), scale, widest, ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)

    def _refit(self) -> None:
        self._paint_pictures()
        self.page.document().markContentsDirty(0, self.page.document().characterCount())

    # Searching

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _look_for(self) -> None:
        words = searchable(self.search.text()).split()
        if not words:
            self._turn_to(self._last_topic)
            return

        def holds(*texts: str) -> bool:
            text = searchable(" ".join(texts).replace("**", ""))
            return all(word in text for word in words)

        terms = [term for term in self._terms if holds(term.english, findable(term.japanese))]
        passages = [(each, text) for each in self._sections.values() for text in each.passages() if holds(text)]
        quoted = {text.replace("**", "") for _, text in passages}
        terms += [term for term in self._terms if term not in terms and term.meaning not in quoted and holds(*term)]
        self.topic = ""
        self._contents.setCurrentIndex(QModelIndex())
        self._contents.clearSelection()
        self._write(markup.results_page(terms, passages))

    def _mark_matches(self) -> None:
        marks = []
        for start, end in _spans(self.page.toPlainText(), self.search.text()):
            mark: Any = QTextEdit.ExtraSelection()
            cursor = QTextCursor(self.page.document())
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.cursor = cursor
            mark.format.setBackground(QColor(theme.HINT))
            mark.format.setForeground(QColor(theme.INK))
            marks.append(mark)
        self.page.setExtraSelections(marks)


def _spans(text: str, typed: str) -> list[tuple[int, int]]:
    """Where each word typed is in the text, matched as a search matches it."""
    words = searchable(typed).split()
    letters = [
        (place, letter) for place, each in enumerate(text if words else "") for letter in searchable(each) or " "
    ]
    folded = "".join(letter for _, letter in letters)
    found = (match for word in words for match in re.finditer(re.escape(word), folded))
    return sorted((letters[match.start()][0], letters[match.end() - 1][0] + 1) for match in found)
