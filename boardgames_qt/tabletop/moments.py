"""A big moment as a value: props that pass over the table, and its sound. `performer.py` plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Message
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Chip, Disc, Look
from boardgames_qt.tabletop.paint import draw
from boardgames_qt.tabletop.shapes import circle, mark
from boardgames_qt.tabletop.theme import tint

MIDDLE, BOARD = "@middle", "@board"
"""In place of a piece's key: the middle of the board as it is seen, and the origin of the board's coordinates."""
NEWS_MS = 1500


class Pose(NamedTuple):
    at: float
    """From 0 to 1 over the moment."""
    on: str = MIDDLE
    """The piece that `x` and `y` are measured from. If it is not on the table, the middle."""
    x: float = 0
    y: float = 0
    scale: float = 1
    opacity: float = 1
    angle: float = 0
    turn: float = 1
    """How much of its width shows, as a card turns over."""


class Prop(NamedTuple):
    """It appears at its first pose, eases from each to the next, and keeps the last. Later props lie on top."""

    look: Look
    poses: Sequence[Pose]


class Moment(NamedTuple):
    props: Sequence[Prop] = ()
    sound: str = ""
    """In place of the event's usual one."""
    milliseconds: int = NEWS_MS
    """At normal speed."""
    dim: float = 0
    """How far the board darkens behind the props."""
    still: float = 0.7
    """The instant that stands for it all when motion is reduced."""
    waits: Message | None = None
    """A button that people press to go on. Until then the props keep their last poses."""
    runs_on: bool = False
    """Whether the next moment carries on from it, so that it does not fade."""
    origins: Mapping[str, str] = MappingProxyType({})
    """By the key of a piece that appears now, the piece that it flies from instead of its usual one."""


@dataclass(frozen=True)
class Wave(Disc):
    colour: str

    size = (120, 120)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(56), tint(self.colour, 0.14), self.colour, 4)


@dataclass(frozen=True)
class Spark(Disc):
    colour: str

    size = (14, 14)

    def paint(self, p: QPainter) -> None:
        draw(p, mark("diamond", 6), self.colour)


def shown(look: Look, at: float = 0, on: str = MIDDLE, x: float = 0, y: float = 0, scale: float = 1) -> Prop:
    """It swells into place, and stays."""
    return Prop(look, (Pose(at, on, x, y, scale * 0.8, 0), Pose(at + 0.08, on, x, y, scale)))


def banner(words: str, icon: str, colour: str, y: float, at: float = 0) -> Prop:
    """`y` is from the middle of the board."""
    return shown(Chip(words, theme.NIGHT, colour, icon=icon, rim=colour, points=26, widest=1000), at, y=y)


def turned_over(back: Look, face: Look, start: Pose, end: Pose, *then: Pose) -> list[Prop]:
    """A card that leaves `start` face down and reaches `end` face up."""
    edge = end._replace(at=end.at - (end.at - start.at) * 0.25, turn=0)
    arrived = end._replace(at=(start.at + end.at) / 2)
    return [Prop(back, (start, arrived, edge)), Prop(face, (edge, end, *then))]


def waves(on: str, colour: str, start: float = 0, end: float = 0.8, reach: float = 1.6) -> list[Prop]:
    """Three rings that spread from a piece."""
    lag = (end - start) * 0.18
    return [
        Prop(Wave(colour), (Pose(start + lag * n, on, scale=0.15), Pose(end - lag * (2 - n), on, 0, 0, reach, 0)))
        for n in range(3)
    ]


def scattered(
    look: Look, on: str, start: float = 0, end: float = 0.7, reach: float = 150, count: int = 14
) -> list[Prop]:
    """Copies that burst from a piece and fade: sparks, coins, dust."""
    rng, props = Random(count), []
    for number in range(count):
        way, far = tau * (number + rng.random()) / count, reach * rng.uniform(0.55, 1)
        out = Pose(start + (end - start) * 0.6, on, far * cos(way), far * sin(way), angle=rng.uniform(-90, 90))
        props.append(Prop(look, (Pose(start, on, scale=0.4), out, out._replace(at=end, y=out.y + 14, opacity=0))))
    return props


def between(poses: Sequence[Pose], at: float) -> tuple[int, int, float] | None:
    """The poses before and after an instant, and how far it has eased from one to the other. None before the first.

    >>> poses = Pose(0.25), Pose(0.75)
    >>> between(poses, 0), between(poses, 0.5), between(poses, 0.9)
    (None, (0, 1, 0.5), (1, 1, 0))
    """
    if at < poses[0].at:
        return None
    for index, (earlier, later) in enumerate(pairwise(poses)):
        if at < later.at:
            share = (at - earlier.at) / (later.at - earlier.at)
            return index, index + 1, share * share * (3 - 2 * share)
    return len(poses) - 1, len(poses) - 1, 0
