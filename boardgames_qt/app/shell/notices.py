"""Telling the user that something went wrong, without stopping the game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.widgets.style import button, label, row
from boardgames_qt.core.messages import Message
from boardgames_qt.tabletop.language import say, tr


class NoticeBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._message: Message | None = None
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._dismiss = button("", lambda: self.post(None))
        layout = row(self.text, self._dismiss, margins=(14, 5))
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)
        self.hide()

    def post(self, message: Message | None) -> None:
        fresh, self._message = message != self._message, message
        self.reword()
        self.setHidden(message is None)
        if fresh:
            from boardgames_qt.tabletop import announcing

            announcing.announce(self, self.text.text())

    def withdraw(self, message: Message) -> None:
        if message == self._message:
            self.post(None)

    def reword(self) -> None:
        self.text.setText(say(self._message) if self._message else "")
        self._dismiss.setText(tr("Dismiss"))
