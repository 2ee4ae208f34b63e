"""A wide tray cut into blocks between its pieces, so that a narrow screen can set them in rows like words."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTransform

from boardgames_qt.tabletop.board import Area, Piece
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.tabletop.paint import text_width

WIDEST, LONGEST = 440, 300
"""A wider piece is taken for a background, which may be cut, and a longer caption is shown apart."""
TOUCH = 3
"""Pieces may overlap by so much and still be parted."""
PAD = 4
EMPTY_ZONE = 150


def bounds_of(piece: Piece) -> QRectF:
    """Of a caption, just its words."""
    look, rect = piece.look, piece.look.rect
    if isinstance(look, Caption) and not look.height:
        spare = max(0, look.width - text_width(look.words, look.points, look.bold) - 2)
        before = (
            0
            if look.align & Qt.AlignmentFlag.AlignLeft
            else spare
            if look.align & Qt.AlignmentFlag.AlignRight
            else spare / 2
        )
        rect = rect.adjusted(before, 0, before - spare, 0)
    return QTransform().translate(piece.x, piece.y).rotate(piece.angle).scale(piece.scale, piece.scale).mapRect(rect)


def is_blank(piece: Piece) -> bool:
    look = piece.look
    return (isinstance(look, Plate) and not (look.colour or look.rim)) or (isinstance(look, Caption) and not look.words)


def blocks_of(area: Area, pieces: Sequence[Piece], zones: Collection[str]) -> tuple[list[Area], list[Piece]]:
    """From left to right, and the captions too long for any. Empty stretches are left out, but for part of a zone."""
    whole, spans, long, wide = QRectF(*area), list[list[float]](), [], []
    inside = [(bounds_of(each), each) for each in pieces if whole.contains(each.x, each.y)]
    for bounds, piece in sorted(inside, key=lambda each: each[0].left()):
        if bounds.width() > (LONGEST if isinstance(piece.look, Caption) else WIDEST):
            long += [piece] * isinstance(piece.look, Caption)
            wide += [bounds] * (piece.key in zones)
        elif is_blank(piece) and piece.key not in zones:
            continue
        elif spans and bounds.left() < spans[-1][1] - TOUCH:
            spans[-1][1] = max(spans[-1][1], bounds.right())
        else:
            spans.append([bounds.left(), bounds.right()])
    for zone in wide:
        if not any(zone.left() < (left + right) / 2 < zone.right() for left, right in spans):
            spans.append([zone.left(), zone.left() + EMPTY_ZONE])
    spans.sort()
    edges = [area.left, *(edge for span in spans for edge in span), area.left + area.width]
    blocks = []
    for number, (left, right) in enumerate(spans):
        start = max(left - PAD, (edges[2 * number] + left) / 2, area.left)
        end = min(right + PAD, (right + edges[2 * number + 3]) / 2, area.left + area.width)
        blocks.append(Area(round(start, 1), area.top, round(end - start, 1), area.height))
    return blocks, long
