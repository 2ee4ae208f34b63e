"""Space Park's box on the shelf."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop.paint import draw, gradient
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.prints import Patch, paint_view
from boardgames_qt.views.space_park.toys import Rocket
from boardgames_qt.views.space_park.world import CREAM, NAVY


def paint_cover(p: QPainter) -> None:
    paint_view(p, "cosmic_canyon", QRectF(0, 0, 400, 260))
    p.fillRect(QRectF(0, 150, 400, 110), gradient((0, 150), (0, 260), tint(NAVY, 0), tint(NAVY, 0.85)))
    trail = QPainterPath()
    trail.moveTo(-10, 150)
    trail.quadTo(90, 160, 160, 118)
    trail.quadTo(100, 182, -10, 186)
    draw(p, trail, tint(CREAM, 0.8))
    Rocket().paint_at(p, 218, 84, 1.45, -31)
    for badge, kind, x, y in (("night_owl", "lunar", 40, 42), ("whale_watcher", "celestial", 358, 118)):
        Patch(badge, kind).paint_at(p, x, y, 0.68)
