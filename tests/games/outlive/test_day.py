"""Moving, and the eight locations."""

from boardgames_qt.games.outlive.day import Walk
from tests.support.outlive import approach, arrive, built, goods, night, position, shelter, station, stock, turn, until
from tests.support.positions import legal, play


def test_a_hero_goes_one_or_two_steps_and_never_ends_where_it_began():
    s = turn(station(position(), 0, 5, "forest", standing=False))
    assert legal(s, "move forest") == [f"move forest {end}" for end in ("dam", "base", "fair", "west")]


def test_own_heroes_can_be_passed_but_not_joined():
    s = position()
    s.change(0, heroes=("base", "forest", "dam", "mine"), standing=("forest",))
    assert legal(turn(s), "move base") == ["move base east"]
    assert "move mine base" not in legal(s)
    assert legal(s, "move forest") == []
    play(s, "move base east", "pass")
    assert {"move mine base", "move dam base"} <= set(legal(turn(s)))


def test_rivals_do_not_block_a_location():
    assert arrive(station(position(), 1, 5, "dam"), "dam", 3).shelters[0].standing == ("dam",)


def test_a_hero_with_nowhere_to_go_waits_for_the_others_and_then_stands_up_idle():
    s = position()
    s.berths = ((5, 1),)
    s.change(0, heroes=("base", "east", "fair", "mine"), standing=("base", "east"))
    assert legal(turn(s), "move mine") == legal(s, "stay") == []
    s.change(0, standing=("base", "east", "fair"))
    assert legal(turn(s)) == ["stay mine"]
    assert (play(s, "stay mine").step, goods(s)) == (Walk(1), {})


def test_a_turn_lasts_until_the_actions_are_spent_or_given_up():
    s = play(arrive(position(), "forest"), "collect 2")
    assert (s.actor, s.actions) == (0, 3)
    assert (play(s, "pass").actor, s.actions, goods(s)) == (1, 0, {"wood": 2})


def test_a_location_gives_no_more_than_it_holds():
    s = position()
    s.stock["mine"] = 2
    assert legal(arrive(s, "mine"), "collect") == ["collect 1", "collect 2"]
    assert (legal(play(s, "collect 2"), "collect"), goods(s)) == ([], {"metal": 2})


def test_the_base_gives_five_ammo_or_four_and_the_seaweed():
    assert goods(play(arrive(position(), "base"), "collect 5")) == {"ammo": 5}
    s = play(arrive(position(), "base"), "seaweed", "collect 4")
    assert (goods(s), s.shelters[0].radiation, s.actor) == ({"ammo": 4}, -1, 1)


def test_the_whole_table_shares_one_seaweed_a_round():
    s = play(arrive(position(), "base"), "seaweed")
    assert "seaweed" not in legal(s) + legal(arrive(s, "base", 3, seat=1))


def test_ammo_shortens_a_hunt_and_leaves_an_action_to_collect():
    s = play(arrive(shelter(ammo=3), "fair", 4), "hunt stag 3 0", "prey hare", "collect 1")
    assert (goods(s), s.shelters[0].kills, s.quarry["fair"], s.actor) == ({"meat": 4, "chip": 1}, ("stag",), "hare", 1)


def test_each_kill_of_a_kind_yields_more_until_the_row_ends():
    def meat(earlier):
        s = shelter(ammo=1)
        s.change(0, kills=("bear", *["stag"] * earlier))
        return goods(play(arrive(s, "forest"), "hunt stag 1 0"))["meat"]

    assert [meat(earlier) for earlier in range(5)] == [4, 5, 6, 7, 7]


def test_a_hunt_takes_at_least_one_action():
    s = arrive(shelter(ammo=9, prey="hare"), "forest")
    assert legal(s, "hunt") == ["hunt hare 0 0", "hunt hare 1 0", "hunt hare 2 0"]
    assert play(s, "hunt hare 2 0").actions == 4


def test_a_visit_has_one_hunt():
    assert legal(play(arrive(shelter(ammo=9), "forest"), "hunt stag 5 0", "prey hare"), "hunt") == []


def test_the_dam_takes_one_microchip_a_visit_and_no_action_for_it():
    assert goods(play(arrive(shelter(chip=1), "dam", 3), "collect 1", "collect 2")) == {"water": 3}
    assert legal(arrive(position(), "dam")) == ["pass"]


def test_the_ship_gives_cans_a_survivor_and_the_first_player_token():
    s = play(arrive(position(), "ship", seat=1), "slot 5", "house airlock")
    assert (goods(s, 1), s.shelters[1].airlock, s.token) == ({"can": 3}, 1, 1)
    assert play(arrive(s, "ship", 3), "slot 3").token == 1


def test_a_hero_takes_only_the_slot_of_its_own_strength():
    s = position()
    assert legal(arrive(s.copy(), "ship", 4)) == ["slot 4"]
    s.berths = ((5, 1),)
    assert "move mine ship" not in legal(approach(s, "ship", 5))


def test_yesterday_s_hero_does_not_fill_a_slot():
    s = play(arrive(position(), "ship", seat=1), "slot 5", "house airlock")
    assert legal(arrive(night(s), "ship")) == ["slot 5"]


def test_the_ship_s_survivor_enters_any_built_room_with_space_or_is_lost():
    s = play(arrive(shelter("crisis_room", rooms={"workshop": 2}, airlock=7), "ship"), "slot 5")
    assert legal(s) == ["house workshop", "pass"]
    assert "workshop" in play(s, "house workshop").shelters[0].working
    s = play(arrive(shelter("workshop", airlock=7), "ship"), "slot 5")
    assert (s.actor, built(s), s.shelters[0].airlock) == (1, {"workshop": 3}, 7)


def test_the_new_first_player_leads_from_the_night():
    s = stock(shelter(water=3, events=["forest_fire"]), 1, water=3)
    assert night(s.copy()).actor == 0
    assert night(play(arrive(s, "ship", seat=1), "slot 5", "house airlock")).actor == 1
    assert until(s, lambda s: isinstance(s.step, Walk)).actor == 1


def test_city_actions_mix_equipment_and_search_tiles():
    s = play(arrive(position(), "west"), "salvage axe", "search", "find ammo", "search", "find pill")
    play(s, "salvage bow", "search", "find empty")
    assert (s.shelters[0].broken, s.displays["west"], s.actor) == (("axe", "bow"), ("shotgun",), 1)
    assert (goods(s), s.shelters[0].radiation, len(s.searched["west"])) == ({"ammo": 1}, -1, 3)


def test_a_city_has_ten_search_tiles_with_two_ammo_and_two_empty():
    s = play(arrive(position(), "east"), "search")
    weights = dict(zip(legal(s), s.weights(), strict=True))
    assert (sum(weights.values()), len(weights), weights["find ammo"], weights["find empty"]) == (10, 8, 2, 2)


def test_nobody_salvages_a_second_copy():
    assert legal(arrive(shelter("axe", broken=["bow"]), "west"), "salvage") == ["salvage shotgun"]
