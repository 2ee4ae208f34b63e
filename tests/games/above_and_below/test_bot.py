"""The normal bot."""

from statistics import mean

from boardgames_qt.games.above_and_below.evaluation import evaluate
from tests.support.above_and_below import bot_game, explore, play, position
from tests.support.positions import choice


def test_it_beats_random_play_by_exploring_building_and_filling_its_track():
    ends = [list(bot_game(["normal", "random"], seed))[-1] for seed in range(20)]
    assert sum(s.result().winners == (0,) for s in ends) >= 18
    assert mean(s.caves[0] for s in ends) > 2
    assert mean(len(s.buildings[0]) for s in ends) > 6
    assert mean(len(s.track[0]) for s in ends) > 3


def test_it_sells_a_cheap_good_and_asks_more_for_a_dear_one():
    assert choice(play(position(track={"fish": 1}, items="fish"), "sell fish, pass, bid 0 3")) == "accept"
    track = dict.fromkeys(["fruit", "pot", "rope", "paper", "fish"], 1)
    assert choice(play(position(track=track, items="fish"), "sell fish, pass, bid 0 3")) == "counter 5"


def test_it_bids_the_least_for_a_good_that_it_can_use():
    s = position(track=dict.fromkeys(["fruit", "pot", "rope", "paper", "ore"], 1))
    s.items[1], s.on_sale[1] = ("fish",), "fish"
    assert choice(s) == "bid 1 3"
    s.coins[0] = 12
    assert choice(play(s, "bid 1 3, counter 12")) == "refuse"


def test_it_exerts_freely_in_the_last_round():
    s = position(ready="finn rook")
    s.round = 7
    assert choice(explore(s, "finn rook", "choose 2, roll 3, roll 3")).startswith("exert")


def test_the_evaluation_prefers_more_and_ends_as_the_score():
    assert evaluate(position(built=["inn"]), 0) > evaluate(position(coins=9), 0) > evaluate(position(), 0)
    *_, s = bot_game(["normal", "normal"], 0)
    assert (evaluate(s, 0), evaluate(s, 1)) == s.result().scores
