"""AfterShock's box on the shelf."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.shapes import circle
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.aftershock.art import Resident, seismogram, suspension
from boardgames_qt.views.aftershock.faces import GATE_RED
from boardgames_qt.views.aftershock.skylines import skyline
from boardgames_qt.views.aftershock.world import haze, ridge

SHORE = 128


def paint_cover(p: QPainter) -> None:
    whole = QRectF(0, 0, 400, 260)
    p.fillRect(whole, gradient((0, 0), (0, SHORE), "#2b2f66", "#8a5a94", "#f0928a", "#ffd598"))
    glow(p, "#fff0c4", 130, 0.8, 200, 96)
    draw(p, circle(22, 200, 96), "#fffbea")
    for x, width, height in ((50, 100, 16), (130, 60, 26), (200, 80, 50), (270, 60, 26), (350, 100, 12)):
        draw(p, seismogram(width, height).translated(x, 36), None, tint("white", 0.6), 1.6)
    p.fillPath(ridge(whole, SHORE - 8, 9, 1.2, SHORE), tint("#b9788a"))
    for area, x, scale in (("oakland", 52, 0.9), ("san_francisco", 335, 1.5)):
        with moved(p, x, SHORE, scale):
            p.fillPath(skyline(area), tint("#4a3560"))
    p.fillRect(QRectF(0, SHORE, 400, 260), gradient((0, SHORE), (0, 260), "#e8a58f", "#5b5f9f", "#141c40"))
    for line in range(12):
        y, reach = SHORE + 3 + 5 * line, 10 + 17 * line % 23 + 2 * line
        stroke(p, tint("#fff3cf", 0.7 - line / 20), 1.4, (200 - reach, y), (200 + reach, y))
    with moved(p, 200, 150, 2):
        suspension(p, 210, 2, GATE_RED, 44)
    for x in (40, 360):
        haze(p, "#fde6e6", x, 168, 130, 18, 0.5)
    for seat, (x, colour) in enumerate(((166, "orange"), (200, "white"), (234, "green"))):
        Resident(theme.SEAT_COLOURS[colour][0], seat).paint_at(p, x, 129)
