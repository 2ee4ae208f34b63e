"""MAYA's box on the shelf."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import draw, glow, gradient, moved
from boardgames_qt.tabletop.shapes import circle, curve
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.art import CropTile, paint_pyramid
from boardgames_qt.views.maya.jungle import paint_palm, paint_tree

TILES = (
    ("corn", 2, 44, 132, -10),
    ("pepper", 1, 106, 142, 6),
    ("squash", 1, 294, 142, -6),
    ("potato", 2, 356, 132, 10),
)


def paint_cover(p: QPainter) -> None:
    rng = Random(2)
    p.fillRect(QRectF(0, 0, 400, 260), gradient((0, 0), (0, 140), "#155a6b", "#e0925a", "#ffd98a"))
    glow(p, "#fff2b8", 150, 0.8, 200, 66)
    draw(p, circle(52, 200, 66), tint("#fff6d0", 0.9))
    for x, y in ((72, 34), (96, 48), (318, 30)):
        bird = curve((x - 8, y), (x - 5, y - 4, x - 2, y - 3, x, y + 1), (x + 2, y - 3, x + 5, y - 4, x + 8, y))
        draw(p, bird, None, "#233b3c", 1.4)
    for x in (62, 338):
        with moved(p, x, 112, 1.15):
            paint_pyramid(p)
    for x in range(-10, 420, 16):
        draw(p, circle(rng.uniform(10, 17), x, rng.uniform(114, 122)), "#4f8a63")
    p.fillRect(QRectF(0, 122, 400, 140), tint("#123a25"))
    for x in range(0, 420, 24):
        paint_tree(p, x, rng.uniform(132, 144), rng)
    with moved(p, 200, 166, 3.4):
        paint_pyramid(p)
    for y in range(184, 280, 26):
        for x in range(0, 420, 30):
            (paint_palm if rng.random() < 0.2 else paint_tree)(p, x + rng.uniform(-8, 8), y + rng.uniform(-5, 5), rng)
    for seat, ((crop, symbols, x, y, angle), (colour, _)) in enumerate(
        zip(TILES, theme.SEAT_COLOURS.values(), strict=False)
    ):
        CropTile(crop, seat, symbols, colour, seat).paint_at(p, x, y, 1.05, angle)
