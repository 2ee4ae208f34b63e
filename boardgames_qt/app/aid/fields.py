"""Where things are typed."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from boardgames_qt.app.aid.desk import Desk
from boardgames_qt.app.widgets.style import button, named, restyle, row
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.entries import add_up, tidy_sum
from boardgames_qt.core.errors import UserError
from boardgames_qt.tabletop.paint import CENTRE

Key, Standard = Qt.Key, QKeySequence.StandardKey
STEPS: dict[int, int] = {Key.Key_Up: 1, Key.Key_Down: -1}


class Blank(QLineEdit):
    """Every text field of the aid. Typing replaces what it holds, and Undo and Redo belong to the session."""

    reverted = Signal()

    def __init__(self, text: str = "", *, hint: str = "", longest: int = 200) -> None:
        super().__init__(text, placeholderText=hint, maxLength=longest)
        self._settled, self._replacing = text, False

    @property
    def unsettled(self) -> bool:
        """Whether it holds typing that has not been taken in."""
        return self.text() != self._settled

    def settle(self, text: str) -> None:
        self._settled = text
        self.setText(text)
        if self.hasFocus():
            self.selectAll()

    def revert(self) -> None:
        self.settle(self._settled)
        self.reverted.emit()

    def take_keyboard(self) -> None:
        self.setFocus()
        self.selectAll()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _rewinds(event):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Escape or event.matches(Standard.Undo):
            self.revert()
        elif _rewinds(event) or (event.key() == Key.Key_Space and self.selectedText() == self.text()):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click selects the whole, and another puts the caret in it."""
        self._replacing = not self.hasSelectedText()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._replacing and not self.hasSelectedText():
            self.selectAll()


def _rewinds(event: QKeyEvent) -> bool:
    return event.matches(Standard.Undo) or event.matches(Standard.Redo)


class SumField(QWidget):
    """A number or a sum. What cannot be read stays in the field, and `problem` says why."""

    judged = Signal()

    def __init__(self, desk: Desk, *, steppers: bool) -> None:
        super().__init__()
        self._desk, self.problem = desk, ""
        self.field, self._range = blocks.Field("", "", 0), (0, 0)
        self.edit = Blank()
        self.edit.setAlignment(CENTRE)
        self.edit.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.edit.editingFinished.connect(self._commit)
        self.edit.reverted.connect(self._commit)
        self.steps = [
            named(button(sign, partial(self._step, by)), "step") for sign, by in (("−", -1), ("+", 1)) if steppers
        ]
        for step in self.steps:
            step.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            step.counts = True
        self.setLayout(row(*self.steps[:1], self.edit, *self.steps[1:], spacing=4))

    def present(self, field: blocks.Field, low: int, high: int, name: str) -> None:
        before, self.field, self._range = self.field, field, (low, high)
        if (field.key, field.typed) != (before.key, before.typed):
            self.edit.settle(field.typed)
        if field.spoilt or self.problem:
            self._read()
        self.edit.setPlaceholderText("" if field.idle or field.awaited else str(field.value))
        self.edit.setAccessibleName(name)
        self.setDisabled(field.idle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self._step(STEPS[event.key()])
        else:
            event.ignore()

    def _step(self, by: int) -> None:
        typed = self._read()
        value, (low, high) = (self.field.value if typed is None else typed) + by, self._range
        if low <= value <= high:
            self.edit.setText(str(value))
            self._commit()

    def _read(self) -> int | None:
        typed, before = tidy_sum(self.edit.text()), self.problem
        try:
            value, self.problem = add_up(typed, *self._range) if typed else None, ""
        except UserError as error:
            value, self.problem = None, self._desk.say(error.message)
        if self.problem != before:
            restyle(self.edit, "wrong" if self.problem else "")
            self.judged.emit()
        return value

    def _commit(self) -> None:
        value, typed, field = self._read(), tidy_sum(self.edit.text()), self.field
        if self.problem:
            return
        if field.prefix:
            typed = field.typed if value is None else str(value)
        self.edit.settle(typed)
        if typed != field.typed:
            self.field = blocks.Field(field.key, typed, field.value if value is None else value, field.prefix)
            self._desk.enter({field.key: field.prefix + typed})
