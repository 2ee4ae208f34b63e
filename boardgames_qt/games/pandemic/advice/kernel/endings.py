"""The best ways to end a turn that a search has found, chosen to differ."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.judge import CERTAIN
from boardgames_qt.games.pandemic.advice.kernel.position import NONE
from boardgames_qt.games.pandemic.advice.kernel.search import Tree
from boardgames_qt.native.layouts import Int, layout

MOST_ENDINGS = 48
MOST_ALIKE = 4
"""Of endings that differ only in where the pawns stand."""


@layout
class Endings(Structure):
    count: Int
    nodes: Annotated[list[Int], MOST_ENDINGS]


def list_endings(tree: Tree, wanted: int, endings: Endings) -> None:
    """Best first. None stops short where going on would be better, so that even a careless pick wastes no turn."""
    for at in range(1, tree.count):
        parent = tree.marks[at].parent if tree.marks[at].final else NONE
        while parent != NONE:
            if tree.marks[at].score > tree.marks[parent].score:
                tree.marks[parent].final = 0
            parent = tree.marks[parent].parent
    endings.count = 0
    while endings.count < min(wanted, MOST_ENDINGS):
        best, highest = NONE, -2 * CERTAIN
        for at in range(tree.count):
            if tree.marks[at].score > highest and tree.marks[at].final:
                best, highest = at, tree.marks[at].score
        if best == NONE:
            return
        tree.marks[best].final = 0
        if _count_alike(tree, best, endings) < MOST_ALIKE:
            endings.nodes[endings.count] = best
            endings.count += 1


def _count_alike(tree: Tree, node: int, endings: Endings) -> int:
    p, count = tree.nodes[node].position, 0
    for at in range(endings.count):
        other = tree.nodes[endings.nodes[at]].position
        count += other.key == p.key and other.network == p.network
    return count
