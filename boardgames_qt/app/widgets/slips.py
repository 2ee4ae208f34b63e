"""One press does one thing, however long it is held or quickly it is repeated."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from boardgames_qt.tabletop.clicks import HANDS_CHANGE_MS, LastClick

ENTERING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
REPEATING = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus)
"""Their commands only change what is looked at."""
SAME_SPOT = 24


class Button(QPushButton):
    counts = False
    """Whether even a double click counts twice, as on the plus beside a number."""
    _last = LastClick()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = LastClick(event.timestamp(), self.text())
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.counts or self._last.is_meant_again(event, self.text()):
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Ctrl+Enter may still be held from the command that brought this button up."""
        if not (event.key() in ENTERING and event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            super().keyPressEvent(event)


class SlipGuard(QObject):
    """For a whole window that has been shown. It filters the native window's events, which are few.

    Keys that act do not repeat, and a second click reaches neither what has slid under it nor the next person.
    """

    _released = 0, 0
    """The last key to come up in any window, and when."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._clicked: list[QWidget | None] = [None, None]
        """What was under each of the last two presses."""
        self._pressed = 0, QPointF()
        self._hands_changed: float | None = None
        window.windowHandle().installEventFilter(self)

    @property
    def hands_are_changing(self) -> bool:
        return self._hands_changed is not None and monotonic() - self._hands_changed < HANDS_CHANGE_MS / 1000

    def change_hands(self) -> None:
        """Another person is now being asked."""
        self._hands_changed = monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            return self._is_held(event)
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick) and isinstance(event, QMouseEvent):
            return self._is_a_slip(event)
        return False

    def _is_held(self, event: QKeyEvent) -> bool:
        """On a busy X11, Qt takes a repeat for a new press. It comes at the very time of its release, though."""
        stroke = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            SlipGuard._released = stroke
            return False
        if not (event.isAutoRepeat() or stroke == SlipGuard._released) or event.key() in REPEATING:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        undoing = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        return undoing or event.key() in ENTERING

    def _is_a_slip(self, event: QMouseEvent) -> bool:
        """The second press of a double click comes twice: as a press, and then as the double click."""
        (then, there), self._pressed = self._pressed, (event.timestamp(), event.position())
        again = event.timestamp() - then < HANDS_CHANGE_MS and (event.position() - there).manhattanLength() < SAME_SPOT
        if again and self.hands_are_changing:
            return True
        if event.type() == QEvent.Type.MouseButtonPress:
            self._clicked = [self._clicked[1], self._window.childAt(event.position())]
            return False
        return self._clicked[0] is not self._clicked[1]
