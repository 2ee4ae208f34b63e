"""The closing picture: the winner's village in section, from its hilltop down to its caves."""

from dataclasses import dataclass
from itertools import cycle
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.games.above_and_below.pack import OUTPOST, STAR
from boardgames_qt.tabletop.endings import PICTURE
from boardgames_qt.tabletop.figures import Meeple
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, moved, stroke
from boardgames_qt.tabletop.shapes import circle, oval, polygon, rounded, row
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.above_and_below.architecture import building, cavern
from boardgames_qt.views.above_and_below.glyphs import FLAME, PARCHMENT, glyph
from boardgames_qt.views.above_and_below.landscape import ridge
from boardgames_qt.views.above_and_below.props import rays, stars

GROUND = 4
TERRACE = 5
"""The houses that one terrace holds before they crowd."""
MOST_CAVES = 8


class Built(NamedTuple):
    name: str
    kind: str
    sign: str


@dataclass(frozen=True)
class Festival(Look):
    """At sunrise, or if the people at the table have lost, under the moon."""

    colours: tuple[str, ...]
    buildings: tuple[Built, ...]
    """The most valuable first."""
    villagers: int
    caves: int
    goods: tuple[tuple[str, int], ...]
    night: bool

    size = PICTURE

    def paint(self, p: QPainter) -> None:
        with clipped(p, rounded(self.rect, 0)):
            self._sky(p)
            self._village(p)
            if self.night:
                p.fillRect(QRectF(-210, -310, 420, 310 + GROUND + 8), tint("#101a4a", 0.36))
            self._feast(p)
            self._below(p)

    def _sky(self, p: QPainter) -> None:
        day, night = ("#2c4f8c", "#7fb0d6", "#fbd9a0", "#ffb878"), ("#070b22", "#1c2756", "#43467c")
        p.fillRect(self.rect, gradient((0, -310), (0, -110), *(night if self.night else day)))
        with moved(p, 0, -190):
            if self.night:
                stars(p, 210, 120, 60)
                glow(p, "#c9d4f5", 80, 0.5, -120, -55)
                glyph(p, "exhausted", 64, -120, -55)
            else:
                rays(p, "#fff3c8", 270, 0.75)
                glow(p, "#fff8dc", 130, 1)
        bursts = ((128, -246, 40), (-128, -240, 34), (58, -278, 22))
        for (x, y, reach), colour in zip(bursts[:: 2 if self.night else 1], cycle(self.colours)):
            glow(p, colour, reach * 1.3, 0.4, x, y)
            for turn in (tau * spoke / 14 for spoke in range(14)):
                inner, outer, tip = (
                    (x + reach * far * cos(turn), y + reach * far * sin(turn)) for far in (0.35, 0.8, 1)
                )
                stroke(p, colour, 1.8, inner, outer)
                draw(p, circle(1.6, *tip), PARCHMENT)
        ridge(p, self.rect, -150, 17, 34, *(("#39436f", "#4a5680") if self.night else ("#8c93bd", "#d9c4b8")), 50)

    def _village(self, p: QPainter) -> None:
        houses = [each for each in self.buildings if each.kind != OUTPOST]
        houses.sort(key=lambda each: each.kind != STAR)
        (first, *rest), upper = houses, (len(houses) - 1) // 4 * 2
        draw(p, oval(215, 110, 0, -42), gradient((0, -152), (0, -80), "#a5cf6e", "#5f9a4c"))
        for x, colour in zip((-78.0, 78.0), cycle(self.colours)):
            stroke(p, "#6d4a28", 2.2, (x, -140), (x, -204))
            draw(p, polygon([(x, -204), (x + 28, -195), (x, -185)]), colour, tint(colour, light=55))
        with moved(p, 0, -144, 1.6):
            building(p, *first)
        for y, terrace, pitch, green in ((-92, rest[:upper], 140, "#86bb5c"), (-42, rest[upper:], 250, "#78b053")):
            ridge(p, self.rect, y - 12, 4, 52, green, "#4f8a42", 56)
            for x in row(9, 0, 48):
                draw(p, polygon([(x - 8, y - 4), (x, y - 30 + x % 7), (x + 8, y - 4)]), "#3f7552")
            for each, x in zip(terrace, row(len(terrace), 0, pitch, 420 - 10 * len(terrace)), strict=True):
                with moved(p, x, y, min(0.95, 0.8 * TERRACE / len(terrace))):
                    building(p, *each)

    def _feast(self, p: QPainter) -> None:
        """Bunting, and the villagers round a fire."""
        for side in (-1, 1):
            line = [(side * 21 * step, -34 + 0.5 * step * (10 - step) - 1.2 * step) for step in range(11)]
            stroke(p, PARCHMENT, 0.8, *line)
            for (x, y), colour in zip(line[1:], cycle((*self.colours, PARCHMENT))):
                draw(p, polygon([(x - 5, y), (x + 5, y), (x, y + 10)]), colour)
        glow(p, FLAME, 70, 0.7, 0, GROUND - 16)
        glyph(p, "torch", 48, 0, GROUND - 20)
        pitch = min(32, 300 / max(1, self.villagers))
        for index in range(self.villagers):
            x = (-1) ** index * (34 + pitch * (index // 2))
            Meeple(self.colours[0]).paint_at(p, x, GROUND - 11 - index % 3, 0.78, (index * 7 % 5 - 2) * 6)

    def _below(self, p: QPainter) -> None:
        rng = Random(self.caves)
        ridge(p, self.rect, GROUND + 2, 1.5, 9, "#38682f", "#38682f", 10)
        ridge(p, self.rect, GROUND + 7, 1.5, 21, "#6b4a30", "#463028", 40)
        ridge(p, self.rect, GROUND + 48, 4, 40, "#3b2c3e", "#110d1b", 200)
        for (good, count), x in zip(self.goods, row(len(self.goods), 0, 52, 370), strict=True):
            draw(p, oval(22, 16, x, GROUND + 29), "#24160e", "#86623f")
            for place in row(min(count, 4), x, 9):
                glyph(p, good, 21, place, GROUND + 30)
        for _ in range(30):
            x, y, colour = rng.uniform(-210, 210), rng.uniform(66, 300), rng.choice(("#7fe3e0", "#c08cff"))
            glow(p, colour, 14, 0.3, x, y)
            draw(p, polygon([(x - 2.5, y + 3), (x, y - 7), (x + 2.5, y + 3)]), tint(colour, 0.7))
        outposts, count = [each for each in self.buildings if each.kind == OUTPOST], min(MOST_CAVES, self.caves)
        pitch = min(118, 364 / max(1, count))
        for index, x in enumerate(row(count, 0, pitch)):
            staggered = count > TERRACE
            with moved(p, x, 104 + (44 * (index % 2) - 16) * staggered, min(0.95, pitch / (88 if staggered else 116))):
                cavern(p, Random(index), 59, 50, ("#2c4a5e", "#46305e", "#2f5050")[index % 3])
                if index < len(outposts):
                    with moved(p, 0, 30, 1.1):
                        building(p, *outposts[index])
                else:
                    glow(p, "#c08cff", 40, 0.6, 0, 12)
                    glyph(p, "amethyst", 40, 0, 12)
