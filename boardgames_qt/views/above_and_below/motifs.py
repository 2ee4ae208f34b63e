"""The vocabulary of the encounters' pictures, which motifs.toml and scenes.toml hold beside the pack."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter, QPainterPath

from boardgames_qt.core.packs import parse_toml
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.paint import draw, glow, moved, stroke
from boardgames_qt.tabletop.shapes import Point, blob, box, oval, polygon, rounded
from boardgames_qt.views.above_and_below.glyphs import glyph, solid

GIVEN = "$"
"""In place of a colour: the one that the motif was given."""


class Mark(NamedTuple):
    """A shape, a glyph or another motif."""

    name: str
    numbers: tuple[float, ...]
    colour: str


def _mark(written: str) -> Mark:
    name, *words = written.split()
    colour = words.pop() if words and words[-1][0] in (GIVEN, "#") else ""
    return Mark(name, tuple(map(float, words)), colour)


@cache
def drawings(file: str) -> Mapping[str, tuple[Mark, ...]]:
    written = parse_toml((RESOURCES / "games" / "above_and_below" / f"{file}.toml").read_text("utf-8"))
    return {name: tuple(map(_mark, re.split("[;\n]", marks))) for name, marks in written.items()}


def paint_marks(p: QPainter, marks: tuple[Mark, ...], given: str = "") -> None:
    for name, numbers, own in marks:
        colour = given if own == GIVEN else own
        match name, numbers:
            case "oval" | "box" | "poly" | "blob", _:
                solid(p, _shape(name, numbers), colour, 0.7)
            case "wash", _:
                draw(p, _shape("poly", numbers), QColor(colour))
            case "ring", _:
                draw(p, _shape("oval", numbers), None, colour, 1.4)
            case "line", _:
                stroke(p, colour, numbers[0], *_points(numbers[1:]))
            case "glow", (x, y, radius):
                glow(p, colour, radius, 0.55, x, -y)
            case _, (x, y, size) if name.startswith("@"):
                glyph(p, name[1:], size, x, -y)
            case _:
                _place(p, name, colour, *numbers)


def _place(p: QPainter, name: str, colour: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> None:
    """A scale below 0 turns it to face right."""
    with moved(p, x, -y, angle=angle):
        p.scale(scale, abs(scale))
        paint_marks(p, drawings("motifs")[name], colour)


def _points(numbers: tuple[float, ...]) -> list[Point]:
    return [(x, -y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


@cache
def _shape(name: str, numbers: tuple[float, ...]) -> QPainterPath:
    if name in ("poly", "blob"):
        return polygon(_points(numbers)) if name == "poly" else blob(*_points(numbers))
    x, y, across, down = numbers
    return oval(across, down, x, -y) if name == "oval" else rounded(box(across, down, x, -y), 1.5)
