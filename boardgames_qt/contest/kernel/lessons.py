"""A game of self-play, as lessons for the network.

A lesson is a few ends of one line, each valued a lap later in the same world. Their differences are far less noisy than
their level, and they are what a search needs to get right. Other lessons hold the middles of a line to its best ends.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.contest.kernel.judge import Judge, begin, worth
from boardgames_qt.contest.kernel.model import Box, Position, Signs, clock, lap, read
from boardgames_qt.contest.kernel.playout import QUICK, run_on, to_next_choice
from boardgames_qt.contest.kernel.search import Tree, list_ends, search
from boardgames_qt.contest.kernel.terms import OVER, Moves, lot, offer
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import clear, copy, new

WAYS, MOST_LESSONS, MOST_LINES = 4, 256, 1024
CARRIED = 0.7
"""The share of each later surprise that goes into a lesson's level: the lambda of TD(lambda)."""
STRAYING = 12
"""One line in so many is not the best, so that the network meets what weaker players do."""


@layout
class Lessons(Structure):
    count: Int
    chances: Annotated[list[Real], MOST_LESSONS * WAYS]
    signs: Annotated[list[Signs], MOST_LESSONS * WAYS]


@layout
class Played(Structure):
    seat: Int
    lesson: Int
    """-1 for none."""
    best: Real
    taken: Real


@layout
class Game(Structure):
    count: Int
    lines: Annotated[list[Played], MOST_LINES]
    ends: Annotated[list[Position], WAYS]
    middles: Annotated[list[Position], WAYS]


def teach(judge: Judge, box: Box, tree: Tree, p: Position, world: int, rarity: int, lessons: Lessons) -> None:
    """Play to the end of the game. One line in `rarity` makes a lesson."""
    game, lessons.count = new(Game), 0
    begin(judge, p)
    to_next_choice(box, p, world)
    while p.actor >= 0 and game.count < MOST_LINES:
        line, dice, until = game.lines[game.count], lot(world, -1, game.count), clock(box, p) + lap(box, p)
        game.count += 1
        search(judge, box, tree, p, QUICK + 1, 0)
        line.seat, line.lesson, line.best = p.actor, -1, tree.marks[tree.best].worth
        line.taken = _pick_ends(tree, dice, game)
        copy(p, game.ends[0])
        if (dice >> 8) % rarity == 0 and lessons.count < MOST_LESSONS - 1:
            if (dice >> 20) % 2 == 0 and _pick_middles(tree, dice, game):
                for way in range(WAYS):
                    search(judge, box, tree, game.middles[way], QUICK, 0)
                    _note(box, game.middles[way], line.seat, lessons, way)
                    lessons.chances[lessons.count * WAYS + way] = tree.marks[tree.best].worth
                lessons.count += 1
            if _all_go_on(game):
                for way in range(WAYS):
                    _note(box, game.ends[way], line.seat, lessons, way)
                    chance = run_on(judge, box, tree, game.ends[way], line.seat, world, until, 0)
                    lessons.chances[lessons.count * WAYS + way] = chance
                line.lesson = lessons.count
                lessons.count += 1
        to_next_choice(box, p, world)
    for seat in range(p.players):
        _carry_back(game, seat, worth(judge, box, p, seat), lessons)


def _pick_ends(tree: Tree, dice: int, game: Game) -> float:
    """The best, and others from further and further down. The game goes on from the first, whose worth is returned."""
    ends, picked = new(Moves), new(Moves)
    list_ends(tree, 64, ends)
    for way in range(WAYS):
        rank = 0 if way == 0 else way + lot(dice, 0, way) % (2, 8, 60)[way - 1]
        offer(picked, ends.items[rank % ends.count])
    if dice % STRAYING == 0:
        other = 1 + (dice >> 30) % 2
        picked.items[0], picked.items[other] = picked.items[other], picked.items[0]
    for way in range(WAYS):
        copy(game.ends[way], tree.nodes[picked.items[way]])
    return tree.marks[picked.items[0]].worth


def _all_go_on(game: Game) -> bool:
    """A finished game has no signs, so one way that goes on stands in for any that do not."""
    for way in range(1, WAYS):
        if game.ends[way].actor == OVER:
            copy(game.ends[way], game.ends[0])
    return game.ends[0].actor != OVER


def _pick_middles(tree: Tree, dice: int, game: Game) -> bool:
    """One on the way to the best end, and others as many choices in."""
    chosen, peers = 1 * tree.marks[tree.best].parent, new(Moves)
    if not chosen:
        chosen = 1 + (dice >> 24) % (tree.count - 1)
    for _ in range((dice >> 36) % tree.marks[chosen].depth):
        chosen = tree.marks[chosen].parent
    for node in range(1, tree.count):
        if tree.marks[node].depth == tree.marks[chosen].depth and not tree.marks[node].ended and node != chosen:
            offer(peers, node)
    if tree.marks[chosen].ended or not peers.count:
        return False
    for way in range(WAYS):
        copy(game.middles[way], tree.nodes[peers.items[lot(dice, 1, way) % peers.count] if way else chosen])
    return True


def _note(box: Box, p: Position, seat: int, lessons: Lessons, way: int) -> None:
    clear(lessons.signs[lessons.count * WAYS + way])
    read(box, p, seat, lessons.signs[lessons.count * WAYS + way])


def _carry_back(game: Game, seat: int, result: float, lessons: Lessons) -> None:
    """Move each lesson's level to what the rest of the game showed. A seat's own straying is not held against it."""
    later = result
    for at in range(game.count - 1, -1, -1):
        line = game.lines[at]
        if line.seat == seat:
            if line.lesson >= 0:
                shift = later - lessons.chances[line.lesson * WAYS]
                for way in range(WAYS):
                    lessons.chances[line.lesson * WAYS + way] += shift
            later = line.best + CARRIED * (later - line.taken)
