"""A hint on the board."""

from boardgames_qt.bots.hints import Hint
from boardgames_qt.core.moves import Move
from boardgames_qt.tabletop.view import TableView

MOST_LINES = 6


def show_hint(view: TableView, hint: Hint) -> tuple[Move, ...]:
    """Point out the gesture that begins the hinted line, or list the line if none does. Returns the moves shown."""
    fitting = [g for g in view.gestures if g.moves and g.moves == hint.line[: len(g.moves)]]
    if gesture := max(fitting, key=lambda g: (len(g.moves), not g.spare, bool(g.pieces)), default=None):
        view.point_out([gesture.label], gesture.pieces, gesture.targets, gesture.trail)
        return gesture.moves
    line = hint.line[:MOST_LINES]
    view.point_out(hint.words[:MOST_LINES], (), [str(word) for move in line for word in move[1:]])
    return line
