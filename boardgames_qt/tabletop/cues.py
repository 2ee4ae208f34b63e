"""Passing marks over the pieces: rings, the piece in the hand, a route, a price tag."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.paint import pen
from boardgames_qt.tabletop.shapes import Point, polygon
from boardgames_qt.tabletop.sprites import Sprite, snapped
from boardgames_qt.tabletop.stage import FIXED_Z, FLYING_Z, Stage, depth
from boardgames_qt.tabletop.theme import tint

TOP_Z = FLYING_Z + 100


class Mark(NamedTuple):
    """One step of a line, by the keys of what it lifts and where that goes."""

    number: int
    pieces: Sequence[str]
    targets: Sequence[str]


class Cues:
    """A group of marks that come and go together."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.items: list[QGraphicsItem] = []

    def clear(self) -> None:
        for item in self.items:
            self._stage.removeItem(item)
        self.items.clear()

    def ring(self, key: str, colour: str, *, strong: bool = False, dashed: bool = False) -> None:
        stage = self._stage
        if key not in stage.pieces:
            return
        shape = stage.shape(key)
        bounds, gap = shape.boundingRect(), (9 if strong else 7) * stage.camera.unit
        middle = bounds.center()
        grow = QTransform.fromScale(1 + gap / bounds.width(), 1 + gap / bounds.height())
        item = QGraphicsPathItem(grow.map(shape.translated(-middle)))
        item.setPos(middle)
        line = pen(colour, (3.2 if strong else 2) * stage.camera.unit)
        if dashed:
            line.setDashPattern([1.5, 2.2])
        item.setPen(line)
        item.setBrush(tint(colour, 0.2 if strong else 0.08))
        self._add(item, depth(stage.pieces[key]) + 0.01)

    def outline(self, key: str, colour: str) -> None:
        """A bright line with a dark edge, which shows on any background and leaves the piece's colours alone."""
        for shade, width in ((theme.NIGHT, 6.5), (colour, 3.2)):
            self.ring(key, shade, strong=True)
            item = self.items[-1]
            assert isinstance(item, QGraphicsPathItem)
            item.setPen(pen(shade, width * self._stage.camera.unit))
            item.setBrush(Qt.BrushStyle.NoBrush)

    def trail(self, lines: Sequence[Sequence[Point]], colour: str) -> None:
        path = QPainterPath()
        for line in lines:
            path.addPath(polygon(line, closed=False))
        item = QGraphicsPathItem(self._stage.camera.lens().map(path))
        dashes = pen(colour, 3.5 * self._stage.camera.unit)
        dashes.setStyle(Qt.PenStyle.DotLine)
        item.setPen(dashes)
        self._add(item, -0.5)

    def arrow(self, start: QPointF, end: QPointF, colour: str) -> None:
        """Between two points on the screen."""
        shaft, unit = QLineF(start, end), self._stage.camera.unit
        barbs = [QLineF.fromPolar(18 * unit, shaft.angle() + turn).translated(end).p2() for turn in (155, -155)]
        path = QPainterPath(start)
        for point in (end, barbs[0], end, barbs[1]):
            path.lineTo(point)
        for shade, width in ((tint(theme.NIGHT, 0.7), 7), (tint(colour), 4)):
            item = QGraphicsPathItem(path)
            item.setPen(pen(shade, width * unit))
            self._add(item, TOP_Z)

    def piece(self, piece: Piece) -> Sprite:
        frame = self._stage.camera.frame(piece._replace(angle=0))
        sprite = self.look(piece.look, frame.map(QPointF()), frame.m11(), FIXED_Z * piece.fixed + FIXED_Z * 0.8)
        sprite.setRotation(piece.angle)
        sprite.setOpacity(piece.opacity)
        return sprite

    def look(self, look: Look, at: QPointF, scale: float, z: float = TOP_Z) -> Sprite:
        sprite = Sprite()
        sprite.wear(look, scale, self._stage.ratio)
        sprite.setPos(snapped(at, self._stage.ratio))
        self._add(sprite, z)
        return sprite

    def badges(self, texts: Mapping[str, str], colour: str, text_scale: float) -> None:
        """At the top of each piece, or to the right of any badge that is already there."""
        scale, taken = max(self._stage.camera.unit, 0.8) * text_scale, list[QRectF]()
        for key, text in texts.items():
            chip = Chip(text, colour, theme.INK, points=15, rim=theme.NIGHT)
            bounds = self._stage.shape(key).boundingRect()
            place = QRectF(0, 0, chip.size[0] * scale, chip.size[1] * scale)
            place.moveCenter(QPointF(bounds.center().x(), max(12, bounds.top())))
            while other := next(filter(place.intersects, taken), None):
                place.moveLeft(other.right() + 1)
            taken.append(place)
            self.look(chip, place.center(), scale, TOP_Z + 1)

    def tag(self, lines: Sequence[str], colour: str, beside: QRectF, text_scale: float) -> None:
        """Lines of text under a place, or over it near the bottom, kept on the screen."""
        camera = self._stage.camera
        scale = max(camera.unit, 0.9) * text_scale
        chips = [Chip(line, theme.NIGHT, colour, rim=colour, points=15, widest=760) for line in lines]
        pitch = 29 * scale
        top = beside.bottom() + 30 * scale
        if top + pitch * len(chips) > camera.viewport[1]:
            top = beside.top() - 20 * scale - pitch * len(chips)
        for index, chip in enumerate(chips):
            half = chip.size[0] * scale / 2 + 4
            x = max(half, min(camera.area.width() - half, beside.center().x()))
            self.look(chip, QPointF(x, top + pitch * (index + 0.5)), scale, TOP_Z + 1)

    def _add(self, item: QGraphicsItem, z: float) -> None:
        item.setZValue(z)
        self._stage.addItem(item)
        self.items.append(item)
