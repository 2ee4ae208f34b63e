"""The `normal` bot."""

from random import Random

from boardgames_qt.games.space_park.advice.evaluation import evaluate
from tests.support.playing import random_move
from tests.support.positions import choice, play
from tests.support.space_park import GAME, OUTPOST, SEAS, STATION, WOODS, held, position


def test_it_gathers_the_crystal_that_its_badge_needs():
    assert choice(position(hands=[["eclipse_seeker"]], stock=[held(moon=1)])) == f"visit {WOODS}"


def test_it_completes_a_badge_that_it_can_pay_for():
    s = position(rockets=(OUTPOST, WOODS, SEAS), hands=[["eclipse_seeker"]], stock=[held(moon=3)])
    assert choice(s) == f"visit {OUTPOST}"


def test_it_spends_a_pass_to_reach_the_outpost_in_the_last_round():
    s = position(active=1, fused=[20, 17], hands=[[], ["eclipse_seeker"]], stock=[held(), held(moon=3, passes=1)])
    assert OUTPOST in play(s, choice(s)).rockets
    assert play(play(s, choice(s)), choice(s)).result().winners == (1,)


def test_it_takes_the_badge_that_its_crystals_pay_for():
    s = position(rockets=(STATION, WOODS, SEAS), stock=[held(sea=3)], display=("eclipse_seeker", "whale_watcher"))
    assert choice(play(s, f"visit {STATION}", "draw flare_tamer")) == "swap whale_watcher"


def test_it_beats_random_play():
    wins = 0
    for seed in range(20):
        s, rng = GAME.start(players=2), Random(seed)
        while s.actor is not None:
            s.apply(choice(s) if s.actor == 0 else random_move(s, rng))
        wins += s.result().winners == (0,)
    assert wins >= 18


def test_a_position_is_judged_by_points_and_by_crystals_that_a_badge_needs():
    needed, spare = (position(hands=[["eclipse_seeker"]], stock=[stock]) for stock in (held(moon=2), held(sea=2)))
    assert evaluate(needed, 0) > evaluate(spare, 0) > evaluate(spare, 1)
    over = play(position(active=1, fused=[20, 7]), f"visit {WOODS}")
    assert (evaluate(over, 0), evaluate(over, 1)) == (20, 7)
