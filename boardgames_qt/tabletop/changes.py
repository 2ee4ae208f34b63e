"""What has happened since a person last acted: a few lines of the log, and marks and trails on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, degrees, dist

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from boardgames_qt.core.log import Event, Kind, Tone
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import draw, pen
from boardgames_qt.tabletop.shapes import Point, curve, mark, polygon
from boardgames_qt.tabletop.theme import tint

RECAP_LINES = 4
WEIGHTS = {
    Kind.FEAT: 9,
    Kind.DISASTER: 8,
    Kind.SCORE: 7,
    Kind.LOSS: 7,
    Kind.TRADE: 6,
    Kind.TALK: 6,
    Kind.PLAY: 5,
    Kind.PLACE: 4,
    Kind.REMOVE: 4,
    Kind.MOVE: 3,
    Kind.REVEAL: 3,
    Kind.GAIN: 2,
    Kind.DRAW: 1,
    Kind.ROLL: 1,
    Kind.PAY: 1,
}
"""How much each kind of event deserves a place in a recap."""


def most_telling(events: Sequence[Event], count: int = RECAP_LINES) -> list[Event]:
    """In order. Each seat's weightiest line comes before anyone's second."""
    ranked = sorted(
        (at for at, event in enumerate(events) if event.kind in WEIGHTS),
        key=lambda at: (-WEIGHTS[events[at].kind] - (events[at].tone is not Tone.PLAIN), -at),
    )
    firsts = {events[at].seat: at for at in reversed(ranked)}.values()
    return [events[at] for at in sorted(sorted(ranked, key=lambda at: at not in firsts)[:count])]


@dataclass(frozen=True)
class Glint(Disc):
    """On the corner of something that has changed."""

    colour: str

    size = (20, 20)

    def paint(self, p: QPainter) -> None:
        rays = curve(
            (0, -10), (1, -2, 2, -1, 10, 0), (2, 1, 1, 2, 0, 10), (-1, 2, -2, 1, -10, 0), (-2, -1, -1, -2, 0, -10)
        )
        draw(p, rays, None, theme.NIGHT, 4.5)
        draw(p, rays, self.colour, self.colour, 1.2)


@dataclass(frozen=True)
class Trail(Look):
    """From left to right, ending in an arrowhead."""

    length: float
    colour: str

    @property
    def size(self) -> tuple[float, float]:
        return self.length, 14

    def paint(self, p: QPainter) -> None:
        half = self.length / 2
        for shade, width in ((tint(theme.NIGHT, 0.55), 6.5), (tint(self.colour), 3.5)):
            dots = pen(shade, width)
            dots.setStyle(Qt.PenStyle.CustomDashLine)
            dots.setDashPattern([0.01, 10 / width])
            p.setPen(dots)
            p.drawLine(round(-half), 0, round(half - 12), 0)
        draw(p, polygon([(half, 0), (half - 13, -7), (half - 13, 7)]), self.colour, theme.NIGHT, 1.2)
        draw(p, mark("circle", 4, -half), self.colour, theme.NIGHT, 1.2)


def legs(points: Sequence[Point], colour: str, short: float = 18) -> Iterator[tuple[Trail, float, float, float]]:
    """A route's stretches, each with its middle and its angle. Each stops `short` of its end."""
    for (x, y), (to_x, to_y) in pairwise(points):
        if (whole := dist((x, y), (to_x, to_y))) > short + 16:
            share = (whole - short) / whole / 2
            angle = degrees(atan2(to_y - y, to_x - x))
            yield Trail(round(whole - short), colour), x + (to_x - x) * share, y + (to_y - y) * share, angle
