"""The painted crops. Each is about 30 units tall and centred on the origin."""

from collections.abc import Callable

from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.paint import draw, gradient, lit, moved
from boardgames_qt.tabletop.shapes import box, circle, curve, mark, oval, polygon
from boardgames_qt.tabletop.theme import tint

OUTLINE = "#33200f"
LEAF = "#3f9b3c"


def _corn(p: QPainter) -> None:
    with moved(p, angle=16):
        cob = curve((0, -16), (6.5, -15, 7.5, 2, 4, 11), (2, 13, -2, 13, -4, 11), (-7.5, 2, -6.5, -15, 0, -16))
        draw(p, cob, gradient((-6, 0), (6, 0), "#fff08a", "#ffd023", "#e39b0b"), OUTLINE, 1.1)
        for y in range(-12, 9, 3):
            reach = 5.4 - abs(y + 2) * 0.16
            draw(p, curve((-reach, y), (-2, y + 1.2, 2, y + 1.2, reach, y)), None, tint("#96590a", 0.6), 0.6)
        for x in (-2, 2):
            draw(p, curve((x * 0.4, -15), (x * 1.3, -8, x * 1.2, 2, x * 0.7, 11)), None, tint("#96590a", 0.6), 0.6)
        for side, shade in ((-1, "#5fba4a"), (1, "#2f8a38")):
            husk = curve(
                (-side, 16), (side * 10, 13, side * 7, 2, side * 11.5, -5), (side * 3, -1, -side * 2, 7, -side, 16)
            )
            draw(p, husk, shade, OUTLINE, 1)


def _pepper(p: QPainter) -> None:
    pod = curve((0, -10), (4, -13, 10, -10, 10, -4), (10, 7, 0, 16, -11, 15), (-3, 10, 0, 3, -1, -5))
    pod.closeSubpath()
    draw(p, curve((5, -10), (6, -14, 4, -16, 1, -16.5)), None, OUTLINE, 3.6)
    draw(p, curve((5, -10), (6, -14, 4, -16, 1, -16.5)), None, LEAF, 1.8)
    draw(p, pod, gradient((-2, -6), (10, 8), "#ff5a43", "#dc1f1f", "#960f1c"), OUTLINE, 1.1)
    draw(p, curve((2.4, -4), (2.8, 1, 1.5, 5, -1.5, 9)), None, tint("white", 0.65), 1.3)
    cap = polygon([(-1.5, -7.5), (1, -11.5), (6, -12), (10, -8.5), (10, -5.5), (6.5, -7.5), (4.5, -5.5), (2, -8)])
    draw(p, cap, LEAF, OUTLINE, 0.9)


def _potato(p: QPainter) -> None:
    with moved(p, angle=-52):
        tuber = curve(
            (-14, 0),
            (-14, -8, -6, -9.5, -1, -8),
            (5, -10, 14, -9, 14.5, -1),
            (15, 8, 6, 10, 0, 9),
            (-6, 10, -14, 8, -14, 0),
        )
        draw(p, tuber, gradient((4, -9), (-3, 10), "#e0b478", "#b27c43", "#7d4f27"), OUTLINE, 1.1)
        for x, y in ((-8, -2), (0, 4), (2, -4), (9, 1), (-6, 5)):
            draw(p, oval(0.8, 1.4, x, y), "#5d391a")


def _squash(p: QPainter) -> None:
    draw(p, polygon([(-2, -7), (-1, -13.5), (3.5, -14.5), (2.4, -7)]), "#8a6a35", OUTLINE, 1)
    for x, across, down in ((-7, 6.5, 9.5), (7, 6.5, 9.5), (-3.8, 5.5, 10.6), (3.8, 5.5, 10.6), (0, 4.2, 11)):
        draw(p, oval(across, down, x, 2), gradient((-8, -9), (8, 13), "#7fcb52", "#2c8442", "#14532f"), OUTLINE, 0.9)
    for x in (-10.5, -6, 0, 6, 10.5):
        draw(p, curve((x * 0.8, -4), (x * 1.1, 0, x * 1.1, 4, x * 0.8, 8)), None, tint("#f2f0a0", 0.75), 1)


_PAINTERS: dict[str, Callable[[QPainter], None]] = {
    "corn": _corn,
    "pepper": _pepper,
    "potato": _potato,
    "squash": _squash,
}
_OTHERS = (
    ("#7b4bc4", "circle"),
    ("#2f7fd1", "triangle"),
    ("#d1477f", "square"),
    ("#d9791c", "diamond"),
    ("#1d9a94", "star"),
    ("#6d7278", "hexagon"),
)


def paint_crop(p: QPainter, crop: str, number: int) -> None:
    """A crop that we have no picture of is a fruit with the colour and mark of its place in the pack."""
    if crop in _PAINTERS:
        _PAINTERS[crop](p)
        return
    colour, shape = _OTHERS[number]
    draw(p, curve((0, -8), (1, -15, 7, -16, 11, -14), (9, -9, 4, -7, 0, -8)), LEAF, OUTLINE, 1)
    draw(p, circle(11, 0, 3), lit(colour, box(22, 22, 0, 3)), OUTLINE, 1.1)
    draw(p, mark(shape, 4.5, 0, 3), "white")
