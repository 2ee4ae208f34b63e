"""The scene: it compares the pieces it is given with those it shows, and animates the difference."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.camera import Camera
from boardgames_qt.tabletop.looks import Backdrop
from boardgames_qt.tabletop.paint import SMOOTH
from boardgames_qt.tabletop.sprites import Sprite, picture, snapped

KEY = 0
"""The slot of an item's data that holds its piece's key."""
FIXED_Z = 1000
FLYING_Z = 2000
MOST_BACKDROPS = 3


def depth(piece: Piece) -> float:
    return piece.z + FIXED_Z * piece.fixed


class _Flight(NamedTuple):
    sprite: Sprite
    start: QPointF
    end: QPointF
    opacity: tuple[float, float]


class Stage(QGraphicsScene):
    """Scene coordinates are the viewport's pixels."""

    arranged = Signal()
    """The pieces have new places on the screen."""

    def __init__(self, camera: Camera, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setBackgroundBrush(QColor(theme.TABLE))
        self.camera = camera
        self.ratio = 1.0
        self.pieces: dict[str, Piece] = {}
        self.sprites: dict[str, Sprite] = {}
        self._order: dict[str, int] = {}
        self._leaving: list[Sprite] = []
        self._flights: dict[str, _Flight] = {}
        self._dropped: dict[str, QPointF] = {}
        self._backdrop: Backdrop | None = None
        # The whole board, which a zoom stretches at once, under a sharp picture of the part in view.
        self._whole, self._detail = _Sheet(self, -1001), _Sheet(self, -1000)
        self._motion = QVariantAnimation(self)
        self._motion.setStartValue(0.0)
        self._motion.setEndValue(1.0)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self._fly)
        self._motion.finished.connect(self.land)

    def show(self, backdrop: Backdrop, pieces: Sequence[Piece], milliseconds: int = 0) -> None:
        before = {key: sprite.pos() for key, sprite in self.sprites.items()} if milliseconds else {}
        self.land()
        old, dropped = self.pieces, self._dropped
        self.pieces, self._dropped = {piece.key: piece for piece in pieces}, {}
        if len(self.pieces) < len(pieces):
            keys = [piece.key for piece in pieces]
            raise ValueError(f"two pieces have the key {max(keys, key=keys.count)!r}")
        if backdrop != self._backdrop:
            self._backdrop = backdrop
            self._paint_backdrop()
        starts, restacked = before | dropped, self._restack()
        for key, piece in self.pieces.items():
            if key not in old:
                self.sprites[key] = Sprite()
                self.sprites[key].setData(KEY, key)
                self.addItem(self.sprites[key])
            if piece != old.get(key) or key in restacked:
                self._place(piece)
            if before:
                self._take_off(piece, old.get(key), before, starts)
        for key in old.keys() - self.pieces.keys():
            sprite = self.sprites.pop(key)
            self._leaving.append(sprite)
            if before:
                end = next((self.sprites[to].pos() for to in old[key].goes_to if to in self.pieces), starts[key])
                self._flights[key] = _Flight(sprite, starts[key], end, (sprite.opacity(), 0))
                if end != starts[key]:
                    sprite.setZValue(FLYING_Z)
        self._start(milliseconds)
        self.arranged.emit()

    def prepare(self, backdrop: Backdrop, pieces: Sequence[Piece]) -> Iterator[None]:
        """Paint what showing these would need, a picture at each step."""
        camera = self.camera
        self._whole.picture(backdrop, Camera(camera.board, camera.tray, camera.viewport), self.ratio)
        for piece in pieces:
            yield
            picture(piece.look, camera.lens(fixed=piece.fixed).m11() * piece.scale, self.ratio)

    def drop(self, key: str, point: QPointF) -> None:
        """Note where a piece was let go, so that whatever it causes starts from there."""
        self._dropped = {key: point}

    def send_back(self, key: str, point: QPointF, milliseconds: int) -> None:
        self.land()
        sprite = self.sprites[key]
        self._flights[key] = _Flight(sprite, point, sprite.pos(), (1, self.pieces[key].opacity))
        sprite.setZValue(FLYING_Z)
        self._start(milliseconds)

    def land(self) -> None:
        """Finish every movement now."""
        self._motion.stop()
        flights, self._flights = self._flights, {}
        for key in flights.keys() & self.pieces.keys():
            self._place(self.pieces[key])
        for sprite in self._leaving:
            self.removeItem(sprite)
        self._leaving.clear()

    def follow_camera(self, *, sharp: bool) -> None:
        """Place everything again after a zoom, a pan or a resize: quickly, or painted afresh."""
        self.land()
        for piece in self.pieces.values():
            self._place(piece, sharp=sharp)
        self._paint_backdrop(detail=sharp)
        self.arranged.emit()

    # Where things are

    def centre(self, key: str) -> QPointF:
        return self.camera.frame(self.pieces[key]).map(QPointF())

    def shape(self, key: str) -> QPainterPath:
        piece = self.pieces[key]
        return self.camera.frame(piece).map(piece.look.outline())

    def under(self, point: QPointF) -> list[str]:
        """The keys of the pieces at a point, uppermost first, as far down as the first solid one."""
        near = [key for item in self.items(point)[::-1] if (key := item.data(KEY)) in self.pieces]
        # A piece in flight counts as being where it will land.
        near += [key for key in self._flights if key in self.pieces and key not in near]
        found: list[str] = []
        for key in sorted(near, key=lambda key: depth(self.pieces[key]))[::-1]:
            if self.shape(key).contains(point):
                found += [each for each in (key, self.pieces[key].part_of) if each in self.pieces]
                if self.pieces[key].solid:
                    break
        return found

    def nearest(self, point: QPointF, keys: Iterable[str], reach: float) -> str | None:
        """Of these pieces, the one whose centre is closest to the point, if its edge is within reach."""
        touch = QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach)
        on_board = self.camera.area.contains(point)
        close = [
            key
            for key in keys
            if key in self.pieces
            and (on_board or self.pieces[key].fixed)
            and self.sprites[key].sceneBoundingRect().intersects(touch)
            and self.shape(key).intersects(touch)
        ]
        return min(close, key=lambda key: (self.centre(key) - point).manhattanLength(), default=None)

    def _place(self, piece: Piece, *, sharp: bool = True) -> None:
        sprite, lens = self.sprites[piece.key], self.camera.lens(fixed=piece.fixed)
        sprite.wear(piece.look, lens.m11() * piece.scale, self.ratio, sharp=sharp)
        sprite.setPos(snapped(lens.map(QPointF(piece.x, piece.y)), self.ratio))
        sprite.setRotation(piece.angle)
        sprite.setOpacity(piece.opacity)
        sprite.setZValue(depth(piece) + 1e-8 * self._order[piece.key])

    def _restack(self) -> set[str]:
        """At equal depths the later piece lies on top, whichever came first. Returns the few that this has raised."""
        old, self._order, highest = self._order, {}, dict[float, int]()
        for key, piece in self.pieces.items():
            self._order[key] = highest[piece.z] = max(old.get(key, 0), highest.get(piece.z, -1) + 1)
        return {key for key, _ in self._order.items() - old.items()}

    def _take_off(
        self, piece: Piece, was: Piece | None, before: dict[str, QPointF], starts: dict[str, QPointF]
    ) -> None:
        sprite = self.sprites[piece.key]
        end = sprite.pos()
        if was is None:
            start = next((starts[key] for key in piece.comes_from if key in starts), end)
        elif before[piece.key] != end:
            start = starts[piece.key]
        else:
            return
        self._flights[piece.key] = _Flight(sprite, start, end, (piece.opacity if start != end else 0, piece.opacity))
        if (start - end).manhattanLength() > 60 and piece.z >= 0:
            sprite.setZValue(FLYING_Z + depth(piece) / 100)

    def _start(self, milliseconds: int) -> None:
        if self._flights and milliseconds:
            self._fly(0)
            self._motion.setDuration(milliseconds)
            self._motion.start()
        else:
            self.land()

    def _fly(self, done: float) -> None:
        for sprite, start, end, (faint, solid) in self._flights.values():
            sprite.setPos(start + (end - start) * done)
            sprite.setOpacity(faint + (solid - faint) * (done if solid > faint else done**4))

    def _paint_backdrop(self, *, detail: bool = True) -> None:
        camera = self.camera
        if self._backdrop is not None:
            self._whole.hold(self._backdrop, Camera(camera.board, camera.tray, camera.viewport), self.ratio)
            if detail:
                self._detail.hold(self._backdrop if camera.zoom > 1 else None, camera, self.ratio)
            for sheet in (self._whole, self._detail):
                sheet.follow(camera.lens())


class _Sheet:
    """A picture of the backdrop as some camera saw it."""

    def __init__(self, stage: Stage, z: float) -> None:
        self._item = QGraphicsPixmapItem()
        self._item.setZValue(z)
        self._item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        stage.addItem(self._item)
        self._lens = QTransform()
        self._seen: object = None
        self._pictures: dict[Backdrop | None, QPixmap] = {}

    def hold(self, backdrop: Backdrop | None, camera: Camera, ratio: float) -> None:
        pixmap = self.picture(backdrop, camera, ratio)
        if pixmap.cacheKey() != self._item.pixmap().cacheKey():
            self._item.setPixmap(pixmap)

    def picture(self, backdrop: Backdrop | None, camera: Camera, ratio: float) -> QPixmap:
        """A board may have a few backdrops, such as day and night. They are kept for as long as the camera stays."""
        if (seen := (camera.lens(), camera.area, ratio)) != self._seen or len(self._pictures) > MOST_BACKDROPS:
            self._seen, self._lens, self._pictures = seen, camera.lens(), {None: QPixmap()}
        if backdrop is not None and backdrop not in self._pictures:
            area = camera.area.adjusted(0, 0, 2, 2)
            pixmap = self._pictures[backdrop] = QPixmap((area.size() * ratio).toSize())
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(QColor(theme.TABLE))
            with QPainter(pixmap) as p:
                p.setRenderHints(SMOOTH)
                p.setTransform(self._lens)
                backdrop.paint(p, self._lens.inverted()[0].mapRect(area))
        return self._pictures[backdrop]

    def follow(self, lens: QTransform) -> None:
        self._item.setTransform(QTransform() if lens == self._lens else self._lens.inverted()[0] * lens)
