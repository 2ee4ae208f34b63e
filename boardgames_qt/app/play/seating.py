"""Asking who holds each seat from now on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from boardgames_qt.app.desk.seat_rows import Holders
from boardgames_qt.app.widgets.style import button, column, label, row
from boardgames_qt.core.match import Match
from boardgames_qt.tabletop.language import tr


class Seating(QDialog):
    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Change seats"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.holders = Holders(match)
        note = label(
            tr("In the statistics, a seat counts only for whoever holds it for three quarters of the game."),
            "muted",
            wrap=True,
        )
        done = button(tr("Play on"), self.accept, primary=True)
        answers = row(None, button(tr("Cancel"), self.reject), done)
        self.setLayout(column(self.holders, note, answers, spacing=16, margins=(22, 18)))
        done.setDefault(True)
