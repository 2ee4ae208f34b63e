"""Comparing a played line with the best that a game's engine finds."""

from math import sqrt
from operator import sub
from statistics import fmean, stdev

from boardgames_qt.bots.advice import adviser_of, log_odds, race
from boardgames_qt.bots.analysis.lines import WORTH_CHECKING, Gap, Line
from boardgames_qt.core.advice import Limits
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES

FEWEST_WORLDS, MOST_WORLDS = 24, 96
POINTS = 6
"""Of margin, for each unit of the log of the odds. Three points are then odds two thirds better."""
NEVER_SURE = 0.01
"""Nearer to certainty than this, odds are mostly noise."""


class EngineTrial:
    def __init__(self, game: str, view: State, seat: int, seed: int) -> None:
        adviser, self._budget = adviser_of(game), GAMES[game].engine.budgets["expert"]
        self._picking, self._measuring = (adviser.study(view, seat, 2 * seed + fresh) for fresh in (0, 1))

    def improve(self, played: Line) -> tuple[Line, Gap] | None:
        """The best line, if it is another, and its edge. That is measured in fresh worlds, so picking adds no bias."""
        study, budget = self._picking, self._budget
        best = race(study, study.lines(budget.width, budget.lines, Limits()), budget.trials // 2)[0].moves
        return None if best == played[: len(best)] else (best, self.gap(best, played))

    def gap(self, better: Line, worse: Line) -> Gap:
        gap = self._measure(better, worse, FEWEST_WORLDS)
        return self._measure(better, worse, MOST_WORLDS) if gap.worth + gap.error > WORTH_CHECKING else gap

    def _measure(self, better: Line, worse: Line, worlds: int) -> Gap:
        ours, theirs = ([self._measuring.play_on(line, world) for world in range(worlds)] for line in (better, worse))
        gains = list(map(sub, ours, theirs))
        margin = POINTS * (log_odds(fmean(ours), NEVER_SURE) - log_odds(fmean(theirs), NEVER_SURE))
        if min(ours) == 1 > min(theirs):
            margin = max(margin, POINTS)  # A win that was there is never a small thing to miss.
        return Gap(fmean(gains), margin, stdev(gains) / sqrt(worlds))
