"""The table aid's picture of Scout's move."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.space_park.aid.solo import ScoutsMove
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Chip, Plate
from boardgames_qt.views.space_park.park_pieces import closed_sign, poster
from boardgames_qt.views.space_park.toys import Rocket, Scout
from boardgames_qt.views.space_park.world import GOLD, NAVY, POSTER, SITES


def draw(move: ScoutsMove, words: Wording) -> Drawing:
    return Drawing((POSTER[0] + 40, POSTER[1] + 20), None, list(_scouts_move(move, words)))


def _scouts_move(move: ScoutsMove, words: Wording) -> Iterator[Piece]:
    x, y = POSTER[0] / 2 + 20, POSTER[1] / 2 + 10
    if move.place:
        yield Piece(move.place, poster(move.pack.destination[move.place], SITES[1], words, solo=True), x, y)
        yield Piece("scout", Scout(theme.ALERT), x + 84, y + 52, 1, scale=1.2)
        yield Piece("sign", closed_sign(words), x - 20, y + 26, 1)
        return
    yield Piece("sky", Plate(*POSTER, NAVY, rim=GOLD), x, y)
    for row in (-1, 0, 1):
        yield Piece(f"rocket:{row}", Rocket(), x - 40, y + 70 * row, 1, scale=1.2)
        yield Piece(f"step:{row}", Chip("+1", GOLD, NAVY, points=22), x + 76, y + 70 * row, 1)
