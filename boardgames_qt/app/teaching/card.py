"""A note, as a slip of paper on the table."""

import re
from html import escape

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.tabletop.keyboard import ARROWS, PAGES
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.theme import INK, NIGHT

PAPER, FADED = "#ffe36e", "#54491a"


class NoteCard(QWidget):
    dismissed = Signal()
    switched_off = Signal()
    rules_wanted = Signal()
    steered = Signal(QKeyEvent)
    """A key that moves the table's cursor was pressed here."""

    def __init__(self, parent: QWidget, scale: float) -> None:
        super().__init__(parent)
        self.setObjectName("note")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet(f"""
            #note {{ background: {PAPER}; border: 3px solid {NIGHT}; border-radius: 10px; }}
            QLabel {{ color: {INK}; font-size: {round(14 * scale)}px; }}
            QLabel#heading {{ font-size: {round(16 * scale)}px; font-weight: bold; }}
            QPushButton {{ background: {INK}; color: {PAPER}; font-weight: bold; padding: 3px 10px; }}
            QPushButton {{ font-size: {round(14 * scale)}px; }}
            QPushButton#link {{ background: none; color: {FADED}; font-weight: normal; padding: 3px 0; }}
            QPushButton#link {{ font-size: {round(12 * scale)}px; text-decoration: underline; }}
            QPushButton#link:hover {{ color: {INK}; }}
        """)
        self.title = label(style="heading", wrap=True)
        self.text = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.done = button("", self.dismissed.emit)
        self._rules = named(button(tr("More"), self.rules_wanted.emit), "link", spoken=tr("Rules"))
        self._rules.setToolTip(tr("Read about this in the rules (F1)"))
        off = named(button(tr("Stop the notes"), self.switched_off.emit), "link")
        off.setToolTip(tr("The Help menu brings them back."))
        for each in (self._rules, off, self.done):
            each.setAutoDefault(True)
            each.installEventFilter(self)
        self._buttons = row(self._rules, off, None, self.done, spacing=6)
        self._layout = column(self.title, self.text, self._buttons, spacing=6, margins=(12, 10))
        self.setLayout(self._layout)
        self.hide()

    def write(self, title: str, text: str, *, more: bool, in_rules: bool) -> None:
        """`text` may have **bold** words. `more` is whether another note follows at once."""
        self.title.setText(title)
        marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(" ".join(text.split()), quote=False))
        self.text.setText(f'<p style="line-height: 125%">{marked}</p>')
        self.done.setText(tr("Next") if more else tr("Got it"))
        self._rules.setVisible(in_rules)
        self.setAccessibleName(title)
        self.done.setAccessibleDescription(f"{title} {text.replace('**', '')}")

    def shape_at(self, width: int) -> QSize:
        for widget in (self, *self.findChildren(QWidget)):
            widget.ensurePolished()
        self._buttons.invalidate()
        self._layout.invalidate()
        width = max(width, self._layout.minimumSize().width())
        return QSize(width, self._layout.totalHeightForWidth(width))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A button would take an arrow for Tab."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in {*ARROWS, *PAGES}:
            self.steered.emit(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the paper does not reach the table."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Nor does its end."""
