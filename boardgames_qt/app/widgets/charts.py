"""Charts in the application's colours. Importing this loads pyqtgraph, so only screens with a chart do."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from boardgames_qt.tabletop import theme

_STYLES = Qt.PenStyle
DASHES = (_STYLES.SolidLine, _STYLES.DashLine, _STYLES.DotLine, _STYLES.DashDotLine, _STYLES.DashDotDotLine)
SYMBOLS = ("o", "s", "t1", "d", "star", "p")
"""Colour is never the only cue: series differ in dash or symbol too."""


def plot(spoken: str, scale: float = 1, **options: Any) -> Any:
    """A PlotWidget that does not pan or zoom. `options` are pyqtgraph's, such as `axisItems`."""
    widget = pg.PlotWidget(background=theme.NIGHT, enableMenu=False, **options)
    widget.setAccessibleName(spoken)
    widget.setAntialiasing(True)
    widget.setMouseEnabled(x=False, y=False)
    widget.hideButtons()
    for side in ("left", "bottom"):
        axis = widget.getAxis(side)
        axis.setPen(theme.LINE)
        axis.setTextPen(theme.MUTED)
        axis.setTickFont(theme.font(12 * scale))
    return widget


def pen(series: int, colour: str | QColor, width: float = 2) -> Any:
    return pg.mkPen(colour, width=width, style=DASHES[series % len(DASHES)])
