"""Painting shapes, and the rest that all art needs: text that fits, icons, soft shadows and shading."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from math import ceil
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QByteArray, QRectF, Qt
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
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.phrases import has_japanese, in_lines
from boardgames_qt.tabletop.shapes import Point, box, circle, polygon
from boardgames_qt.tabletop.theme import font, tint

Fill = str | QColor | QBrush | QLinearGradient | QRadialGradient | None

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
CENTRE = Qt.AlignmentFlag.AlignCenter
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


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


@contextmanager
def clipped(p: QPainter, path: QPainterPath) -> Iterator[None]:
    """Paint only inside a shape. Its edge is not smoothed."""
    with moved(p):
        p.setClipPath(path, Qt.ClipOperation.IntersectClip)
        yield


def seed(name: str) -> int:
    """A number that is the same in every run, from which a component gets looks of its own."""
    return crc32(name.encode())


def pen(colour: str | QColor, width: float = 1) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw(p: QPainter, path: QPainterPath, fill: Fill, line: str | QColor | None = None, width: float = 1) -> None:
    p.setBrush(Qt.BrushStyle.NoBrush if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    p.setPen(Qt.PenStyle.NoPen if line is None else pen(line, width))
    p.drawPath(path)


def stroke(p: QPainter, colour: str | QColor, width: float, *points: Point) -> None:
    draw(p, polygon(points, closed=False), None, colour, width)


def gradient(start: Point, end: Point, *colours: str | QColor) -> QLinearGradient:
    made = QLinearGradient(*start, *end)
    for index, colour in enumerate(colours):
        made.setColorAt(index / (len(colours) - 1), QColor(colour))
    return made


def downward(rect: QRectF, *colours: str | QColor) -> QLinearGradient:
    return gradient((0, rect.top()), (0, rect.bottom()), *colours)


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


class Wrapped(NamedTuple):
    words: str
    size: int
    flags: int = 0
    squeeze: float = 1


@lru_cache(maxsize=1024)
def wrapped(words: str, width: float, height: float, size: int, bold: bool = False) -> Wrapped:
    """The largest setting that fits. To keep its words whole, Japanese may be a little smaller or narrower."""

    def needed(way: Wrapped) -> QRectF:
        return QFontMetricsF(font(way.size, bold=bold)).boundingRect(QRectF(0, 0, width, height), way.flags, way.words)

    for smaller in range(size, min(size, max(6, round(size * 0.6))) - 1, -1):
        room = needed(plain := Wrapped(words, smaller, int(Qt.TextFlag.TextWordWrap)))
        if room.height() <= height and room.width() <= width + 0.5:
            break
    for smaller in range(plain.size, ceil(plain.size * 0.8) - 1, -1) if has_japanese(words) else ():
        for fine, narrowest in ((False, 0.99), (True, 0.75)):
            lines = in_lines(words, width, partial(text_width, size=smaller, bold=bold), fine=fine)
            room = needed(Wrapped(lines, smaller))
            if room.height() <= height and room.width() * narrowest <= width:
                return Wrapped(lines, smaller, squeeze=min(1, width / room.width()))
    return plain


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
        way = wrapped(words, rect.width(), rect.height(), round(size), bold)
        p.setFont(font(way.size, bold=bold))
        with moved(p, rect.center().x(), rect.center().y()):
            p.scale(way.squeeze, 1)
            p.drawText(box(rect.width() / way.squeeze, rect.height()), int(align) | way.flags, way.words)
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


@lru_cache(maxsize=1024)
def _letters(words: str, size: float) -> QPainterPath:
    """Qt's outlines differ slightly with what the font last drew, so the first are kept."""
    path = QPainterPath()
    path.addText(-text_width(words, size, True) / 2, round(size) * 0.38, font(size, bold=True), words)
    return path


def outlined_text(p: QPainter, words: str, size: float, colour: str = theme.TEXT, rim: str = theme.NIGHT) -> None:
    """Bold text centred on the origin that reads over any picture."""
    path = _letters(words, size)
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
