"""The three kinds of chart in the statistics."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from html import escape
from math import ceil
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QWheelEvent

from boardgames_qt.app.widgets import charts
from boardgames_qt.storage.statistics import Tally
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

COLOURS = [colour for colour, _ in theme.SEAT_COLOURS.values()]
MOST_POINTS = 150
"""A longer series is drawn as the means of runs of plays."""
DAY = 86_400


def bars(title: str, tallies: Sequence[tuple[str, Tally]], scale: float, *, wins: bool) -> Any:
    """A bar of plays for each name, with the wins filled in and the figures written beside it."""
    widget = _plot(title, scale)
    places = list(range(len(tallies)))
    plays = [tally.plays for _, tally in tallies]
    _add_bars(widget, wins, plays, [tally.wins for _, tally in tallies], "width", x0=0, y=places, height=0.6)
    figures = [_figures(tally, wins=wins) for _, tally in tallies]
    font = theme.font(13 * scale)
    names = [
        QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, round(230 * scale)) for name, _ in tallies
    ]
    for side, texts, colour in (("left", names, theme.TEXT), ("right", figures, theme.MUTED)):
        widget.showAxis(side)
        axis = widget.getAxis(side)
        axis.setTicks([list(enumerate(texts))])
        axis.setTickFont(font)
        axis.setTextPen(colour)
        axis.setPen(pg.mkPen(None))
        axis.setTickPen(pg.mkPen("#00000000"))
        axis.setStyle(tickLength=0, tickAlpha=0, tickTextOffset=8, hideOverlappingLabels=False)
        axis.setWidth(max(map(QFontMetrics(font).horizontalAdvance, texts)) + 20)
    widget.hideAxis("bottom")
    widget.invertY(True)
    widget.setRange(xRange=(0, max(plays)), yRange=(-0.6, max(len(tallies), 4) - 0.4), padding=0)
    widget.setMinimumHeight(round(26 * scale * max(len(tallies), 6)))
    widget.setAccessibleDescription(
        "\n".join(f"{name}: {text}" for (name, _), text in zip(tallies, figures, strict=True))
    )
    return widget


def months(title: str, tallies: Mapping[int, Tally], scale: float, *, wins: bool) -> Any:
    widget = _plot(title, scale)
    plays = [tally.plays for tally in tallies.values()]
    _add_bars(widget, wins, plays, [tally.wins for tally in tallies.values()], "height", x=list(tallies), width=0.7)
    first, last = min(*tallies, max(tallies) - 5), max(tallies)
    shown = range(last, first - 1, -ceil((last - first + 1) / 6))
    widget.getAxis("bottom").setTicks([[(month, f"{month // 12}-{month % 12 + 1:02}") for month in shown]])
    widget.getAxis("left").setTicks([[(count, str(count)) for count in range(0, max(plays) + 1, ceil(max(plays) / 5))]])
    margin = max(0.7, (last - first) / 12)
    widget.setRange(xRange=(first - margin, last + margin), yRange=(-max(plays) * 0.04, max(plays) * 1.1), padding=0)
    return widget


def scores(title: str, series: Sequence[tuple[str, Sequence[tuple[float, float]]]], scale: float) -> Any:
    """For each name, its (time, score) in order."""
    widget = _plot(title, scale, axisItems={"bottom": _Days()})
    legend = pg.LegendItem(colCount=3, labelTextColor=theme.TEXT, labelTextSize=f"{round(9 * scale)}pt")
    widget.getPlotItem().layout.addItem(legend, 4, 1)
    for number, (name, points) in enumerate(series):
        runs = np.array_split(np.array(points, dtype=float), min(len(points), MOST_POINTS))
        colour = COLOURS[number % len(COLOURS)]
        curve = widget.plot(
            np.array([run.mean(axis=0) for run in runs]),
            pen=charts.pen(number, colour, 1),
            symbol=charts.SYMBOLS[number % len(charts.SYMBOLS)],
            symbolSize=8,
            symbolBrush=colour,
            symbolPen=None,
        )
        legend.addItem(curve, escape(name))
    times = [when for _, points in series for when, _ in points]
    widget.setXRange(min(times) - 2 * DAY, max(times) + 2 * DAY, padding=0.06)
    widget.showGrid(y=True, alpha=0.4)
    return widget


class _Days(pg.AxisItem):  # type: ignore[misc]
    """Dates in figures, which read the same in every language. Each stands at its day's noon."""

    def __init__(self) -> None:
        super().__init__("bottom")

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        step = DAY * ceil((high - low) / DAY / max(1, size // 130))
        noon = datetime.fromtimestamp(max(DAY, low + step / 2)).replace(hour=12, minute=0, second=0).timestamp()
        return [(step, list(np.arange(noon, high, step)))] if step else []

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [date.fromtimestamp(max(0, value)).isoformat() for value in values]


def _plot(title: str, scale: float, **options: Any) -> Any:
    widget = charts.plot(title, scale, **options)
    widget.setBackground(theme.PANEL)
    widget.setMinimumHeight(round(200 * scale))
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.wheelEvent = QWheelEvent.ignore  # the page scrolls
    return widget


def _add_bars(widget: Any, wins: bool, plays: list[int], won: list[int], length: str, **shape: Any) -> None:
    """Wins are solid, and the other plays hatched."""
    hatched = QBrush(QColor(theme.MUTED), Qt.BrushStyle.BDiagPattern)
    if wins:
        widget.addItem(pg.BarGraphItem(**{length: plays}, **shape, brush=hatched, pen=theme.LINE))
    widget.addItem(pg.BarGraphItem(**{length: won if wins else plays}, **shape, brush=theme.ACCENT, pen=pg.mkPen(None)))


def _figures(tally: Tally, *, wins: bool) -> str:
    if not wins:
        return tr("%n play(s)", n=tally.plays)
    return tr("{wins} of {plays} won ({rate})", wins=tally.wins, plays=tally.plays, rate=tally.percentage)
