"""The decisions between two turns' actions: events, their follow-ups and the hand limit, weighed by the network."""

from ctypes import Structure
from typing import Annotated

from boardgames_qt.games.pandemic.advice.kernel.choices import Targets, list_follow_ups, list_targets, spare_events
from boardgames_qt.games.pandemic.advice.kernel.judge import CERTAIN, Judge, chance, glance
from boardgames_qt.games.pandemic.advice.kernel.luck import World, turned_up
from boardgames_qt.games.pandemic.advice.kernel.model import can_play, infect, is_shielded, play
from boardgames_qt.games.pandemic.advice.kernel.moves import (
    AIRLIFT,
    EVENT,
    PASS,
    Line,
    Moves,
    extend,
    move,
    offer,
    thing_of,
)
from boardgames_qt.games.pandemic.advice.kernel.position import (
    ACTING,
    BEFORE_INFECTION,
    BEFORE_INTENSIFY,
    BETWEEN_INFECTIONS,
    DRAWING,
    FORESIGHT,
    FULL,
    LIFT,
    LIFTING,
    LOST,
    MEDIC,
    NONE,
    PILE,
    QUARANTINE,
    QUIET,
    RESILIENCE,
    SHEDDING,
    STACKING,
    Box,
    Position,
    cubes,
    is_chance,
    is_over,
    step,
    top_height,
)
from boardgames_qt.native.layouts import Real, layout
from boardgames_qt.native.primitives import clone, copy, new, scramble

SAMPLES = 10
"""The worlds in which an event is weighed against keeping it."""


@layout
class Harms(Structure):
    scores: Annotated[list[Real], 8]


def is_timely(box: Box, p: Position, event: int) -> bool:
    """Whether playing it now could do anything that playing it later could not."""
    if not can_play(box, p, event):
        return False
    now, effect = step(p), box.effect[event]
    if now == SHEDDING:
        return p.place[event] == p.crowded
    if effect == RESILIENCE:
        return now == BEFORE_INTENSIFY
    if effect == QUIET:
        return now == BEFORE_INFECTION
    infecting = now in (BEFORE_INFECTION, BETWEEN_INFECTIONS) and not p.quiet
    if effect == FORESIGHT:
        return infecting or (now == ACTING and p.actions == box.actions)
    guarded = False
    for seat in range(box.players):
        guarded |= _is_guard(box, p, seat)
    return effect == LIFT and infecting and guarded and is_threatened(box, p)


def is_threatened(box: Box, p: Position) -> bool:
    """Whether the infection cards about to come could cause an outbreak, or need a cube that is not there."""
    height, reach = top_height(box, p), p.due if p.due else box.rates[p.epidemics]
    draws = reach
    while height >= PILE and reach > 0:
        for city in range(box.cities):
            if p.height[city] == height:
                colour, reach = box.colour[city], reach - 1
                fragile = cubes(p, city, colour) == FULL or p.supply[colour] < draws
                if fragile and not is_shielded(box, p, city, colour):
                    return True
        height -= 1
    return False


def follow_up_score(judge: Judge, p: Position, made: int) -> float:
    after = clone(p)
    play(judge.box, after, made)
    return glance(judge, after)


def list_sensible_follow_ups(box: Box, p: Position, moves: Moves) -> None:
    """At a moment for events, an Airlift is for bringing a guard to a city that is full."""
    targets = new(Targets)
    moves.count = 0
    if step(p) == LIFTING and p.phase > DRAWING and is_threatened(box, p):
        for seat in range(box.players):
            for city in range(box.cities if _is_guard(box, p, seat) else 0):
                if cubes(p, city, box.colour[city]) == FULL and city != p.pawns[seat]:
                    offer(moves, AIRLIFT, seat, city)
    for everywhere in range(2):
        if not moves.count:
            list_targets(box, p, targets, everywhere != 0)
            list_follow_ups(box, p, targets, moves)
    spare_events(box, p, moves)


def follow_up(judge: Judge, p: Position, line: Line) -> None:
    """Answer what interrupts the phase, at a glance, and add the answer to the line."""
    moves = new(Moves)
    list_sensible_follow_ups(judge.box, p, moves)
    if step(p) == STACKING:
        _stack(judge, p, moves, line)
        return
    best, highest = moves.items[0], -2 * CERTAIN
    for at in range(moves.count if moves.count > 1 else 0):
        scored = follow_up_score(judge, p, moves.items[at])
        if scored > highest:
            best, highest = moves.items[at], scored
    play(judge.box, p, best)
    extend(line, best)


def _stack(judge: Judge, p: Position, moves: Moves, line: Line) -> None:
    """The cards that would do least harm now go on top."""
    harms = new(Harms)
    for at in range(moves.count):
        after = clone(p)
        infect(judge.box, after, thing_of(moves.items[at]), 1)
        harms.scores[at] = glance(judge, after)
    for _ in range(moves.count):
        best = 0
        for at in range(moves.count):
            if harms.scores[at] > harms.scores[best]:
                best = at
        harms.scores[best] = -4 * CERTAIN
        play(judge.box, p, moves.items[best])
        extend(line, moves.items[best])


def decide(judge: Judge, p: Position) -> None:
    """Make the next decision, other than an action."""
    box, now, line = judge.box, step(p), new(Line)
    if p.task != NONE:
        follow_up(judge, p, line)
        return
    # Where no outbreak can come of it, an infection step is not worth the time that weighing events would take.
    weighing = now in (SHEDDING, BEFORE_INTENSIFY) or (now > DRAWING and is_threatened(box, p))
    best, highest = NONE, -1.0
    for event in range(box.cities, box.cards if weighing else 0):
        if is_timely(box, p, event):
            after = clone(p)
            play(box, after, move(EVENT, 0, event))
            while after.task != NONE and not is_chance(after):
                follow_up(judge, after, line)
            worth = _appraise(judge, after, p.turn)
            if worth > highest:
                best, highest = event, worth
    before = clone(p)
    _go_on(judge, p)
    if best != NONE and highest > _appraise(judge, p, before.turn):
        copy(p, before)
        play(box, p, move(EVENT, 0, best))


def _go_on(judge: Judge, p: Position) -> None:
    """Without playing an event."""
    if step(p) > LOST:
        follow_up(judge, p, new(Line))
    else:
        play(judge.box, p, PASS)


def _appraise(judge: Judge, start: Position, turn: int) -> float:
    """The chance of winning as the next actions begin, if no other event is played before them."""
    world, total, p = new(World), 0.0, clone(start)
    while step(p) == SHEDDING:
        _go_on(judge, p)
    world.seed = scramble(turn)
    for number in range(SAMPLES):
        after, certain = clone(p), True
        world.number = number
        while not is_over(after) and step(after) != ACTING:
            if is_chance(after):
                certain = False
                play(judge.box, after, turned_up(judge.box, after, world))
            else:
                _go_on(judge, after)
        worth = chance(judge, after, glance(judge, after))
        if certain:
            return worth
        total += worth
    return total / SAMPLES


def _is_guard(box: Box, p: Position, seat: int) -> bool:
    return box.ability[seat] == QUARANTINE or (box.ability[seat] == MEDIC and p.cures > 0)
