"""What Python may call."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.judge import Judge, begin, worth
from boardgames_qt.contest.kernel.lessons import teach
from boardgames_qt.contest.kernel.model import Box, Position, clock, lap, list_moves, play, read, share, turned_up
from boardgames_qt.contest.kernel.playout import ENDLESS, QUICK, run_on, to_next_choice
from boardgames_qt.contest.kernel.search import Tree, branch, grow, list_ends, plant, search, trace
from boardgames_qt.contest.kernel.terms import MOST_SEATS, Moves
from boardgames_qt.native.layouts import Double, Int, Long, layout
from boardgames_qt.native.primitives import copy, new

MOST_FOUND = 8
NEAR = 0.25


@layout
class Found(Structure):
    count: Int
    chances: Annotated[list[Double], MOST_FOUND]
    keys: Annotated[list[Long], MOST_FOUND]
    """Lines with the same key come to the same position."""
    lines: Annotated[list[Moves], MOST_FOUND]


@layout
class Chances(Structure):
    by_seat: Annotated[list[Double], MOST_SEATS]


def find_lines(judge: Judge, box: Box, tree: Tree, p: Position, first: int, width: int, found: Found) -> None:
    """The best that begin with one move."""
    begin(judge, p)
    plant(tree, p)
    branch(judge, box, tree, 0, first)
    grow(judge, box, tree, 1, width)
    ends = new(Moves)
    list_ends(tree, MOST_FOUND, ends)
    found.count = ends.count
    for at in range(ends.count):
        found.chances[at] = worth(judge, box, tree.nodes[ends.items[at]], p.actor)
        found.keys[at], found.lines[at].count = tree.marks[ends.items[at]].key, 0
        trace(box, tree, ends.items[at], found.lines[at])


def play_on(judge: Judge, box: Box, tree: Tree, p: Position, seat: int, world: int, until: int) -> float:
    begin(judge, p)
    return run_on(judge, box, tree, p, seat, world, until, world)


def appraise(judge: Judge, box: Box, tree: Tree, p: Position, world: int, laps: int, sums: Chances) -> None:
    """Add each seat's chance: partly after its next line, which is steady, and partly so many laps on."""
    near = far = (1 << p.players) - 1
    until = clock(box, p) + laps * lap(box, p)
    begin(judge, p)
    for _ in range(ENDLESS):
        to_next_choice(box, p, world)
        seat, late = 1 * p.actor, clock(box, p) >= until
        if seat < 0 or not far:
            break
        search(judge, box, tree, p, QUICK, world)
        copy(p, tree.nodes[tree.best])
        share_now = NEAR * (near >> seat & 1) + (1 - NEAR) * (far >> seat & 1) * late
        sums.by_seat[seat] += share_now * tree.marks[tree.best].worth
        near &= ~(1 << seat)
        far &= ~(int(late) << seat)
    for seat in range(p.players if far else 0):
        sums.by_seat[seat] += (NEAR * (near >> seat & 1) + (1 - NEAR) * (far >> seat & 1)) * worth(judge, box, p, seat)


ENTRIES = (list_moves, play, turned_up, read, clock, lap, share, find_lines, play_on, appraise, teach)
