"""The table aid's pictures: a layout to copy, and Scout's move."""

from collections.abc import Iterator

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.space_park.aid.layout import Layout
from boardgames_qt.games.space_park.aid.solo import ScoutsMove
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Chip, Plate
from boardgames_qt.views.space_park.park_pieces import closed_sign, display_slots, poster, scouts_spot
from boardgames_qt.views.space_park.prints import BadgeBack
from boardgames_qt.views.space_park.toys import Dock, Rocket, Scout
from boardgames_qt.views.space_park.world import GOLD, HEIGHT, NAVY, POSTER, SITES, WIDTH, Night


def draw(shown: Layout | ScoutsMove, words: Wording) -> Drawing:
    if isinstance(shown, Layout):
        return Drawing((WIDTH, HEIGHT), Night(), list(_layout(shown, words)))
    return Drawing((POSTER[0] + 40, POSTER[1] + 20), None, list(_scouts_move(shown, words)))


def _layout(layout: Layout, words: Wording) -> Iterator[Piece]:
    pack, figures = layout.pack, layout.pack.figures
    for place, at in zip(layout.ring, SITES, strict=True):
        yield Piece(place, poster(pack.destination[place], at, words, solo=layout.solo), *at.centre)
        yield Piece(f"dock:{place}", Dock(place in figures.rockets), *at.dock, 1)
        if place in figures.rockets:
            yield Piece(f"rocket:{place}", Rocket(at.heading), *at.dock, 2)
        if place == figures.scout:
            yield Piece("scout", Scout(), *scouts_spot(at), 2)
    yield Piece("deck", BadgeBack(), SITES[0].centre[0], 494, 1, scale=0.7)
    yield from display_slots(figures.display, words)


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
