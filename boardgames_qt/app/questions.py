"""Asking before something that cannot be taken back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def confirm(parent: QWidget, question: str, detail: str, answer: str, then: Callable[[], object]) -> None:
    box = QMessageBox(QMessageBox.Icon.NoIcon, answer, question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    box.addButton(answer, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda checked: then())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
