"""Strokes that all art is made from: text that fits, icons, soft shadows, shading and colour marks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QIcon,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.theme import font, tint

Point = tuple[float, float]
Fill = str | QColor | QBrush | QLinearGradient | QRadialGradient | None

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
MARKS = ("circle", "triangle", "square", "diamond", "star", "hexagon")


@contextmanager
def moved(p: QPainter, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> Iterator[None]:
    """Paint with the origin elsewhere, and leave the painter as it was."""
    p.save()
    p.translate(x, y)
    p.rotate(angle)
    p.scale(scale, scale)
    try:
        yield
    finally:
        p.restore()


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


def pen(colour: str | QColor, width: float = 1) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw(p: QPainter, path: QPainterPath, fill: Fill, line: str | QColor | None = None, width: float = 1) -> None:
    p.setBrush(Qt.BrushStyle.NoBrush if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    p.setPen(Qt.PenStyle.NoPen if line is None else pen(line, width))
    p.drawPath(path)


def gradient(start: Point, end: Point, *colours: str | QColor) -> QLinearGradient:
    made = QLinearGradient(*start, *end)
    for index, colour in enumerate(colours):
        made.setColorAt(index / (len(colours) - 1), QColor(colour))
    return made


def lit(colour: str, rect: QRectF) -> QLinearGradient:
    """The colour as lit from the upper left."""
    corners = (rect.left(), rect.top()), (rect.right(), rect.bottom())
    return gradient(*corners, tint(colour, light=135), colour, tint(colour, light=62))


def glow(p: QPainter, colour: str, radius: float, alpha: float, x: float = 0, y: float = 0) -> None:
    light = QRadialGradient(x, y, radius)
    for stop, strength in ((0, 1), (0.5, 0.45), (1, 0)):
        light.setColorAt(stop, tint(colour, alpha * strength))
    draw(p, circle(radius, x, y), light)


def shadow(p: QPainter, path: QPainterPath, depth: float = 2) -> None:
    """A soft shadow under a shape. It reaches at most 2.5 times `depth` beyond it."""
    with moved(p, depth * 0.4, depth):
        for spread in (3, 2, 1):
            draw(p, path, tint("black", 0.1), tint("black", 0.08), spread * depth)


@lru_cache(maxsize=4096)
def text_width(words: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(100, bold=bold)).horizontalAdvance(words) * round(size) / 100


def text(
    p: QPainter,
    rect: QRectF,
    words: str,
    size: float,
    colour: str | QColor = theme.TEXT,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
    wrap: bool = False,
) -> None:
    """Plain text that stays inside `rect`: it wraps or is condensed, then gets smaller, and only then is cut short."""
    p.setPen(QColor(colour))
    if wrap:
        flags = int(align) | int(Qt.TextFlag.TextWordWrap)
        for smaller in range(round(size), max(6, round(size * 0.6)) - 1, -1):
            p.setFont(font(smaller, bold=bold))
            needed = QFontMetricsF(p.font()).boundingRect(rect, flags, words)
            if needed.height() <= rect.height() and needed.width() <= rect.width() + 0.5:
                break
        p.drawText(rect, flags, words)
        return
    fit = min(1.0, rect.width() / (text_width(words, size, bold) + 1))
    p.setFont(font(size * max(0.75, min(1.0, fit / 0.8)), bold=bold))
    metrics = QFontMetricsF(p.font())
    squeeze = max(0.7, min(1.0, rect.width() / (metrics.horizontalAdvance(words) + 1)))
    room = box(rect.width() / squeeze, rect.height())
    with moved(p, rect.center().x(), rect.center().y()):
        p.scale(squeeze, 1)
        flags = int(align) | int(Qt.TextFlag.TextSingleLine) | int(Qt.TextFlag.TextDontClip)
        p.drawText(room, flags, metrics.elidedText(words, Qt.TextElideMode.ElideRight, room.width() + 1))


def outlined_text(p: QPainter, words: str, size: float, colour: str = theme.TEXT, rim: str = theme.NIGHT) -> None:
    """Bold text centred on the origin that reads over any picture."""
    path = QPainterPath()
    path.addText(-text_width(words, size, True) / 2, round(size) * 0.38, font(size, bold=True), words)
    draw(p, path, None, tint(rim, 0.85), size / 4)
    draw(p, path, colour)


@cache
def _svg(name: str, colour: str) -> QSvgRenderer:
    source = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8")
    return QSvgRenderer(QByteArray(source.replace("currentColor", colour).encode()))


def icon(p: QPainter, name: str, size: float, colour: str = theme.TEXT, x: float = 0, y: float = 0) -> None:
    """One of resources/icons, centred on a point."""
    _svg(name, colour).render(p, box(size, size, x, y))


@cache
def qicon(name: str, colour: str = theme.TEXT, room: int = 0) -> QIcon:
    """The icon, 64 units square, with `room` more units empty on its right."""
    made = QIcon()
    for mode, shade in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, theme.LINE)):
        pixmap = QPixmap(64 + room, 64)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as p:
            icon(p, name, 64, shade, 32, 32)
        made.addPixmap(pixmap, mode)
    return made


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
