"""What resting the pointer on a piece shows: a card enlarged, and whatever else the board has to add."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Board, Piece, Table
from boardgames_qt.tabletop.cues import TOP_Z, Cues
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, draw, shadow, text, text_width
from boardgames_qt.tabletop.shapes import box
from boardgames_qt.tabletop.stage import Stage

REST_MS = 280
NEAR = 260
LONGER_SIDE = 330
POINTS, PAD = 15, 10


@dataclass(frozen=True)
class CloseUp(Look):
    """A card, over what its tooltip says that the card does not."""

    card: Look
    lines: tuple[str, ...]

    corner = 16

    @property
    def _scale(self) -> float:
        return LONGER_SIDE / max(self.card.size)

    @property
    def _width(self) -> float:
        return max(self.card.size[0] * self._scale, 270 if self.lines else 0)

    def _height_of(self, line: str) -> float:
        run = text_width(line, POINTS)
        return (1 if run < self._width else ceil(run * 1.15 / self._width)) * POINTS * 1.3 + 5

    @property
    def size(self) -> tuple[float, float]:
        return self._width + 2 * PAD, self.card.size[1] * self._scale + sum(map(self._height_of, self.lines)) + 2 * PAD

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), theme.NIGHT, theme.LINE)
        height, top = self.card.size[1] * self._scale, self.rect.top() + PAD
        self.card.paint_at(p, 0, top + height / 2, self._scale)
        top += height + 5
        for line in self.lines:
            text(
                p,
                QRectF(-self._width / 2, top, self._width, self._height_of(line)),
                line,
                POINTS,
                align=LEFT,
                wrap=True,
            )
            top += self._height_of(line)


def card_of(piece: Piece) -> Look | None:
    return piece.close_up or (piece.look if piece.look.is_card else None)


def close_up(piece: Piece, table: Table[Any]) -> CloseUp | None:
    if (card := card_of(piece)) is None:
        return None
    lines = map(table.words.line, piece.tip)
    return CloseUp(card, tuple(line for line in lines if repr(line) not in repr(card)))


class Loupe(QObject):
    def __init__(self, stage: Stage, board: Board[Any]) -> None:
        super().__init__(stage)
        self._stage, self._board = stage, board
        self._cues = Cues(stage)
        self._table: Table[Any] | None = None
        self._under: Sequence[str] = ()
        self._card: str | None = None
        self.shown: CloseUp | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._enlarge)

    def card_among(self, under: Sequence[str]) -> str | None:
        """Unless something above it has a tooltip of its own."""
        for piece in (self._stage.pieces[key] for key in under):
            if card_of(piece):
                return piece.key
            if piece.tip:
                break
        return None

    def point(self, table: Table[Any] | None, under: Sequence[str], *, at_once: bool = False) -> None:
        """At these pieces, uppermost first. From one card to the next there is no wait."""
        if table is self._table and under == self._under:
            return
        browsing = self.shown is not None
        self.clear()
        self._table, self._under, self._card = table, under, self.card_among(under)
        for piece in self._board.pointed_at(table, under) if table and under else ():
            self._cues.piece(piece)
        if self._card and (browsing or at_once):
            self._enlarge()
        elif self._card:
            self._rest.start()

    def clear_of(self, point: QPointF) -> QPointF:
        """Where a tooltip for that point covers nothing that the board is showing round it."""
        shown = (item.sceneBoundingRect() for item in self._cues.items)
        near = [rect for rect in shown if (rect.center() - point).manhattanLength() < NEAR * self._stage.camera.unit]
        return QPointF(max((rect.right() for rect in near), default=point.x()), point.y())

    def clear(self) -> None:
        self._rest.stop()
        self._cues.clear()
        self._under, self._card, self.shown = (), None, None

    def _enlarge(self) -> None:
        stage, table = self._stage, self._table
        assert table is not None
        assert self._card is not None
        self.shown = look = close_up(stage.pieces[self._card], table)
        assert look is not None
        room, card = QRectF(0, 0, *stage.camera.viewport).adjusted(4, 4, -4, -4), stage.shape(self._card).boundingRect()
        scale = min(max(stage.camera.unit, 0.85) * table.text_scale, room.height() / look.size[1])
        place = box(look.size[0] * scale, look.size[1] * scale, card.center().x(), card.center().y())
        if card.top() - place.height() - 8 > room.top() and card.center().x() < stage.camera.area.right():
            place.moveBottom(card.top() - 8)
        elif card.center().x() > room.center().x():
            place.moveRight(min(card.left(), stage.camera.area.right()) - 8)
        else:
            place.moveLeft(card.right() + 8)
        place.moveLeft(max(room.left(), min(room.right() - place.width(), place.left())))
        place.moveTop(max(room.top(), min(room.bottom() - place.height(), place.top())))
        self._cues.look(look, QPointF(place.center()), scale, TOP_Z + 0.5)
