"""The search through one line: all that a seat does before another moves or anything new is learnt."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.judge import Judge, worth
from boardgames_qt.contest.kernel.model import Box, Position, list_moves, play
from boardgames_qt.contest.kernel.terms import Moves, offer
from boardgames_qt.native.layouts import Double, Int, Long, layout
from boardgames_qt.native.primitives import clone, copy, fingerprint, new, scramble

MOST_NODES, SLOTS = 4096, 16384
LONGEST = 48
"""Choices in one line, and forced moves in a row."""
WHIM = 0.24
"""The most that the noise adds to a log of the odds. Where little is left to chance, a search with none would play
every world alike, and any accident of its own would pass for a certainty."""


@layout
class Mark(Structure):
    worth: Double
    liking: Double
    key: Long
    parent: Int
    move: Int
    depth: Int
    ended: Int


@layout
class Tree(Structure):
    count: Int
    best: Int
    """The best end of the line."""
    searches: Long
    whims: Long
    """Unless 0, the seed of a little noise in the choice of the best end."""
    slots: Annotated[list[Long], SLOTS]
    """The keys of the positions met. A key has the number of the search mixed in, so none need be wiped."""
    marks: Annotated[list[Mark], MOST_NODES]
    nodes: Annotated[list[Position], MOST_NODES]


def search(judge: Judge, box: Box, tree: Tree, p: Position, width: int, whims: int) -> None:
    """A choice at a time, going on from the best `width` positions."""
    plant(tree, p)
    tree.whims = whims
    grow(judge, box, tree, 0, width)


def plant(tree: Tree, p: Position) -> None:
    tree.count, tree.best, tree.whims = 1, 0, 0
    tree.searches += 1
    copy(tree.nodes[0], p)
    root = tree.marks[0]
    root.worth, root.liking, root.depth, root.ended = -1.0, -1.0, 0, 0


def grow(judge: Judge, box: Box, tree: Tree, start: int, width: int) -> None:
    front, moves = new(Moves), new(Moves)
    if not tree.marks[start].ended:
        offer(front, start)
    while front.count and tree.marks[front.items[0]].depth < LONGEST:
        first = tree.count
        for at in range(front.count):
            moves.count = 0
            list_moves(box, tree.nodes[front.items[at]], moves)
            for each in range(moves.count):
                branch(judge, box, tree, front.items[at], moves.items[each])
        _choose_front(judge, box, tree, first, width if tree.count < MOST_NODES // 2 else 1, front)
    if not tree.best:  # Every way on went round in a circle. Part of a line is still a way forward.
        tree.best = tree.count - 1


def branch(judge: Judge, box: Box, tree: Tree, parent: int, move: int) -> None:
    """Add the position after a move and any forced ones, unless it has been met."""
    node, seat, turn = tree.count, tree.nodes[0].actor, tree.nodes[0].turn
    if node == MOST_NODES:
        return
    p, mark = tree.nodes[node], tree.marks[node]
    copy(p, tree.nodes[parent])
    play(box, p, move)
    for _ in range(LONGEST):
        forced = _forced(box, p, seat, turn)
        if not forced:
            break
        play(box, p, forced)
    mark.key = fingerprint(p)
    slot = mark.key % SLOTS
    if tree.slots[slot] == mark.key + tree.searches:
        return
    tree.slots[slot] = mark.key + tree.searches
    tree.count += 1
    mark.parent, mark.move, mark.depth, mark.worth = parent, move, tree.marks[parent].depth + 1, -1.0
    mark.ended = p.actor != seat or p.turn != turn
    if mark.ended:
        mark.worth = worth(judge, box, p, seat)
        whim = scramble(mark.key + tree.whims) / 2**62 if tree.whims else 0.0
        mark.liking = mark.worth + WHIM * whim * mark.worth * (1 - mark.worth)
        if mark.liking > tree.marks[tree.best].liking:
            tree.best = node


def _forced(box: Box, p: Position, seat: int, turn: int) -> int:
    """The line's next move if there is no choice, or else 0."""
    if p.actor != seat or p.turn != turn:
        return 0
    moves = new(Moves)
    list_moves(box, p, moves)
    return moves.items[0] if moves.count == 1 else 0


def _choose_front(judge: Judge, box: Box, tree: Tree, first: int, width: int, front: Moves) -> None:
    unfinished, front.count = 0, 0
    for node in range(first, tree.count):
        unfinished += 1 - tree.marks[node].ended
    for node in range(first, tree.count):
        if not tree.marks[node].ended:
            if unfinished > width:
                tree.marks[node].worth = worth(judge, box, tree.nodes[node], tree.nodes[0].actor)
            _rank(tree, node, width, front)


def list_ends(tree: Tree, wanted: int, ends: Moves) -> None:
    """Their nodes, best first."""
    ends.count = 0
    for node in range(1, tree.count):
        if tree.marks[node].ended or node == tree.best:
            _rank(tree, node, wanted, ends)


def _rank(tree: Tree, node: int, most: int, ranked: Moves) -> None:
    at = ranked.count
    if at < most:
        offer(ranked, node)
    while at and tree.marks[ranked.items[at - 1]].worth < tree.marks[node].worth:
        if at < ranked.count:
            ranked.items[at] = ranked.items[at - 1]
        at -= 1
    if at < ranked.count:
        ranked.items[at] = node


def trace(box: Box, tree: Tree, end: int, line: Moves) -> None:
    """Every move from the root to a node, the forced ones too."""
    choices, p = new(Moves), clone(tree.nodes[0])
    while end:
        offer(choices, tree.marks[end].move)
        end = tree.marks[end].parent
    for at in range(choices.count - 1, -1, -1):
        move = 1 * choices.items[at]
        for _ in range(LONGEST + 1):
            offer(line, move)
            play(box, p, move)
            move = _forced(box, p, tree.nodes[0].actor, tree.nodes[0].turn)
            if not move:
                break
