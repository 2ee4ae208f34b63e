"""Outlive's box on the shelf."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import draw, gradient, moved, stroke
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import HAZARD, Hero, shape
from boardgames_qt.views.outlive.scenery import SCENES, paint_truck
from boardgames_qt.views.outlive.wasteland import paint_sky


def paint_cover(p: QPainter) -> None:
    paint_sky(p, QRectF(0, 0, 400, 260), 112, 205)
    p.fillRect(QRectF(0, 112, 400, 148), gradient((0, 112), (0, 260), "#a2683a", "#2a1b14"))
    draw(p, shape(198, 112, 212, 112, 330, 260, 80, 260), "#38302d")
    for top, bottom in ((116, 122), (130, 142), (182, 215)):
        stroke(p, tint(HAZARD, 0.7), top / 70, (205, top), (205, bottom))
    for scene, x in (("fair", 78), ("city", 330)):
        with moved(p, x, 132, 0.98):
            SCENES[scene](p)
    with moved(p, 203, 116, 0.6):
        paint_truck(p)
    for x, y, scale, colour in ((152, 146, 1.1, "green"), (258, 146, 1.1, "white"), (205, 156, 1.3, "orange")):
        Hero(theme.SEAT_COLOURS[colour][0], None).paint_at(p, x, y, scale)
