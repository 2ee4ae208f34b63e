"""Pandemic's box on the shelf."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.figures import Cube, Pawn
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.shapes import circle
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.pandemic.art import Station
from boardgames_qt.views.pandemic.world import STRAINS, land

OUTBREAKS = {"blue": (70, 52), "yellow": (112, 140), "black": (262, 58), "red": (345, 112)}


def paint_cover(p: QPainter) -> None:
    p.fillRect(QRectF(0, 0, 400, 260), gradient((0, 0), (0, 260), "#123a63", "#081527"))
    with moved(p, -8, 14, 0.32):
        p.fillPath(land(QRectF(0, 0, 1300, 700)), tint("#2f5d82"))
    for name, (x, y) in OUTBREAKS.items():
        art = STRAINS[name]
        glow(p, art.bright, 62, 0.55, x, y)
        stroke(p, tint("white", 0.3), 1.2, (x, y), (200, 132))
        for radius in (28, 40):
            draw(p, circle(radius, x, y), None, tint(art.bright, 12 / radius), 1.2)
        for dx, dy in ((0, -9), (-11, 9), (11, 9)):
            Cube(art.colour, art.mark, art.ink, art.rim).paint_at(p, x + dx, y + dy, 1.25)
    glow(p, theme.ACCENT, 80, 0.4, 200, 120)
    Station().paint_at(p, 200, 98, 2.2)
    for seat, (x, colour) in enumerate(((172, "orange"), (228, "green"))):
        Pawn(theme.SEAT_COLOURS[colour][0], seat).paint_at(p, x, 128, 1.8)
