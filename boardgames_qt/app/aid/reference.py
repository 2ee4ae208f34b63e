"""A game's cards and terms in both languages, searchable in either."""

import re
import tomllib
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QScroller, QTableView, QWidget

from boardgames_qt.app.rulebook import sections
from boardgames_qt.app.search import SEARCH, Matching, searchable
from boardgames_qt.app.style import column, named
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.packs import Named
from boardgames_qt.data import TRANSLATIONS
from boardgames_qt.tabletop.language import LANGUAGES, language, tr, wording


class Term(NamedTuple):
    english: str
    japanese: str
    meaning: str


def terms(sitting: Sitting) -> list[Term]:
    """The pack's components, then the glossary's other terms, each explained by its line of the rulebook."""
    game, pack = sitting.game.id, sitting.pack
    english, japanese, words = (wording(game, pack.names, code=code) for code in ("en", "ja", language()))
    described = sitting.aid.cards(pack) if sitting.aid.cards else {}
    lines = [
        line for section in sections(game, language()) for line in re.split(r"\n\n|\n(?=- |\d\. |\|)", section.text)
    ]

    def explained(in_english: str, in_japanese: str) -> str:
        term = (in_japanese if language() == "ja" else in_english).casefold()
        best = next((line for form in (f"**{term}", term) for line in lines if form in line.casefold()), "")
        return " ".join(re.sub(r"^\s*(- |\d\. )|[*|]", " " if "|" in best else "", best).split())

    found = {}
    for path, part in pack.parts():
        if isinstance(part, Named) and described.get(part.id, True):
            names = english.text(part.name), japanese.text(part.name)
            meaning = described.get(part.id)
            text = words.say(meaning) if meaning else words.text(getattr(part, "text", ""))
            if text and getattr(getattr(pack, path.partition(".")[0]), "source", "") == "stand-in":
                text = tr("{text} (Our stand-in: your printed one may differ.)", text=text)
            found[names[0].casefold()] = Term(*names, text or explained(*names))
    for names in tomllib.loads((TRANSLATIONS / "glossary" / f"{game}.toml").read_text("utf-8")).values():
        found.setdefault(names[0].casefold(), Term(names[0], names[1], explained(*names)))
    return [found[key] for key in sorted(found)]


class Reference(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._items = QStandardItemModel(self)
        self._items.setHorizontalHeaderLabels([*LANGUAGES.values(), tr("What it is")])
        for term in terms(sitting):
            cells = [QStandardItem(text) for text in term]
            cells[0].setData(searchable(" ".join(term)), SEARCH)
            self._items.appendRow(cells)
        self._matching = Matching(self._items)
        self.search = named(QLineEdit(placeholderText=tr("Type to filter")), spoken=tr("Type to filter"))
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
