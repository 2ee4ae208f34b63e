"""The leaders' faces."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.paint import draw, glow, gradient, lit, stroke
from boardgames_qt.tabletop.shapes import box, circle, oval, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import LAMP, SOOT, shape, slab


class Face(NamedTuple):
    skin: str
    hair: str
    coat: str
    features: str


FACES = {
    "jacob": Face("#d9a884", "#d8d4cc", "#5b4a36", "beard helmet"),
    "kooper": Face("#c98f68", "#7a4424", "#8c2f26", "beard cap"),
    "wilson": Face("#7a4c32", "#1e1713", "#4b5a38", "brim scar"),
    "grayson": Face("#dcae8c", "#2b211b", "#2e3138", "crest patch"),
    "solen": Face("#b9805a", "#1f1a1c", "#2f5c6b", "long goggles"),
    "liza": Face("#ecc2a0", "#c2452a", "#59613c", "long band scar"),
    "mary": Face("#8c5a3c", "#211614", "#b58a2e", "curls goggles"),
    "lily_rose": Face("#f0c9ac", "#e6c36a", "#7b4468", "long cap"),
    "swifty": Face("#dfb287", "#3aa6a0", "#3d3f66", "crest goggles"),
    "erin": Face("#f1cbb0", "#a85a2c", "#3f6e58", "curls band"),
}
STRANGER = Face("#c99a76", "#3a2c22", "#555048", "goggles")


def paint_portrait(p: QPainter, leader: str) -> None:
    """Head and shoulders, in a square 100 across."""
    skin, hair, coat, features = FACES.get(leader, STRANGER)
    has, head = features.split(), box(60, 80)
    slab(p, -90, -50, 180, 100, gradient((0, -50), (0, 50), "#4d2f33", "#c9773d"))
    glow(p, LAMP, 55, 0.55, -18, 0)
    if "long" in has:
        draw(p, rounded(box(50, 70, 0, 2), 22), lit(hair, head), SOOT)
    if "curls" in has:
        for x, y in ((-20, 4), (20, 4), (-21, -12), (21, -12), (-12, -26), (12, -26), (0, -29)):
            draw(p, circle(12, x, y), lit(hair, head))
    draw(p, shape(-46, 52, -39, 33, -12, 22, 12, 22, 39, 33, 46, 52), lit(coat, box(110, 120)), SOOT)
    draw(p, shape(-8, 10, 8, 10, 9, 26, 0, 36, -9, 26), tint(skin, light=80))
    for side in (-1, 1):
        draw(p, shape(9 * side, 19, 22 * side, 24, 13 * side, 42, 0, 36), tint(coat, light=135), SOOT)
        draw(p, oval(3.5, 5.5, 18 * side, -2), tint(skin, light=88), SOOT, 0.8)
    draw(p, oval(18, 23, 0, -4), lit(skin, box(90, 110)), SOOT)
    if "beard" in has:
        draw(p, shape(-18, -1, -11, 7, 0, 5, 11, 7, 18, -1, 16, 17, 0, 31, -16, 17), lit(hair, head), SOOT, 0.8)
    if "crest" in has:
        draw(p, shape(-7, -21, -11, -36, -4, -33, -1, -45, 4, -35, 11, -41, 7, -21), lit(hair, head), SOOT, 0.8)
    else:
        draw(p, shape(-19, -5, -19, -20, -9, -29, 9, -29, 19, -20, 19, -5, 13, -17, 2, -20, -12, -15), lit(hair, head))
    for side in (-1, 1):
        draw(p, oval(3.8, 2.2, 7.5 * side, -5), "#f4ece0")
        draw(p, circle(1.9, 7.5 * side, -5), SOOT)
        stroke(p, SOOT, 1.6, (3.5 * side, -9), (12 * side, -10.5))
    stroke(p, tint(SOOT, 0.55), 1, (0.5, -3), (2.5, 4), (-1, 5))
    stroke(p, "#6b2b24", 1.6, (-5, 11), (0, 11.6), (5, 10.6))
    _paint_gear(p, has, coat)


def _paint_gear(p: QPainter, has: list[str], coat: str) -> None:
    crown = oval(21, 19, 0, -17).intersected(rounded(box(60, 24, 0, -27), 0))
    if "helmet" in has:
        draw(p, crown.united(rounded(box(50, 4, 0, -16), 2)), lit("#d9a520", box(70, 90)), SOOT)
        draw(p, circle(5, 0, -25), "#fff6d0", SOOT)
    if "cap" in has:
        draw(p, crown, tint(coat, light=80), SOOT)
        draw(p, rounded(box(43, 7, 0, -17), 3), tint(coat, light=125), SOOT)
    if "brim" in has:
        draw(p, crown.united(oval(35, 5, 0, -16)), lit("#6b4a2c", box(80, 90)), SOOT)
    if "band" in has:
        draw(p, rounded(box(39, 6, 0, -17), 2), "#e0d2b0", SOOT, 0.8)
    if "goggles" in has:
        stroke(p, SOOT, 4, (-18, -18), (18, -18))
        for x in (-8, 8):
            draw(p, circle(6, x, -20), lit("#8fd8e0", box(40, 70)), "#4a3320", 2.4)
    if "patch" in has:
        stroke(p, SOOT, 1.4, (-16, -16), (18, 0))
        draw(p, oval(5.5, 5, 7.5, -4.5), SOOT)
    if "scar" in has:
        stroke(p, "#8c3b30", 1.3, (-13, -1), (-8, 7))
