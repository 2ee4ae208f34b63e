"""The shapes that all art is made from, and the marks that go with colours."""

from collections.abc import Iterable
from math import cos, inf, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

Point = tuple[float, float]
MARKS = ("circle", "triangle", "square", "diamond", "star", "hexagon")


def row(count: int, middle: float, pitch: float, room: float = inf) -> list[float]:
    """Evenly spaced places about a middle, closer together if they need more than the room."""
    pitch = min(pitch, room / max(1, count))
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def box(width: float, height: float, x: float = 0, y: float = 0) -> QRectF:
    """The rectangle of this size centred on a point."""
    return QRectF(x - width / 2, y - height / 2, width, height)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def circle(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    return oval(radius, radius, x, y)


def oval(across: float, down: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, down)
    return path


def polygon(points: Iterable[Point], *, closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    if closed:
        path.closeSubpath()
    return path


def curve(start: Point, *segments: tuple[float, float, float, float, float, float]) -> QPainterPath:
    """Cubic segments, each as its two control points and its end."""
    path = QPainterPath()
    path.moveTo(*start)
    for segment in segments:
        path.cubicTo(*segment)
    return path


def blob(*points: Point) -> QPainterPath:
    """A smooth closed shape that is pulled towards each of the points."""
    path = QPainterPath()
    path.moveTo((points[-1][0] + points[0][0]) / 2, (points[-1][1] + points[0][1]) / 2)
    for (x, y), (next_x, next_y) in zip(points, (*points[1:], points[0]), strict=True):
        path.quadTo(x, y, (x + next_x) / 2, (y + next_y) / 2)
    return path


def mark(shape: str, radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    """One of MARKS: the shape that goes with a colour, so that colour is never the only cue."""
    if shape == "circle":
        return circle(radius * 0.85, x, y)
    corners, turn, reach = {
        "triangle": (3, 0, 1.2),
        "square": (4, 0.5, 1.1),
        "diamond": (4, 0, 1.15),
        "star": (10, 0, 1.3),
        "hexagon": (6, 0, 1),
    }[shape]
    angles = [2 * pi * (corner + turn) / corners for corner in range(corners)]
    radii = [radius * reach * (0.45 if shape == "star" and corner % 2 else 1) for corner in range(corners)]
    return polygon((x + r * sin(a), y - r * cos(a)) for a, r in zip(angles, radii, strict=True))


def seat_mark(seat: int, radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    """The shape that goes with a seat's colour."""
    return mark(MARKS[seat], radius, x, y)
