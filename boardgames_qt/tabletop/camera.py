"""From the board's and the table's coordinates to the screen's."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.layout import SIDE

MAX_ZOOM = 3.5


@dataclass
class Camera:
    """The whole table always fits the viewport. Only the board zooms and pans, within the area above the tray."""

    board: tuple[float, float]
    tray: float
    viewport: tuple[float, float] = (1600, 790)
    zoom: float = 1
    pan: tuple[float, float] = (0, 0)
    """How far the middle of the area is from the middle of the board, in board coordinates."""
    dock: float = 0
    """The side column's pixels, when a screen widens it to hold something of its own."""

    @property
    def unit(self) -> float:
        """Pixels for one unit of a fixed piece."""
        width, height = self.viewport
        across = max(1, width - self.dock) / self.board[0] if self.dock else width / (self.board[0] + SIDE)
        return min(across, height / (self.board[1] + self.tray))

    @property
    def side(self) -> float:
        return self.dock / self.unit or SIDE

    @property
    def room(self) -> tuple[float, float]:
        """The table's width and height, without the side column."""
        return self.viewport[0] / self.unit - self.side, self.viewport[1] / self.unit

    @property
    def area(self) -> QRectF:
        """The pixels that show the board."""
        return QRectF(0, 0, self.viewport[0] - self.side * self.unit, self.viewport[1] - self.tray * self.unit)

    def lens(self, *, fixed: bool = False) -> QTransform:
        if fixed:
            return QTransform.fromScale(self.unit, self.unit)
        scale, middle = self.unit * self.zoom, self.area.center()
        x, y = self.board[0] / 2 + self.pan[0], self.board[1] / 2 + self.pan[1]
        return QTransform(scale, 0, 0, scale, middle.x() - x * scale, middle.y() - y * scale)

    def frame(self, piece: Piece) -> QTransform:
        """From a piece's own coordinates to the screen's."""
        return (
            self.lens(fixed=piece.fixed).translate(piece.x, piece.y).rotate(piece.angle).scale(piece.scale, piece.scale)
        )

    def zoom_at(self, point: QPointF, factor: float) -> None:
        before = self.lens().inverted()[0].map(point)
        self.zoom = max(1.0, min(MAX_ZOOM, self.zoom * factor))
        self.drag(point - self.lens().map(before))

    def drag(self, pixels: QPointF) -> None:
        """Slide the board, but show nothing that the whole view does not."""
        scale, slack = self.unit * self.zoom, (1 - 1 / self.zoom) / (2 * self.unit)
        reach_x, reach_y = self.area.width() * slack, self.area.height() * slack
        self.pan = (
            max(-reach_x, min(reach_x, self.pan[0] - pixels.x() / scale)),
            max(-reach_y, min(reach_y, self.pan[1] - pixels.y() / scale)),
        )

    def fit(self) -> None:
        self.zoom, self.pan = 1, (0, 0)
