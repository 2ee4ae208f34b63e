"""The kernel, behind the interface that all games share."""

from functools import cache, lru_cache
from statistics import fmean

from boardgames_qt.core.advice import Adviser, Limits
from boardgames_qt.core.dealer import Dealer
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import Chance
from boardgames_qt.games.pandemic import PANDEMIC
from boardgames_qt.games.pandemic.advice.encoding import Encoding
from boardgames_qt.games.pandemic.advice.guesses import gone_unseen, guessed, typical
from boardgames_qt.games.pandemic.advice.kernel.candidates import UNVALUED, Candidates, list_candidates
from boardgames_qt.games.pandemic.advice.kernel.judge import Judge
from boardgames_qt.games.pandemic.advice.kernel.luck import World
from boardgames_qt.games.pandemic.advice.kernel.model import play
from boardgames_qt.games.pandemic.advice.kernel.network import Weights
from boardgames_qt.games.pandemic.advice.kernel.playout import appraise, play_on
from boardgames_qt.games.pandemic.advice.kernel.position import Position
from boardgames_qt.games.pandemic.advice.kernel.search import Tree
from boardgames_qt.games.pandemic.arranging import Arrange
from boardgames_qt.games.pandemic.pack import PandemicPack
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.native.loader import compiled, weights_path

QUICK = 2
"""The width of the search that plays a line on."""
AHEAD = 1
"""For how many more turns it does."""
TO_THE_END = 1000
A_TRIAL = 1200
"""The positions that it usually stays within. A Dispatcher beside a Researcher can need ten times as many."""
WORLDS = 16
"""For the chance of winning while cards are being turned up."""
DEALS = 4
"""For the chance of winning while the game is being set up."""
GUESSES = 12
"""For the chance of winning when it is not known which player cards are gone."""
CONSOLATION = 0.004
"""What a cure is worth in a lost game, so that a team with no hope still tries."""


class Workspace:
    """Scratch memory for a process. Nothing in it changes an answer from one call to the next."""

    def __init__(self) -> None:
        self.judge, self.tree = Judge(consolation=CONSOLATION), Tree()
        self.judge.weights = Weights.from_buffer_copy(weights_path("pandemic").read_bytes())
        self._encoding: Encoding | None = None

    def encoding(self, pack: PandemicPack) -> Encoding:
        if self._encoding is None or self._encoding.pack != pack:
            self._encoding = Encoding(pack)
        return self._encoding


workspace = cache(Workspace)


class Study:
    def __init__(self, view: Pandemic, seat: int, seed: int) -> None:
        self._view, self._seed, self._code = view, seed, workspace().encoding(view.pack)
        self._box = self._code.box(view)
        self._start = self._code.position(self._box, typical(view))
        self._unsure, self.work = gone_unseen(view) > 0, 0.0
        self._ends: dict[tuple[Move, ...], Position] = {}

    def lines(self, width: int, wanted: int, limits: Limits) -> list[tuple[tuple[Move, ...], float | None]]:
        judge, tree, found = *self._workspace(), Candidates()
        barred = [self._code.move(move) for move in limits.barred][: len(tree.barred.items)]
        tree.barred.count, tree.barred.items[: len(barred)] = len(barred), barred
        tree.spared = sum(1 << seat for seat in limits.spared)
        compiled("pandemic", list_candidates)(judge, tree, self._start, width, wanted, found)
        lines = [
            (tuple(map(self._code.notation, line.items[: line.count])), None if chance == UNVALUED else chance)
            for line, chance in zip(found.lines[: found.count], found.chances, strict=False)
        ]
        if [chance for _, chance in lines] == [None]:
            lines = [(lines[0][0], self.chance())]  # With no choice to make, a glance will do.
        allowed = [move for move in self._view.moves() if move not in limits.barred]
        # The limits can rule out all that the search thinks sensible.
        return [line for line in lines if line[0][0] in allowed] or [((move,), None) for move in allowed[:wanted]]

    def play_on(self, moves: tuple[Move, ...], world: int, further: int = 1) -> float:
        if moves not in self._ends or self._unsure:
            self._ends[moves] = self._start_in(world)
            for move in moves:
                compiled("pandemic", play)(self._box, self._ends[moves], self._code.move(move))
        p, until = Position.from_buffer_copy(self._ends[moves]), self._start.turn + further * AHEAD
        judge, tree = self._workspace()
        before = judge.judged
        chance = compiled("pandemic", play_on)(judge, tree, p, World(self._seed, world), until, QUICK)
        self.work += max(1, (judge.judged - before) / A_TRIAL)
        return chance

    def play_out(self, moves: tuple[Move, ...], world: int) -> float:
        return float(self.play_on(moves, world, TO_THE_END) > 0.5)

    def chance(self) -> float:
        starts = map(self._start_in, range(GUESSES if self._unsure else 1))
        return fmean(compiled("pandemic", appraise)(*self._workspace(), start, QUICK, WORLDS) for start in starts)

    def _start_in(self, world: int) -> Position:
        if self._unsure:
            return self._code.position(self._box, guessed(self._view, self._seed, world))
        return Position.from_buffer_copy(self._start)

    def _workspace(self) -> tuple[Judge, Tree]:
        space = workspace()
        space.judge.box = self._box
        return space.judge, space.tree


def chances(s: Pandemic) -> list[float]:
    if isinstance(s.step, Arrange):
        return list(_before_the_deal(s.pack, s.players, s.difficulty))
    starts = [s] if s.turns else [_dealt(s, Dealer(number)) for number in range(DEALS)]
    return [fmean(Study(start, 0, 0).chance() for start in starts)] * s.players


@lru_cache(maxsize=1)
def _before_the_deal(pack: PandemicPack, players: int, difficulty: int) -> tuple[float, ...]:
    """A position has no chances of its own until it is finished."""
    return tuple(chances(PANDEMIC.start(players, {"epidemics": difficulty}, pack=pack)))


def _dealt(s: Pandemic, dealer: Dealer) -> Pandemic:
    s = s.copy()
    while not s.turns and isinstance(step := s.step, Chance):
        s.apply(step.verb[step.deal(s, dealer)])
    return s


ADVISER = Adviser(Study, chances)
