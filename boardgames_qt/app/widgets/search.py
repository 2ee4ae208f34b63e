"""Finding things by typing a little of them."""

import re
import tomllib
import unicodedata
from functools import cache

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt

from boardgames_qt.core.messages import unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.data import RESOURCES

SEARCH = Qt.ItemDataRole.UserRole
"""The role in which a row's first cell holds its `findable` text."""
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def searchable(text: str) -> str:
    """Text as it is matched: whatever its case, width, accents or kana."""
    letters = unicodedata.normalize("NFD", plain(unmarked(text)).translate(_KATAKANA))
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


def spellings(text: str) -> tuple[str, ...]:
    """Text as it is matched, and then with its names in kana, if it has any in kanji."""
    readings, words = _readings()
    spoken = words.sub(lambda word: readings[word[0]], text)
    return (searchable(text),) if spoken == text else (searchable(text), searchable(spoken))


def findable(text: str) -> str:
    """What to look for a `searchable` word in."""
    return " ".join(spellings(text))


@cache
def _readings() -> tuple[dict[str, str], re.Pattern[str]]:
    listed = tomllib.loads((RESOURCES / "readings.toml").read_text("utf-8"))
    readings = dict(pair.split(":") for pairs in listed.values() for pair in pairs.split())
    return readings, re.compile("|".join(map(re.escape, sorted(readings, key=len, reverse=True))))


class Matching(QSortFilterProxyModel):
    """The rows that hold every word typed."""

    def __init__(self, source: QAbstractItemModel) -> None:
        super().__init__(source)
        self._words: list[str] = []
        self.setSourceModel(source)

    def look_for(self, typed: str) -> None:
        self._words = searchable(typed).split()
        self.invalidate()

    def filterAcceptsRow(self, source_row: int, source_parent: QModelIndex | QPersistentModelIndex) -> bool:
        text = self.sourceModel().index(source_row, 0).data(SEARCH)
        return all(word in text for word in self._words)
