"""Beside the replay: the chart, what is said of this move, and the tabs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QTabWidget, QWidget

from boardgames_qt.app.review.analyst import Analyst
from boardgames_qt.app.review.grades import LUCK, NOTE
from boardgames_qt.app.review.graph import Graph
from boardgames_qt.app.review.rows import scrolling
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.widgets.style import button, column, empty, label, named, panel, row
from boardgames_qt.core.provenance import play_alike
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

CHART_SHARE, CARD_SHARE = 0.31, 0.24
"""Of the height: the chart's, and the most that the words on the card may take."""


class Remarks(NamedTuple):
    lines: Sequence[str]
    colour: str = theme.TEXT
    presses: Sequence[Press] = ()
    luck: str = ""


class Panel(QWidget):
    def __init__(self, analyst: Analyst, tabs: Mapping[str, QWidget], scale: float, switch: Callable[[], None]) -> None:
        """`switch` starts the analysis, stops it, or asks for a deeper one."""
        super().__init__()
        self.setObjectName("side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._analyst = analyst
        self._said: object = None
        self._presses: Sequence[Press] = ()
        self.graph = Graph(analyst.analysis, scale)
        self.progress = named(QProgressBar(), spoken=tr("Analysis"))
        self.progress.setFixedWidth(round(60 * scale))
        self._switch = button("", switch)
        for widget in (self.progress, self._switch):
            self.graph.heading.addWidget(widget)
        self.luck, self.remark, self.note = (label(wrap=True) for _ in range(3))
        self.luck.setStyleSheet(f"color: {LUCK.colour}")
        self.note.setStyleSheet(f"color: {NOTE.colour}; font-style: italic")
        self._lines, self._answers = column(self.luck, self.remark, self.note, None, spacing=3), row(spacing=6)
        self._words = scrolling(self._lines)
        self._card = panel("card", column(self._words, row(self._answers, None), spacing=4, margins=(10, 6)))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for title, page in tabs.items():
            self.tabs.addTab(page, title)
        match = analyst.game.match
        self.caveat = label(
            tr("The engine learnt on other components, so its figures are less sure."), "small", wrap=True
        )
        layout = column(self.graph, self.caveat, self._card, self.tabs, spacing=6, margins=(8, 5))
        layout.setStretchFactor(self.tabs, 1)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.caveat.setHidden(play_alike(match.pack, match.game.shipped_pack()))

    def follow(self) -> None:
        analysis, running = self._analyst.analysis, self._analyst.running
        left, total = len(analysis.waiting()), len(analysis.spans)
        self.progress.setRange(0, max(1, total))
        self.progress.setValue(total - left)
        self.progress.setVisible(bool(left) and running)
        self._switch.setText((tr("Stop") if running else tr("Analyse")) if left else tr("Look deeper"))
        self._switch.setVisible(not all(analysis.is_deep(span.start) for span in analysis.spans))
        self.graph.follow(analysis, self._analyst.game)

    def say(self, remarks: Remarks, note: str) -> None:
        """Buttons are made again only when their words change, so that a click is not lost to the analysis."""
        lines, colour, self._presses, luck = remarks
        self.luck.setText(luck)
        self.luck.setVisible(bool(luck))
        self.remark.setText("\n".join(lines))
        if self.remark.styleSheet() != (sheet := f"color: {colour}"):
            self.remark.setStyleSheet(sheet)
        self.note.setText(tr("“{note}”", note=note) if note else "")
        self.remark.setVisible(bool(lines))
        self.note.setVisible(bool(note))
        if self._said != (said := [press.text for press in self._presses]):
            self._said = said
            empty(self._answers)
            for number, press in enumerate(self._presses):
                self._answers.addWidget(button(press.text, partial(self._press, number), primary=press.primary))
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        self.graph.setFixedHeight(round(self.height() * CHART_SHARE))
        wanted = self._lines.heightForWidth(self.width() - 48)
        self._words.setFixedHeight(max(0, min(wanted + 2, round(self.height() * CARD_SHARE))))

    def _press(self, number: int) -> None:
        self._presses[number].action()
