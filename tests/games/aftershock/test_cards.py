"""Setting up, keeping cards, the market and populating."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.core.piles import HIDDEN, Pile
from boardgames_qt.games.aftershock.market import TakeFree
from tests.support.aftershock import GAME, PACK, dealt, position
from tests.support.playing import random_move
from tests.support.positions import legal, play


@pytest.mark.parametrize(("players", "rounds", "markers", "areas"), [(3, 3, 4, 7), (4, 3, 4, 9), (5, 2, 3, 9)])
def test_the_player_count_sets_rounds_markers_and_map(players, rounds, markers, areas):
    s = GAME.start(players)
    assert (s.bay.rounds, s.bay.score_markers, len(s.bay.areas)) == (rounds, markers, areas)
    assert (s.money, s.bank) == ([15] * players, 0)
    assert {PACK.card[card].area for card in s.bay.deck} == {"", *s.bay.areas}


def test_the_start_player_is_drawn_by_lot_unless_the_table_picks_the_top_seat():
    assert legal(GAME.start(3)) == ["first 0", "first 1", "first 2"]
    s = GAME.start(3, {"first": "top"})
    assert (s.round, s.start, s.moves()[0].verb) == (1, 0, "deal")


def test_the_first_hand_is_a_bridge_card_and_seven_others():
    s = dealt(5)
    assert all(s.shown[seat] == ("bridge",) and len(s.hands[seat]) == 7 for seat in range(5))


def test_later_hands_are_eight_cards_from_the_whole_deck():
    s = position("clean_up", discards=("fremont_3",))
    assert (s.deck.size, s.discards, s.shown) == (len(s.bay.deck), (), [()] * 3)
    while s.actor is bg.CHANCE:
        s.apply(s.moves()[0])
    assert [len(hand) for hand in s.hands] == [8, 8, 8]


def test_nobody_keeps_more_than_they_can_pay_for():
    s = play(position("keep", hands={0: ("bridge", "fremont_1", "fremont_3")}, money={0: 8}), "keep fremont_3")
    assert legal(s) == ["keep fremont_1", "done"]


def test_nothing_shows_until_everyone_has_chosen():
    hands = {0: ("fremont_3", "oakland_1"), 1: ("bridge",)}
    thrifty = play(position("keep", hands=hands), "done")
    lavish = play(position("keep", hands=hands), "keep fremont_3", "keep oakland_1", "done")
    assert thrifty.seen_by(1) == lavish.seen_by(1)
    assert (lavish.money, lavish.bank) == ([15] * 3, 0)


def test_kept_cards_are_paid_to_the_bank_and_stay_hidden_while_the_rest_go_on_sale():
    s = play(position("keep", hands={0: ("fremont_3", "oakland_1")}), "keep fremont_3", "done", "done", "done")
    view = s.seen_by(2)
    assert (view.money[0], view.bank, view.offers[0], view.hands[0]) == (9, 6, ("oakland_1",), (HIDDEN,))


def test_everyone_knows_that_a_first_bridge_card_not_for_sale_was_kept():
    s = position("keep", shown={0: ("bridge",), 1: ("bridge",)}, hands={1: ("bridge",)})
    play(s, "keep bridge", "done", "keep bridge", "done", "done")
    assert [s.seen_by(None).hand(seat) for seat in (0, 1)] == [("bridge",), (HIDDEN,)]


def paid_for(card, **fields):
    """Seat 2 of four keeps this card, and seat 3 is on its left. Also what the table was told."""
    s = position("keep", 4, hands={2: (card, "hayward_1")}, **fields)
    s.deck = Pile.of("deck", s.bay.deck).take(card).take("hayward_1")
    play(s, "done", "done", f"keep {card}", "done")
    return s, s.narrate(s.resolve("done"))


def received(s, told, seat):
    return s.seen_by(seat), [event.seen_by(seat) for event in told]


@pytest.mark.parametrize(("rules", "knowing"), [(1, [2]), (2, [2, 3])])
def test_kept_cards_are_shown_to_the_player_on_the_left_and_to_nobody_else(rules, knowing):
    one, other = (paid_for(card, rules=rules) for card in ("fremont_3", "oakland_3"))
    assert [seat for seat in (0, 1, 2, 3, None) if received(*one, seat) != received(*other, seat)] == knowing


def test_the_player_on_the_left_reads_the_kept_cards_in_the_log_and_never_guesses_others():
    s, told = paid_for("fremont_3")
    view, lines = received(s, told, 3)
    assert "Seat 3 showed Seat 4: fremont ×3" in [str(line.message) for line in lines if line]
    assert "fremont_3" not in view.deck.unseen()
    assert {view.guess(Random(seed)).hands[2] for seed in range(10)} == {("fremont_3",)}
    assert len({s.seen_by(0).guess(Random(seed)).hands[2] for seed in range(10)}) > 1


def test_the_last_seat_shows_its_cards_to_the_first():
    s = play(position("keep", hands={2: ("fremont_3",)}), "done", "done", "keep fremont_3", "done")
    assert [s.seen_by(seat).hands[2] for seat in (0, 1)] == [("fremont_3",), (HIDDEN,)]


def test_a_guessed_hand_costs_what_was_seen_to_be_paid():
    s, rng = dealt(5), Random(1)
    while s.phase == "keep":
        s.apply(random_move(s, rng))
    for seed in range(20):
        guess = s.seen_by(None).guess(Random(seed))
        assert [guess.cost(hand) for hand in guess.hands] == [s.cost(hand) for hand in s.hands]


@pytest.mark.parametrize(("token", "buyer", "seller", "bank"), [("-2", 4, 4, 0), ("-1", 5, 5, 0), ("+1", 7, 6, 1)])
def test_a_card_costing_six_under_each_token(token, buyer, seller, bank):
    s = play(position("market", offers={1: ("fremont_3",)}), f"buy 1 fremont_3 {token}")
    assert (15 - s.money[0], s.money[1] - 15, s.bank, s.hand(0)) == (buyer, seller, bank, ("fremont_3",))


def test_a_discount_above_the_cost_gives_no_change_and_spends_the_token():
    s = play(position("market", offers={1: ("hayward_1",)}, money={0: 0}), "buy 1 hayward_1 -2")
    assert (s.money, s.tokens[0]) == ([0, 15, 15], ("-1", "+1"))


def test_only_the_tax_token_can_be_used_again():
    s = position("market", offers={1: ("hayward_1", "hayward_1", "oakland_1", "oakland_1")})
    for card, token in (("hayward_1", "+1"), ("hayward_1", "-1"), ("oakland_1", "-2")):
        play(s, f"buy 1 {card} {token}", "pass", "pass")
    assert legal(s) == ["buy 1 oakland_1 +1", "pass"]


def test_nobody_buys_their_own_card_or_on_credit():
    s = position("market", offers={0: ("oakland_1",), 1: ("fremont_3",)}, money={0: 4})
    assert legal(s) == ["buy 1 fremont_3 -2", "pass"]


def test_a_pass_is_soft_and_the_market_closes_when_all_pass_in_a_row():
    s = play(position("market", offers={2: ("bridge", "oakland_1")}), "pass", "buy 2 bridge -2", "pass")
    assert (s.actor, "buy 2 oakland_1 -1" in legal(s)) == (0, True)
    assert not isinstance(play(s, "pass").step, TakeFree)
    assert isinstance(play(s, "pass").step, TakeFree)


def test_one_unsold_card_must_be_taken_free_and_the_rest_are_discarded():
    s = play(position("market", offers={1: ("fremont_3", "oakland_1")}), "pass", "pass", "pass")
    assert (s.actor, legal(s)) == (1, ["take fremont_3", "take oakland_1"])
    play(s, "take fremont_3")
    assert (s.money[1], s.population["fremont"], s.population["oakland"]) == (15, (0, 3, 0), (0, 0, 0))
    assert sorted(s.discards) == ["fremont_3", "oakland_1"]


def test_fremont_s_six_coin_card_places_three_meeples():
    s = position("populate", hands={0: ("fremont_3",)})
    assert (PACK.cost["fremont_3"], s.population["fremont"], s.discards) == (6, (3, 0, 0), ("fremont_3",))


@pytest.mark.parametrize("big", ["aftershock_1", "aftershock_2"])
def test_other_cards_turn_into_pieces(big):
    s = position("populate", hands={0: (big, "bridge", "bridge", "influence")})
    assert s.unplanned[0] == ("bridge", "bridge", "meeple", "meeple", big)
    assert (s.influence[0], len(s.discards), s.hand(0)) == (1, 4, ())


@pytest.mark.parametrize("players", GAME.players)
def test_money_is_conserved(players):
    s, rng = GAME.start(players), Random(players)
    while s.actor is not None:
        s.apply(random_move(s, rng))
        assert sum(s.money) + s.bank == 15 * players
        assert min(*s.money, s.bank, *s.stock) >= 0
