"""The charts of a game at a real table."""

from collections.abc import Sequence
from html import escape
from math import ceil
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from boardgames_qt.app.widgets import charts
from boardgames_qt.tabletop import theme

Series = tuple[str, str, Sequence[int]]
"""A name, a colour and its figures."""
MOST_TICKS = 8


def lines(
    title: str, ticks: Sequence[str], series: Sequence[Series], scale: float, marked: Sequence[tuple[int, int]] = ()
) -> Any:
    """`marked` are the places, each along and by series, that get a ring."""
    widget = _titled(title, scale)
    legend = pg.LegendItem(colCount=4, labelTextColor=theme.TEXT, labelTextSize=f"{round(10 * scale)}pt")
    widget.getPlotItem().layout.addItem(legend, 4, 1)
    for number, (name, colour, values) in enumerate(series):
        symbol = charts.SYMBOLS[number % len(charts.SYMBOLS)]
        curve = widget.plot(
            list(values), pen=charts.pen(number, colour, 3), symbol=symbol, symbolBrush=colour, symbolPen=None
        )
        legend.addItem(curve, escape(name))
    for at, number in marked:
        ring = pg.mkPen(theme.HINT, width=3)
        widget.plot([at], [series[number][2][at]], symbol="o", symbolSize=26, symbolBrush=None, symbolPen=ring)
    widget.getAxis("bottom").setTicks([list(enumerate(ticks))[:: ceil(len(ticks) / MOST_TICKS)]])
    widget.setXRange(-0.4, len(ticks) - 0.6, padding=0)
    figures = [value for _, _, values in series for value in values]
    low, high = min(0, *figures), max(1, *figures)
    widget.getAxis("left").setTicks([[(value, str(value)) for value in range(low, high + 1, ceil((high - low) / 5))]])
    widget.setYRange(low, high, padding=0.1)
    widget.setAccessibleDescription(_described(series))
    return widget


def bars(title: str, names: Sequence[str], series: Sequence[Series], scale: float) -> Any:
    """For each name, a bar for each series, with its owner and figure beside it."""
    widget, font = _titled(title, scale), theme.font(13 * scale)
    thickness = 0.84 / len(series)
    for number, (name, colour, values) in enumerate(series):
        short = QFontMetrics(theme.font(12 * scale)).elidedText(name, Qt.TextElideMode.ElideRight, round(76 * scale))
        places = [at - 0.42 + thickness * (number + 0.5) for at in range(len(values))]
        widget.addItem(
            pg.BarGraphItem(x0=0, y=places, width=list(values), height=thickness * 0.85, brush=colour, pen=None)
        )
        for place, value in zip(places, values, strict=True):
            figure = pg.TextItem(f"{value}  {short}", color=colour, anchor=(0, 0.5))
            figure.setFont(theme.font(12 * scale))
            figure.setPos(max(0, value), place)
            widget.addItem(figure, ignoreBounds=True)
    shown = [QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, round(170 * scale)) for name in names]
    axis = widget.getAxis("left")
    axis.setTicks([list(enumerate(shown))])
    axis.setTickFont(font)
    axis.setTextPen(theme.TEXT)
    axis.setWidth(max(map(QFontMetrics(font).horizontalAdvance, shown)) + 16)
    widget.hideAxis("bottom")
    widget.invertY(True)
    figures = [value for _, _, values in series for value in values]
    low, high = min(0, *figures), max(1, *figures)
    widget.setRange(xRange=(low, high + (high - low) * 0.35), yRange=(-0.55, len(names) - 0.45), padding=0)
    widget.setMinimumHeight(round(16 * scale * len(names) * (len(series) + 0.5)) + 40)
    widget.setAccessibleDescription(_described(series))
    return widget


def _titled(title: str, scale: float) -> Any:
    widget = charts.plot(title, scale)
    widget.setTitle(escape(title), color=theme.TEXT, size=f"{round(12 * scale)}pt")
    widget.wheelEvent = lambda event: event.ignore()
    return widget


def _described(series: Sequence[Series]) -> str:
    return "\n".join(f"{name}: {', '.join(map(str, values))}" for name, _, values in series)
