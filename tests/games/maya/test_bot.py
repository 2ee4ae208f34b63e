from random import Random

from boardgames_qt.bots.arena import Series
from boardgames_qt.games.maya.advice.bot import normal
from boardgames_qt.games.maya.advice.evaluation import evaluate
from tests.support.maya import plant, position


def bot_turn(s):
    while s.actor == 0:
        s.apply(normal(s.seen_by(0), 0, s.moves(), Random(0)))
    return s


def test_it_beats_random_play():
    assert sum(outcome.by_entrant[0] for outcome in Series("maya", ["normal", "random"]).run(10)) >= 9


def test_it_grows_its_largest_group():
    assert bot_turn(position("corn1 pepper1 " * 3, ["corn2 h9 h10, corn1 h11 g10"])).planting_points[0] >= 7


def test_it_takes_a_large_city_with_the_tile_that_closes_it():
    fields = ["corn1 h7 g7 g8 g9 j10", "squash1 g10 h11 i10 j9 j8"]
    s = bot_turn(position("pepper2 potato1 potato1 corn1 corn1", fields, {"tikal": "h9 h10 i9 i8"}))
    assert s.city_points == [16, 8]


def test_evaluation_favours_a_city_s_leader_and_ends_at_the_score():
    s = position("corn1 corn1", ["corn1 h7 g7 g8", "corn1 i7"], {"tikal": "h9"})
    assert evaluate(s, 0) > evaluate(s, 1)
    over = plant(position(stack="", first=1), "corn1", "h9")
    assert [evaluate(over, seat) for seat in (0, 1)] == [1, 0]
