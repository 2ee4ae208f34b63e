"""Setting up, turns, and every action but exploring."""

import pytest

from boardgames_qt.core.piles import Pile
from tests.support.above_and_below import GAME, PACK, all_pass, explore, next_round, play, position
from tests.support.positions import legal


@pytest.mark.parametrize(("players", "coins"), [(2, [7, 8]), (3, [7, 8, 8]), (4, [7, 7, 7, 8])])
def test_later_seats_start_with_an_extra_coin(players, coins):
    assert position(players).coins == coins


def test_the_top_seat_starts_unless_the_table_draws_lots():
    assert (GAME.start(4).moves()[0].verb, position(4).actor) == ("deal", 0)
    s = GAME.start(4, {"first": "random"})
    assert legal(s) == ["first 0", "first 1", "first 2", "first 3"]
    play(s, "first 2")
    assert (s.actor, s.first, s.coins) == (2, 2, [7, 8, 7, 7])
    assert next_round(s).actor == 3


def test_a_village_starts_with_three_beds_and_one_villager_of_each_kind():
    s = position(3)
    assert [[PACK.villager[name].tool for name in ready] for ready in s.ready] == [["hammer", "quill", None]] * 3
    assert [each.beds for each in s.amenities] == [3, 3, 3]


def test_with_four_players_only_builders_are_ready_at_first():
    s = position(4)
    assert (s.ready[0], s.exhausted[0]) == (("bram",), ("edda", "finn"))


def test_the_display_is_dealt_from_sixty_four_buildings():
    s = position()
    assert {kind: len(deck) for kind, deck in PACK.decks.items()} == {"star": 6, "key": 9, "house": 25, "outpost": 24}
    assert [len(list(filter(None, row))) for row in (*s.rows.values(), s.recruits)] == [6, 4, 4, 4, 5]
    assert (len(s.specials), s.cave_deck, s.cider) == (4, 25, True)


def test_a_pass_lasts_the_round():
    s = play(position(), "pass, labour greta, done")
    assert s.actor == 1


def test_with_nobody_ready_only_free_actions_and_a_pass_remain():
    assert legal(position(ready="", items="fish")) == [
        "place fish",
        "sell fish",
        "refresh house",
        "refresh outpost",
        "pass",
    ]


def test_building_takes_a_hammer_and_the_price_and_the_row_refills_at_once():
    s = position(offer=["hayloft", "bindery"])
    assert {move.split()[1] for move in legal(s, "build")} == {"bram"}
    assert "build bram bindery" not in legal(s)
    play(s, "build bram hayloft")
    assert (s.coins[0], s.exhausted[0], s.amenities[0].beds, all(s.rows["house"])) == (1, ("bram",), 4, True)


def test_an_outpost_needs_an_empty_cave():
    assert "build bram quarry" not in legal(position(offer=["quarry"], built=["moss_camp"]))
    s = play(position(offer=["quarry"], caves=1), "build bram quarry")
    assert (s.caves[0], s.empty_caves(0)) == (1, 0)


@pytest.mark.parametrize(("card", "kind"), [("school", "key"), ("feast_hall", "star")])
def test_key_and_star_rows_are_never_refilled(card, kind):
    s = next_round(play(position(offer=[card], coins=11), f"build bram {card}"))
    assert s.rows[kind].count("") == 1


def test_a_row_stays_short_when_its_deck_is_empty():
    s = position(offer=["cobbler"])
    s.decks["house"] = Pile.of("house", [])
    assert play(s, "build bram cobbler").rows["house"].count("") == 1


def test_a_new_building_is_stocked_and_gives_its_potion_and_reputation():
    s = play(position(offer=["still_spring"], caves=1), "build bram still_spring")
    assert (s.stock, s.items[0]) == ({"still_spring": 2}, ("potion",))
    assert position(built=["lamp_shrine"]).reputation == [4, 3]


def test_the_coin_for_building_comes_after_full_payment_and_not_for_its_own_card():
    assert play(position(offer=["sawmill"]), "build bram sawmill").coins[0] == 4
    assert "build bram cobbler" not in legal(position(built=["sawmill"], offer=["cobbler"], coins=2))


def test_coin_powers_stack():
    assert play(position(built=["sawmill", "quarry"], offer=["cobbler"]), "build bram cobbler").coins[0] == 6


def test_cider_and_potions_pay_for_a_building():
    s = position(built=["tavern"], offer=["cobbler"], coins=2, items="cider potion")
    assert legal(play(s, "build bram cobbler")) == ["pay cider", "pay potion"]
    play(s, "pay potion, pay coins")
    assert (s.coins[0], s.items[0], s.buildings[0][-1]) == (0, ("cider",), "cobbler")


def test_each_harvester_takes_one_good_from_an_own_building():
    s = play(position(built=["pear_garden"]), "harvest bram pear_garden, harvest edda pear_garden")
    assert (s.items[0], legal(s, "harvest")) == (("fruit", "fruit"), [])
    assert not legal(play(position(built=["pear_garden"]), "pass"), "harvest")


def test_a_harvested_good_may_go_straight_to_the_track_or_on_sale():
    s = play(position(built=["pear_garden"], items="ore"), "sell ore, harvest bram pear_garden")
    assert (legal(s, "sell"), legal(s, "place")) == (["sell fruit"], ["place fruit", "place ore"])


def test_training_takes_a_quill_and_the_recruit_arrives_exhausted():
    s = position()
    recruit = s.recruits[3]
    assert {move.split()[1] for move in legal(s, "train")} == {"edda"}
    play(s, f"train edda {recruit}")
    assert (s.coins[0], s.exhausted[0], s.recruits[3]) == (3, ("edda", recruit), "")


def test_a_school_s_recruits_arrive_ready():
    s = position(built=["school"])
    recruit = s.recruits[0]
    assert recruit in play(s, f"train edda {recruit}").ready[0]


def test_labour_pays_a_coin_each_and_only_the_first_takes_the_cider_with_no_coin_instead():
    s = play(position(), "labour bram, labour edda, done, labour greta, done")
    assert (s.coins, s.items) == ([9, 9], [("cider",), ()])


def test_liquid_woman_costs_a_reputation_for_each_assignment_success_or_not():
    assert play(position(ready="liquid_woman"), "labour liquid_woman").reputation[0] == 2
    s = explore(position(ready="liquid_woman bram"), "liquid_woman bram", "choose 2, roll 1, roll 1")
    assert (s.reputation[0], s.caves[0]) == (2, 0)


def test_glogo_builds_for_one_less_but_never_below_nothing():
    assert play(position(ready="glogo", offer=["cobbler"], coins=2), "build glogo cobbler").coins[0] == 0
    assert position().price("glogo", "starting_house") == 0


@pytest.mark.parametrize(("roll", "coins", "actor"), [(2, 7, 0), (3, 8, 1)])
def test_the_cave_cat_obeys_on_three_or_more_and_a_refusal_keeps_the_turn(roll, coins, actor):
    s = play(position(ready="cave_cat"), f"labour cave_cat, roll {roll}")
    assert (s.coins[0], s.actor, s.exhausted[0]) == (coins, actor, ("cave_cat",))


def test_a_party_that_the_cat_deserts_may_substitute_or_do_something_else():
    s = play(position(ready="bram finn cave_cat"), "explore bram, explore cave_cat, roll 1")
    assert {"explore finn", "explore bram", "labour bram", "pass"} <= set(legal(s))
    assert (s.party, s.unmet.size) == ((), 1)


def test_the_game_lasts_seven_rounds():
    s = position()
    for _ in range(6):
        next_round(s)
    assert (s.round, all_pass(s).actor) == (7, None)
