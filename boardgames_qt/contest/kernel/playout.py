"""Playing on in an imagined world, with every seat taking the best line that a quick search finds."""

from boardgames_qt.contest.kernel.judge import Judge, worth
from boardgames_qt.contest.kernel.model import Box, Position, clock, list_moves, play, turned_up
from boardgames_qt.contest.kernel.search import Tree, search
from boardgames_qt.contest.kernel.terms import CHANCE, OVER, UNVEILING, Moves
from boardgames_qt.native.primitives import copy, new

QUICK = 2
"""The width of that search."""
ENDLESS = 4000
"""Lines. An owner's pack could make a game that never ends."""


def to_next_choice(box: Box, p: Position, world: int) -> None:
    moves = new(Moves)
    for _ in range(ENDLESS):
        if p.actor == OVER:
            return
        if p.actor == CHANCE:
            play(box, p, turned_up(box, p, world))
        elif p.actor == UNVEILING:
            play(box, p, 0)
        else:
            moves.count = 0
            list_moves(box, p, moves)
            if moves.count > 1:
                return
            play(box, p, moves.items[0])


def run_on(judge: Judge, box: Box, tree: Tree, p: Position, seat: int, world: int, until: int, whims: int) -> float:
    """The seat's chance after its first line from when the clock reaches `until`."""
    for _ in range(ENDLESS):
        to_next_choice(box, p, world)
        if p.actor < 0:
            break
        last = p.actor == seat and clock(box, p) >= until
        search(judge, box, tree, p, QUICK, whims)
        copy(p, tree.nodes[tree.best])
        if last:
            break
    return worth(judge, box, p, seat)
