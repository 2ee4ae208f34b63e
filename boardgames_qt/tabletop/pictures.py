"""Pictures for a rulebook, put together from a board's own looks, so that they always match the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Board, Piece, Table
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.looks import Backdrop, Caption, Look
from boardgames_qt.tabletop.paint import SMOOTH, moved, stroke, text_width
from boardgames_qt.tabletop.shapes import box, rounded
from boardgames_qt.tabletop.stage import depth

Draw = Callable[[Table[Any]], Look]
GAP = 16
POINTS = 14


@dataclass(frozen=True)
class Picture(Look):
    """The pieces within an area, over a backdrop if there is one."""

    pieces: tuple[Piece, ...]
    area: tuple[float, float, float, float]
    """Left, top, width and height, in the pieces' coordinates."""
    backdrop: Backdrop | None = None
    scale: float = 1

    @property
    def size(self) -> tuple[float, float]:
        return self.area[2] * self.scale, self.area[3] * self.scale

    def paint(self, p: QPainter) -> None:
        area = QRectF(*self.area)
        with moved(p, scale=self.scale):
            p.translate(-area.center())
            if self.backdrop:
                p.setClipPath(rounded(area, 10 / self.scale))
                p.drawImage(area, _flattened(self.backdrop, area, p.worldTransform().m11()))
            for piece in sorted(self.pieces, key=depth):
                with moved(p, piece.x, piece.y, piece.scale, piece.angle):
                    p.setOpacity(piece.opacity)
                    piece.look.paint(p)


@dataclass(frozen=True)
class Arrow(Look):
    """Between a picture of before and one of after."""

    size = (34, 20)

    def paint(self, p: QPainter) -> None:
        for line in (((-15, 0), (15, 0)), ((6, -8), (15, 0), (6, 8))):
            stroke(p, theme.MUTED, 3, *line)


def gallery(board: Board[Any], *pictures: Draw) -> dict[str, Draw]:
    """A game's PICTURES: each under its function's name, and the whole `table` unless it has one of that name."""
    return {"table": partial(whole_table, board), **{picture.__name__: picture for picture in pictures}}


def sign(words: str) -> Look:
    """A figure or an operator, as in a sum made of pieces."""
    return Caption(words, text_width(words, 26, True) + 6, 26, theme.TEXT, bold=True)


def group(pieces: Iterable[Piece], scale: float = 1) -> Picture:
    """These pieces as they lie, and nothing else."""
    pieces = tuple(pieces)
    area = _around(pieces)
    return Picture(pieces, (area.x(), area.y(), area.width(), area.height()), scale=scale)


def enlarged(look: Look, scale: float) -> Picture:
    return group([Piece("", look)], scale)


def several(looks: Sequence[Look], pitch: float, scale: float = 1) -> Picture:
    return group((Piece("", look, index * pitch) for index, look in enumerate(looks)), scale)


def line_up(*things: Look | tuple[Look, str], scale: float = 1) -> Picture:
    """Looks side by side, each with or without a caption under it."""
    parts = [thing if isinstance(thing, tuple) else (thing, "") for thing in things]
    foot = max((look.size[1] for look, words in parts if words), default=0) * scale / 2 + 8
    pieces, left = [], 0.0
    for look, words in parts:
        caption = Caption(words, text_width(words, POINTS) + 6, POINTS, theme.TEXT)
        width = max(look.size[0] * scale, caption.width)
        pieces.append(Piece("", look, left + width / 2, scale=scale))
        if words:
            pieces.append(Piece("", caption, left + width / 2, foot + caption.size[1] / 2))
        left += width + GAP
    return group(pieces)


def whole_table(board: Board[Any], table: Table[Any]) -> Picture:
    """The board and its tray, without the players' panels."""
    pieces = tuple(piece for piece in lay_out(board, table)[0] if piece.x < table.width)
    return Picture(pieces, (0, 0, table.width, table.height), board.backdrop(table))


def cut_out(board: Board[Any], table: Table[Any], *keys: str, margin: float = 12, scale: float = 1) -> Picture:
    """The part of the table round these pieces, without any piece that its edge would cut."""
    pieces = whole_table(board, table).pieces
    by_key = {piece.key: piece for piece in pieces}
    area = _around(by_key[key] for key in keys).adjusted(-margin, -margin, margin, margin)
    whole = tuple(piece for piece in pieces if area.contains(_bounds(piece)))
    return Picture(whole, (area.x(), area.y(), area.width(), area.height()), board.backdrop(table), scale)


def _flattened(backdrop: Backdrop, area: QRectF, scale: float) -> QImage:
    """A backdrop sets clips of its own, so only the edge of an image keeps it within the area."""
    image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(theme.TABLE)
    with QPainter(image) as p:
        p.setRenderHints(SMOOTH)
        p.scale(scale, scale)
        p.translate(-area.topLeft())
        backdrop.paint(p, area)
    return image


def _bounds(piece: Piece) -> QRectF:
    width, height = piece.look.size
    return box(width * piece.scale, height * piece.scale, piece.x, piece.y)


def _around(pieces: Iterable[Piece]) -> QRectF:
    area = QRectF()
    for piece in pieces:
        area = area.united(_bounds(piece))
    return area
