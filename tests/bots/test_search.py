"""The search, on a game small enough to know the answer."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from boardgames_qt.bots.search import easy, hard
from boardgames_qt.core.engine import Engine, Search
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import PASS, Verb
from boardgames_qt.core.rankings import decide
from boardgames_qt.core.results import Row
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice

TAKE = Verb("take")


class Nim(State, kw_only=True):
    """Take one to three stones. Whoever takes the last wins, so the winning move leaves a multiple of four."""

    stones: int


class Take(Choice, frozen=True):
    def actor(self, s):
        return s.turns % 2

    def moves(self, s):
        return TAKE.each(range(min(3, s.stones), 0, -1))

    def play(self, s, move):
        s.stones -= move[1]
        if s.stones:
            s.turns += 1
            s.push(self)
        else:
            s.finish(decide([Row(msg("Last stone"), (1 - s.turns % 2, s.turns % 2))]))


def greedy(view, seat, moves, rng):
    return moves[0]


SEARCH = Search(lambda s, seat: 0, lambda s: s.turns, ahead=9, width=3, work={Take: 100})
NIM = SimpleNamespace(
    engine=Engine(*[None] * 7, bots={"normal": greedy}, search=SEARCH)
)  # all of a game that the search reads


def position(stones):
    return Nim(players=2, stones=stones, agenda=[Take()])


def test_hard_finds_the_win_that_normal_misses():
    for stones, winning in ((5, 1), (6, 2)):
        s = position(stones)
        assert hard(NIM, s, 0, s.moves(), Random(0)) == TAKE[winning] != greedy(s, 0, s.moves(), None)


def test_hard_keeps_normal_s_move_when_nothing_is_better_or_it_has_no_budget():
    assert hard(NIM, position(4), 0, position(4).moves(), Random(0)) == TAKE[3]
    idle = SimpleNamespace(engine=replace(NIM.engine, search=replace(SEARCH, work={})))
    assert hard(idle, position(5), 0, position(5).moves(), Random(0)) == TAKE[3]


def test_easy_slips_to_a_next_best_move_but_never_to_the_worst_or_to_doing_nothing():
    def picks(moves):
        return [easy(NIM, position(9), 0, moves, Random(seed)) for seed in range(200)]

    made = picks(TAKE.each([3, 2, 1]))
    assert set(made) == {TAKE[3], TAKE[2]}
    assert 0.3 < made.count(TAKE[2]) / len(made) < 0.5
    assert PASS not in picks([TAKE[3], PASS, TAKE[2], TAKE[1]])
