"""A game of self-play, as lessons for the network.

A lesson is a few ends of one turn, each valued after the same cards and the next player's best actions. Their
differences are far less noisy than their level, and they are what a search needs to get right.
"""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.endings import MOST_ENDINGS, Endings, list_endings
from boardgames_qt.games.pandemic.advice.kernel.judge import CERTAIN, Judge, chance, glance, look_ahead, score
from boardgames_qt.games.pandemic.advice.kernel.luck import World
from boardgames_qt.games.pandemic.advice.kernel.playout import end_actions, to_next_actions
from boardgames_qt.games.pandemic.advice.kernel.position import DISCARDED, SEATS, Box, Position, is_over, put_card
from boardgames_qt.games.pandemic.advice.kernel.search import Tree, search
from boardgames_qt.games.pandemic.advice.kernel.signs import Signs
from boardgames_qt.native.layouts import Int, Real, layout
from boardgames_qt.native.primitives import copy, new, scramble

WAYS, MOST_LESSONS = 4, 64
CARRIED = 0.6
"""The share of each later surprise that goes into a lesson's level: the lambda of TD(lambda)."""


@layout
class Lessons(Structure):
    signs: Annotated[list[Signs], MOST_LESSONS * WAYS]
    chances: Annotated[list[Real], MOST_LESSONS * WAYS]
    count: Int


@layout
class Ways(Structure):
    positions: Annotated[list[Position], WAYS]
    starts: Annotated[list[Signs], WAYS]
    surprises: Annotated[list[Real], MOST_LESSONS]
    ended: Annotated[list[Int], MOST_LESSONS]
    """1 for a lesson on the ends of a turn, and 0 for one on the starts of the next."""


def teach(judge: Judge, tree: Tree, p: Position, seed: int, width: int, lessons: Lessons) -> int:
    """Play from the start of a turn to the end of the game. Returns 1 for a win."""
    world, ways = new(World), new(Ways)
    world.seed, lessons.count = seed, 0
    best = search(judge, tree, p, width)
    while abs(tree.marks[best].score) < CERTAIN / 2 and lessons.count < MOST_LESSONS - 1:
        dice, row, going_on = scramble(seed - p.turn), lessons.count * WAYS, 0
        _pick_ways(judge.box, tree, dice, ways)
        expected = 0.0
        for way in range(WAYS - 1, -1, -1):  # The game goes on from the last one tried.
            copy(p, ways.positions[way])
            look_ahead(judge, p, True)
            expected = chance(judge, p, score(judge, p))
            copy(lessons.signs[row + way], judge.signs)
            end_actions(judge.box, p)
            to_next_actions(judge, p, world)
            lessons.chances[row + way] = chance(judge, p, glance(judge, p))
            if not is_over(p):
                going_on += 1
                copy(ways.starts[way], judge.signs)
                best = search(judge, tree, p, width)
                lessons.chances[row + way] = chance(judge, tree.nodes[best].position, tree.marks[best].score)
        ways.surprises[lessons.count], ways.ended[lessons.count] = lessons.chances[row] - expected, 1
        lessons.count += 1
        if going_on == WAYS and (dice >> 50) % 4 == 0:
            for way in range(WAYS):
                copy(lessons.signs[row + WAYS + way], ways.starts[way])
                lessons.chances[row + WAYS + way] = lessons.chances[row + way]
            lessons.count += 1
        if is_over(p):
            break
    _carry_back(ways, lessons)
    return not is_over(p) and tree.marks[best].score > CERTAIN / 2


def _pick_ways(box: Box, tree: Tree, dice: int, ways: Ways) -> None:
    """The best, and others from further and further down. Now and then one of those is the one to go on from."""
    endings = new(Endings)
    list_endings(tree, MOST_ENDINGS, endings)
    for way in range(WAYS):
        rank = 0 if way == 0 else way + scramble(dice + way) % (3, 10, 36)[way - 1]
        slot = 1 - way if way < 2 and dice % 8 == 0 else way
        copy(ways.positions[slot], tree.nodes[endings.nodes[rank % max(1, endings.count)]].position)
    # What a card in the hand is worth is learnt from losing it.
    card = (dice >> 8) % box.cards if dice >> 4 & 1 else box.cards - 1 - (dice >> 8) % max(1, box.cards - box.cities)
    if dice >> 5 & 1 and ways.positions[0].place[card] < SEATS:
        copy(ways.positions[WAYS - 1], ways.positions[0])
        put_card(box, ways.positions[WAYS - 1], card, DISCARDED)


def _carry_back(ways: Ways, lessons: Lessons) -> None:
    later = 0.0
    for lesson in range(lessons.count - 1, -1, -1):
        if ways.ended[lesson]:
            for way in range(WAYS):
                lessons.chances[lesson * WAYS + way] += later
            later = CARRIED * (ways.surprises[lesson] + later)
