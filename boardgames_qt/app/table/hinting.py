"""A hint on the board."""

from bisect import bisect_right
from collections.abc import Sequence

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.bots.hints import Hint
from boardgames_qt.bots.wording import strides
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.tabletop.board import Gesture
from boardgames_qt.tabletop.cues import Mark
from boardgames_qt.tabletop.layout import offers
from boardgames_qt.tabletop.shapes import Point

MOST_LINES = 6


def hinted_moves(gestures: Sequence[Gesture], hint: Hint) -> tuple[Move, ...]:
    """The part of the hinted line that is shown."""
    gesture = _opening(gestures, hint.line)
    return gesture.moves if gesture else _shown(hint)


def hint_shown(
    gestures: Sequence[Gesture], hint: Hint
) -> tuple[list[Message], Sequence[str], Sequence[str], Sequence[Sequence[Point]]]:
    """The line in words, and what to lift, where it goes and by which route, for the gesture that begins it."""
    if gesture := _opening(gestures, hint.line):
        rest = (words for at, words in hint.strides if at >= len(gesture.moves) and hint.line[at] != PASS)
        then = [msg("Then: {move}", move=words) for words in rest][: MOST_LINES - 1]
        return [gesture.label, *then], gesture.pieces, gesture.targets, gesture.trail
    return [words for _, words in hint.strides[:MOST_LINES]], (), _named(_shown(hint)), ()


def marks_of(frame: TableFrame, position: State, line: Sequence[Move]) -> list[Mark]:
    """Where on the board each of a line's strides is made."""
    marks, made, state, seat = [], 0, position.copy(), position.actor
    assert isinstance(seat, int)
    starts, clicks = [stride.at for stride in strides(position, seat, line)], list[Gesture]()
    while made < len(line):
        table, number = frame.table(state, seat, seat, deciding=True), bisect_right(starts, made)
        gestures = offers(frame.board, table, state.moves())
        if not made:
            clicks = [each for each in gestures if each.pieces and not (each.moves or each.targets)]
        gesture = _opening(gestures, line[made:])
        moves = line[made : made + (len(gesture.moves) if gesture else 1)]
        assert isinstance(state.step, Choice)
        words = state.step.describe(table.view, moves[0])
        if gesture and gesture.pieces:
            marks.append(Mark(number, gesture.pieces, gesture.targets))
        elif drafting := next((each for each in clicks if each.label == words), None):
            clicks.remove(drafting)
            marks.append(Mark(number, drafting.pieces, ()))
        else:
            marks.append(Mark(number, (), _named(moves)))
        state, made = state.after(*moves), made + len(moves)
    return marks


def _shown(hint: Hint) -> tuple[Move, ...]:
    return hint.line[: next((at for at, _ in hint.strides[MOST_LINES:]), None)]


def _named(moves: Sequence[Move]) -> list[str]:
    return [str(word) for move in moves for word in move[1:]]


def _opening(gestures: Sequence[Gesture], line: Sequence[Move]) -> Gesture | None:
    fitting = [g for g in gestures if g.moves and g.moves == tuple(line[: len(g.moves)])]
    return max(fitting, key=lambda g: (len(g.moves), not g.spare, bool(g.pieces)), default=None)
