"""The map under the owner's pointer."""

from collections.abc import Collection, Mapping
from math import dist
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.box import MOVE, Atlas, Stroke
from boardgames_qt.tabletop.drawing import Drawing, Easel
from boardgames_qt.tabletop.keyboard import ARROWS
from boardgames_qt.tabletop.paint import draw, moved, stroke
from boardgames_qt.tabletop.shapes import Point

NUDGE = 5


class Canvas(QWidget):
    picked = Signal(bool)
    """With whether the stroke drew what is now selected."""
    deleted = Signal()

    def __init__(self, bench: Bench, atlas: Atlas[Any]) -> None:
        super().__init__()
        self._bench, self._atlas, self._easel = bench, atlas, Easel()
        self.number, self.tool, self.chosen = 0, MOVE, ""
        self.faulty: Collection[str] = ()
        self.drawing = self._still = Drawing((1, 1), None, ())
        self.ways: Mapping[str, Way] = {}
        self._points: list[Point] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def refresh(self) -> None:
        sheet = self._bench.sheet(self.number)
        self.drawing = self._still = self._atlas.draw(sheet)
        self.ways = self._atlas.ways(sheet)
        self.chosen = self.chosen if self.chosen in self.ways else ""
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as p:
            p.setClipRect(self.drawing.lens(self).mapRect(QRectF(0, 0, *self.drawing.size)))
            self._easel.paint(p, self, self.drawing)
            p.setTransform(self.drawing.lens(self))
            for piece in self.drawing.pieces:
                if piece.key and (piece.key == self.chosen or piece.key in self.faulty):
                    with moved(p, piece.x, piece.y, piece.scale, piece.angle):
                        draw(
                            p, piece.look.outline(), None, theme.ACCENT if piece.key == self.chosen else theme.COSTLY, 5
                        )
            if self.tool.draws_line and self._points:
                stroke(p, theme.ACCENT, 4, self._points[0], self._points[-1])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._points = [self._on_board(event)] if event.button() == Qt.MouseButton.LeftButton else []

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, slack = self._on_board(event), QApplication.startDragDistance() / 2 / self.drawing.lens(self).m11()
        if self._points[1:] or (self._points and dist(point, self._points[0]) > slack):
            self._points.append(point)
            pack = self._bench.draft.read(self._bench.draft.tried(self._alter))
            self.drawing = self._atlas.draw(self._bench.sheet(self.number, pack))._replace(
                backdrop=self._still.backdrop
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._points:
            self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        piece = next((each for each in self.drawing.pieces if each.key == self.chosen), None)
        if event.key() == Qt.Key.Key_Escape and self._points:
            self._points = []
            self.refresh()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit()
        elif piece and self.tool.id == MOVE.id and (step := ARROWS.get(event.key())):
            self._points = [(piece.x, piece.y), (piece.x + NUDGE * step[0], piece.y + NUDGE * step[1])]
            self._finish()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        begun_on = self._key_at(self._points[0])
        self._bench.change(self._bench.place, self._alter)
        self._points = []
        self.refresh()
        self.picked.emit(self.tool.id != MOVE.id and self.chosen not in ("", begun_on))

    def _alter(self, data: Data) -> None:
        points = tuple(self._points)
        made = Stroke(self.tool.id, points, self._key_at(points[0]), self._key_at(points[-1]))
        self.chosen = self._atlas.stroke(self._bench.sheet(self.number), made, data)

    def _on_board(self, event: QMouseEvent) -> Point:
        point = self.drawing.lens(self).inverted()[0].map(event.position())
        return point.x(), point.y()

    def _key_at(self, point: Point) -> str:
        pieces = sorted(self._still.pieces, key=lambda piece: piece.z)[::-1]
        return next((each.part_of or each.key for each in pieces if each.key and _is_on(each, point)), "")


def _is_on(piece: Piece, point: Point) -> bool:
    own = QTransform().translate(piece.x, piece.y).rotate(piece.angle).scale(piece.scale, piece.scale)
    return piece.look.outline().contains(own.inverted()[0].map(QPointF(*point)))
