"""A hint on the board."""

from collections.abc import Sequence

from boardgames_qt.bots.hints import Hint
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.tabletop.board import Gesture
from boardgames_qt.tabletop.view import TableView

MOST_LINES = 6


def hinted_moves(gestures: Sequence[Gesture], hint: Hint) -> tuple[Move, ...]:
    """The part of the hinted line that is shown."""
    gesture = _opening(gestures, hint)
    return gesture.moves if gesture else hint.line[:MOST_LINES]


def show_hint(view: TableView, hint: Hint) -> None:
    """Point out the gesture that begins the hinted line, and list the rest."""
    if gesture := _opening(view.gestures, hint):
        rest = zip(hint.line[len(gesture.moves) :], hint.words[len(gesture.moves) :], strict=True)
        then = [msg("Then: {move}", move=words) for move, words in rest if move != PASS][: MOST_LINES - 1]
        view.point_out([gesture.label, *then], gesture.pieces, gesture.targets, gesture.trail)
    else:
        view.point_out(hint.words[:MOST_LINES], (), [str(word) for move in hint.line[:MOST_LINES] for word in move[1:]])


def _opening(gestures: Sequence[Gesture], hint: Hint) -> Gesture | None:
    fitting = [g for g in gestures if g.moves and g.moves == hint.line[: len(g.moves)]]
    return max(fitting, key=lambda g: (len(g.moves), not g.spare, bool(g.pieces)), default=None)
