"""The picture beside a story in the table aid."""

from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.views.above_and_below.illustrations import Illustration


def draw(page: tuple[str, str], words: Wording) -> Drawing:
    """`page` is the encounter's id and its setting."""
    look = Illustration(*page)
    width, height = (side + 4 for side in look.size)
    return Drawing((width, height), None, [Piece("picture", look, width / 2, height / 2)])
