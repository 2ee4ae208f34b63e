"""What rooms and equipment do. Those that touch pressure or events are tested with them."""

import pytest

from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.night import CleanUp, Irradiate
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.games.outlive.scoring import score
from tests.support.outlive import approach, arrive, begin, built, goods, night, shelter, station, stock, turn
from tests.support.positions import legal, play

PAIRS = """axe bow, pickaxe purifier, backpack metal_detector, jerrycan access_card, ammo_kit crowbar,
flashlight chainsaw, grappling_hook hacksaw, shotgun bear_trap, baseball_bat armour, exoskeleton thermal_sensor"""


@pytest.mark.parametrize("pair", [pair.split() for pair in PAIRS.split(",")], ids="+".join)
def test_a_pair_of_repaired_items_completes_a_symbol(pair):
    assert (score(shelter(*pair), 0).symbols, score(shelter(pair[0], broken=pair[1:]), 0).symbols) == (1, 0)


@pytest.mark.parametrize(
    ("item", "place", "resource", "more"),
    [
        ("axe", "forest", "wood", 2),
        ("pickaxe", "mine", "metal", 2),
        ("backpack", "fair", "chip", 2),
        ("ammo_kit", "base", "ammo", 2),
        ("jerrycan", "dam", "water", 1),
    ],
)
def test_a_tool_collects_more_from_the_location_once(item, place, resource, more):
    s = play(arrive(shelter(item, chip=int(place == "dam")), place), "collect 1", "collect 1")
    assert (goods(s), s.stock[place], s.actions) == ({resource: 2 + more}, 6 - more, 3)


def test_a_tool_takes_only_what_is_left_and_a_broken_one_nothing():
    s = shelter("axe")
    s.stock["forest"] = 2
    assert goods(play(arrive(s, "forest"), "collect 1")) == {"wood": 2}
    assert goods(play(arrive(shelter(broken=["axe"]), "forest"), "collect 1")) == {"wood": 1}


@pytest.mark.parametrize(
    ("item", "place", "found"),
    [
        ("bow", "forest", {"meat": 1}),
        ("purifier", "mine", {"water": 1}),
        ("metal_detector", "fair", {"can": 1}),
        ("crowbar", "base", {"chip": 2}),
        ("chainsaw", "east", {"wood": 2}),
        ("hacksaw", "ship", {"metal": 2}),
    ],
)
def test_an_item_finds_goods_from_the_general_stock_on_arrival(item, place, found):
    s = arrive(shelter(item), place)
    assert (goods(s), set(s.stock.values()), goods(arrive(shelter(item), "dam"))) == (found, {8}, {})


def test_the_flashlight_finds_a_survivor_in_one_city_a_round():
    s = play(arrive(shelter("flashlight"), "west"), "house airlock")
    assert (s.shelters[0].airlock, legal(arrive(s, "east"), "house")) == (1, [])


def test_the_access_card_opens_the_dam():
    assert goods(play(arrive(shelter("access_card"), "dam"), "collect 5")) == {"water": 5}


def test_the_hook_reaches_the_next_slot_even_if_the_hero_s_own_is_taken():
    s = shelter("grappling_hook")
    s.berths = ((5, 1),)
    assert (legal(arrive(s, "ship")), goods(play(s, "slot 6"))) == (["slot 6"], {"can": 4})


@pytest.mark.parametrize(("items", "strength"), [(["shotgun"], 5), (["bear_trap"], 5), (["shotgun", "bear_trap"], 4)])
def test_a_weapon_or_trap_saves_an_action_in_a_hunt(items, strength):
    s = arrive(shelter(*items), "forest", strength)
    assert legal(s, "hunt") == [f"hunt stag 0 {len(items)}"]
    assert (play(s, legal(s, "hunt")[0]).actions, sorted(s.shelters[0].used)) == (0, sorted(items))


def test_the_exoskeleton_makes_one_long_move():
    s = shelter("exoskeleton")
    assert play(turn(s.copy()), "move forest dam").shelters[0].used == ()
    assert "move base west" not in legal(turn(play(turn(s), "move forest east")))


def test_the_thermal_sensor_hunts_any_prey_in_the_pile():
    s = play(arrive(shelter("thermal_sensor"), "forest"), "hunt hare 0 0")
    assert (goods(s), s.quarry["forest"], s.herds["forest"].unseen()) == ({"meat": 1}, "stag", ["bear"])


@pytest.mark.parametrize(("room", "meat"), [("smokehouse", 2), ("butchery", 3)])
def test_a_room_adds_meat_to_one_hunt_a_round(room, meat):
    s = play(arrive(shelter(room, prey="hare"), "forest"), "hunt hare 0 0")
    assert goods(s) == {"meat": meat}
    assert goods(play(arrive(s, "mine"), "hunt hare 0 0")) == {"meat": meat + 2}


def test_the_pantry_adds_a_can_but_only_while_full():
    assert goods(play(arrive(shelter("pantry"), "ship"), "slot 5")) == {"can": 4}
    assert goods(play(arrive(shelter(rooms={"pantry": 3}), "ship"), "slot 5")) == {"can": 3}


def test_two_copies_of_a_room_both_work():
    assert goods(play(arrive(shelter("pantry", "pantry.2"), "ship"), "slot 5")) == {"can": 5}


def test_the_boathouse_adds_two_cans_and_shares_a_slot():
    s = shelter("boathouse")
    s.berths = ((5, 1),)
    assert (goods(play(arrive(s, "ship"), "slot 5")), legal(s)) == ({"can": 5}, ["house airlock", "pass"])


def test_the_lookout_shows_its_owner_a_pile_s_order_and_nobody_else():
    s = shelter("lookout")
    s.searches["west"] = s.searches["west"].cut_to(2)
    play(approach(s, "west", 5), "peek west", "see can")
    [line] = s.narrate(s.resolve("see empty"))
    assert ["Can" in str(line.seen_by(seat).message).title() for seat in (0, 1)] == [True, False]
    assert [len(s.seen_by(seat).searches["west"].outcomes()) for seat in (0, 1, None)] == [1, 8, 8]
    assert legal(s, "peek") == []
    assert legal(play(s, "move fair west", "search")) == ["find can"]


def test_the_map_room_draws_two_more_tiles_once_a_round():
    s = play(arrive(shelter("map_room"), "west"), "search", "find can", "find wood", "find ammo")
    assert (s.actor, s.actions, legal(s, "search")) == (0, 4, ["search"])
    assert play(arrive(s, "east"), "search", "find can").actor == 0


def test_the_map_room_can_be_saved_for_the_other_city():
    s = play(arrive(shelter("map_room"), "west"), "search unaided", "find can")
    assert s.actor == 0
    assert goods(play(arrive(s, "east"), "search", "find can", "find wood", "find ammo"))["ammo"] == 1


def test_the_map_room_is_not_used_up_on_a_pile_s_last_tile():
    s = shelter("map_room")
    s.searches["west"] = s.searches["west"].cut_to(1)
    assert legal(arrive(s, "west"), "search") == ["search"]
    assert play(s, "search", "find can").shelters[0].used == ()


def test_the_scrapyard_turns_one_empty_crate_a_round_into_materials():
    s = shelter("scrapyard")
    for city in ("west", "east"):
        play(arrive(s, city), *["search", "find empty"] * 2)
    assert goods(s) == {"wood": 1, "metal": 1}


@pytest.mark.parametrize(("cards", "place", "first"), [((), "ship", ["slot 5"]), (("flashlight",), "west", [])])
def test_a_survivor_may_be_declined(cards, place, first):
    s = play(arrive(shelter(*cards), place), *first, "pass")
    assert (s.shelters[0].survivors, legal(s, "house")) == (0, [])


def test_the_workshop_s_draw_can_feed_the_foundry_and_pay_for_a_room():
    s = begin(shelter("workshop", "foundry", "bow"), RunRooms(0), OpenWorkshop(0), Turn(1))
    play(s, "use workshop", "draw axe")
    assert legal(s) == ["recycle axe", "recycle bow", "pass"]
    play(s, "recycle axe", "build crisis_room")
    assert (s.actor, s.shelters[0].broken, built(s)["crisis_room"]) == (1, (), 0)


def test_with_nothing_else_to_do_a_room_draws_by_itself_and_still_feeds_the_foundry():
    s = play(begin(shelter("workshop", "foundry"), RunRooms(0)), "draw axe")
    assert legal(s) == ["recycle axe", "pass"]


def test_the_foundry_can_come_before_a_draw():
    s = play(begin(shelter("depot", "foundry", "axe"), RunRooms(0)), "recycle axe", "use depot", "draw axe", "draw bow")
    assert s.shelters[0].broken == ("axe", "bow")


def test_rooms_that_have_not_drawn_do_so_on_finishing_and_again_the_next_night():
    s = shelter("workshop", "depot", chip=3)
    for items in (("axe", "bow", "pickaxe"), ("backpack", "jerrycan", "crowbar")):
        play(begin(s, RunRooms(0), OpenWorkshop(0), CleanUp(0), Turn(1)), "pass", *(f"draw {item}" for item in items))
        assert (s.actor, s.shelters[0].broken[-3:]) == (1, items)


def test_the_workshop_keeps_its_discount_after_drawing():
    s = play(begin(shelter("workshop", metal=2), RunRooms(0), OpenWorkshop(0)), "draw axe")
    assert legal(s) == ["repair axe workshop", "pass"]


def test_the_cistern_s_water_is_spent_before_the_shelter_s_own():
    s = play(night(shelter("cistern", airlock=1, meat=2, water=1)), "pay meat", "pay meat", "pass")
    assert (s.round, goods(s), s.shelters[0].survivors) == (2, {"water": 1}, 4)


def test_the_cistern_s_water_cannot_be_kept():
    s = play(night(shelter("cistern", meat=2)), "pay meat", "pay meat")
    assert (goods(s), goods(play(s, "pass"))) == ({"water": 1}, {})


def test_the_air_filter_blocks_a_point_with_nobody_in_the_airlock():
    assert begin(shelter("air_filter", day=2), Irradiate(0)).shelters[0].radiation == 1


@pytest.mark.parametrize(("before", "after"), [(2, 1), (-3, -3)])
def test_showers_lower_the_gauge_as_far_as_its_end(before, after):
    s = shelter("showers")
    s.change(0, radiation=before)
    assert begin(s, RunRooms(0)).shelters[0].radiation == after


def test_the_armoury_gives_four_ammo_once_a_night():
    s = begin(shelter("armoury", rooms={"workshop": 0}, airlock=2), RunRooms(0))
    assert goods(play(s, "house workshop")) == {"ammo": 4}


@pytest.mark.parametrize(("before", "after"), [(3, 4), (7, 8), (8, 8)])
def test_the_nursery_grows_to_eight(before, after):
    assert built(begin(shelter(rooms={"nursery": before}), RunRooms(0))) == {"nursery": after}


def test_the_depot_draws_two_items_and_a_duplicate_is_drawn_again():
    s = play(begin(shelter("depot", "axe"), RunRooms(0), Turn(1)), "draw axe", "draw bow", "draw armour")
    assert (s.shelters[0].broken, s.scrap, s.actor) == (("bow", "armour"), ("axe",), 1)


def test_nothing_is_drawn_when_only_duplicates_are_left():
    s = shelter("depot", "axe")
    s.equipment_deck = s.equipment_deck.reshuffled(["axe"])
    assert begin(s, RunRooms(0), Turn(1)).actor == 1


def test_the_foundry_breaks_up_one_item_in_either_state():
    s = begin(shelter("foundry", "axe", broken=["bow"]), RunRooms(0))
    assert legal(s, "recycle") == ["recycle bow", "recycle axe"]
    assert (goods(play(s, "recycle axe")), s.shelters[0].repaired) == ({"wood": 1, "metal": 2}, ())
    assert legal(s, "recycle") == []


def test_the_builders_yard_cheapens_one_room_a_round():
    s = play(begin(shelter("builders_yard", wood=5), RunRooms(0)), "build workshop")
    assert (goods(s), goods(play(s, "build crisis_room"))) == ({"wood": 4}, {"wood": 1})


def test_the_workshop_draws_an_item_and_takes_a_material_off_any_repair():
    s = play(begin(shelter("workshop", broken=["axe"], metal=2), OpenWorkshop(0)), "draw flashlight")
    assert legal(s) == ["repair axe workshop", "pass"]
    assert (goods(play(s, "repair axe workshop")), s.shelters[0].broken) == ({}, ("flashlight",))


def test_the_tool_shop_repairs_for_one_of_the_printed_materials():
    s = play(
        begin(shelter("tool_shop", broken=["axe"], wood=1, metal=1, chip=1), OpenWorkshop(0)), "repair axe tool_shop"
    )
    assert (legal(s), goods(play(s, "pay wood"))) == (["pay wood", "pay metal"], {"metal": 1, "chip": 1})


def test_the_laboratory_repairs_one_item_for_nothing():
    s = play(begin(shelter("laboratory", broken=["axe", "bow"]), OpenWorkshop(0)), "repair bow laboratory")
    assert (s.shelters[0].repaired, legal(s, "repair")) == (("bow",), [])


def test_different_rooms_discounts_add_up():
    s = play(begin(shelter("workshop", "tool_shop"), OpenWorkshop(0)), "draw axe")
    assert legal(s) == ["repair axe workshop tool_shop", "pass"]


def test_a_rival_s_room_does_nothing_for_the_hero_beside_it():
    s = stock(station(shelter(), 1, 5, "forest"), 1, "axe")
    assert goods(play(arrive(s, "forest"), "collect 1")) == {"wood": 1}
