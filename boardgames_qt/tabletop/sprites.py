"""Looks as cached pictures, so that no Python runs when the scene is repainted."""

from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QGraphicsPixmapItem

from boardgames_qt.tabletop.looks import MARGIN, Look
from boardgames_qt.tabletop.paint import SMOOTH

CACHE_KB = 40_000


def picture(look: Look, scale: float, ratio: float = 1) -> QPixmap:
    """The look at this scale, for a screen with this pixel ratio, with its origin in the middle."""
    key = f"{type(look).__module__}.{look!r} {scale:.4f} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        width, height = (2 * ceil((side / 2 + MARGIN) * scale * ratio) for side in look.size)
        pixmap = QPixmap(width, height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as p:
            p.setRenderHints(SMOOTH)
            p.translate(width / 2, height / 2)
            p.scale(scale * ratio, scale * ratio)
            look.paint(p)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.setCacheLimit(CACHE_KB)
        QPixmapCache.insert(key, pixmap)
    return pixmap


class Sprite(QGraphicsPixmapItem):
    """A look on the screen. Its position is in pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._shown: tuple[Look, float, float] | None = None

    def wear(self, look: Look, scale: float, ratio: float, *, sharp: bool = True) -> None:
        """Show the look at this scale: painted afresh, or unless `sharp`, by stretching the picture it has."""
        if self._shown != (look, scale, ratio) and (sharp or self._shown is None or self._shown[0] != look):
            pixmap = picture(look, scale, ratio)
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / ratio / 2, -pixmap.height() / ratio / 2)
            self._shown = look, scale, ratio
        assert self._shown is not None
        self.setScale(scale / self._shown[1])


def snapped(point: QPointF, ratio: float) -> QPointF:
    """The nearest whole device pixel, where a picture is sharp."""
    return QPointF(round(point.x() * ratio) / ratio, round(point.y() * ratio) / ratio)
