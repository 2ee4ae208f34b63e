"""The library's small questions."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QDialog, QFormLayout, QLayout, QLineEdit, QWidget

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
        self.setLayout(column(label(title, "title"), body, None, self.problem, buttons, spacing=12, margins=(22, 18)))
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
    made = named(QLineEdit(text, maxLength=longest), spoken=name)
    completer = QCompleter(sorted(set(suggestions) - {""}), made)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    made.setCompleter(completer)
    return made


def align(*forms: QFormLayout) -> None:
    """Start the fields of forms that stand one above another at the same place."""
    items = (each.itemAt(line, QFormLayout.ItemRole.LabelRole) for each in forms for line in range(each.rowCount()))
    labels = [widget for item in items if item and (widget := item.widget())]
    for each in labels:
        each.setMinimumWidth(0)
    widest = max(each.sizeHint().width() for each in labels)
    for each in labels:
        each.setMinimumWidth(widest)


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside the name that a screen reader gives it."""
    layout = QFormLayout(verticalSpacing=10, horizontalSpacing=16)
    for each in fields:
        layout.addRow(label(each.accessibleName()), each)
    return layout
