"""Comparing lines of play on what one seat could know: each is played on through the same imagined worlds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from boardgames_qt.bots.analysis.chances import outlook
from boardgames_qt.bots.search import favourites, play_on
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.games import GAMES

Line = tuple[Move, ...]

A_POINT = 0.002
"""A point of margin as a chance of winning: small enough to matter only once the game is all but decided."""
FEWEST_WORLDS, MOST_WORLDS = 6, 40
ALTERNATIVES = 4
"""How many of `normal`'s favourite first moves are tried."""
WORTH_CHECKING = 0.025
"""A smaller gap is no mistake, so it needs no second opinion."""
LONG_WORK, LAPSES = 2500, 0.5
"""The second opinion's moves to imagine, and the share of its decisions that `easy` makes."""


class Gap(NamedTuple):
    """How much better one line is than another."""

    chance: float
    margin: float
    error: float
    """The standard error of `worth`."""

    @property
    def worth(self) -> float:
        return self.chance + A_POINT * self.margin


class Horizon(NamedTuple):
    """How a line is played on before it is valued."""

    in_time: Callable[[State], bool]
    work: int
    lapses: float = 0


def decider(state: State) -> int | None:
    """The seat whose decision can be judged here. Promises cannot: no model knows who will be believed."""
    step = state.step
    return step.actor(state) if isinstance(step, Choice) and not step.personal else None


def runs_on(before: State, after: State, *, revealed: bool) -> bool:
    """Whether the same seat decides again, having learnt nothing, so that both moves belong to one line."""
    return not revealed and after.turns == before.turns and decider(after) == decider(before)


class Trial:
    def __init__(self, game: str, view: State, seat: int, seed: int) -> None:
        self._game, self._view, self._seat, self._rng = GAMES[game], view, seat, Random(seed)
        review = GAMES[game].engine.review
        until = view.turns + review.ahead(view)
        self._near = Horizon(lambda state: state.turns < until, review.work)
        self._work = 0

    def improve(self, played: Line) -> tuple[Line, Gap] | None:
        """The best other line found, and its edge. That is measured in fresh worlds, so picking it adds no bias."""
        racing = [line for line in dict.fromkeys(self._alternatives(played)) if line != played]
        if not racing:
            return None
        edges: dict[Line, float] = dict.fromkeys(racing, 0)
        for worlds in range(1, MOST_WORLDS):
            for line, gap in zip(racing, self._world(played, racing, self._near), strict=True):
                edges[line] += gap.worth
            racing.sort(key=lambda line: -edges[line])
            if worlds % 2 == 0:
                racing = racing[: max(2, len(racing) * 2 // 3)]
            if worlds >= FEWEST_WORLDS // 2 and self._work >= self._near.work / 2:
                break
        return (racing[0], self.gap(racing[0], played)) if edges[racing[0]] > 0 else None

    def gap(self, better: Line, worse: Line) -> Gap:
        """A gap that matters is measured again as far ahead as `hard` looks, and the smaller one counts.

        The near one can be an accident of where it stops, or of `normal` always answering alike, which no number of
        worlds averages out.
        """
        near, search = self._measure(better, worse, self._near), self._game.engine.search
        if search is None or near.worth < WORTH_CHECKING:
            return near
        far = Horizon(search.horizon(self._view), LONG_WORK, LAPSES)
        return min(near, self._measure(better, worse, far), key=lambda gap: gap.worth)

    def _measure(self, better: Line, worse: Line, horizon: Horizon) -> Gap:
        gaps: list[Gap] = []
        enough = self._work + horizon.work
        while len(gaps) < FEWEST_WORLDS or (len(gaps) < MOST_WORLDS and self._work < enough and len(set(gaps)) > 1):
            gaps += self._world(worse, [better], horizon)
        chances, margins, _ = zip(*gaps, strict=True)
        return Gap(fmean(chances), fmean(margins), stdev(gap.worth for gap in gaps) / sqrt(len(gaps)))

    def _world(self, base: Line, lines: Sequence[Line], horizon: Horizon) -> list[Gap]:
        world, luck = self._view.guess(self._rng), self._rng.getrandbits(48)
        (chance, margin), *others = (self._value(world.copy(), line, luck, horizon) for line in (base, *lines))
        return [Gap(other[0] - chance, other[1] - margin, 0) for other in others]

    def _value(self, world: State, line: Line, luck: int, horizon: Horizon) -> tuple[float, float]:
        for move in line:
            if move not in world.moves():
                break
            world.apply(move)
        self._work += len(line) + play_on(self._game, world, horizon.in_time, luck, horizon.lapses)
        chances, margins = outlook(self._game.id, world)
        return chances[self._seat], margins[self._seat]

    def _alternatives(self, played: Line) -> Iterator[Line]:
        """Other beginnings, and `normal` taking over at each point."""
        game, view, world = self._game, self._view, self._view.guess(self._rng)
        for move in islice(favourites(game, view, self._seat, view.moves(), self._rng), ALTERNATIVES):
            yield self._finish(world.copy(), (), move)
        for count, move in enumerate(played):
            if move not in world.moves():
                return
            if (instead := self._ask(world)) != move:
                yield self._finish(world.copy(), played[:count], instead)
            world.apply(move)

    def _finish(self, world: State, line: Line, move: Move) -> Line:
        while True:
            before, line = world.copy(), (*line, move)
            if not runs_on(before, world, revealed=any(event.reveals for event in world.narrate(move))):
                return line
            move = self._ask(world)

    def _ask(self, world: State) -> Move:
        moves = world.moves()
        if len(moves) == 1:
            return moves[0]
        return self._game.engine.bots["normal"](world.seen_by(self._seat), self._seat, moves, self._rng)
