"""The whole game at a glance: its turning points, and where each seat's chance of winning went."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.app.review.grades import sign_of
from boardgames_qt.app.review.rows import Row, scrolling
from boardgames_qt.app.widgets.style import column, empty, label
from boardgames_qt.bots.analysis.report import Analysis, position_of
from boardgames_qt.bots.analysis.sentences import account, headline
from boardgames_qt.bots.analysis.verdicts import Grade
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.paint import qicon

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Report(QWidget):
    picked = Signal(int)
    """With the place to go to."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[object, object] = None, None
        self.rows: list[Row] = []
        self.sheet, self._points = QGridLayout(), column(spacing=0)
        self.sheet.setContentsMargins(6, 0, 6, 0)
        self.sheet.setVerticalSpacing(2)
        key = tr(
            "Luck is what draws and rolls added to the chance of winning. Given away is what a seat's turns lost "
            "against the best lines found. The rest is hidden cards, choices made at once, and the engine "
            "changing its mind. Each is summed over the game, so it can pass 100%."
        )
        self._key, self._title = label(key, "small", wrap=True), label(tr("Turning points"), "small")
        self.setLayout(column(scrolling(column(self._title, self._points, self.sheet, self._key, None, spacing=6))))

    def follow(self, analysis: Analysis, *, hidden: bool) -> None:
        points = [] if hidden else analysis.turning_points()
        table = [] if hidden or not analysis.complete else self._table(analysis)
        if points != self._shown[0]:
            empty(self._points)
            self.rows = []
            for point in points:
                words, place = wording_of(analysis.match).say(headline(analysis.match, point)), position_of(point)
                icon = QLabel(pixmap=qicon(*sign_of(point)[:2]).pixmap(16))
                self.rows.append(Row(icon, tr("Move {number} · {finding}", number=place, finding=words)))
                self.rows[-1].clicked.connect(lambda place=place: self.picked.emit(place))
                self._points.addWidget(self.rows[-1])
        if table != self._shown[1]:
            self._draw_up(analysis, table)
        self._shown = points, table
        self._key.setVisible(bool(table))
        self._title.setText(tr("Turning points") if points else tr("No turning point has been found."))

    def _table(self, analysis: Analysis) -> list[list[str]]:
        """A column of titles, and one for each seat."""
        words, seats = wording_of(analysis.match), range(len(analysis.match.seats))
        grades = Counter((verdict.seat, verdict.grade) for verdict in analysis.verdicts)
        counted = {
            Grade.INACCURACY: tr("Inaccuracies"),
            Grade.MISTAKE: tr("Mistakes"),
            Grade.BLUNDER: tr("Blunders"),
            Grade.MISSED_WIN: tr("Missed wins"),
        }
        accounts = [account(analysis.tally(seat)) for seat in seats]
        titles = [*(words.say(title) for title, _ in accounts[0]), *counted.values()]
        return [titles] + [
            [*(figure for _, figure in accounts[seat]), *(str(grades[seat, grade]) for grade in counted)]
            for seat in seats
        ]

    def _draw_up(self, analysis: Analysis, table: list[list[str]]) -> None:
        empty(self.sheet)
        for across, player in enumerate(players_of(analysis.match.seats) if table else (), 1):
            name = label(player.name, wrap=True)
            name.setStyleSheet(f"color: {player.colour}")
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            name.setAlignment(RIGHT)
            self.sheet.addWidget(name, 0, across)
            self.sheet.setColumnStretch(across, 1)
        for across, cells in enumerate(table):
            for down, text in enumerate(cells, 1):
                cell = label(text, "" if across else "small", wrap=not across)
                self.sheet.addWidget(cell, down, across, RIGHT if across else Qt.AlignmentFlag.AlignLeft)
