"""The library's small questions."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QDialog, QFormLayout, QLayout, QLineEdit, QWidget

from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.errors import UserError
from boardgames_qt.tabletop.language import say, tr


class Question(QDialog):
    """Stays open, showing the cause, for as long as `act` raises UserError."""

    def __init__(
        self, parent: QWidget, title: str, body: QWidget | QLayout, verb: str, act: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._act = act
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(460)
        self.problem = label(style="warning", wrap=True)
        self.yes = button(verb, self._try, primary=True)
        buttons = row(None, button(tr("Cancel"), self.reject), self.yes)
        self.page = column(label(title, "title"), body, None, self.problem, buttons, spacing=12, margins=(22, 18))
        self.setLayout(self.page)
        self.yes.setDefault(True)

    def explain(self, error: UserError) -> str:
        return say(error.message)

    def _try(self) -> None:
        try:
            self._act()
        except UserError as error:
            self.problem.setText(self.explain(error))
        else:
            self.accept()


def field(name: str, text: str, longest: int, suggestions: Iterable[str] = ()) -> QLineEdit:
    made = named(QLineEdit(text, maxLength=_room(text, longest)), spoken=name)
    completer = QCompleter(sorted(set(suggestions) - {""}), made)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    made.setCompleter(completer)
    return made


def typed_combo(name: str, choices: Iterable[str], text: str, longest: int) -> QComboBox:
    """A list to choose from, which also takes anything typed."""
    box = narrow(named(QComboBox(), spoken=name), 20)
    box.setLineEdit(QLineEdit(maxLength=_room(text, longest)))
    box.setStyleSheet("QComboBox { padding: 4px } QLineEdit { padding: 0; border: none; background: transparent }")
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    box.addItems(list(choices))
    box.setCurrentIndex(box.findText(text))
    box.setEditText(text)
    return box


def narrow(box: QComboBox, letters: int) -> QComboBox:
    """However long its choices are."""
    box.setMinimumContentsLength(letters)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def refill(box: QComboBox, choices: Mapping[str, str], current: str) -> None:
    """Silently. If the current choice has gone, the first takes its place."""
    box.blockSignals(True)
    box.clear()
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(current)))
    box.blockSignals(False)


def _room(text: str, longest: int) -> int:
    """What came from a file is not cut short. Qt counts in UTF-16."""
    return max(longest, len(text.encode("utf-16-le", "replace")) // 2)


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside the name that a screen reader gives it."""
    layout = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
    for each in fields:
        layout.addRow(label(each.accessibleName()), each)
    return layout
