"""One press does one thing, however long it is held or quickly it is repeated."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

ENTERING = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(QPushButton):
    """A double click is one click. By its second half, the button may stand for something else."""

    counts = False
    """Whether every click counts all the same, as on the plus beside a number."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.counts:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in ENTERING):
            super().keyPressEvent(event)


class SlipGuard(QObject):
    """For a whole window: Enter does not repeat, and a double click never reaches what has slid under the pointer.

    It filters the events of the native window, which are only the mouse's and the keyboard's.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._clicked: list[QWidget | None] = [None, None]
        """What was under each of the last two presses."""
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return event.isAutoRepeat() and event.key() in ENTERING
        if kind == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            self._clicked = [self._clicked[1], self._window.childAt(event.position())]
        return kind == QEvent.Type.MouseButtonDblClick and self._clicked[0] is not self._clicked[1]
