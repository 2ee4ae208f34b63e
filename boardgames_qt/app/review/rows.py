"""Rows of wrapped text that can be pointed at and chosen, by mouse or keyboard."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from boardgames_qt.app.widgets.style import column, label, named, panel, row

POINTING = {QEvent.Type.Enter: True, QEvent.Type.FocusIn: True, QEvent.Type.Leave: False, QEvent.Type.FocusOut: False}


class Row(QWidget):
    clicked = Signal()
    pointed_at = Signal(bool)

    def __init__(self, lead: QWidget, text: str) -> None:
        super().__init__()
        named(self, "choice", spoken=text)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lead, self.text, self.detail = lead, label(text, wrap=True), label(style="small", wrap=True)
        self.detail.hide()
        layout = row(
            column(lead, None, spacing=0), column(self.text, self.detail, spacing=2), spacing=8, margins=(6, 4)
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def explain(self, text: str) -> None:
        self.detail.setText(text)
        self.detail.setVisible(bool(text))

    def event(self, event: QEvent) -> bool:
        if event.type() in POINTING:
            self.pointed_at.emit(POINTING[event.type()])
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit()
        else:
            event.ignore()


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(panel("clear", layout))
    return area
