"""Ranked lines from a game's engine. They are raced through the same imagined worlds until the best is clear."""

from collections.abc import Sequence
from math import log, sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import Any

from boardgames_qt.core.advice import Adviser, Budget, Limits, Line, Study
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES

BATCH = 4
"""The worlds between two looks at the standings."""
TRUST = 12
"""How many worlds the search's own estimate of a line is worth."""
DOUBT = 1.6
"""In standard errors: how much better than it looks a line might be."""
NEGLIGIBLE = 0.0015
"""A gain in the chance of winning that is not worth more worlds."""
NEVER_SURE = 1e-6


def adviser_of(game: str) -> Adviser[Any]:
    load = GAMES[game].engine.adviser
    assert load is not None
    return load()


def log_odds(chance: float, margin: float = NEVER_SURE) -> float:
    chance = min(1 - margin, max(margin, chance))
    return log(chance / (1 - chance))


def advise(game: str, view: State, seat: int, budget: Budget, limits: Limits, seed: int) -> list[Line]:
    """At least one line, best first as this level sees them. The limits must leave some legal move."""
    rng = Random(seed)
    study = adviser_of(game).study(view, seat, rng.getrandbits(60))
    found = study.lines(budget.width, budget.lines, limits)
    # Where there is nothing to estimate, as in whether to play a card or lose it, a slip would look like folly.
    noise = 0 if found[0][1] is None else budget.noise
    return sorted(race(study, found, budget.trials), key=lambda line: rng.gauss(-log_odds(line.chance), noise))


class _Runner:
    def __init__(self, moves: tuple[Move, ...], estimate: float | None, usual: float) -> None:
        self.moves, self.estimate, self.trusted = moves, usual if estimate is None else estimate, estimate is not None
        self.results: list[float] = []

    def edge(self, other: "_Runner") -> float:
        """Over the worlds that both have been through, with the estimates counted as TRUST more."""
        gains = list(map(sub, self.results, other.results))
        trust = TRUST if self.trusted and other.trusted else 1
        return (trust * (self.estimate - other.estimate) + sum(gains)) / (trust + len(gains))

    def spread(self, other: "_Runner") -> float:
        """The variance of one world's gain."""
        gains = list(map(sub, self.results, other.results))
        mean = fmean(gains)
        return sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)


def race(study: Study, lines: Sequence[tuple[tuple[Move, ...], float | None]], trials: int) -> list[Line]:
    """Best first. Lines that have no estimate get some worlds whatever the budget."""
    usual = max((chance for _, chance in lines if chance is not None), default=0.5)
    runners = [_Runner(moves, chance, usual) for moves, chance in lines]
    leader, racing, spent = runners[0], runners, 0.0
    least = 0 if all(each.trusted for each in runners) else 2 * BATCH
    while len(leader.results) < least or (len(racing) > 1 and spent + BATCH * len(racing) <= trials and usual < 1):
        for each in racing:
            each.results += [study.play_on(each.moves, len(each.results) + more) for more in range(BATCH)]
        spent = study.work
        racing = sorted(racing, key=leader.edge)
        leader = racing[0]
        racing = _in_contention(racing, 1 - spent / max(trials, spent), len(runners))
    trust = TRUST * leader.trusted
    chance = (trust * leader.estimate + sum(leader.results)) / (trust + len(leader.results))
    others = [Line(each.moves, max(0, chance + min(0, each.edge(leader)))) for each in runners if each is not leader]
    return [Line(leader.moves, chance), *sorted(others, key=lambda line: -line.chance)]


def _in_contention(racing: list[_Runner], share_left: float, entered: int) -> list[_Runner]:
    """Those that could yet gain enough on the first, and fewer of them as the trials run out."""
    leader, *rest = racing
    if not rest:
        return racing
    worlds, spreads = len(leader.results), [each.spread(leader) for each in rest]
    # A rare disaster may not have come up yet, so a line's own spread counts only as its worlds grow.
    typical = (fmean(spreads) * worlds + (0.2 * leader.estimate * (1 - leader.estimate)) ** 2) / (worlds + 1)
    kept = [leader]
    for each, spread in zip(rest, spreads, strict=True):
        error = sqrt((spread * worlds + typical * TRUST) / (worlds + TRUST) / (worlds + TRUST * each.trusted))
        if each.edge(leader) + DOUBT * error > NEGLIGIBLE:
            kept.append(each)
    return kept[: 2 + round(entered * share_left**2)]
