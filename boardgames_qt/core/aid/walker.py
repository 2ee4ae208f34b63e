"""Walking through a game's rounds, phases and turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from boardgames_qt.core.aid.blocks import Act
from boardgames_qt.core.aid.entries import Changes
from boardgames_qt.core.aid.page import Page
from boardgames_qt.core.messages import Message, msg

ROUND, PHASE, TURN, LEADER, PASSED = "walk.round", "walk.phase", "walk.turn", "walk.leader", "walk.passed"


@dataclass(frozen=True)
class Phase:
    title: Message
    reminders: Sequence[Message]
    """The rules of this step that people forget."""
    who: Literal["everyone", "leader", "in turn", "until all pass", "until all pass in a row"] = "everyone"
    laps: int = 1
    """For `in turn`: how many turns each player takes."""
    picks_leader: bool = False
    """Whether who leads can change here by play, so that the page asks."""


@dataclass(frozen=True)
class Walk:
    """One round. Where each player's turn has phases of its own, a turn is the round and its player the leader."""

    title: Message
    phases: Sequence[Phase]
    last: bool = False
    shift: int = 0
    """How many seats to the left the lead passes afterwards."""


def round_now(p: Page[Any]) -> int:
    """The walker's round, from 1, which other tools may take as their default."""
    return p.value(ROUND, 1, 999, 1)


def rounds_begun(p: Page[Any], plan: Callable[[Page[Any], int], Walk]) -> int:
    """Times round the table, even where the walker counts single turns."""
    number = round_now(p)
    walk = plan(p, number)
    one_turn = walk.shift and all(phase.who in ("everyone", "leader") for phase in walk.phases)
    return -(-number // p.players) if one_turn else number


def to_round(number: int) -> Changes:
    """What puts the walker at the start of that round."""
    return {ROUND: number, PHASE: None, TURN: None, PASSED: None}


def leader_now(p: Page[Any]) -> int:
    return p.value(LEADER, 0, p.players - 1, p.first)


def walk_through(p: Page[Any], plan: Callable[[Page[Any], int], Walk]) -> None:
    number, leader = round_now(p), leader_now(p)
    walk = plan(p, number)
    index = p.value(PHASE, 0, len(walk.phases) if walk.last else len(walk.phases) - 1)
    p.heading(walk.title)
    afresh: Changes = {TURN: None, PASSED: None}
    if len(walk.phases) > 1 or walk.last:
        p.buttons(*(Act(phase.title, {PHASE: at, **afresh}, lit=at == index) for at, phase in enumerate(walk.phases)))
    if index == len(walk.phases):
        p.answer(msg("The game is over. On to the score sheet."))
        return
    phase = walk.phases[index]
    onward: Changes = {PHASE: index + 1, **afresh}
    if index + 1 == len(walk.phases) and not walk.last:
        onward = {**to_round(number + 1), LEADER: (leader + walk.shift) % p.players}
    if phase.who in ("everyone", "leader"):
        p.answer(phase.title if phase.who == "everyone" else msg("{seat}: {phase}", seat=leader, phase=phase.title))
        p.buttons(Act(msg("Next"), onward, primary=True))
    else:
        _take_turns(p, phase, leader, onward)
    for reminder in phase.reminders:
        p.line(reminder)
    if phase.picks_leader:
        p.seat(LEADER, msg("First player now"), leader)


def _take_turns(p: Page[Any], phase: Phase, leader: int, onward: Changes) -> None:
    turn = p.value(TURN, 0, 9999)
    seat = (leader + turn) % p.players
    p.answer(msg("{seat}: {phase}", seat=seat, phase=phase.title))
    if phase.who == "in turn":
        if phase.laps > 1:
            p.note(msg("Turn {number} of {count} for each player", number=turn // p.players + 1, count=phase.laps))
        p.buttons(Act(msg("Next"), {TURN: turn + 1} if turn + 1 < phase.laps * p.players else onward, primary=True))
        return
    passed = {other for other in p.whole_numbers(PASSED) if other in p.seats and other != seat}
    final = phase.who == "until all pass"
    gap = next(step for step in range(1, p.players + 1) if not final or (seat + step) % p.players not in passed)
    passing = onward if len(passed) + 1 == p.players else {TURN: turn + gap, PASSED: sorted({*passed, seat})}
    p.buttons(
        Act(msg("Next"), {TURN: turn + gap, PASSED: sorted(passed) if final else None}, primary=True),
        Act(msg("Pass"), passing),
    )
    if passed:
        p.note(msg("Passed: {seats}", seats=tuple(sorted(passed))))
