"""Beside the replay: the chart, what the analysis says of this move, the turning points, the summary and the notes."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QLayout,
    QListWidgetItem,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.app.review.graph import Graph
from boardgames_qt.app.review.notes import Notes, findings_list
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.widgets.style import button, column, empty, label, named, panel, row, tool_button
from boardgames_qt.bots.analysis.report import Analysis, Swing, position_of
from boardgames_qt.bots.analysis.sentences import headline, share
from boardgames_qt.bots.analysis.turns import Verdict
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.paint import qicon

WIDTH = 350
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Panel(QWidget):
    picked = Signal(object)
    """With a turning point."""

    def __init__(
        self, analysis: Analysis, notes: Notes, scale: float, toggle: Callable[[], None], next_mistake: QAction
    ) -> None:
        """`toggle` starts the analysis, or stops it."""
        super().__init__()
        self.setObjectName("side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setMinimumWidth(round(WIDTH * scale))
        self._words = wording_of(analysis.match)
        self._points: list[Verdict | Swing] | None = None
        self._said: object = None
        self._presses: Sequence[Press] = ()
        self.graph = Graph(analysis, scale)
        self.progress = named(QProgressBar(), spoken=tr("Analysis"))
        self._switch = button("", toggle)
        self._working = panel("", row(self.progress, self._switch))
        self.remark = label(wrap=True)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._answers = row(spacing=6)
        self.points = findings_list(tr("Turning points"))
        self.points.itemClicked.connect(self._pick)
        self.points.itemActivated.connect(self._pick)
        self._sheet = QGridLayout()
        self._cells = self._draw_up_sheet(analysis)
        key = tr(
            "Luck is the chance of winning that draws and rolls added. Given away is what a turn lost on average, "
            "against the best line found. All are estimates."
        )
        self.tabs = QTabWidget(documentMode=True, usesScrollButtons=False)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.addTab(self.points, tr("Turning points"))
        self.tabs.addTab(_scrolling(column(self._sheet, label(key, "small", wrap=True), None)), tr("Summary"))
        self.tabs.addTab(notes, tr("Notes"))
        now = column(_scrolling(column(self.remark)), row(self._answers, None), spacing=4, margins=(10, 8))
        parts = {self.graph: 11, panel("card", now): 8, self.tabs: 11}
        layout = column(*parts, row(self._working, tool_button(next_mistake)), spacing=8, margins=(10, 8))
        for part, stretch in parts.items():
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            layout.setStretchFactor(part, stretch)
        self.setLayout(layout)

    def follow(self, analysis: Analysis, *, running: bool) -> None:
        left, total = len(analysis.waiting()), len(analysis.spans)
        self.progress.setRange(0, max(1, total))
        self.progress.setValue(total - left)
        self._switch.setText(tr("Stop") if running else tr("Analyse"))
        for widget in (self.progress, self._switch):
            widget.setVisible(bool(left))
        self.graph.follow(analysis)
        for seat, cells in enumerate(self._cells):
            luck, loss, turns, mistakes = analysis.tally(seat)
            figures = share(luck, signed=True), f"{100 * loss / max(1, turns):.1f}%", str(mistakes)
            for cell, figure in zip(cells, figures, strict=True):
                cell.setText(figure if left < total else "")
        points = analysis.turning_points()
        if points != self._points:
            self._points = points
            self.points.clear()
            for point in points:
                icon = qicon("dices", theme.HINT) if isinstance(point, Swing) else qicon("triangle-alert", theme.ALERT)
                words = self._words.say(headline(analysis.match, point))
                self.points.addItem(
                    QListWidgetItem(icon, tr("Move {number}: {note}", number=position_of(point), note=words))
                )

    def say(self, lines: Sequence[str], presses: Sequence[Press] = ()) -> None:
        """Buttons are made again only when their words change, so that a click is not lost to the analysis."""
        self._presses = presses
        self.remark.setText("\n".join(lines))
        if self._said != (said := [press.text for press in presses]):
            self._said = said
            empty(self._answers)
            for number, press in enumerate(presses):
                self._answers.addWidget(button(press.text, partial(self._press, number), primary=press.primary))

    def _press(self, number: int) -> None:
        self._presses[number].action()

    def _draw_up_sheet(self, analysis: Analysis) -> list[list[QLabel]]:
        self._sheet.setContentsMargins(0, 8, 6, 0)
        self._sheet.setColumnStretch(0, 1)
        for across, title in enumerate((tr("Luck"), tr("Given away"), tr("Mistakes")), 1):
            self._sheet.addWidget(label(title, "small"), 0, across, RIGHT)
        cells = []
        for line, player in enumerate(players_of(analysis.match.seats), 1):
            name = label(player.name)
            name.setStyleSheet(f"color: {player.colour}")
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._sheet.addWidget(name, line, 0)
            cells.append([label() for _ in range(3)])
            for across, cell in enumerate(cells[-1], 1):
                self._sheet.addWidget(cell, line, across, RIGHT)
        return cells

    def _pick(self, item: QListWidgetItem) -> None:
        assert self._points is not None
        self.picked.emit(self._points[self.points.row(item)])


def _scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(panel("clear", layout))
    return area
