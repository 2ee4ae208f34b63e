"""The seven steps of the night, and the end of the game."""

import pytest

from boardgames_qt.games.outlive.arithmetic import Score, airlock_water, room_points
from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.night import CleanUp, Feed, Irradiate, Nightfall, Recruit
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.games.outlive.rounds import Convoy
from boardgames_qt.games.outlive.scoring import score
from tests.support.outlive import PACK, arrive, begin, built, goods, night, position, shelter, stock, until
from tests.support.positions import legal, play


def test_heroes_lie_down_at_night():
    assert night(arrive(position(), "forest")).shelters[0].standing == ()


def test_feeding_pays_each_occupied_room_and_loses_a_survivor_for_missing_water():
    s = shelter(rooms={"workshop": 1, "crisis_room": 4, "builders_yard": 0}, airlock=3, meat=2, can=3, water=1)
    assert legal(begin(s, Feed(0))) == ["pay meat", "pay can"]
    assert legal(play(s, "pay meat", "pay meat")) == ["lose airlock", "lose workshop", "lose crisis_room"]
    assert (goods(play(s, "lose crisis_room")), s.shelters[0].survivors, s.shelters[0].working) == ({"can": 2}, 7, ())


def test_the_shortfall_is_fixed_before_anyone_is_lost():
    s = play(begin(shelter(rooms={"workshop": 1}, airlock=1, water=1), Feed(0)), "lose workshop", "lose airlock")
    assert (s.shelters[0].survivors, goods(s)) == (0, {})


def test_the_airlock_fills_its_first_row_first():
    assert [airlock_water(count, PACK.shelter.airlock) for count in range(8)] == [0, 1, 1, 2, 2, 2, 2, 2]


@pytest.mark.parametrize(("day", "airlock", "level"), [(5, 1, 2), (1, 0, 1), (4, 0, 2), (6, 3, 0), (1, 5, 0)])
def test_radiation_that_the_airlock_does_not_block_raises_the_gauge(day, airlock, level):
    assert begin(shelter(day=day, airlock=airlock), Irradiate(0)).shelters[0].radiation == level


def test_each_point_past_the_end_of_the_gauge_costs_a_survivor():
    s = shelter("workshop", day=6)
    s.change(0, radiation=10)
    play(begin(s, Irradiate(0), Turn(1)), "lose workshop", "lose workshop")
    assert (s.shelters[0].radiation, built(s), s.actor) == (11, {"workshop": 1}, 1)


def test_each_supply_recruits_one_survivor_while_the_airlock_has_space():
    s = play(begin(shelter(water=2, can=1), Recruit(0)), "recruit water", "recruit can", "pass")
    assert (s.shelters[0].airlock, goods(s)) == (2, {"water": 1})
    assert legal(play(begin(shelter(airlock=6, can=5), Recruit(0)), "recruit can"), "recruit") == []


def test_recruiting_is_over_once_rooms_begin():
    s = play(night(shelter(rooms={"workshop": 0}, airlock=7, water=2, can=3)), "house workshop")
    assert legal(s) == ["house workshop", "pass"]


def test_a_room_filled_tonight_works_at_once():
    s = begin(shelter(airlock=6, wood=4), RunRooms(0))
    play(s, "build builders_yard", *["house builders_yard"] * 3, "build workshop", *["house workshop"] * 3)
    assert (goods(s), s.shelters[0].airlock, s.shelters[0].working) == ({}, 0, ("builders_yard", "workshop"))


def test_a_room_costs_any_three_materials():
    s = play(begin(shelter(wood=2, metal=2, chip=1, can=3), RunRooms(0)), "build workshop")
    assert legal(s) == ["pay wood", "pay metal", "pay chip"]
    assert goods(play(s, "pay wood", "pay chip", "pay metal")) == {"can": 3, "wood": 1, "metal": 1}


def test_survivors_move_only_from_the_airlock_into_built_rooms():
    assert legal(begin(shelter("workshop", rooms={"crisis_room": 0}), RunRooms(0), Turn(1)), "house") == []


def test_a_repair_costs_the_printed_materials_and_scores_a_point():
    s = play(begin(shelter(broken=["pickaxe", "axe"], wood=2, metal=1), OpenWorkshop(0)), "repair pickaxe")
    assert (goods(s), s.shelters[0].broken, score(s, 0).equipment) == ({}, ("axe",), 1)


def test_cleaning_up_spoils_meat_and_all_but_two_water_and_readies_equipment():
    s = shelter("axe", meat=3, water=5, can=4)
    s.use(0, ["axe"])
    assert (goods(begin(s, CleanUp(0))), s.shelters[0].used) == ({"water": 2, "can": 4}, ())


def test_a_shelter_with_no_survivors_plays_on():
    s = until(night(position()), lambda s: legal(s, "move"))
    assert (s.round, s.actor, s.shelters[0].survivors) == (2, 0, 0)


def test_the_general_stock_never_runs_out():
    assert goods(play(arrive(shelter(can=40), "ship"), "slot 5")) == {"can": 43}


def test_full_rooms_score_by_the_table():
    assert [room_points(count, PACK.figures.room_points) for count in range(8)] == [0, 0, 1, 2, 4, 7, 11, 17]


def test_the_score_adds_six_categories():
    s = shelter("workshop", "pantry", "axe", "bow", "armour", rooms={"depot": 2}, airlock=2, broken=["baseball_bat"])
    s.change(0, solved=("forest_fire", "raiders"), radiation=4)
    assert score(s, 0) == Score(events=8, rooms=1, radiation=-4, survivors=11, equipment=3, symbols=1)
    assert begin(s, Convoy()).result().scores == (20, 0)


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ({"can": 1}, {"wood": 2}, (0,)),
        ({"can": 1, "wood": 1}, {"water": 1, "ammo": 2}, (1,)),
        ({"meat": 4, "water": 5}, {"can": 2}, (0, 1)),
    ],
)
def test_ties_go_to_supplies_after_cleaning_up_then_to_the_rest_then_are_shared(first, second, winners):
    s = begin(stock(shelter(day=6, **first), 1, **second), Nightfall(), Convoy())
    assert until(s, lambda s: s.outcome).result().winners == winners
