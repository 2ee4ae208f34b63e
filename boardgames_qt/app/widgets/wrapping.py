"""A layout that wraps its widgets into as many rows as they need."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem

GAP = 8
WIDEST_DEMAND = 470


class Wrapping(QLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self._items: list[QLayoutItem] = []

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(200, max((item.sizeHint().height() for item in self._items), default=0))

    def minimumSize(self) -> QSize:
        """A narrow column widens, within reason, before a widget is cut short."""
        widest = max((item.sizeHint().width() for item in self._items if not item.isEmpty()), default=0)
        return QSize(min(widest, WIDEST_DEMAND), 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        """Each widget is centred on its row, which is as tall as the tallest."""
        rows: list[list[tuple[QLayoutItem, QRect]]] = [[]]
        x = 0
        for item in (item for item in self._items if not item.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(width, 10_000))
            if x and x + size.width() > width:
                x = 0
                rows.append([])
            rows[-1].append((item, QRect(QPoint(x, 0), size)))
            x += size.width() + GAP
        places, y = [], 0
        for row in filter(None, rows):
            height = max(place.height() for _, place in row)
            places += [(item, place.translated(0, y + (height - place.height()) // 2)) for item, place in row]
            y += height + GAP
        return places
