"""The track, the end of a round, and scoring."""

from itertools import product

import pytest

from boardgames_qt.games.above_and_below import scoring, sums
from boardgames_qt.games.above_and_below.resting import helpful_drinks
from tests.support.above_and_below import all_pass, finish, next_round, play, position
from tests.support.positions import legal

THREE_SLOTS = {"fish": 1, "rope": 1, "fruit": 1}


def test_a_kind_keeps_its_slot_and_a_new_kind_takes_the_next():
    s = play(position(track=THREE_SLOTS, items="fruit mushroom"), "place fruit, place mushroom")
    assert s.track[0][2:] == (("fruit", 2), ("mushroom", 1))


def test_income_is_four_or_the_rightmost_slot_s():
    assert next_round(position(track=THREE_SLOTS)).coins == [7 + 6, 8 + 4]


def test_buildings_add_income_and_potions():
    s = next_round(position(built=["cobbler", "assay_office", "distillery"], track={"ore": 2}))
    assert (s.coins[0], s.items[0]) == (7 + 5 + 1 + 2, ("potion",))


def test_goods_may_be_placed_before_income():
    assert play(all_pass(position(items="fish")), "place fish").coins[0] == 7 + 5


def test_only_renewing_buildings_restock_and_only_when_empty():
    s = position(built=["pear_garden", "old_orchard", "hill_orchard"])
    s.stock.update(pear_garden=0, old_orchard=0)
    assert next_round(s).stock == {"pear_garden": 0, "old_orchard": 1, "hill_orchard": 1}


def test_a_new_round_slides_the_recruits_restocks_the_cider_and_passes_the_lead():
    s = position()
    first, _, *others = s.recruits
    next_round(play(s, f"train edda {s.recruits[1]}, labour greta, done"))
    assert (s.recruits[:4], all(s.recruits), s.cider, s.actor) == ((first, *others), True, True, 1)


def test_nobody_sleeps_in_two_beds():
    s = next_round(position(ready="", injured="finn"))
    assert (s.ready[0], s.exhausted[0]) == ((), ("finn",))


def crowded(**fields):
    return all_pass(position(ready="", exhausted="bram edda rook", injured="finn", **fields))


def test_a_potion_and_a_cider_may_go_to_one_villager():
    assert "finn" in play(crowded(items="cider potion"), "heal finn, wake finn").ready[0]


def test_a_potion_then_a_bed_reaches_ready():
    assert "finn" in play(crowded(items="potion"), "heal finn, bed finn, done").ready[0]


def test_no_drink_follows_a_bed():
    s = play(crowded(items="cider"), "bed finn")
    assert legal(s) == ["done", "bed bram", "bed edda", "bed rook"]


def test_spare_beds_go_to_a_builder_a_trainer_and_the_best_explorer():
    s = next_round(position(ready="", exhausted="finn rook edda bram", injured="odo"))
    assert (s.ready[0], s.exhausted[0], s.injured[0]) == (("bram", "edda", "rook"), ("finn",), ("odo",))


def test_no_cider_is_suggested_while_beds_will_do():
    s = all_pass(position(ready="", exhausted="bram", injured="finn", items="cider potion"))
    assert list(map(str, helpful_drinks(s))) == ["heal finn"]


def test_the_rest_sums_agree_with_the_suggested_rest():
    for tired, hurt, potions, ciders in product((0, 2, 4), (0, 2), (0, 1), (0, 2)):
        names = ["bram", "edda", "finn", "rook"][:tired], ["odo", "una"][:hurt]
        drinks = ("cider",) * ciders + ("potion",) * potions
        s = all_pass(position(ready=(), exhausted=tuple(names[0]), injured=tuple(names[1]), items=drinks))
        while s.round == 1:
            s.apply([*helpful_drinks(s), "done"][0])
        ended = len(s.ready[0]), len(s.exhausted[0]), len(s.injured[0])
        assert ended == sums.after_rest(tired, hurt, 3, potions, ciders)


def test_metal_man_takes_one_free_step_and_no_bed_or_drink():
    s = all_pass(position(ready="", exhausted="bram edda finn rook", injured="metal_man", items="cider potion"))
    assert not [move for move in legal(s) if "metal_man" in move]
    assert "metal_man" in play(s, "done").exhausted[0]
    assert "metal_man" in next_round(s).ready[0]


def test_the_last_round_has_no_rest_or_income():
    s = position(ready="", exhausted="bram")
    finish(s)
    assert (s.coins, s.exhausted[0]) == ([7, 8], ("bram",))


@pytest.mark.parametrize(("fruit", "points"), [(2, 4), (4, 8)])
def test_each_good_in_the_third_slot_scores_two(fruit, points):
    assert scoring.points(position(track=THREE_SLOTS | {"fruit": fruit}), 0)[0] == 1 + 1 + points


def test_goods_in_hand_go_on_the_track_before_scoring():
    assert finish(position(items="fish fish", on_sale="fish")).rows[0].values == (2, 0)


def test_the_best_order_keeps_the_most_for_the_richest_slot():
    assert sums.best_order({"fish": 4, "ore": 1, "pot": 2}, [2, 3, 4]) == ["ore", "pot", "fish"]


@pytest.mark.parametrize(
    ("spaces", "awards"),
    [
        ([6, 5, 4, 3], [5, 3, 2, 0]),
        ([5, 5, 1], [4, 4, 2]),
        ([5, 5, 5, 1], [4, 4, 4, 0]),
        ([6, 5, 5], [5, 3, 3]),
        ([4, 3], [3, 0]),
        ([3, 3], [2, 2]),
    ],
)
def test_tied_reputations_split_their_places_rounding_up(spaces, awards):
    s = position(len(spaces))
    s.reputation = spaces
    assert list(finish(s).rows[2].values) == awards


def test_reputation_stops_at_the_ends_and_the_worst_space_costs_two():
    s = position()
    s.change_reputation(0, -9)
    s.change_reputation(1, 20)
    assert (s.reputation, finish(s).rows[3].values) == ([0, 11], (-2, 5))


def test_a_building_scores_one_and_its_bonus_and_an_empty_cave_nothing():
    assert sum(scoring.points(position(built=["rose_cottage"], caves=2), 0)) - sum(scoring.points(position(), 0)) == 3


def test_a_bonus_counts_goods_on_the_track_in_hand_and_on_sale_but_not_unharvested():
    s = position(built=["alchemy_tower", "lucky_seam"], track={"ore": 1}, items="ore potion", on_sale="ore")
    assert (scoring.bonus(s, 0, "alchemy_tower"), scoring.points(s, 0)[0]) == (10, 1)


def test_the_town_hall_counts_itself_and_the_starting_house_but_no_outpost():
    _, buildings, _, _, bonus = scoring.points(position(built=["town_hall", "bunkroom", "bindery", "clay_pit"]), 0)
    assert (bonus, buildings) == (11, 5)


@pytest.mark.parametrize(
    ("tie_breaks", "winners"),
    [
        ([(2, 3, 1), (1, 9, 9)], (0,)),
        ([(2, 3, 9), (2, 4, 1)], (1,)),
        ([(2, 3, 2), (2, 3, 1)], (0,)),
        ([(2, 3, 1), (2, 3, 1)], (0, 1)),
    ],
)
def test_ties_go_to_coins_then_villagers_then_buildings_and_are_then_shared(tie_breaks, winners):
    assert scoring.rank([(5, 1, 2, 0, 0)] * 2, tie_breaks).winners == winners


def test_drinks_are_not_coins_in_the_tie_break():
    result = finish(position(built=["tavern"], items="cider cider", reputation=2, track={"fish": 3}))
    assert (result.scores, result.winners) == ((4, 4), (1,))
