"""Plans the rest of a turn as a few errands, each "travel, then do"."""

from collections.abc import Collection, Iterator
from math import inf
from typing import NamedTuple

from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Step
from boardgames_qt.games.pandemic.actions import Act, deeds
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.evaluation import Evaluator
from boardgames_qt.games.pandemic.movement import movable
from boardgames_qt.games.pandemic.routes import routes
from boardgames_qt.games.pandemic.state import Pandemic

IDLE = 0.05
"""Breaks ties towards the shorter plan, so that a pawn does not wander."""


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]
    state: Pandemic


def best_plan(s: Pandemic, allowed: Collection[Move], judge: Evaluator, width: int) -> Plan:
    return max(plans(s, allowed, judge, width), key=lambda plan: plan.value)


def plans(s: Pandemic, allowed: Collection[Move], judge: Evaluator, width: int) -> Iterator[Plan]:
    """Uses of the actions left that start with an allowed move, by a beam search of this width."""
    yield Plan(judge(s) + IDLE * s.actions if PASS in allowed else -inf, (PASS,), s)
    beams: list[list[Plan]] = [[] for _ in range(s.actions)] + [[Plan(0, (), s)]]
    for actions in range(s.actions, 0, -1):
        distinct = {round(plan.value, 6): plan for plan in reversed(beams[actions])}
        for plan in sorted(distinct.values(), key=lambda plan: -plan.value)[:width]:
            for moves, after, done in _errands(plan.state, judge):
                if plan.moves or moves[0] in allowed:
                    longer = Plan(judge(after) + IDLE * after.actions, plan.moves + moves, after)
                    yield longer
                    if done and isinstance(after.step, Act):
                        beams[after.actions].append(longer)


def _errands(s: Pandemic, judge: Evaluator) -> Iterator[tuple[tuple[Move, ...], Pandemic, bool]]:
    """Each errand's moves, the position after it, and whether it did something that a plan can build on."""
    for deed in deeds(s):
        yield (deed,), _after(s, deed, judge), True
    for pawn in movable(s):
        reached: dict[tuple[Move, ...], Pandemic] = {(): s}
        for ways in routes(s, pawn, max_cards=1).values():
            for route in ways[:1] + [way for way in ways[1:] if not way.fares]:
                if pawn != s.active and len(route.moves) > 2:
                    continue
                for length in range(1, len(route.moves) + 1):
                    if route.moves[:length] not in reached:
                        before = reached[route.moves[: length - 1]]
                        reached[route.moves[:length]] = _after(before, route.moves[length - 1], judge)
                there = reached[route.moves]
                yield route.moves, there, pawn != s.active
                if pawn == s.active and isinstance(there.step, Act):
                    for deed in deeds(there):
                        yield (*route.moves, deed), _after(there, deed, judge), True


def _after(s: Pandemic, move: Move, judge: Evaluator) -> Pandemic:
    """The position after an action and its payments, stopping short of the cards that end the turn."""
    return _paid(_trial(s, move), judge)


def _trial(s: Pandemic, move: Move) -> Pandemic:
    after = s.copy()
    after.agenda.insert(-1, _Horizon())
    after.apply(move)
    return after


def _paid(s: Pandemic, judge: Evaluator) -> Pandemic:
    while not isinstance(s.step, Act | _Horizon | None):
        options = [move for move in s.moves() if move[0] != "event"]
        s.apply(options[0] if isinstance(s.step, PayForCure) else best_reply(s, options, judge))
    return s


def best_reply(s: Pandemic, moves: Collection[Move], judge: Evaluator) -> Move:
    """The single move that leaves the best position."""
    return max(moves, key=lambda move: judge(_trial(s, move)))


class _Horizon(Step[Pandemic], frozen=True):
    """Holds a trial position still, so that what follows the move is not mistaken for its effect."""

    def waits(self, s: Pandemic) -> bool:
        return True
