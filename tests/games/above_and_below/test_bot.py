"""The normal bot."""

from random import Random
from statistics import mean

import pytest

from boardgames_qt.bots.search import easy, favourites
from boardgames_qt.games.above_and_below.advice.evaluation import evaluate
from tests.support.above_and_below import GAME, bot_game, explore, page, play, position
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
    assert choice(play(s, "bid 1 3, counter 12")) == "counter 7"
    assert choice(play(s, "counter 7, counter 11")) == "refuse"
    assert not choice(play(s, "refuse")).startswith("bid")


def test_it_stands_firm_at_a_fair_price():
    track = dict.fromkeys(["fruit", "pot", "rope", "paper", "fish"], 1)
    s = play(position(track=track, items="fish"), "sell fish, pass, bid 0 3, counter 5, counter 4")
    assert choice(s) == "counter 5"


def test_no_level_weighs_a_second_new_row_bid_or_change_at_the_stall():
    s = position(ready="", items="cider potion")
    s.items[1], s.on_sale[1] = ("fish",), "fish"
    play(s, "sell cider, refresh house, bid 1 3, refuse")
    assert {"sell", "withdraw", "refresh", "bid"} < {move.verb for move in s.moves()}
    assert list(map(str, favourites(GAME, s, 0, s.moves(), Random(0)))) == ["pass"]


def test_easy_never_slips_into_a_ruinous_price():
    s = position(coins=30)
    s.items[1], s.on_sale[1] = ("fish",), "fish"
    play(s, "bid 1 3, counter 30")
    assert {str(easy(GAME, s, 0, s.moves(), Random(seed))) for seed in range(20)} <= {"refuse", "counter 4"}


@pytest.mark.parametrize(("reward", "hurt"), [({}, "finn"), ({"then": "hall"}, "bram")])
def test_it_spares_its_only_builder_unless_the_story_goes_on(reward, hurt):
    book = [page("pit", {0: {"injury": True, **reward}}), page("hall", {1: {}}, sequel=True)]
    assert choice(explore(position(book=book), then="choose 1")) == f"injure {hurt}"


def test_it_exerts_freely_in_the_last_round():
    s = position(ready="finn rook")
    s.round = 7
    assert choice(explore(s, "finn rook", "choose 2, roll 3, roll 3")).startswith("exert")


def test_the_evaluation_prefers_more_and_ends_as_the_score():
    assert evaluate(position(built=["inn"]), 0) > evaluate(position(coins=9), 0) > evaluate(position(), 0)
    *_, s = bot_game(["normal", "normal"], 0)
    assert (evaluate(s, 0), evaluate(s, 1)) == s.result().scores
