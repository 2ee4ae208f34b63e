"""Asking who plays on from a position, with which cards, and how it is kept."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QDialog, QRadioButton, QWidget

from boardgames_qt.app.desk.seat_rows import Holders
from boardgames_qt.app.widgets.style import button, column, label, row
from boardgames_qt.core.match import Match
from boardgames_qt.tabletop.language import tr


class PlayOn(QDialog):
    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Play on from here"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.holders = Holders(match)
        self.same, self.fresh = QRadioButton(tr("The same draws and rolls")), QRadioButton(tr("A fresh shuffle"))
        cards = column(self.same, self.fresh)
        answers = row(
            None, button(tr("Cancel"), self.reject), start := button(tr("Play on"), self.accept, primary=True)
        )
        self.game = QRadioButton(tr("A game of its own, under Continue and in the statistics"))
        self.variation = QRadioButton(tr("A variation, seen only in this game's review"))
        kept = column(label(tr("Keep it as"), "muted"), self.game, self.variation)
        for pair in ((self.same, self.fresh), (self.game, self.variation)):
            group = QButtonGroup(self)
            for choice in pair:
                group.addButton(choice)
        self.game.setChecked(True)
        promise = label(tr("The original game stays as it is."), "muted")
        self.setLayout(column(self.holders, cards, kept, promise, answers, spacing=16, margins=(22, 18)))
        self.same.setEnabled(not match.follows_table)
        (self.fresh if match.follows_table else self.same).setChecked(True)
        start.setDefault(True)
