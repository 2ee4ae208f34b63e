"""Replacing rows, the stall and haggling, and why a turn of them always ends."""

from random import Random

import pytest

from boardgames_qt.core.log import Kind
from tests.support.above_and_below import GAME, deal, play, position
from tests.support.packs import edited_pack
from tests.support.positions import legal


def market(**buyer):
    """Seat 1 has a fish on sale."""
    s = position(**buyer)
    s.items[1], s.on_sale[1] = ("fish",), "fish"
    s.settle()
    return s


def test_a_replaced_row_goes_under_its_deck():
    s = position()
    old = s.rows["house"]
    play(s, "refresh house")
    assert (s.coins[0], s.actor) == (6, 0)
    assert tuple(layer.cards[0] for layer in s.decks["house"].layers[-4:]) == old
    assert not set(old) & set(s.rows["house"])


def test_rows_are_replaced_as_often_as_the_coins_last():
    s = play(position(coins=3), "refresh house, refresh outpost, refresh house")
    assert (s.coins[0], s.actor, legal(s, "refresh")) == (0, 0, [])


def test_a_row_that_costs_nothing_is_replaced_once_a_turn():
    s = GAME.start(2, pack=edited_pack(GAME, lambda data: data["figures"].update(refresh_cost=0)))
    deal(s)
    assert not legal(play(s, "refresh house"), "refresh")


def test_the_stall_changes_freely_but_goes_back_only_after_something_else():
    s = play(position(items="cider fish ore", on_sale="fish"), "sell cider, withdraw")
    assert legal(s, "sell") + legal(s, "withdraw") == ["sell ore"]
    assert legal(play(s, "refresh house"), "sell") == ["sell cider", "sell fish", "sell ore"]


def test_a_player_who_has_passed_may_sell_for_three_coins_or_more():
    s = play(position(items="fish"), "sell fish, pass")
    assert legal(s, "bid") == [f"bid 0 {price}" for price in range(3, 9)]
    play(s, "bid 0 3, accept")
    assert (s.coins, s.items, s.on_sale, s.actor) == ([10, 5], [(), ("fish",)], ["", ""], 1)


def test_only_the_buyer_s_purse_limits_a_price():
    s = market(coins=30)
    assert legal(s, "bid")[-1] == "bid 1 30"
    assert legal(play(s, "bid 1 20"))[-1] == "counter 30"


def test_haggling_goes_to_and_fro_between_the_last_two_prices():
    s = play(market(), "bid 1 3, counter 7")
    assert (s.actor, legal(s, "counter")) == (0, ["counter 4", "counter 5", "counter 6"])
    play(s, "counter 4")
    assert (s.actor, legal(s, "counter")) == (1, ["counter 5", "counter 6", "counter 7"])
    play(s, "counter 6, counter 5, counter 6")
    assert (s.actor, legal(s)) == (0, ["accept", "refuse"])
    assert (play(s, "accept").coins, s.items[0]) == ([1, 14], ("fish",))


def test_after_a_refusal_the_buyer_may_bid_higher_and_next_turn_starts_afresh():
    s = play(market(), "bid 1 3, counter 7, counter 5, refuse")
    assert legal(s, "bid") == ["bid 1 6", "bid 1 7"]
    assert legal(play(s, "labour bram, done, pass"), "bid")[0] == "bid 1 3"


def test_the_tavern_s_drinks_pay_for_a_trade_and_the_seller_gets_coins():
    assert not legal(market(coins=2, items="cider potion"), "bid")
    s = market(built=["tavern"], coins=2, items="cider potion")
    assert legal(s, "bid") == ["bid 1 3", "bid 1 4"]
    play(s, "bid 1 3, accept, pay potion, pay coins")
    assert (s.coins, s.items, s.actor) == ([0, 11], [("cider", "fish"), ()], 0)


def test_a_drink_cannot_pay_for_itself():
    s = market(built=["tavern"], coins=2, items="cider")
    s.items[1], s.on_sale[1] = ("potion",), "potion"
    assert legal(play(s, "bid 1 3, accept")) == ["pay cider"]


@pytest.mark.parametrize("seed", range(5))
def test_a_turn_of_nothing_but_free_actions_runs_out(seed):
    s, rng = market(built=["tavern"], coins=15, items="cider fish ore potion"), Random(seed)
    for _ in range(1000):
        stalling = [move for move in s.moves() if move.verb not in ("explore", "build", "train", "labour", "pass")]
        if not stalling:
            break
        s.apply(rng.choice(stalling))
    assert (stalling, s.turns) == ([], 1)


def test_a_bid_and_a_purchase_are_the_buyers_though_they_name_the_seller():
    s = market()
    events = [event for move in ("bid 1 3", "counter 4", "accept") for event in s.narrate(s.resolve(move))]
    assert [(event.kind, event.seat) for event in events] == [(Kind.TALK, 0), (Kind.TALK, 1), (Kind.TRADE, 0)]
