"""The engine's quick setting, playing on from a position in one imagined world."""

from boardgames_qt.games.pandemic.advice.kernel.interludes import decide
from boardgames_qt.games.pandemic.advice.kernel.judge import Judge, chance, glance, look_ahead, score, start_afresh
from boardgames_qt.games.pandemic.advice.kernel.luck import World, turned_up
from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.moves import PASS
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    BEFORE_DRAW,
    Box,
    Position,
    is_chance,
    is_over,
    step,
)
from boardgames_qt.games.pandemic.advice.kernel.search import Tree, search
from boardgames_qt.native.primitives import clone, copy, new


def to_next_actions(judge: Judge, p: Position, world: World) -> None:
    """Play on until someone has actions to spend, or the game is over."""
    while not is_over(p) and step(p) != ACTING:
        if is_chance(p):
            play(judge.box, p, turned_up(judge.box, p, world))
        else:
            decide(judge, p)


def end_actions(box: Box, p: Position) -> None:
    if step(p) == ACTING:
        play(box, p, PASS)


def play_on(judge: Judge, tree: Tree, p: Position, world: World, last_turn: int, width: int) -> float:
    """The chance of winning once the actions of that turn have been made."""
    tree.barred.count = tree.spared = 0
    start_afresh(judge)
    while True:
        to_next_actions(judge, p, world)
        if is_over(p):
            return chance(judge, p, glance(judge, p))
        best = search(judge, tree, p, width)
        copy(p, tree.nodes[best].position)
        if p.turn >= last_turn:
            return chance(judge, p, tree.marks[best].score)
        end_actions(judge.box, p)


def appraise(judge: Judge, tree: Tree, p: Position, width: int, worlds: int) -> float:
    """The chance of winning at any moment of a game that is not over."""
    world, total = new(World), 0.0
    if step(p) == ACTING:
        return play_on(judge, tree, clone(p), world, p.turn, width)
    start_afresh(judge)
    if step(p) == BEFORE_DRAW:
        look_ahead(judge, p, True)
        return chance(judge, p, score(judge, p))
    for number in range(worlds):
        after, world.number = clone(p), number
        to_next_actions(judge, after, world)
        if after.turn == p.turn and not is_over(after):
            return play_on(judge, tree, after, world, p.turn, width)
        total += chance(judge, after, glance(judge, after))
    return total / worlds
