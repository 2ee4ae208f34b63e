"""The lines worth comparing at any decision."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.endings import Endings, list_endings
from boardgames_qt.games.pandemic.advice.kernel.interludes import (
    follow_up,
    follow_up_score,
    is_timely,
    list_sensible_follow_ups,
)
from boardgames_qt.games.pandemic.advice.kernel.judge import CERTAIN, Judge, chance, start_afresh
from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.moves import EVENT, MOST_MOVES, PASS, Line, Moves, extend, move
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    LOST,
    NONE,
    PEEKING,
    REMOVING,
    STACKING,
    Position,
    step,
)
from boardgames_qt.games.pandemic.advice.kernel.search import Tree, is_barred, search, write_line
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import clone, copy, new

MOST_CANDIDATES = 96
UNVALUED = -1.0
"""In place of a chance, for a line that ends where the network cannot value it. Playing it on will."""
FOLLOW_UPS = 4
"""How many targets of an event, or cards to discard, are compared."""


@layout
class Candidates(Structure):
    count: Int
    chances: Annotated[list[Real], MOST_CANDIDATES]
    lines: Annotated[list[Line], MOST_CANDIDATES]


@layout
class Scores(Structure):
    items: Annotated[list[Real], MOST_MOVES]


def list_candidates(judge: Judge, tree: Tree, p: Position, width: int, wanted: int, found: Candidates) -> None:
    box, now, line = judge.box, step(p), new(Line)
    found.count = 0
    start_afresh(judge)
    if p.phase == ACTING and now not in (REMOVING, STACKING):
        endings = new(Endings)
        search(judge, tree, p, width)
        list_endings(tree, wanted, endings)
        for at in range(endings.count):
            node = endings.nodes[at]
            write_line(tree, node, line)
            _add(found, line, chance(judge, tree.nodes[node].position, tree.marks[node].score))
    elif now == STACKING:
        _add_orders(judge, p, found)
    elif now > LOST:
        _add_follow_ups(judge, tree, p, line, found)
    else:
        extend(line, PASS)
        _add(found, line, UNVALUED)
    for event in range(box.cities, box.cards if p.task == NONE else 0):
        if is_timely(box, p, event) and not is_barred(tree, p, move(EVENT, 0, event)):
            after, line.count = clone(p), 0
            play(box, after, move(EVENT, 0, event))
            extend(line, move(EVENT, 0, event))
            if after.task in (NONE, PEEKING):
                _add(found, line, UNVALUED)
            else:
                _add_follow_ups(judge, tree, after, line, found)


def _add(found: Candidates, line: Line, worth: float) -> None:
    if found.count < MOST_CANDIDATES:
        copy(found.lines[found.count], line)
        found.chances[found.count] = worth
        found.count += 1


def _add_follow_ups(judge: Judge, tree: Tree, p: Position, line: Line, found: Candidates) -> None:
    """The line so far with each of the answers that look best at a glance."""
    moves, scores = new(Moves), new(Scores)
    list_sensible_follow_ups(judge.box, p, moves)
    for at in range(moves.count):
        barred = is_barred(tree, p, moves.items[at])
        scores.items[at] = -4 * CERTAIN if barred else follow_up_score(judge, p, moves.items[at])
    for _ in range(FOLLOW_UPS):
        best = 0
        for at in range(moves.count):
            if scores.items[at] > scores.items[best]:
                best = at
        if not moves.count or scores.items[best] < -2 * CERTAIN:
            return
        scores.items[best] = -4 * CERTAIN
        longer = clone(line)
        extend(longer, moves.items[best])
        _add(found, longer, UNVALUED)


def _add_orders(judge: Judge, p: Position, found: Candidates) -> None:
    """A Forecast with the least harmful cards first, and with any two swapped that would come in different steps."""
    line, rate = new(Line), judge.box.rates[p.epidemics]
    follow_up(judge, clone(p), line)
    _add(found, line, UNVALUED)
    for one in range(line.count):
        for other in range(one + 1, line.count):
            if (p.owed + one) // rate != (p.owed + other) // rate:
                swapped = clone(line)
                swapped.items[one], swapped.items[other] = line.items[other], line.items[one]
                _add(found, swapped, UNVALUED)
