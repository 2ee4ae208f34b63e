"""The review's chart, with a cursor tied to the timeline."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.review.grades import sign_of
from boardgames_qt.app.widgets import charts
from boardgames_qt.app.widgets.style import column, empty, label, row
from boardgames_qt.bots.analysis.chances import has_rivals
from boardgames_qt.bots.analysis.report import Analysis, Swing
from boardgames_qt.bots.analysis.sentences import share
from boardgames_qt.bots.analysis.verdicts import Verdict
from boardgames_qt.core.state import State
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

CATEGORY_COLOURS = (theme.ACCENT, theme.COSTLY, "#8fb4ff", theme.ALERT, theme.TEXT, "#c9a2ff")
MOST_ROUND_MARKS = 9
LEGEND_ENTRY = 128
"""The least width of one, in pixels."""


class Chart(NamedTuple):
    title: str
    unit: str
    series: Sequence[tuple[str, str]]
    """The name and the colour of each line."""
    read: Callable[[State], Sequence[int]] | None
    """Their figures in a position. None for the chance of winning, which the analysis supplies."""


def charts_of(analysis: Analysis) -> list[Chart]:
    match = analysis.match
    review, words, start = match.game.engine.review, wording_of(match), match.state_at(0)
    seats, table = [(player.name, player.colour) for player in players_of(match.seats)], [("", theme.ACCENT)]

    def category(seat: int, state: State) -> list[int]:
        return [row.values[seat] for row in review.score(state)]

    def measure(number: int, state: State) -> Sequence[int]:
        return review.measures(state)[number].values

    found = [
        Chart(
            tr("Chance of winning"),
            tr("Chance"),
            seats if has_rivals(match.game.id, len(seats)) else table,
            None,
        )
    ]
    if rows := review.score(start):
        found.append(
            Chart(tr("Score"), tr("Points"), seats, lambda s: [sum(category(seat, s)) for seat in range(s.players)])
        )
        kinds = [(words.say(row.label), CATEGORY_COLOURS[at % len(CATEGORY_COLOURS)]) for at, row in enumerate(rows)]
        found += [
            Chart(words.tr("{seat}'s score by category", seat=seat), tr("Points"), kinds, partial(category, seat))
            for seat in range(len(seats))
        ]
    for number, each in enumerate(review.measures(start)):
        found.append(
            Chart(
                words.say(each.label),
                tr("Amount"),
                seats if len(each.values) == len(seats) else table,
                partial(measure, number),
            )
        )
    return found


class Graph(QWidget):
    picked = Signal(int)

    def __init__(self, analysis: Analysis, scale: float) -> None:
        super().__init__()
        self._analysis = self._game = analysis
        self._charts, self._index = charts_of(analysis), 0
        self._drawn: object = None
        self.choice = combo(tr("Chart"), dict(enumerate(chart.title for chart in self._charts)))
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.choice.currentIndexChanged.connect(self._choose)
        self.plot = charts.plot(tr("Chart"), scale)
        self.plot.setMinimumHeight(60)
        self._title_style = {"color": theme.MUTED, "font-size": f"{round(11 * scale)}px"}
        self.plot.setLabel("bottom", tr("Round"), **self._title_style)
        self.plot.getAxis("bottom").setHeight(round(29 * scale))
        self._scale_marks = scale
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.showGrid(y=True, alpha=0.5)
        self.plot.viewport().installEventFilter(self)
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.cursor_line = pg.InfiniteLine(pen=pg.mkPen(theme.TEXT))
        self.marks = pg.ScatterPlotItem(size=11 * scale, pen=pg.mkPen(theme.NIGHT))
        self.marks.setZValue(10)
        self.curves: list[Any] = []
        self.shadows: list[Any] = []
        """The game as played, behind a variation."""
        self._legend, self._figures = QGridLayout(), list[QLabel]()
        self._legend.setSpacing(3)
        self.heading = row(self.choice, spacing=6)
        self.heading.setStretch(0, 1)
        self._faint = label(tr("Faint lines: the game as played"), "small")
        layout = column(self.heading, self.plot, self._legend, self._faint, spacing=2)
        layout.setStretchFactor(self.plot, 1)
        self.setLayout(layout)
        self._choose()

    def follow(self, analysis: Analysis, game: Analysis) -> None:
        """Show all that is known now of a line, against the game if it is another."""
        self._analysis, self._game = analysis, game
        points, behind = self._points(analysis), {} if game is analysis else self._points_behind()
        marks = [] if self._chart.read else self._marks()
        if self._drawn == (drawn := (self._chart, analysis.length, points, behind, marks)):
            return
        self._drawn = drawn
        for curves, each in ((self.curves, points), (self.shadows, behind)):
            for number, curve in enumerate(curves):
                curve.setData(list(each), [figures[number] for figures in each.values()])
        self.marks.setData(marks)
        self._faint.setVisible(game is not analysis)
        figures = [figure for each in (points, behind) for figures in each.values() for figure in figures]
        self._scale(max(analysis, game, key=lambda each: each.length), figures)
        self.point_at(min(self._index, analysis.length))

    def point_at(self, index: int) -> None:
        self._index = index
        self.cursor_line.setPos(index)
        figures = self._read(self._analysis, index)
        for number, figure in enumerate(self._figures):
            figure.setText("" if not figures else str(figures[number]) if self._chart.read else share(figures[number]))

    def release(self) -> None:
        """pyqtgraph's own registries would otherwise keep the plot alive."""
        self.plot.viewport().removeEventFilter(self)
        self.plot.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._abreast != self._room_in_legend():
            self._choose()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.buttons() & Qt.MouseButton.LeftButton:
            place = self.plot.getViewBox().mapSceneToView(self.plot.mapToScene(event.position().toPoint()))
            self.picked.emit(max(0, min(len(self._analysis.match.entries), round(place.x()))))
        return isinstance(event, QMouseEvent)

    @property
    def _chart(self) -> Chart:
        return self._charts[self.choice.currentIndex()]

    def _read(self, analysis: Analysis, index: int) -> Sequence[float]:
        if self._chart.read:
            return self._chart.read(analysis.match.state_at(index).seen_by(None))
        return analysis.chances.get(index, ())[: len(self._chart.series)]

    def _points(self, analysis: Analysis) -> dict[int, Sequence[float]]:
        """Within a turn a position is half made, so the lines join the turns' ends, and both ends of each mistake."""
        places = {*(span.start for span in analysis.spans), analysis.length}
        for verdict in () if self._chart.read else analysis.mistakes():
            places |= {verdict.at, verdict.at + len(verdict.played)}
        return {index: figures for index in sorted(places) if (figures := self._read(analysis, index))}

    def _points_behind(self) -> dict[int, Sequence[float]]:
        """The game's, from the turn in which the variation leaves it."""
        game, finished = self._game, set(self._analysis.keys[:-1])
        parting = max(
            (span.stop for span, key in zip(game.spans, game.keys, strict=True) if key in finished), default=0
        )
        return {index: figures for index, figures in self._points(game).items() if index >= parting}

    def _marks(self) -> list[dict[str, Any]]:
        """A triangle at the foot of each mistake's fall, and a star where the turn of a great piece of luck ends."""
        analysis, marks = self._analysis, []
        lucky: list[Verdict | Swing] = [each for each in analysis.turning_points() if isinstance(each, Swing)]
        for point in lucky + list(analysis.mistakes()):
            if isinstance(point, Swing):
                end, symbol = next(span.stop for span in analysis.spans if point.at in span), "star"
            else:
                end, symbol = point.at + len(point.played), "t"
            _, colour, size = sign_of(point)
            place = end, analysis.chances[end][point.seat]
            marks.append({"pos": place, "symbol": symbol, "brush": colour, "size": size * self._scale_marks})
        return marks

    def _scale(self, longest: Analysis, figures: Sequence[float]) -> None:
        match, left = longest.match, self.plot.getAxis("left")
        ends = [*(span.start for span in longest.spans), longest.length]
        review = match.game.engine.review
        rounds = {review.round(match.state_at(index)): index for index in reversed(ends)}
        every = -(-max(1, *rounds) // MOST_ROUND_MARKS)
        self.plot.getAxis("bottom").setTicks([[(at, str(n)) for n, at in rounds.items() if n and not n % every]])
        self.plot.setXRange(0, max(1, ends[-1]), padding=0.02)
        if self._chart.read:
            low, high = min(0, *figures), max(1, *figures)
            step = next((step for step in (1, 2, 5, 10, 20, 50) if high - low <= 5 * step), round((high - low) / 5))
            left.setTicks([[(at, str(at)) for at in range(int(low // step * step), int(high) + 1, step)]])
        else:
            low, high = 0, 1
            left.setTicks([[(at, share(at)) for at in (0, 0.5, 1)]])
        self.plot.setYRange(low, high, padding=0.12)

    def _choose(self) -> None:
        self.plot.clear()
        empty(self._legend)
        series = self._chart.series
        self.curves = [
            pg.PlotCurveItem(pen=charts.pen(at, colour), antialias=True) for at, (_, colour) in enumerate(series)
        ]
        self.shadows = [
            pg.PlotCurveItem(pen=charts.pen(at, theme.tint(colour, 0.4), 1.5), antialias=True)
            for at, (_, colour) in enumerate(series)
        ]
        self.plot.setLabel("left", self._chart.unit, **self._title_style)
        for item in (*self.shadows, *self.curves, self.marks, self.cursor_line):
            self.plot.addItem(item)
        self._figures = [label(style="figure") for _ in series]
        self._abreast = self._room_in_legend()
        for number, ((name, colour), figure) in enumerate(zip(series, self._figures, strict=True)):
            title = label(name or tr("At this move"), "small")
            title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            line, place = divmod(number, self._abreast)
            for across, widget in enumerate((self._sample(number, colour), title, figure), 3 * place):
                self._legend.addWidget(widget, line, across)
        for place in range(3):
            self._legend.setColumnStretch(3 * place + 1, place < min(len(series), self._abreast))
        self._drawn = None
        self.follow(self._analysis, self._game)

    def _room_in_legend(self) -> int:
        return 3 if self.width() >= 3 * LEGEND_ENTRY * self._scale_marks else 2

    def _sample(self, number: int, colour: str) -> QLabel:
        ratio = self.devicePixelRatioF()
        stroke = QPixmap(round(26 * ratio), round(8 * ratio))
        stroke.setDevicePixelRatio(ratio)
        stroke.fill(Qt.GlobalColor.transparent)
        with QPainter(stroke) as p:
            pen = charts.pen(number, colour)
            pen.setCosmetic(False)
            p.setPen(pen)
            p.drawLine(4, 4, 26, 4)
        return QLabel(pixmap=stroke)
