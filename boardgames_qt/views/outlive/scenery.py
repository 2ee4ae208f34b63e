"""The eight locations as painted scenes, each about 180 across and standing on the origin."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.paint import draw, glow, gradient, icon, lit, moved, stroke
from boardgames_qt.tabletop.shapes import box, circle, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import BONE, HAZARD, LAMP, RUST, SOOT, TOXIC, shape, slab

SCENE = box(190, 150, 0, -40)


def _forest(p: QPainter) -> None:
    rng = Random(4)
    draw(p, oval(92, 15, 0, -3), tint("#3b4524", 0.8))
    for colour, count, base in (("#4d5535", 9, -14), ("#37472b", 7, -6), ("#283a24", 5, 2)):
        for index in range(count):
            x, tall = -74 + 148 * index / (count - 1) + rng.uniform(-7, 7), rng.uniform(52, 76)
            stroke(p, "#2c1c12", 3.5, (x, base), (x, base - tall * 0.8))
            if rng.random() < 0.25:
                for up, side in ((0.4, 1), (0.55, -1), (0.7, 1)):
                    stroke(p, "#2c1c12", 2, (x, base - tall * up), (x + 12 * side, base - tall * up - 12))
                continue
            for tier in range(3):
                y, half = base - 10 - tier * tall * 0.24, 17 - tier * 4
                crown = shape(x - half, y, x, y - tall * 0.42, x + half, y)
                draw(p, crown, gradient((x - half, 0), (x + half, 0), tint(colour, light=165), tint(colour, light=70)))


def _dam(p: QPainter) -> None:
    draw(p, oval(74, 11, 0, -70), gradient((0, -82), (0, -60), "#8db7ae", "#35666c"))
    draw(p, shape(-74, -66, 0, -61, 74, -66, 58, 0, -58, 0), lit("#a39c8c", SCENE), SOOT)
    stroke(p, "#d4ccb8", 4, (-74, -66), (0, -61), (74, -66))
    draw(p, oval(66, 10, 0, 1), gradient((0, -8), (0, 12), "#6fb3b5", "#25505a"))
    for x in (-30, 0, 30):
        slab(p, x - 8, -54, 16, 10, SOOT, 2)
        draw(p, shape(x - 6, -48, x + 6, -48, x + 9, 0, x - 9, 0), gradient((0, -48), (0, 0), "#4fa3c4", "#dff6f4"))
        glow(p, "white", 15, 0.6, x, -2)
        slab(p, x - 7, -76, 14, 14, lit("#8d8678", SCENE))
    stroke(p, tint(SOOT, 0.6), 1.2, (50, -62), (45, -46), (51, -38), (46, -22))
    for side in (-1, 1):
        cliff = shape(94 * side, 4, 92 * side, -52, 80 * side, -80, 68 * side, -68, 64 * side, -30, 54 * side, 4)
        draw(p, cliff, lit("#70492f", SCENE), SOOT)


def _base(p: QPainter) -> None:
    hangar = oval(54, 52, -26, 0).intersected(rounded(box(120, 60, -26, -32), 0))
    draw(p, hangar, lit("#66704a", SCENE), SOOT)
    for x in (-62, -46, -6, 10):
        stroke(p, tint(SOOT, 0.3), 1, (x, -3), (x + (-26 - x) * 0.2, -40))
    slab(p, -44, -32, 36, 30, "#1c2018", 2)
    icon(p, "star", 14, BONE, -26, -42)
    stroke(p, "#3a3227", 2.6, (48, 0), (54, -52), (72, -52), (78, 0), (51, -26), (75, -26), (48, 0))
    stroke(p, "#3a3227", 2, (54, -52), (75, -26))
    draw(p, rounded(box(30, 18, 63, -61), 1), lit("#7a8154", SCENE), SOOT)
    draw(p, shape(44, -70, 63, -82, 82, -70), RUST, SOOT)
    slab(p, 53, -66, 20, 6, LAMP)
    draw(p, shape(54, -64, -20, -84, -28, -62), gradient((54, 0), (-28, 0), tint(LAMP, 0.55), tint(LAMP, 0)))
    for x in range(-88, 92, 16):
        stroke(p, "#2a241c", 1.6, (x, 6), (x, -12))
    for y in (-10, -4, 2):
        stroke(p, tint("#c4bba4", 0.6), 0.7, (-88, y), (88, y))


def _city(p: QPainter, seed: int = 2, wall: str = "#6d6a70") -> None:
    rng = Random(seed)
    for light, towers in ((70, (-66, -26, 14, 50)), (105, (-84, -46, -4, 34, 60))):
        for x in towers:
            wide, tall = rng.uniform(24, 32), rng.uniform(62, 86) if light < 100 else rng.uniform(32, 66)
            bite = rng.uniform(6, 18)
            roof = ((0, 0), (0.4, 0), (0.55, 1), (0.75, 0.5), (1, 1.2))
            tower = polygon([(x, 0), *((x + wide * u, bite * v - tall) for u, v in roof), (x + wide, 0)])
            shades = tint(wall, light=light + 25), tint(wall, light=light - 30)
            draw(p, tower, gradient((x, 0), (x + wide, 0), *shades), SOOT, 0.8)
            for y in range(-9, int(bite * 1.2 - tall), -9):
                for column in range(3):
                    slab(p, x + 3 + column * wide * 0.29, y, 4, 5, LAMP if rng.random() < 0.07 else tint(SOOT, 0.7))
    for _ in range(16):
        x = rng.randint(-88, 80)
        draw(p, shape(x, 4, x + 4, rng.uniform(-7, -2), x + 13, 4), tint(wall, light=rng.randint(60, 130)))


def _mine(p: QPainter) -> None:
    draw(p, shape(-94, 2, -64, -44, -46, -52, -22, -82, 2, -64, 22, -56, 62, 2), lit("#86624a", SCENE), SOOT)
    draw(p, shape(-22, -82, 2, -64, 22, -56, 62, 2, 8, 2, -8, -44), tint("black", 0.22))
    slab(p, -48, -32, 34, 34, "#120b08", 3)
    glow(p, LAMP, 16, 0.7, -31, -22)
    stroke(p, "#c08a4c", 4, (-49, 1), (-47, -33), (-15, -33), (-13, 1))
    stroke(p, RUST, 3, (42, 2), (56, -62), (66, -62), (80, 2), (48, -24), (74, -24), (53, -46), (70, -46))
    stroke(p, RUST, 2.4, (66, -60), (92, 2))
    icon(p, "life-buoy", 26, "#3a2a22", 61, -68)
    draw(p, oval(11, 6, 16, -15), "#9aa7b2", SOOT, 0.8)
    draw(p, shape(1, -15, 31, -15, 27, -1, 5, -1), lit(RUST, SCENE), SOOT)
    for x in (9, 23):
        draw(p, circle(3.4, x, 1), SOOT)


def _ship(p: QPainter) -> None:
    draw(p, oval(96, 14, 0, -1), gradient((0, -14), (0, 14), "#4f8378", "#24453f"))
    glow(p, TOXIC, 34, 0.25, 50, 0)
    with moved(p, angle=-5):
        slab(p, -70, -64, 32, 36, lit("#d2c8b2", SCENE))
        slab(p, -62, -78, 12, 15, "#7c2e22")
        slab(p, -67, -59, 26, 5, SOOT)
        for index, colour in enumerate(("#35707c", "#a8842b", "#4d6b3c", "#a8492b", "#a8492b", "#35707c")):
            tier, place = divmod(index, 4)
            draw(p, rounded(box(22, 12, -18 + place * 23 + tier * 14, -36 - tier * 12), 0), colour, SOOT, 0.8)
        hull = shape(-82, -30, 56, -30, 64, -38, 92, -38, 70, 4, -74, 0)
        draw(p, hull, gradient((0, -38), (0, 4), "#3d4146", "#5a3a2c", RUST), SOOT)
        for x in range(-66, 60, 17):
            stroke(p, tint("#d9793a", 0.55), 2, (x, -28), (x + 1, -20 + x % 9))
        draw(p, shape(8, -1, 14, -17, 20, -9, 27, -14, 31, 1), SOOT)
    stroke(p, tint("#bfe0d0", 0.6), 1.2, (-70, 8), (-30, 6), (10, 8), (60, 3))


def _fair(p: QPainter) -> None:
    x, y, radius = -34, -44, 37
    stroke(p, "#4a3328", 3.5, (x - 22, 2), (x, y), (x + 22, 2))
    for ring in (radius, radius * 0.6):
        draw(p, circle(ring, x, y), None, "#e0b48a", 1.8)
    for spoke in range(10):
        ex, ey = x + radius * cos(spoke * pi / 5 + 0.2), y + radius * sin(spoke * pi / 5 + 0.2)
        stroke(p, "#d19a6c", 1.1, (x, y), (ex, ey))
        if spoke not in (3, 8):
            draw(p, rounded(box(11, 9, ex, ey + 4), 3), ("#c9483a", HAZARD, "#3f9a9a")[spoke % 3], SOOT, 0.8)
    draw(p, circle(4, x, y), RUST, SOOT)
    for stripe in range(6):
        left, colour = 16 + stripe * 12, ("#b5403a", "#dccdb0")[stripe % 2]
        draw(p, shape(left, -26, 52, -56, left + 12, -26), colour)
        slab(p, left, -26, 12, 28, tint(colour, light=74))
    draw(p, shape(42, 2, 52, -22, 62, 2), SOOT)
    stroke(p, SOOT, 1.4, (52, -56), (52, -68))
    draw(p, shape(52, -68, 65, -64, 52, -60), HAZARD)


SCENES: dict[str, Callable[[QPainter], None]] = {
    "forest": _forest,
    "mine": _mine,
    "fair": _fair,
    "west": lambda p: _city(p, 7, "#6b554a"),
    # By kind, for any other id.
    "wilds": _forest,
    "dam": _dam,
    "base": _base,
    "ship": _ship,
    "city": _city,
}


def paint_truck(p: QPainter) -> None:
    """About 50 long, facing right, with its wheels on the origin."""
    draw(p, shape(24, -9, 46, -14, 46, 0), gradient((24, 0), (46, 0), tint(LAMP, 0.7), tint(LAMP, 0)))
    draw(p, rounded(box(32, 16, -9, -13), 4), lit("#c9b98a", box(60, 50)), SOOT)
    draw(p, shape(8, -4, 8, -18, 17, -18, 21, -11, 25, -10, 25, -4), lit("#d9692f", box(70, 50)), SOOT)
    draw(p, shape(11, -16, 16, -16, 18.5, -11, 11, -11), "#bfe6ee")
    for x in (-18, -8, 17):
        draw(p, circle(4.2, x, -3), SOOT, "#8c8478", 1.2)
