"""Painting a rulebook's pictures."""

from math import ceil
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.core.game import Game
from boardgames_qt.host.first_game import first_game
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.looks import MARGIN, Look
from boardgames_qt.tabletop.paint import SMOOTH
from boardgames_qt.views import board_for


def sample_table(game: Game[Any, Any]) -> Table[Any]:
    """A game that has just been set up, with the shipped pack, as its first player sees it."""
    match, board = first_game(game), board_for(game.id)
    room = board.size[0], board.size[1] + board.tray
    return Table(match.state.seen_by(0), 0, 0, players_of(match.seats), wording_of(match), *room)


def painted(look: Look, scale: float, widest: float, ratio: float) -> QImage:
    """At this scale, or smaller if it must be to fit, for a screen with this pixel ratio."""
    width, height = (side + 2 * MARGIN for side in look.size)
    scale = min(scale, widest / width) * ratio
    image = QImage(ceil(width * scale), ceil(height * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as p:
        p.setRenderHints(SMOOTH)
        p.translate(image.width() / 2, image.height() / 2)
        p.scale(scale, scale)
        look.paint(p)
    image.setDevicePixelRatio(ratio)
    return image
