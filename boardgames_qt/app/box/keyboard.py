"""Where Tab leads on a screen whose forms are made again and again."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def tab(screen: QWidget, *, forward: bool) -> None:
    """In the order of reading. Qt's own is that of making, which puts a form last and the pack's name after it."""
    focused = screen.focusWidget()
    stops = [each for each in screen.findChildren(QWidget) if each is focused or _is_stop(each, screen)]
    stops = stops if forward else stops[::-1]
    after = stops.index(focused) + 1 if focused in stops else 0
    stops[after % len(stops)].setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)


def is_letter(event: QEvent) -> bool:
    """Whether Qt is asking if a plain letter may run a command, as E does in a game."""
    if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
        return False
    return event.text().isalpha() and not event.modifiers() & COMMANDING


def _is_stop(widget: QWidget, screen: QWidget) -> bool:
    takes = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    return bool(takes) and widget.isVisible() and widget.isEnabled() and widget.window() is screen.window()
