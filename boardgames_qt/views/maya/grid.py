"""Where spaces and the owner's photograph lie before the map is scaled. The board and My box both go by it."""

from collections.abc import Iterable
from math import dist, floor

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.maya.art import ACROSS, RADIUS

Cell = tuple[int, int]
"""A column and a row of the pack's picture."""
COLUMN, ROW = ACROSS / 2, RADIUS * 1.5
USUAL = ((0, 0), (28, 14))
"""The corners of the room that a map with no spaces is given."""


def centre_of(cell: Cell) -> Point:
    return cell[0] * COLUMN, cell[1] * ROW


def cell_at(point: Point, parity: int) -> Cell:
    """The nearest of those whose column and row add up to this parity."""
    left, top = floor(point[0] / COLUMN), floor(point[1] / ROW)
    near = ((column, row) for row in (top, top + 1) for column in (left, left + 1) if (column + row) % 2 == parity)
    return min(near, key=lambda cell: dist(centre_of(cell), point))


def extent(cells: Iterable[Cell]) -> QRectF:
    xs, ys = zip(*map(centre_of, list(cells) or USUAL), strict=True)
    return QRectF(QPointF(min(xs) - COLUMN, min(ys) - RADIUS), QPointF(max(xs) + COLUMN, max(ys) + RADIUS))


def frame_of(pack: MayaPack) -> QRectF:
    """What the photograph is stretched over."""
    first, last = pack.map.frame
    frame = QRectF(QPointF(first.x, first.y), QPointF(last.x, last.y))
    return frame if frame.isValid() else extent(spot[:2] for spot in pack.spots)
