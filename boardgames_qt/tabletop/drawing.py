"""A still picture made of a board's pieces, for the table aid and My box."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import SMOOTH, moved
from boardgames_qt.tabletop.sprites import picture


class Drawing(NamedTuple):
    size: tuple[float, float]
    backdrop: Backdrop | None
    pieces: Sequence[Piece]

    def lens(self, widget: QWidget) -> QTransform:
        """As large as fits, at the top, where it stays when room is taken from below."""
        (across, down), width, height = self.size, widget.width(), widget.height()
        scale = min(width / across, height / down)
        return QTransform(scale, 0, 0, scale, (width - across * scale) / 2, 0)


class Easel:
    """Paints drawings on a widget, and keeps the picture of the last backdrop."""

    def __init__(self) -> None:
        self._ground: tuple[object, QPixmap] = None, QPixmap()

    def paint(self, p: QPainter, widget: QWidget, drawing: Drawing) -> None:
        lens, ratio = drawing.lens(widget), widget.devicePixelRatioF()
        p.setRenderHints(SMOOTH)
        p.drawPixmap(0, 0, self._backdrop(widget, drawing.backdrop, lens, ratio))
        for piece in sorted(drawing.pieces, key=lambda piece: piece.z):
            sprite, at = picture(piece.look, lens.m11() * piece.scale, ratio), lens.map(QPointF(piece.x, piece.y))
            with moved(p, round(at.x()), round(at.y()), angle=piece.angle):
                p.setOpacity(piece.opacity)
                p.drawPixmap(QPointF(-sprite.width(), -sprite.height()) / (2 * ratio), sprite)

    def _backdrop(self, widget: QWidget, backdrop: Backdrop | None, lens: QTransform, ratio: float) -> QPixmap:
        if self._ground[0] != (backdrop, lens, ratio):
            pixmap = QPixmap(widget.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            if backdrop:
                with QPainter(pixmap) as p:
                    p.setRenderHints(SMOOTH)
                    p.setTransform(lens)
                    backdrop.paint(p, lens.inverted()[0].mapRect(widget.rect().toRectF()))
            self._ground = (backdrop, lens, ratio), pixmap
        return self._ground[1]
