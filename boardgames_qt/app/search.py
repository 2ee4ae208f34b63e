"""Finding things by typing a little of them."""

import unicodedata

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSortFilterProxyModel, Qt

from boardgames_qt.core.moves import plain

SEARCH = Qt.ItemDataRole.UserRole
"""The role in which a row's first cell holds its `searchable` text."""
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def searchable(text: str) -> str:
    """Text as it is matched: whatever its case, width, accents or kana."""
    letters = unicodedata.normalize("NFD", plain(text).translate(_KATAKANA))
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")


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
