"""What appears only in MAYA's big moments, and in its closing picture."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import draw, glow, gradient, lit, moved, shadow, stroke, text, text_width
from boardgames_qt.tabletop.shapes import box, circle, curve, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.art import (
    CINNABAR,
    COURSE,
    GOLD,
    JADE,
    LIMESTONE,
    RADIUS,
    paint_course,
    paint_numeral,
    paint_shrine,
)
from boardgames_qt.views.maya.crops import OUTLINE, paint_crop

QUETZAL = "#1fb583"


@dataclass(frozen=True)
class Course(Look):
    """One step of a pyramid, in its place on a pyramid that stands on the origin."""

    level: int

    @property
    def size(self) -> tuple[float, float]:
        return 52, 2 * COURSE * self.level

    def paint(self, p: QPainter) -> None:
        paint_course(p, self.level)


@dataclass(frozen=True)
class Shrine(Look):
    """The stair and the sanctuary that finish such a pyramid."""

    size = (20, 88)

    def paint(self, p: QPainter) -> None:
        paint_shrine(p)


@dataclass(frozen=True)
class Rays(Disc):
    colour: str

    size = (240, 240)

    def paint(self, p: QPainter) -> None:
        light = QRadialGradient(0, 0, 120)
        light.setColorAt(0.2, tint(self.colour, 0.85))
        light.setColorAt(1, tint(self.colour, 0))
        for number in range(16):
            with moved(p, angle=number * 22.5):
                draw(p, polygon([(0, 0), (-13, -119), (13, -119)]), light)
        glow(p, self.colour, 84, 0.7)


@dataclass(frozen=True)
class Macaw(Look):
    """In flight to the right."""

    size = (56, 40)

    def paint(self, p: QPainter) -> None:
        draw(p, polygon([(-4, 1), (-28, 12), (-15, 9), (-23, 16), (0, 6)]), "#2f7fd1")
        draw(p, polygon([(0, 0), (-27, 8), (-2, 6)]), "#d8322a")
        draw(p, curve((8, 1), (14, -8, 12, -15, 7, -19), (4, -12, 0, -6, 0, 1)), "#a5221f")
        draw(p, curve((-8, 4), (0, -3, 10, -1, 15, -3), (22, -4, 22, 3, 16, 4), (8, 9, -2, 8, -8, 4)), "#e23b2e")
        for reach, colour in ((1, "#2f7fd1"), (0.74, GOLD), (0.52, "#ee4a38")):
            with moved(p, 3, 2, reach):
                draw(p, curve((6, 0), (8, -12, -4, -20, -19, -21), (-12, -14, -12, -5, -6, 1)), colour)
        draw(p, curve((19, -3), (25, -3, 25, 2, 22, 4), (22, 2, 20, 2, 19, 2)), "#fff3d2")
        draw(p, circle(0.9, 17, -0.8), OUTLINE)


@dataclass(frozen=True)
class Produce(Look):
    crop: str
    number: int

    size = (32, 34)

    def paint(self, p: QPainter) -> None:
        paint_crop(p, self.crop, self.number)


@dataclass(frozen=True)
class Wall(Look):
    """For the side of a space that faces right."""

    size = (12, RADIUS + 6)

    def paint(self, p: QPainter) -> None:
        wall = rounded(box(12, RADIUS + 5), 3)
        shadow(p, wall, 1.5)
        draw(p, wall, lit(CINNABAR, box(24, 60)), OUTLINE, 1.6)
        for y in (-11, 0, 11):
            draw(p, rounded(box(7, 6, 0, y), 1), LIMESTONE, OUTLINE, 0.5)


@dataclass(frozen=True)
class JadeBead(Disc):
    size = (20, 20)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(9), lit("#3fcf9c", self.rect), "#0b3a2e", 1.2)
        draw(p, circle(2.6), "#0b3a2e")
        draw(p, oval(2.4, 1.4, -4, -4.6), tint("white", 0.7))


@dataclass(frozen=True)
class Plume(Look):
    """A quetzal's feather that rises from the origin, with an eye of a seat's colour."""

    colour: str

    size = (22, 170)

    def paint(self, p: QPainter) -> None:
        vane = curve((0, 0), (-6, -30, -17, -62, 0, -85), (17, -62, 6, -30, 0, 0))
        draw(p, vane, gradient((0, 0), (0, -85), "#0b4a3c", JADE, QUETZAL), "#06281f", 1)
        stroke(p, tint(GOLD, 0.7), 0.9, (0, 0), (0, -58))
        draw(p, oval(4.6, 8, 0, -66), self.colour, "#06281f", 1)


@dataclass(frozen=True)
class Medal(Disc):
    """Points won, on a disc of the winner's colour."""

    figure: str
    colour: str

    size = (76, 76)

    def paint(self, p: QPainter) -> None:
        shadow(p, circle(36))
        draw(p, circle(36), lit(GOLD, box(90, 90)), OUTLINE, 1.4)
        for number in range(20):
            with moved(p, angle=number * 18):
                draw(p, circle(1.5, 0, -32.5), CINNABAR)
        draw(p, circle(29), lit(self.colour, box(150, 150)), OUTLINE, 1.2)
        text(p, box(52, 40), self.figure, 26, OUTLINE, bold=True)


@dataclass(frozen=True)
class Calendar(Disc):
    """A wheel of days round the sun."""

    size = (300, 300)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(148), lit("#b5a680", box(380, 380)), "#2b261b", 2)
        for number in range(1, 20):
            with moved(p, angle=number * 360 / 19), moved(p, 0, -130, 1.1):
                paint_numeral(p, number)
        draw(p, circle(112), "#3a1a17", "#2b261b", 2)
        for number in range(24):
            with moved(p, angle=number * 15):
                ray = polygon([(-11, -66), (0, -90 if number % 2 else -107), (11, -66)])
                draw(p, ray, CINNABAR if number % 2 else GOLD, OUTLINE, 1)


@dataclass(frozen=True)
class SettingSun(Disc):
    """The hub of that wheel."""

    size = (140, 140)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(69), gradient((0, -69), (0, 30), "#3b2a5c", "#d9583a", "#ffc861"))
        draw(p, circle(27, 22, 16), "#fff2b8")
        steps = [(30 - 6.5 * level, 30 - 9 * (level + up)) for level in range(5) for up in (0, 1)]
        with moved(p, -20):
            draw(p, polygon([*steps, *((-x, y) for x, y in reversed(steps))]), "#1b130b")
        draw(p, circle(69).intersected(rounded(QRectF(-70, 28, 140, 50), 0)), "#1b130b")
        draw(p, circle(69), None, GOLD, 3)


@dataclass(frozen=True)
class Lintel(Look):
    """A headline on a beam of stone with stepped ends."""

    words: str
    colour: str
    points: float

    @property
    def size(self) -> tuple[float, float]:
        return min(860, text_width(self.words, self.points, True) + 4 * self.points), 2.1 * self.points

    def paint(self, p: QPainter) -> None:
        x, y, step = self.size[0] / 2, self.size[1] / 2, self.size[1] / 5
        end = [(x - (2 - n) * step, (n + down) * step - y) for n in range(3) for down in (0, 1)][:-1]
        end += [(across, -down) for across, down in reversed(end)]
        beam = polygon([*end, *((-across, down) for across, down in reversed(end))])
        shadow(p, beam)
        draw(p, beam, gradient((0, -y), (0, y), "#3a382f", "#1b1c18"), self.colour, 2)
        for side in (-1, 1):
            draw(p, circle(step * 0.6, side * (x - 2 * step)), CINNABAR, GOLD, 1.2)
        text(p, self.rect.adjusted(3.5 * step, 0, -3.5 * step, 0), self.words, self.points, self.colour, bold=True)
