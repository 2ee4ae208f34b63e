"""The closing picture: the winner's pyramid above the forest, among the cities that everyone took."""

from dataclasses import dataclass
from itertools import cycle
from math import sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, glow, gradient, lit, moved, stroke
from boardgames_qt.tabletop.shapes import box, circle, curve, oval, polygon, rounded, seat_mark
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya.art import CINNABAR, GOLD, JADE, paint_digit, paint_pyramid
from boardgames_qt.views.maya.crops import OUTLINE, paint_crop
from boardgames_qt.views.maya.props import Macaw, Plume, Rays

Arms = tuple[str, int]
"""A seat's colour and number."""
DAWN = ("#17466b", "#4f7f92", "#f0a560", "#ffe2a0")
NIGHT = ("#070d24", "#14214d", "#35407a", "#6a5f8f")
FOOT, TIER, TIERS = 84.0, 27.0, 7
FAR_TEMPLES = (
    (-150, -34, 1.15),
    (152, -38, 1.1),
    (-102, -74, 0.75),
    (104, -76, 0.75),
    (-184, -84, 0.62),
    (186, -86, 0.6),
    (-140, -98, 0.45),
    (144, -100, 0.45),
)


@dataclass(frozen=True)
class Vista(Look):
    winners: tuple[Arms, ...]
    score: int
    cities: tuple[Arms, ...]
    """Who took each, the richest first."""
    crops: tuple[tuple[str, int], ...]
    """The winner's, the most fruitful first, each with its place in the pack."""
    night: bool
    """When the bots have beaten the people."""

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        rng = Random(7)
        with clipped(p, rounded(self.rect, 0)):
            self._sky(p, rng)
            self._forest(p, rng)
            self._pyramid(p)
            self._fields(p)
            with moved(p, -158, 128):
                self._stela(p)
            for x, y, scale, angle in ((222, 150, 1.9, -128), (226, 110, 1.5, -105), (218, 190, 2, -150)):
                with moved(p, x, y, scale, angle):
                    _frond(p, self._shade("#1f6b3a"))

    def _shade(self, colour: str) -> str:
        """As it looks by this light."""
        seen = tint(colour)
        if self.night:
            seen.setRgbF(seen.redF() * 0.46, seen.greenF() * 0.52, min(1, seen.blueF() * 0.72 + 0.09))
        return seen.name()

    def _sky(self, p: QPainter, rng: Random) -> None:
        p.fillRect(self.rect, downward(QRectF(0, -310, 1, 230), *(NIGHT if self.night else DAWN)))
        if self.night:
            for _ in range(110):
                star = circle(rng.uniform(0.4, 1.3), rng.uniform(-210, 210), rng.uniform(-310, -110))
                draw(p, star, tint("white", rng.uniform(0.3, 0.9)))
            glow(p, "#b9c8ff", 190, 0.5, 0, -178)
            draw(p, circle(84, 0, -178), lit("#dfe4f2", box(330, 330, 0, -178)))
            for x, y, radius in ((-52, -206, 13), (44, -228, 9), (58, -176, 15), (-62, -166, 7)):
                draw(p, circle(radius, x, y), tint("#8d97bd", 0.25))
        else:
            with moved(p):
                p.setOpacity(0.55)
                Rays("#fff2b8").paint_at(p, 0, -178, 2.7, 11.25)
            draw(p, circle(84, 0, -178), gradient((0, -262), (0, -94), "#fffbe0", "#ffd777"))
        for x, y, length in ((-150, -196, 84), (-118, -184, 60), (156, -160, 80), (128, -232, 46)):
            draw(p, oval(length, 4.5, x, y), tint(self._shade("#ffe9c9"), 0.4))
        for x, y, scale in () if self.night else ((-150, -246, 1.05), (-106, -272, 0.7), (142, -262, 0.6)):
            Macaw().paint_at(p, x, y, scale, -10)

    def _forest(self, p: QPainter, rng: Random) -> None:
        """Ridge before ridge, each with the temples that stand on it."""
        temples = list(zip(FAR_TEMPLES, self.cities, strict=False))
        ridges = (
            (-96, "#8fae8c", 7),
            (-76, "#5c946f", 9),
            (-32, "#34774f", 13),
            (10, "#1f5a38", 17),
            (52, "#174a2d", 20),
        )
        for top, colour, size in ridges:
            for (x, y, scale), arms in [each for each in temples if each[0][1] <= top + 4][::-1]:
                temples.remove(((x, y, scale), arms))
                with moved(p, x, y, scale):
                    paint_pyramid(p)
                    if self.night:
                        draw(
                            p,
                            polygon([(-26, 1), (26, 1), (9, -28), (9, -39), (-9, -39), (-9, -28)]),
                            tint(NIGHT[1], 0.5),
                        )
                        glow(p, "#ffb347", 15, 0.9, 0, -31)
                    with moved(p, 0, -42):
                        _flag(p, arms)
            shade = self._shade(colour)
            p.fillRect(QRectF(-210, top + size, 420, 400), tint(shade, light=88))
            for across in range(-216, 230, size):
                down, radius = top + size + rng.uniform(-0.3, 0.3) * size, size * rng.uniform(0.7, 1.1)
                crown = gradient((0, down - radius), (0, down + radius), tint(shade, light=122), tint(shade, light=88))
                draw(p, circle(radius, across, down), crown)

    def _pyramid(self, p: QPainter) -> None:
        light, stone, dark, edge = map(self._shade, ("#fff3d0", "#dfcb9c", "#9a8158", "#4a3a24"))
        for tier in range(TIERS):
            half, y = 158 - tier * 17, FOOT - tier * TIER
            face = polygon([(-half, y), (half, y), (half - 8, y - TIER), (8 - half, y - TIER)])
            draw(p, face, gradient((-half, 0), (half, 0), light, stone, dark), edge, 0.8)
            draw(p, rounded(box(2 * half - 13, 3, 0, y - TIER + 6), 0), tint(edge, 0.35))
            draw(p, rounded(box(2 * half - 10, 5, 0, y - TIER + 2), 1), light, edge, 0.7)
            for x in range(44 - 2 * tier, half - 18, 17):
                for side in (-1, 1):
                    draw(p, rounded(box(10, 9, side * x, y - 10), 1), tint(edge, 0.22))
        top = FOOT - TIERS * TIER
        draw(p, polygon([(-39, FOOT), (39, FOOT), (22, top), (-22, top)]), self._shade(CINNABAR), edge)
        draw(p, polygon([(-30, FOOT), (30, FOOT), (16, top), (-16, top)]), light)
        for stair in range(32):
            reach, y = 30 - 14 * stair / 32, FOOT - (FOOT - top) * stair / 32
            stroke(p, tint(edge, 0.45), 1.3, (-reach, y), (reach, y))
        with moved(p, 0, top):
            self._sanctuary(p, light, edge)
        arms = cycle(self.winners)
        for tier, x in ((5, 50), (3, 76)):
            for side in (-1, 1):
                with moved(p, side * x, FOOT - tier * TIER):
                    _hanging(p, next(arms))
        for x, y in ((-52, FOOT - 2), (52, FOOT - 2), (-44, top), (44, top)):
            with moved(p, x, y, 1 if y > 0 else 0.7):
                _brazier(p, 0.8 if self.night else 0.4)

    def _sanctuary(self, p: QPainter, light: str, edge: str) -> None:
        for arms, angle in zip(cycle(self.winners), (-72, 72, -54, 54, -36, 36, -18, 18, 0)):
            Plume(arms[0]).paint_at(p, 0, -56, 0.86, angle)
        draw(p, rounded(QRectF(-33, -36, 66, 36), 0), lit(self._shade(CINNABAR), box(110, 70, 0, -18)), edge)
        draw(p, polygon([(-37, -36), (37, -36), (31, -56), (-31, -56)]), light, edge)
        stroke(p, self._shade(JADE), 2, *[(-28 + 7 * n, -42 - n % 2 * 8) for n in range(9)])
        for x, width in ((-21, 8), (0, 16), (21, 8)):
            door = box(width, 24, x, -12)
            draw(p, rounded(door, 1), downward(door, "#3a1a0c", "#ffb347"))
        colour, seat = self.winners[0]
        shared = len(self.winners) > 1
        draw(p, circle(17, 0, -66), GOLD, OUTLINE, 1.2)
        draw(p, circle(13, 0, -66), JADE if shared else colour, OUTLINE)
        if not shared:
            draw(p, seat_mark(seat, 7, 0, -66), theme.INK)

    def _fields(self, p: QPainter) -> None:
        """Terraces, with the best crop on the highest."""
        crops = cycle(self.crops)
        for row in range(6):
            y, scale = FOOT + 4 + row * (24 + 3 * row), 0.72 + 0.13 * row
            bank = curve((-215, y + 10), (-90, y - 8, 90, y - 8, 215, y + 10), (215, 320, 215, 320, 215, 320))
            bank.lineTo(-215, 320)
            soil = gradient((0, y - 4), (0, y + 40), self._shade("#6d8f3c"), self._shade("#2c3a1a"))
            draw(p, bank, soil, self._shade("#b9a878"), 2.5)
            if crop := next(crops, None):
                for place in range(-9, 10):
                    x = (place + row % 2 / 2) * 34 * scale
                    with moved(p, x, y + 9 * scale + (x / 215) ** 2 * 13, scale, 7 * sin(place * 5 + row)):
                        p.setOpacity(0.75 if self.night else 1)
                        paint_crop(p, *crop)

    def _stela(self, p: QPainter) -> None:
        """The winning score as the Maya wrote it: in twenties, from the top down."""
        digits = [self.score // 20**place % 20 for place in range(4) if not place or self.score >= 20**place][::-1]
        top, stone, cut = -66 - 27 * len(digits), self._shade("#b3ab8c"), self._shade("#4a3f2a")
        left = [(-27, 0), (-29, top + 40), (-26, top + 34), (-29, top + 14), (-20, top + 2), (-4, top - 3)]
        slab = polygon([*left, (12, top), (17, top + 8), (27, top + 12), (29, top + 50), (26, 0)])
        draw(p, slab.translated(6, 2), cut, OUTLINE)
        draw(p, slab, lit(stone, slab.boundingRect()), OUTLINE, 1.2)
        stroke(p, cut, 0.8, (17, top + 8), (20, top + 20), (17, top + 27), (22, top + 36))
        stroke(p, self._shade(CINNABAR), 2, *[(-24 + 6 * n, top + 40 + n % 2 * 6) for n in range(9)])
        colour, seat = self.winners[0]
        draw(p, seat_mark(seat, 10, -2, top + 21), colour, cut, 1.6)
        for row, digit in enumerate(digits):
            for lower, shade in ((1, self._shade("#efe7c8")), (0, cut)):
                with moved(p, 0, top + 63 + 27 * row + lower, 1.45):
                    paint_digit(p, digit, shade)
        for x, angle in ((-20, -150), (-14, -178), (22, -32), (14, -4)):
            with moved(p, x, 4, 0.5, angle):
                _frond(p, self._shade("#2f8a48"))


def _flag(p: QPainter, arms: Arms) -> None:
    stroke(p, OUTLINE, 1.3, (0, 0), (0, -22))
    draw(p, polygon([(0, -22), (21, -22), (17, -15.5), (21, -9), (0, -9)]), arms[0], OUTLINE, 0.8)
    draw(p, seat_mark(arms[1], 3.4, 8, -15.5), theme.INK)


def _hanging(p: QPainter, arms: Arms) -> None:
    cloth = polygon([(-12, 0), (12, 0), (12, 50), (0, 42), (-12, 50)])
    draw(p, cloth.translated(3, 3), tint("black", 0.25))
    draw(p, cloth, lit(arms[0], box(70, 130, 0, 25)), OUTLINE, 0.9)
    stroke(p, GOLD, 3, (-14, 0), (14, 0))
    draw(p, seat_mark(arms[1], 6.5, 0, 20), theme.INK)


def _brazier(p: QPainter, brightness: float) -> None:
    glow(p, "#ffb347", 58, brightness, 0, -26)
    for scale, colour in ((1, "#f0622d"), (0.62, "#ffe27a")):
        with moved(p, 0, -16, scale):
            draw(p, curve((-7, 0), (-15, -12, -1, -15, 1, -30), (5, -18, 15, -12, 7, 0)), colour)
    draw(p, polygon([(-12, -17), (12, -17), (4, -7), (8, 0), (-8, 0), (-4, -7)]), "#5a3a24", OUTLINE)


def _frond(p: QPainter, colour: str) -> None:
    """A palm's, which grows to the right."""
    for number in range(11):
        x, reach = 6 + number * 5.5, 19 - abs(number - 3) * 1.5
        for side in (-1, 1):
            leaf = curve(
                (x, 0), (x + 1, side * 6, x + 5, side * reach, x + 13, side * reach), (x + 8, side * 7, x + 7, 0, x, 0)
            )
            draw(p, leaf, tint(colour, light=100 + 22 * side), tint("#04140c", 0.5), 0.4)
    stroke(p, tint(colour, light=150), 1, (0, 0), (68, 0))
