"""The people on the role cards: a bust for each ability."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QPainter

from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, draw, glow, gradient, icon, stroke
from boardgames_qt.tabletop.shapes import blob, box, circle, curve, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint

DARK, WHITE = "#231c1f", "#f4f6f8"
HEAD = curve(
    (0, -50),
    (16, -50, 23, -39, 22, -22),
    (21, -4, 11, 8, 0, 8),
    (-11, 8, -21, -4, -22, -22),
    (-23, -39, -16, -50, 0, -50),
)
BODY = curve((-56, 70), (-56, 32, -46, 24, -13, 15), (-6, 20, 6, 20, 13, 15), (46, 24, 56, 32, 56, 70))


class Sitter(NamedTuple):
    backdrop: str
    icon: str
    skin: str
    hair: str
    coat: str
    dress: Callable[[QPainter, "Sitter"], None]
    """What lies over the face and the coat."""
    tresses: tuple[tuple[float, float], ...] = ()
    """The hair behind the head."""


@dataclass(frozen=True)
class Bust(Look):
    ability: str
    glad: bool = True

    size = (112, 140)

    def paint(self, p: QPainter) -> None:
        who = SITTERS[self.ability]
        if who.tresses:
            draw(p, blob(*who.tresses), tint(who.hair, light=85))
        draw(p, BODY, gradient((-50, 10), (60, 80), tint(who.coat, light=108), tint(who.coat, light=72)))
        draw(p, blob((-9, -8), (9, -8), (10, 10), (12, 20), (0, 30), (-12, 20), (-10, 10)), tint(who.skin, light=84))
        for side in (-1, 1):
            draw(p, oval(4, 6, side * 22, -19), tint(who.skin, light=90))
        draw(p, HEAD, gradient((-22, -30), (26, -10), tint(who.skin, light=107), who.skin, tint(who.skin, light=86)))
        self._features(p, who)
        who.dress(p, who)

    def _features(self, p: QPainter, who: Sitter) -> None:
        worry = 0 if self.glad else 2.4
        for side in (-1, 1):
            x = side * 9
            glow(p, "#e2574c", 7, 0.22, side * 13, -10)
            draw(p, oval(4, 2.6, x, -21), WHITE)
            draw(p, circle(2.3, x, -21), DARK)
            draw(p, circle(0.7, x - 0.7, -21.8), WHITE)
            draw(p, curve((x - 4.3, -21.3), (x - 2, -24.4, x + 2, -24.4, x + 4.3, -21.3)), None, DARK, 1.1)
            brow = curve((side * 5, -27.5 - worry), (side * 8, -29.5, side * 11, -29.5, side * 14, -27.5 + worry / 2))
            draw(p, brow, None, tint(who.hair, light=70), 1.8)
        draw(p, curve((1, -18), (3, -13, 4.5, -10, -1.5, -10)), None, tint(who.skin, light=70), 1.2)
        bend = 3.6 if self.glad else -1.2
        draw(p, curve((-6, -3.5), (-3, bend - 3.5, 3, bend - 3.5, 6, -3.5)), None, "#7c302d", 1.7)


def _fringe(p: QPainter, colour: str, parting: float, low: float = -20) -> None:
    hair = curve(
        (-23, low),
        (-31, -50, -14, -57, 0, -56),
        (14, -57, 31, -50, 23, low),
        (20, -33, parting + 9, -35, parting, -43),
        (parting - 8, -35, -20, -35, -23, low),
    )
    draw(p, hair, gradient((-20, -56), (20, -20), tint(colour, light=130), colour))


def _lapels(p: QPainter, who: Sitter, shirt: str) -> None:
    draw(p, polygon([(-12, 17), (0, 27), (12, 17), (13, 40), (0, 66), (-13, 40)]), shirt)
    for side in (-1, 1):
        points = ((12, 13), (25, 20), (21, 33), (26, 37), (0, 69), (10, 36))
        draw(p, polygon((side * x, y) for x, y in points), tint(who.coat, light=112), tint(who.coat, light=66), 0.9)


def _medic(p: QPainter, who: Sitter) -> None:
    _fringe(p, who.hair, 0)
    cap = curve((-24, -32), (-30, -66, 30, -66, 24, -32), (10, -38, -10, -38, -24, -32))
    draw(p, cap, gradient((-20, -56), (20, -30), tint(who.coat, light=125), who.coat))
    draw(p, rounded(box(12, 4, 0, -46), 1).united(rounded(box(4, 12, 0, -46), 1)), WHITE)
    stroke(p, tint(who.coat, light=62), 3, (-13, 16), (0, 32), (13, 16))
    draw(p, curve((-15, 15), (-26, 24, -25, 38, -22, 46)), None, DARK, 2.6)
    draw(p, curve((15, 15), (26, 24, 25, 34, 23, 42)), None, DARK, 2.6)
    draw(p, curve((-28, 58), (-31, 42, -13, 42, -16, 58)), None, "#cfd6dd", 1.8)
    draw(p, circle(5.5, 23, 46), "#cfd6dd", DARK, 1.4)


def _dispatcher(p: QPainter, who: Sitter) -> None:
    _lapels(p, who, WHITE)
    _fringe(p, who.hair, -9, -12)
    draw(p, curve((-25, -24), (-30, -68, 30, -68, 25, -24)), None, "#39424f", 3.4)
    for side in (-1, 1):
        draw(p, rounded(box(8, 17, side * 25, -19), 4), "#39424f", DARK)
    draw(p, curve((25, -13), (24, -2, 19, 1, 12, 0)), None, "#39424f", 1.8)
    draw(p, oval(4, 2.8, 11, 0), DARK)


def _builder(p: QPainter, who: Sitter) -> None:
    beard = curve(
        (-22, -18),
        (-22, 22, 22, 22, 22, -18),
        (18, -8, 14, -3, 10, -3),
        (8, 5, -8, 5, -10, -3),
        (-14, -3, -18, -8, -22, -18),
    )
    draw(p, beard, who.hair)
    draw(p, curve((-10, -2), (-8, -10, 8, -10, 10, -2), (5, -6, -5, -6, -10, -2)), who.hair)
    with clipped(p, BODY):
        for side in (-1, 1):
            draw(
                p,
                polygon([(side * 15, 12), (side * 38, 18), (side * 42, 72), (side * 4, 72), (side * 5, 44)]),
                "#f58a2c",
            )
            stroke(p, "#eef2e4", 5, (side * 26, 18), (side * 26, 56), (side * 7, 56), (side * 39, 56))
    draw(p, curve((-25, -35), (-26, -68, 26, -68, 25, -35)), gradient((-20, -60), (24, -34), "#ffe27a", "#e8a91c"))
    draw(p, rounded(box(9, 22, 0, -51), 3), "#ffe999")
    draw(p, rounded(box(60, 6, 0, -35), 3), "#e0a018")


def _scientist(p: QPainter, who: Sitter) -> None:
    _lapels(p, who, "#3b78c4")
    _fringe(p, who.hair, 0)
    stroke(p, "#2d3b4b", 3.5, (-24, -40), (24, -40))
    draw(p, rounded(box(38, 12, 0, -42), 6), tint("#a9e8f7", 0.9), WHITE, 1.4)
    draw(p, polygon([(33, 34), (39, 34), (39, 46), (48, 65), (24, 65), (33, 46)]), "#dff3fa", "#62788c", 1.2)
    draw(p, polygon([(30.5, 53), (41.5, 53), (46.5, 64), (25.5, 64)]), "#2fc39a")


def _researcher(p: QPainter, who: Sitter) -> None:
    _lapels(p, who, "#efe6d2")
    draw(p, polygon([(0, 27), (4, 32), (2, 35), (5, 54), (0, 64), (-5, 54), (-2, 35), (-4, 32)]), "#a33b3b")
    _fringe(p, who.hair, 11, -22)
    for side in (-1, 1):
        draw(p, circle(7, side * 9.5, -20.5), tint("white", 0.18), DARK, 1.3)
        stroke(p, DARK, 1.3, (0, -22), (side * 2.5, -21.5))
        stroke(p, DARK, 1.3, (side * 16.5, -22), (side * 22, -24))
    draw(p, polygon([(-50, 46), (-21, 40), (-15, 70), (-46, 70)]), "#2f5d82", "#1d3a52")
    stroke(p, WHITE, 1.5, (-43, 52), (-26, 48.5))


def _planner(p: QPainter, who: Sitter) -> None:
    _lapels(p, who, "#bfe3ee")
    _fringe(p, who.hair, -4, -26)
    draw(p, rounded(box(30, 30, 33, 55), 2.5), "#a9773f")
    draw(p, rounded(box(24, 25, 33, 57), 1), WHITE)
    draw(p, rounded(box(12, 6, 33, 42), 2), "#8d98a5")
    for y in (52, 59, 66):
        stroke(p, "#1f9d74", 1.4, (24, y), (26, y + 1.6), (29, y - 2))
        stroke(p, "#8d98a5", 1.2, (32, y), (42, y))


def _specialist(p: QPainter, who: Sitter) -> None:
    _fringe(p, who.hair, 6)
    window = rounded(box(45, 50, 0, -17), 17)
    hood = blob((-30, -64), (30, -64), (39, -12), (30, 16), (38, 30), (0, 36), (-38, 30), (-30, 16), (-39, -12))
    cloth = gradient((-30, -60), (40, 30), tint(who.coat, light=118), tint(who.coat, light=88))
    draw(p, hood.subtracted(window), cloth, tint(who.coat, light=66))
    draw(p, window, tint("#bfe9ff", 0.16), "#39424f", 2.6)
    stroke(p, tint("white", 0.6), 2, (-17, -27), (-11, -36))
    for side in (-1, 1):
        draw(p, circle(6.5, side * 14, 14), "#59636f", DARK, 1.2)
    draw(p, rounded(box(17, 15, 0, 12), 6), "#39424f", DARK)
    stroke(p, tint(who.coat, light=60), 1.6, (0, 34), (0, 69))
    icon(p, "biohazard", 17, DARK, 28, 50)


BOB = ((-30, -58), (30, -58), (33, -6), (30, 16), (-30, 16), (-33, -6))
BUN = ((-13, -72), (13, -72), (15, -50), (-15, -50))
CURLS = ((-26, -68), (26, -68), (42, -34), (28, -4), (-28, -4), (-42, -34))
SITTERS = {
    "treat_all": Sitter("#e0793a", "syringe", "#a9704a", "#241a17", "#2b9c93", _medic),
    "dispatch": Sitter("#b3569e", "radio-tower", "#f0c8a4", "#1f1c26", "#3b3f73", _dispatcher, BOB),
    "build_free": Sitter("#5a9c48", "hammer", "#e9b48e", "#8a4a26", "#3d5670", _builder),
    "cure_cheaply": Sitter("#4b86c9", "flask-conical", "#c88f62", "#33211c", "#e9eef2", _scientist, BUN),
    "give_any_card": Sitter("#b08a4a", "microscope", "#eec3a2", "#b5b7bd", "#6b4a37", _researcher),
    "store_event": Sitter("#35a3b5", "archive", "#8a5739", "#221816", "#7c2f45", _planner, CURLS),
    "quarantine": Sitter("#2c7a5c", "shield-check", "#dfae86", "#4b2f20", "#efc93d", _specialist),
}
