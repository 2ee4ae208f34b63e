"""Comparing lines on what one seat could know: each is played on through the same imagined worlds."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from boardgames_qt.bots.advice import adviser_of, log_odds, race
from boardgames_qt.core.advice import Limits, Line, Study
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.games import GAMES

Moves = tuple[Move, ...]

BATCH = 12
"""The worlds between two looks at a gap."""
WORTH_CHECKING = 0.025
"""A gap that is surely smaller needs no second look. Near to certainty, less is enough."""
BLIND, BLINDER = 0.015, 0.25
"""How wrong a short look can be, however many worlds it has: so much, and this share of the gap."""
NEVER_SURE = 0.003
"""Nearer to certainty than this, odds are mostly noise."""
SURE_WIN = 32
"""A line that wins so many games out of as many had the win in hand."""


class Effort(NamedTuple):
    trials: int
    """For picking the best line."""
    further: int
    """How many times as far ahead the second look goes."""
    work: int
    """The most that the second look may do, in trials."""
    precision: float
    """The standard error at which it stops."""


FIRST, DEEPER = Effort(48, 3, 200, 0.015), Effort(320, 6, 1600, 0.007)
CROWDED = Effort(24, 2, 80, 0.02)
"""For the first analysis of a competitive game for four or more, which has the most turns and the longest rounds."""


class Gap(NamedTuple):
    """How much better one line is than another."""

    size: float
    error: float
    level: float
    """The better line's chance."""
    odds: float = 0
    """The gap in the log of the odds, which says more than `size` near to certainty."""


class Question(NamedTuple):
    """One decision. All that is asked about it uses the same worlds, so that no two answers disagree."""

    game: str
    view: State
    seat: int
    seed: int
    deeper: bool = False

    @classmethod
    def at(cls, game: str, position: State, index: int, *, deeper: bool = False) -> "Question":
        seat = decider(position)
        assert seat is not None
        return cls(game, position.seen_by(seat), seat, index, deeper)


def decider(state: State) -> int | None:
    """The seat whose decision can be judged here. Promises cannot: no model knows who will be believed."""
    step = state.step
    return step.actor(state) if isinstance(step, Choice) and not step.personal else None


def runs_on(before: State, after: State, *, revealed: bool) -> bool:
    """Whether the same seat decides again, having learnt nothing, so that both moves belong to one line."""
    return not revealed and after.turns == before.turns and decider(after) == decider(before)


class Trial:
    """A line is picked in some worlds and measured in others, so that picking it adds no bias."""

    def __init__(self, asked: Question) -> None:
        crowded = asked.view.players >= 4 and not GAMES[asked.game].cooperative
        self._asked, self._effort = asked, DEEPER if asked.deeper else CROWDED if crowded else FIRST
        self._measuring = self._study(1)

    def ranked(self) -> list[Line]:
        study, budget = self._study(0), GAMES[self._asked.game].engine.budgets["expert"]
        return race(study, study.lines(budget.width, budget.lines, Limits()), self._effort.trials)

    def gap(self, better: Moves, worse: Moves) -> Gap:
        """A short look is steady but can be an accident of where it stops. A long one is fair but noisy. Both count."""
        effort, study = self._effort, self._measuring
        near = self._measure(better, worse, 1, lambda gap: True)
        least = WORTH_CHECKING * min(1, 0.12 + 5 * min(near.level, 1 - near.level))
        if abs(near.size) + near.error < least:
            return near
        until = study.work + effort.work

        def enough(gap: Gap) -> bool:
            steady = gap.error < max(effort.precision * least / WORTH_CHECKING, gap.size / 6)
            return steady or study.work > until or abs(gap.size) + 1.5 * gap.error < least

        far = self._measure(better, worse, effort.further, enough, 2 * BATCH)
        doubt = near.error**2 + (BLIND * least / WORTH_CHECKING + BLINDER * abs(near.size)) ** 2
        trust = doubt / (doubt + far.error**2)
        return Gap(near.size + trust * (far.size - near.size), far.error * sqrt(trust), far.level, near.odds)

    def always_wins(self, line: Moves) -> bool:
        return all(self._measuring.play_out(line, world) == 1 for world in range(SURE_WIN))

    def wins_of(self, lines: Sequence[Moves], worlds: range) -> list[float]:
        """Each line's wins, with the same cards for all of them, and not those that they were judged on."""
        study = self._study(2)
        return [sum(study.play_out(line, world) for world in worlds) for line in lines]

    def _study(self, part: int) -> Study:
        asked = self._asked
        return adviser_of(asked.game).study(asked.view, asked.seat, (3 * asked.seed + part) << 20)

    def _measure(self, better: Moves, worse: Moves, further: int, enough: Callable[[Gap], bool], least: int = 0) -> Gap:
        levels, gains, odds = list[float](), list[float](), list[float]()
        while True:
            for world in range(len(gains), len(gains) + BATCH):
                ours, theirs = (self._measuring.play_on(line, world, further) for line in (better, worse))
                levels.append(ours)
                gains.append(ours - theirs)
                odds.append(log_odds(ours, NEVER_SURE) - log_odds(theirs, NEVER_SURE))
            gap = Gap(fmean(gains), stdev(gains) / sqrt(len(gains)), fmean(levels), fmean(odds))
            if len(gains) >= least and enough(gap):
                return gap
