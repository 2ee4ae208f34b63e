"""The expert does nothing that a person would laugh at."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.advice import advise, adviser_of
from boardgames_qt.core.advice import Budget, Limits
from tests.support.above_and_below import GAME, explore, page, play, position

QUICK = Budget(width=3, lines=8, trials=0)


def lines(s, budget=QUICK):
    return [line.moves for line in advise(GAME.id, s.seen_by(s.actor), s.actor, budget, Limits(), 0)]


def best(s):
    return ", ".join(map(str, lines(s, GAME.engine.budgets["expert"])[0]))


@pytest.mark.parametrize("players", [2, 4])
def test_it_neither_passes_with_a_worker_ready_nor_puts_anything_on_sale(players):
    s, rng = GAME.start(players), Random(players)
    while s.actor is not None:
        if s.actor is bg.CHANCE:
            s.apply(rng.choices(s.moves(), s.weights())[0])
            continue
        for move in lines(s)[0]:
            assert move.verb != "sell"
            assert not s.step.forfeits(s, move) or s.ready[s.active] == ("liquid_woman",)
            s.apply(move)


def test_it_need_not_work_a_villager_who_costs_reputation():
    s = position(ready="liquid_woman", coins=0)
    s.round, s.cider = 7, False
    assert best(s) == "pass"


def test_it_rerolls_before_it_exerts_or_gives_up():
    s = explore(position(built=["fortune_teller"]), then="choose 1, roll 1, roll 3")
    assert {str(line[0]) for line in lines(s)} == {"reroll bram"}


def test_it_never_exerts_short_of_a_threshold():
    s = explore(position(), then="choose 1, roll 1, roll 1")
    assert {sum(move.verb == "exert" for move in line) for line in lines(s)} == {0, 2}


def test_it_spends_its_last_coins_and_drinks_on_points():
    s = position(built=["tavern"], ready="bram", exhausted="edda finn", coins=15, items="cider potion")
    s.round = 7
    assert best(s).startswith("build bram observatory, pay")


def test_it_drinks_cider_when_beds_are_short_for_the_last_round():
    s = position(ready="", exhausted="bram edda finn rook", items="cider")
    s.round, s.passed[1] = 6, True
    assert "wake" in best(s)


def test_it_puts_its_most_plentiful_good_in_the_richest_slot():
    s = position(ready="", items="fish fish ore", track={"pot": 1})
    s.round, s.passed[1] = 7, True
    assert best(s) == "pass, place ore, place fish, place fish"


def test_it_buys_a_good_that_fills_a_rich_slot():
    s = position(ready="", track=dict.fromkeys(["fruit", "pot", "rope", "paper", "ore", "mushroom"], 1))
    s.round, s.items[1], s.on_sale[1] = 7, ("fish",), "fish"
    assert best(s) == "bid 1 3"
    assert best(play(s, "bid 1 3, counter 4")).startswith("accept")


def test_where_a_reward_is_written_changes_nothing():
    rich, poor = {"coins": 9, "items": ["ore"]}, {"reputation": -2}
    books = [page("fork", {3: rich}, {3: poor})], [page("fork", {3: poor}, {3: rich})]
    one, other = (explore(position(book=book)) for book in books)
    asked = [advise(GAME.id, s.seen_by(0), 0, GAME.engine.budgets["expert"], Limits(), 0) for s in (one, other)]
    assert asked[0] == asked[1]
    assert adviser_of(GAME.id).chances(one) == adviser_of(GAME.id).chances(other)
