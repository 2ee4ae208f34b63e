"""Above and Below's box on the shelf."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.games.above_and_below.pack import HOUSE, KEY, OUTPOST, STAR
from boardgames_qt.tabletop.paint import glow, gradient, moved, stroke
from boardgames_qt.views.above_and_below.architecture import building, cavern
from boardgames_qt.views.above_and_below.glyphs import FLAME, glyph
from boardgames_qt.views.above_and_below.landscape import ridge


def paint_cover(p: QPainter) -> None:
    area = QRectF(0, 0, 400, 260)
    p.fillRect(area, gradient((0, 0), (0, 85), "#4f83b8", "#b5d0d6", "#fbe0ac"))
    glow(p, "#fff0c0", 90, 0.9, 270, 55)
    ridge(p, area, 56, 10, 34, "#93a7c2", "#c5cdc6", 30)
    ridge(p, area, 76, 3, 60, "#93c264", "#4f8a42", 22)
    for x, name, kind in ((45, "inn", HOUSE), (180, "moot_hall", STAR), (270, "school", KEY), (352, "bindery", HOUSE)):
        with moved(p, x, 86, 1.15 if kind == STAR else 0.9):
            building(p, name, kind, "")
    ridge(p, area, 95, 1.5, 12, "#6b4a30", "#1e172b", 70)
    for x, across, light in ((100, 84, "#5a3a3a"), (296, 90, "#46305e")):
        with moved(p, x, 152):
            cavern(p, Random(x), across, 44, light)
    with moved(p, 62, 176, 0.85):
        building(p, "moss_camp", OUTPOST, "")
    for x in (102, 116):
        stroke(p, "#b98a52", 2.2, (x, 78), (x, 178))
    for y in range(84, 178, 10):
        stroke(p, "#b98a52", 1.8, (102, y), (116, y))
    glow(p, "#c08cff", 55, 0.6, 320, 158)
    glow(p, FLAME, 40, 0.6, 262, 156)
    for name, size, x in (("mushroom", 24, 152), ("villager", 34, 242), ("amethyst", 52, 322), ("amethyst", 26, 356)):
        glyph(p, name, size, x, 180 - size / 2)
    glyph(p, "lantern", 18, 262, 160)
