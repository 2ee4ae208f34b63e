"""A still picture made of a board's pieces, for the table aid."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.looks import Backdrop


class Drawing(NamedTuple):
    size: tuple[float, float]
    backdrop: Backdrop | None
    pieces: Sequence[Piece]
