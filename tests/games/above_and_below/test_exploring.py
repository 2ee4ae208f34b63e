"""Encounters. The sample has 3 for a coin and 4 for a mushroom, or 7 for five coins and ore."""

from fractions import Fraction
from itertools import product

import pytest

from boardgames_qt.games.above_and_below.lanterns import SIDES, chance, lanterns
from tests.support.above_and_below import SAMPLE, explore, page, play, position
from tests.support.positions import legal

SCOUT, BUILDER, RANGER = ((1, 1), (3, 2)), ((2, 1),), ((1, 1), (3, 3))


def test_a_die_gives_the_best_face_reached_and_below_them_all_nothing():
    assert [lanterns(SCOUT, roll) for roll in SIDES] == [1, 1, 2, 2, 2, 2]
    assert lanterns(BUILDER, 1) == 0


def test_a_party_is_at_least_two_and_needs_a_cave_card():
    assert not legal(position(ready="finn"), "explore")
    assert legal(play(position(), "explore finn")) == ["explore bram", "explore edda"]
    s = position()
    s.cave_deck = 0
    assert not legal(s, "explore")


def test_only_the_highest_threshold_reached_is_rewarded():
    s = explore(position(ready="finn rook"), "finn rook", "choose 1, roll 3, roll 3, pass")
    assert (s.items[0], s.coins[0], s.caves[0], s.exhausted[0]) == (("mushroom",), 7, 1, ("finn", "rook"))


def test_meeting_a_threshold_exactly_succeeds():
    s = explore(position(), then="choose 1, roll 2, roll 3, done, pass")
    assert (s.coins[0], s.caves[0], s.cave_deck) == (8, 1, 24)


def test_each_die_belongs_to_its_villager_and_a_failure_wins_nothing():
    s = explore(position(), then="choose 1, roll 3, roll 2, done, pass")
    assert (s.coins[0], s.caves[0], s.cave_deck, s.exhausted[0]) == (7, 0, 25, ("bram", "finn"))


def test_each_explorer_may_exert_once_for_a_lantern_and_is_injured():
    s = explore(position(ready="finn rook"), "finn rook", "choose 2, roll 3, roll 3, exert finn")
    assert legal(s) == ["done", "exert rook"]
    play(s, "exert rook, pass")
    assert (s.coins[0], s.items[0], s.caves[0], s.injured[0]) == (12, ("ore",), 1, ("finn", "rook"))


def test_exerting_may_reach_a_higher_threshold_after_a_success():
    s = explore(position(), then="choose 1, roll 2, roll 3, exert bram, pass")
    assert (s.items[0], s.injured[0], s.exhausted[0]) == (("mushroom",), ("bram",), ("finn",))


def test_two_symbols_give_two_rerolls_and_each_new_roll_stands():
    s = explore(position(built=["fortune_teller"]), then="choose 1, roll 1, roll 2, reroll finn, roll 1")
    assert s.page.dice == (1, 1)
    assert not legal(play(s, "reroll bram, roll 2"), "reroll")


def test_a_rerolled_die_cannot_be_rerolled_again():
    s = explore(position(built=["fortune_teller"]), then="choose 1, roll 1, roll 2, reroll finn, roll 1")
    assert (s.page.rerolls, legal(s, "reroll")) == (1, ["reroll bram"])


def test_rerolls_stack_and_come_before_exertion():
    s = explore(position(built=["tavern", "lucky_seam"]), then="choose 1, roll 2, roll 1")
    assert (s.page.rerolls, legal(s, "reroll")) == (2, ["reroll finn"])
    assert not legal(play(s, "exert bram"), "reroll")


def test_a_reroll_is_no_use_on_the_cat_s_obedience():
    s = play(position(built=["fortune_teller"], ready="cave_cat"), "labour cave_cat, roll 1")
    assert not legal(s, "reroll")


@pytest.mark.parametrize(("roll", "coins"), [(3, 9), (1, 7)])
def test_the_coin_for_exploring_needs_a_success(roll, coins):
    assert explore(position(built=["guides_hut"]), then=f"choose 1, roll 2, roll {roll}, done").coins[0] == coins


def test_a_failure_s_penalty_applies():
    book = [page("pit", {9: {}, "failure": {"reputation": -1, "injury": True, "coins": -9}})]
    s = explore(position(book=book), then="choose 1, roll 6, roll 6, injure finn, pass")
    assert (s.reputation[0], s.coins[0], s.injured[0], s.exhausted[0]) == (2, 0, ("finn",), ("bram",))


def test_the_player_picks_who_takes_a_story_s_injury_and_the_others_go_on():
    book = [page("door", {4: {"injury": True, "then": "hall"}}), page("hall", {1: {}}, sequel=True)]
    s = explore(position(book=book), "bram edda finn", "choose 1, roll 1, roll 2, roll 3, exert edda")
    assert legal(s) == ["injure bram", "injure finn"]
    play(s, "injure bram, pass")
    assert (s.injured[0], s.page.encounter, s.page.party) == (("edda", "bram"), "hall", ("finn",))


def test_the_only_explorer_left_unhurt_takes_the_injury_unasked():
    s = explore(position(book=[page("pit", {3: {"injury": True}})]), then="choose 1, roll 1, roll 3, exert finn")
    assert (s.injured[0], legal(s)) == (("finn", "bram"), ["pass"])


def test_a_fee_is_paid_up_front_and_bars_those_without_it():
    book = [page("toll", {3: {}}, {0: {}, "fee": 2})]
    assert legal(explore(position(book=book, coins=1))) == ["choose 1"]
    s = explore(position(book=book), then="choose 2")
    assert (s.coins[0], s.caves[0]) == (5, 1)


@pytest.mark.parametrize(("helper", "bonus"), [("hammer", 1), ("quill", 0), ("rope", 2), ("pot", 0)])
def test_tools_and_items_add_lanterns(helper, bonus):
    s = explore(position(book=[page("wall", {5: {}, "helped_by": helper})], track={"rope": 1}), then="choose 1")
    assert s.total(s.page) == bonus


def test_an_either_or_reward_is_the_player_s_pick():
    s = explore(position(book=[page("stall", {0: {"either": ["ore", "pot"]}})]), then="choose 1, take pot")
    assert (s.items[0], legal(s)) == (("pot",), ["pass", "place pot"])


def test_a_reward_s_villager_arrives_exhausted():
    book = [page("gift", {0: {"villager": "glogo"}}, {0: {"villager": "recruit", "caves": 1}})]
    assert explore(position(book=book), then="choose 1").exhausted[0] == ("glogo",)
    cheapest = position().recruits[0]
    s = explore(position(book=book), then="choose 2")
    assert (s.exhausted[0], s.caves[0]) == ((cheapest,), 2)


def test_the_unhurt_go_on_to_a_sequel_and_the_cave_is_won_once():
    book = [page("door", {3: {"then": "hall"}}), page("hall", {1: {"then": "hall"}}, sequel=True)]
    s = explore(position(book=book), then="choose 1, roll 1, roll 3, exert bram, pass")
    assert (s.page.encounter, s.page.party) == ("hall", ("finn",))
    play(s, "choose 1, roll 1, pass")
    assert (s.caves[0], s.actor) == (1, 1)


def test_no_encounter_comes_twice_until_all_have_been_met():
    s = position(book=[page("one", {0: {}}), page("two", {0: {}}), SAMPLE])
    explore(s, then="choose 1, pass, explore greta, explore wren, done")
    assert legal(s) == ["meet rats", "meet two"]
    s = explore(position(book=[page("one", {0: {}})]), then="choose 1, pass, explore greta, explore wren, done")
    assert legal(s) == ["meet one"]


@pytest.mark.parametrize(("needs", "rerolls", "stand"), [*product((3, 5, 6, 7), (0, 1, 2), [True]), (5, 2, False)])
def test_the_odds_agree_with_trying_every_roll(needs, rerolls, stand):
    party = (SCOUT, BUILDER, RANGER)

    def best(dice, left, again=(0, 1, 2)):
        if sum(map(lanterns, party, dice)) >= needs:
            return Fraction(1)
        tries = (
            sum(
                best((*dice[:at], die, *dice[at + 1 :]), left - 1, {*again} - {at} if stand else again) for die in SIDES
            )
            / 6
            for at in again
        )
        return max(tries) if left else Fraction(0)

    expected = sum(best(dice, rerolls) for dice in product(SIDES, repeat=3)) / 216
    assert chance(party, needs, rerolls=rerolls, stand=stand) == expected
    assert chance(party, needs + 4, rerolls=rerolls, bonus=1, exertions=9, stand=stand) == expected
