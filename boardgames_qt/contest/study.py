"""A competitive game's kernel, behind the interface that all games share."""

from collections import Counter
from collections.abc import Sequence
from ctypes import addressof, memmove
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from boardgames_qt.contest.game import Contest, Encoding, S
from boardgames_qt.contest.kernel import entries
from boardgames_qt.contest.kernel.judge import Judge
from boardgames_qt.contest.kernel.model import clock, lap, list_moves, play, share
from boardgames_qt.contest.kernel.search import Tree
from boardgames_qt.contest.kernel.terms import OVER, UNVEILING, Moves
from boardgames_qt.core.advice import Adviser, Limits
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.native.loader import compiled, weights_path
from boardgames_qt.native.primitives import scramble

CONSOLATION = 0.01
"""The share of a result that goes by the margin, so that a seat makes the most of its last turn."""
A_TRIAL = 1500
"""The positions that playing a line on usually stays within."""
ALIKE = 3
"""How many lines with the same first move are compared, while there are others."""
FEWEST_WORLDS, WORLDS, EFFORT = 8, 48, 25_000
"""For the chance of winning in any position. Between the two, worlds are added until so many positions are valued."""
GLANCES = 2
"""For how much too hopeful the network is."""
MOST_OPTIMISM = 2.5
"""More than this, in so few worlds, is noise."""
DEALS = 4
"""For the chance of winning while the game is being set up, or if something is sealed."""
NEVER = 2**40


class Workspace:
    """Scratch memory for a process. Nothing in it changes an answer from one call to the next."""

    def __init__(self, contest: Contest[Any]) -> None:
        self.judge, self.tree, self._contest = Judge(CONSOLATION, contest.sharpness), Tree(), contest
        weights = weights_path(contest.game.id).read_bytes()
        memmove(addressof(self.judge.weights), weights, len(weights))
        self._last: tuple[object, Encoding[Any]] | None = None

    def encoding(self, s: Any) -> Encoding[Any]:
        if self._last is None or self._last[0] != (s.pack, s.players):
            self._last = (s.pack, s.players), self._contest.encoding(s.pack, s.players)
        return self._last[1]


workspace = cache(Workspace)


class Study:
    def __init__(self, contest: Contest[Any], view: State, seat: int, seed: int) -> None:
        self._contest, self._view, self._seat, self._seed = contest, view, seat, seed
        self._space, self._kernel = workspace(contest), partial(compiled, contest.game.id)
        self._code = self._space.encoding(view)
        self._guess = view.guess(Random(seed))
        self._box, self._start = self._code.box(self._guess), self._code.position(self._guess)
        self._worlds: dict[int, tuple[Any, int]] = {}
        self._numbered: dict[tuple[Move, ...], list[int]] = {}
        self.work = 0.0
        self._optimism = min(
            max(1, _optimism(_own_chances(contest, self._box, self._start, range(GLANCES), 0))), MOST_OPTIMISM
        )

    def lines(self, width: int, wanted: int, limits: Limits) -> list[tuple[tuple[Move, ...], float | None]]:
        """Each first move has a search of its own, so none is dropped for how it looks half done."""
        sensible, found, space = Moves(), entries.Found(), self._space
        self._kernel(list_moves)(self._box, self._start, sensible)
        allowed = [self._code.move(move) for move in self._view.moves() if move not in limits.barred]
        ends: dict[int, tuple[float, list[int]]] = {}
        for first in [move for move in sensible.items[: sensible.count] if move in allowed] or allowed:
            self._kernel(entries.find_lines)(space.judge, self._box, space.tree, self._start, first, width, found)
            for key, chance, line in zip(found.keys[: found.count], found.chances, found.lines, strict=False):
                if key not in ends or line.count < len(ends[key][1]):
                    ends[key] = chance, line.items[: line.count]
        ranked, seen, varied = sorted(ends.values(), key=lambda end: -end[0]), Counter[int](), []
        for place, (_, (first, *_)) in enumerate(ranked):
            seen[first] += 1
            varied.append((seen[first] > ALIKE, place))
        places = sorted(place for _, place in sorted(varied)[:wanted])
        return [self._rated(*ranked[place]) for place in places]

    def play_on(self, moves: tuple[Move, ...], world: int, further: int = 1) -> float:
        now, laps = self._kernel(clock)(self._box, self._start), further * self._contest.laps
        return self._run(self._after(moves, world), world, now + laps * self._kernel(lap)(self._box, self._start))

    def play_out(self, moves: tuple[Move, ...], world: int) -> float:
        p = self._after(moves, world)
        chance = self._run(p, world, NEVER)
        return self._kernel(share)(self._box, p, self._seat) if p.actor == OVER else chance

    def _run(self, p: Any, world: int, until: int) -> float:
        judge, luck = self._space.judge, self._worlds[world][1]
        before = judge.judged
        chance = self._kernel(entries.play_on)(judge, self._box, self._space.tree, p, self._seat, luck, until)
        self.work += max(1, (judge.judged - before) / A_TRIAL)
        return chance if p.actor == OVER else _less_sure(chance, self._optimism)

    def _after(self, moves: tuple[Move, ...], world: int) -> Any:
        if world not in self._worlds:
            rng = Random(self._seed + world)
            luck, guess = rng.getrandbits(60), self._view.guess(rng)
            if imagined := self._contest.imagined:
                self._worlds[world] = imagined(self._code, guess, self._seat), luck
            else:
                self._worlds[world] = self._start if guess == self._guess else self._code.position(guess), luck
        if moves not in self._numbered:
            self._numbered[moves] = [self._code.move(move) for move in moves]
        p, make = type(self._start).from_buffer_copy(self._worlds[world][0]), self._kernel(play)
        for move in self._numbered[moves]:
            while p.actor == UNVEILING:
                make(self._box, p, 0)
            make(self._box, p, move)
        return p

    def _rated(self, chance: float, line: Sequence[int]) -> tuple[tuple[Move, ...], float]:
        s, moves = self._guess.copy(), []
        for number in line:
            moves.append(next(move for move in s.moves() if self._code.move(move) == number))
            s.apply(moves[-1])
        return tuple(moves), chance if s.outcome else _less_sure(chance, self._optimism)


def set_up(contest: Contest[S], code: Encoding[S], s: S, rng: Random) -> S:
    """The game dealt on as far as the model begins, with `normal` making any choices."""
    s = s.copy()
    while not code.covers(s):
        if isinstance(seat := s.actor, int):
            s.apply(contest.game.engine.bots["normal"](s, seat, s.moves(), rng))
        else:
            s.apply(rng.choices(s.moves(), s.weights())[0])
    return s


def chances(contest: Contest[S], s: S) -> list[float]:
    """Of the position as it really is, less what is sealed from every seat."""
    code = workspace(contest).encoding(s)
    starts = [s] if code.covers(s) else [set_up(contest, code, s, Random(deal)) for deal in range(DEALS)]
    if contest.game.sealed:
        starts = [starts[deal % len(starts)].seen_by(None).guess(Random(deal)) for deal in range(DEALS)]
    encoded, judge = [(code.box(each), code.position(each)) for each in starts], workspace(contest).judge
    own, enough = list[list[float]](), judge.judged + EFFORT
    while len(own) < FEWEST_WORLDS or (len(own) < WORLDS and judge.judged < enough):
        own.append(_own_chances(contest, *encoded[len(own) % len(starts)], [len(own)], 2 * contest.laps))
    means = list(map(fmean, zip(*own, strict=True)))
    optimism = _optimism(means)
    fair = [_less_sure(chance, optimism) for chance in means]
    weights = [chance**contest.confidence for chance in fair]
    return [weight / sum(weights) for weight in weights] if len(fair) > 1 else fair


def _own_chances(contest: Contest[Any], box: Any, p: Any, worlds: Sequence[int], laps: int) -> list[float]:
    space, sums, appraise = workspace(contest), entries.Chances(), compiled(contest.game.id, entries.appraise)
    for world in worlds:
        appraise(space.judge, box, space.tree, type(p).from_buffer_copy(p), scramble(world), laps, sums)
    return [min(1 - 1e-6, max(1e-6, total / len(worlds))) for total in sums.by_seat[: p.players]]


def _optimism(own: Sequence[float]) -> float:
    """What every seat's odds must be divided by for their chances to add up to one.

    Each seat learns from the best of its own lines and from rivals who stray, so all are too hopeful.
    """
    low, high = 1e-9, 1e9
    for _ in range(48 * (len(own) > 1)):
        middle = sqrt(low * high)
        low, high = (middle, high) if sum(_less_sure(chance, middle) for chance in own) > 1 else (low, middle)
    return sqrt(low * high)


def _less_sure(chance: float, optimism: float) -> float:
    return chance / (chance + optimism * (1 - chance))


def adviser(contest: Contest[S]) -> Adviser[S]:
    return Adviser(
        partial(Study, contest),
        partial(chances, contest),
        lambda s: workspace(contest).encoding(s).fits(),
        lambda s: workspace(contest).encoding(s).covers(s),
    )
