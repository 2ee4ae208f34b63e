"""Finding the place for a note that hides least and is near what it is about."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import hypot

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

CELL = 8
"""The grain of the search, in pixels."""
SUBJECT, IN_PLAY, ASIDE, SCENERY = 100_000, 300, 5, 1
"""What it costs to cover a cell: of the note's subject, of what can be picked up or where the subject can go, of where
something else can go, and of any other piece."""
PER_PIXEL = 1.2
"""What it costs to be a pixel further away."""
ODD_SHAPE = 150
"""What it costs to take any shape but the first."""


def best_place(room: QSize, shapes: Sequence[QSize], costs: Iterable[tuple[QRectF, int]], near: QRectF) -> QRect:
    """The cheapest rectangle in the room that has one of these shapes."""
    across, down = room.width() // CELL, room.height() // CELL
    sums = _running_sums(across, down, costs)
    left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
    best, least = QRect(CELL, CELL, shapes[0].width(), shapes[0].height()), float("inf")
    for shape in shapes:
        odd = ODD_SHAPE * (shape != shapes[0])
        wide, high = -(-shape.width() // CELL), -(-shape.height() // CELL)
        for y in range(1, down - high + 1):
            above, below = sums[y], sums[y + high]
            dy = _apart(y * CELL, (y + high) * CELL, top, bottom)
            for x in range(1, across - wide + 1):
                cost: float = odd + below[x + wide] - below[x] - above[x + wide] + above[x]
                if cost < least:
                    cost += PER_PIXEL * hypot(_apart(x * CELL, (x + wide) * CELL, left, right), dy)
                    if cost < least:
                        best, least = QRect(x * CELL, y * CELL, shape.width(), shape.height()), cost
    return best


def closest(rect: QRectF, point: QPointF) -> QPointF:
    """The point of the rectangle that is nearest to this one."""
    return QPointF(min(max(point.x(), rect.left()), rect.right()), min(max(point.y(), rect.top()), rect.bottom()))


def _apart(start: float, end: float, low: float, high: float) -> float:
    """The gap between two stretches of a line, and a little more for being off centre."""
    return max(0, low - end, start - high) + abs(start + end - low - high) / 16


def _running_sums(across: int, down: int, costs: Iterable[tuple[QRectF, int]]) -> list[list[int]]:
    """For each corner of the grid, the cost of all the cells above it and to its left."""
    cells = [[0] * across for _ in range(down)]
    for rect, cost in sorted(costs, key=lambda each: each[1]):
        left, right = max(0, int(rect.left() // CELL)), min(across, int(rect.right() // CELL) + 1)
        if left < right:
            for line in cells[max(0, int(rect.top() // CELL)) : max(0, int(rect.bottom() // CELL) + 1)]:
                line[left:right] = [cost] * (right - left)
    sums = [[0] * (across + 1)]
    for line in cells:
        sums.append([a + b for a, b in zip(sums[-1], accumulate(line, initial=0), strict=True)])
    return sums
