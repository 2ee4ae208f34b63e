"""Asking before something that cannot be taken back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from boardgames_qt.app.widgets.slips import Button, SlipGuard
from boardgames_qt.tabletop.language import tr


def confirm(
    parent: QWidget, question: str, detail: str, answer: str, then: Callable[[], object], name: str = ""
) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, answer, question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    agree, cancel = Button(answer, box), Button(tr("Cancel"), box)
    agree.clicked.connect(lambda checked: then())
    box.addButton(agree, QMessageBox.ButtonRole.AcceptRole)
    box.addButton(cancel, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(agree)
    box.setObjectName(name)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    SlipGuard(box)
    return box


def confirm_loss(parent: QWidget, question: str, detail: str, answer: str, then: Callable[[], object]) -> None:
    """Of much work, so that a stray Enter cancels."""
    box = confirm(parent, question, detail, answer, then)
    cancel = next(each for each in box.findChildren(Button) if box.buttonRole(each) == box.ButtonRole.RejectRole)
    box.setDefaultButton(cancel)
