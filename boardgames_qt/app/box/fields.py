"""The widget for one value of a pack."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.app.widgets.style import named
from boardgames_qt.core.editing.cells import LONGEST_CELL
from boardgames_qt.core.editing.schema import Flag, Node, Number, Pick, Text
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.packs import Way
from boardgames_qt.tabletop.keyboard import ENTER
from boardgames_qt.tabletop.language import tr

Complain = Callable[[str], None]
LINE_LETTERS = 50
STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


def field_for(bench: Bench, way: Way, node: Node, spoken: str, complain: Complain) -> QWidget:
    """`complain` is told why typed text cannot be read, or nothing once it can."""
    value = bench.draft.get(way)
    made: QWidget
    if isinstance(node, Flag):
        made = tick = QCheckBox()
        tick.setChecked(value)
        tick.clicked.connect(lambda on: bench.set(way, on))
    elif isinstance(node, Pick):
        made = box = choice(bench, node, value)
        box.activated.connect(lambda: bench.set(way, box.currentData()))
    else:
        typing = Typing(bench, way, node, complain)
        long = node.long if isinstance(node, Text) else len(typing.text) > LINE_LETTERS
        made = (Lines if long else Line)(typing)
    return named(made, spoken=spoken)


def choice(bench: Bench, node: Node, value: Any) -> QComboBox:
    options = bench.cells.options(node)
    first = {None: tr("None")} if node.optional else {} if value in options else {value: tr("Choose…")}
    box = QComboBox()
    for each, text in (first | options).items():
        box.addItem(text, each)
    box.setCurrentIndex(max(0, box.findData(value)))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(9)
    box.setMinimumWidth(80)
    box.setMaxVisibleItems(20)
    box.view().setMinimumWidth(min(560, box.view().sizeHintForColumn(0) + 40))
    return box


def one_line(text: str) -> str:
    """A pasted name may hold tabs and line breaks."""
    return " ".join(text.replace("\t", " ").splitlines()).strip()


class Typing:
    """Each keystroke that can be read counts at once."""

    def __init__(self, bench: Bench, way: Way, node: Node, complain: Complain) -> None:
        self.bench, self.way, self.node, self._complain = bench, way, node, complain
        self._old = self.value = bench.draft.get(way)
        self.text = bench.cells.text(node, self._old)

    def __call__(self, text: str) -> None:
        try:
            value = self.bench.cells.read(self.node, text, self._old)
        except UserError as error:
            self._complain(self.bench.words.say(error.message))
        else:
            self._complain("")
            self.value = value
            self.bench.set(self.way, value, typing=True)


def _is_undo(event: QKeyEvent) -> bool:
    """The editor's own undo serves the fields too."""
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class Line(QLineEdit):
    def __init__(self, typing: Typing) -> None:
        super().__init__(typing.text, maxLength=LONGEST_CELL)
        self._typing = typing
        self.setCursorPosition(0)
        if isinstance(node := typing.node, Number):
            self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * max(3, len(str(node.high)))) + 18)
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setToolTip(tr("From {low} to {high}", low=node.low, high=node.high))
        self.textEdited.connect(typing)

    def go_on_from(self, old: "Line") -> None:
        """Keys may come faster than a form is made again, so it takes over what was being typed in its place."""
        if old.isModified() and old._typing.value == self._typing.value:
            self.setText(old.text())
            self.setCursorPosition(old.cursorPosition())
            self.setModified(True)
            self._typing(self.text())

    def event(self, event: QEvent) -> bool:
        return not (isinstance(event, QKeyEvent) and _is_undo(event)) and super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if isinstance(self._typing.node, Number):
            QTimer.singleShot(0, self, self._select_untouched)

    def _select_untouched(self) -> None:
        if self.hasFocus() and not self.isModified():
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing, node = self._typing, self._typing.node
        if event.key() in ENTER:
            self.focusNextChild()
        elif isinstance(node, Number) and (step := STEPS.get(Qt.Key(event.key()))):
            self.setText(str(max(node.low, min(node.high, typing.bench.draft.get(typing.way) + step))))
            typing(self.text())
        else:
            super().keyPressEvent(event)


class Lines(QPlainTextEdit):
    def __init__(self, typing: Typing) -> None:
        super().__init__(typing.text, tabChangesFocus=True)
        self.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 16)
        self.textChanged.connect(lambda: typing(self.toPlainText()))

    def event(self, event: QEvent) -> bool:
        return not (isinstance(event, QKeyEvent) and _is_undo(event)) and super().event(event)
