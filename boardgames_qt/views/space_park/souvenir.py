"""The closing picture: a travel poster of the trip, with the badges as a constellation."""

from dataclasses import dataclass
from math import cos, radians, sin
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, downward, draw, glow, gradient, lit, moved, stroke, text
from boardgames_qt.tabletop.shapes import Point, box, circle, curve, mark, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.prints import Patch, paint_rays
from boardgames_qt.views.space_park.toys import Explorer, Rocket, Scout, paint_token
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY, RED

DAWN = ("#12123a", "#35277a", "#a8447e", "#ff9a5a", "#ffd98a")
DUSK = ("#080a20", "#131a40", "#23305e", "#44507e", "#7a6a8c")
HORIZON = 96
HALO = -42
"""The height of the planet's middle, about which the badges stand."""
RIVALS_X = (-128, 128, -172)


@dataclass(frozen=True)
class Souvenir(Look):
    title: str
    hero: Explorer
    """The winner, or whoever lost to Scout."""
    score: str
    badges: tuple[Patch, ...]
    rivals: tuple[Explorer, ...]
    closed: str = ""
    """After a loss, the sign on Scout's gate."""

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        self._sky(p)
        self._planet(p)
        self._land(p)
        self._constellation(p)
        if self.closed:
            self._gate(p)
        else:
            self._podium(p)
        text(p, box(300, 44, 0, -253), self.title.upper(), 36, CREAM, bold=True)
        for side in (-1, 1):
            for y, short in ((-261, 0), (-253, 8), (-245, 16)):
                stroke(p, GOLD, 2, (side * 152, y), (side * (190 - short), y))

    def _sky(self, p: QPainter) -> None:
        p.fillRect(self.rect, gradient((0, -310), (0, HORIZON), *(DUSK if self.closed else DAWN)))
        if not self.closed:
            with moved(p, 0, HALO):
                paint_rays(p, 420, 0.06)
        scatter = Random(13)
        for number in range(130):
            x, y, size = scatter.uniform(-210, 210), scatter.uniform(-310, 30), scatter.random()
            star = circle(0.5 + size**3, x, y) if number % 12 else mark("star", 2 + 2 * size, x, y)
            draw(p, star, tint(CREAM, 0.3 + 0.6 * size))

    def _planet(self, p: QPainter) -> None:
        colour, globe = "#1c2c52" if self.closed else "#1d6a94", circle(98)
        with moved(p, 0, HALO, angle=-16):
            glow(p, CREAM, 170, 0.12 if self.closed else 0.55)
            self._rings(p)
            draw(p, globe, lit(colour, box(200, 200)))
            for y, height, alpha in ((-66, 10, 0.16), (-36, 20, 0.1), (8, 9, 0.16), (46, 22, 0.08)):
                draw(p, globe.intersected(rounded(box(220, height, 0, y), 0)), tint(CREAM, alpha))
            draw(p, globe.subtracted(circle(104, -24, -20)), tint(NAVY, 0.35))
            with clipped(p, rounded(QRectF(-220, 0, 440, 80), 0)):
                self._rings(p)

    def _rings(self, p: QPainter) -> None:
        for reach, width, alpha in ((138, 8, 0.95), (156, 3, 0.7)):
            draw(p, oval(reach, reach * 0.2), None, tint(self.hero.colour, alpha * (0.4 if self.closed else 1)), width)

    def _land(self, p: QPainter) -> None:
        far, near = ("#232650", "#3a3f70") if self.closed else ("#5a2c6e", "#7a4a94")
        peaks = (52, 30, 44, 18, 58, 70, 78, 66, 74, 46, 26, 48, 34)
        draw(p, polygon([*((-210 + 35 * at, y) for at, y in enumerate(peaks)), (210, 200), (-210, 200)]), far)
        ground = oval(420, 260, 0, HORIZON + 246)
        draw(p, ground, downward(QRectF(0, 80, 1, 230), near, NAVY), tint(CREAM, 0.5), 1.5)
        for x, y, reach in ((-150, 150, 30), (120, 168, 40), (-40, 200, 26), (176, 128, 16)):
            draw(p, oval(reach, reach * 0.22, x, y), tint(NAVY, 0.35), tint(CREAM, 0.14), 1.2)
        for kind, x, y in ((0, -50, 136), (1, 84, 122), (2, 102, 130), (2, -186, 128), (0, 180, 112)):
            paint_token(p, kind, x, y, 0.75)

    def _constellation(self, p: QPainter) -> None:
        """Clockwise, in the order in which they were completed."""
        count = len(self.badges)
        step = min(34, 190 / max(1, count - 1))
        turns = (radians(step * (at - (count - 1) / 2)) for at in range(count))
        spots: list[Point] = [(150 * sin(turn), HALO - 146 * cos(turn)) for turn in turns]
        draw(p, polygon(spots, closed=False), None, tint(GOLD, 0.8), 1.6)
        for patch, (x, y) in zip(self.badges, spots, strict=True):
            scale = min(0.86, step / 35)
            glow(p, GOLD, 58 * scale, 0.2 if self.closed else 0.55, x, y)
            patch.paint_at(p, x, y, scale)

    def _podium(self, p: QPainter) -> None:
        for rival, x in zip(self.rivals, RIVALS_X, strict=False):
            rival.paint_at(p, x, 70 + abs(x) / 14, 0.52)
        if len(self.rivals) < 2:
            draw(p, curve((120, 100), (140, 96, 148, 80, 152, 52)), None, tint(CREAM, 0.6), 7)
            Rocket().paint_at(p, 158, 22, 0.8, -78)
        if not self.rivals:
            Scout().paint_at(p, -128, 70, 0.8)
        draw(p, rounded(box(112, 40, 0, 98), 6), downward(box(1, 40, 0, 98), CREAM, "#c9b48c"), NAVY, 1.5)
        self.hero.paint_at(p, 0, -12, 1.25)
        text(p, box(104, 34, 0, 99), self.score, 23, NAVY, bold=True)

    def _gate(self, p: QPainter) -> None:
        """The last rocket has left, and Scout has shut the park."""
        draw(p, curve((150, 60), (176, 20, 184, -100, 178, -178)), None, tint(CREAM, 0.22), 3)
        Rocket().paint_at(p, 177, -196, 0.4, -94)
        glow(p, theme.ALERT, 100, 0.4, 84, 0)
        Scout(theme.ALERT).paint_at(p, 84, 2, 1.6)
        for x in (6, 164):
            draw(p, rounded(box(9, 56, x, 92), 2), "#c9cfe0", NAVY)
        bar = rounded(box(184, 16, 85, 78), 4)
        draw(p, bar, CREAM, NAVY)
        for x in range(-10, 180, 30):
            draw(p, bar.intersected(polygon([(x, 88), (x + 12, 68), (x + 27, 68), (x + 15, 88)])), RED)
        draw(p, rounded(box(96, 30, 85, 82), 6), NAVY, theme.ALERT, 1.6)
        text(p, box(88, 26, 85, 82), self.closed, 18, theme.ALERT, bold=True)
        self.hero.paint_at(p, -92, 42, 1)
