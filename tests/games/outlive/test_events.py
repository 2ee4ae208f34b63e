"""The twelve events, and solving them."""

import pytest

from boardgames_qt.games.outlive.events import Reveal
from boardgames_qt.games.outlive.scoring import score
from tests.support.outlive import arrive, begin, goods, night, position, shelter, station, stock, strike
from tests.support.positions import legal, play


@pytest.mark.parametrize(
    ("event", "left"),
    [
        ("forest_fire", {"forest": 5}),
        ("cave_in", {"mine": 5}),
        ("thieves", {"fair": 5}),
        ("lean_times", {"forest": 6, "mine": 6, "fair": 6}),
    ],
)
def test_a_shortage_empties_locations_whoever_has_a_bunker(event, left):
    s = strike(shelter("bunker", players=3), event)
    assert {place: count for place, count in s.stock.items() if count != 8} == left


def test_nomads_take_search_tiles_unseen():
    piles = strike(position(3), "nomads").searches.values()
    assert [(pile.size, len(pile.unseen())) for pile in piles] == [(7, 10), (7, 10)]


def test_rats_take_a_supply_or_else_a_survivor():
    s = play(strike(stock(shelter(can=1, water=1, airlock=1), 1, wood=3, airlock=2), "rats"), "pay water")
    assert (goods(s), s.actor, legal(s)) == ({"can": 1}, 1, ["lose airlock"])


def test_raiders_take_two_materials_or_ammo_or_else_a_survivor():
    s = play(strike(stock(shelter(wood=1, ammo=1, can=1), 1, wood=1, airlock=2), "raiders"), "lose airlock")
    assert (goods(s), goods(s, 1), s.shelters[1].airlock) == ({"can": 1}, {"wood": 1}, 1)


def test_a_cold_snap_takes_a_survivor():
    assert play(strike(shelter(airlock=2), "cold_snap"), "lose airlock").shelters[0].airlock == 1


def test_a_radioactive_cloud_raises_every_gauge_but_a_bunker_s():
    s = strike(shelter("bunker", players=3), "radioactive_cloud")
    assert [home.radiation for home in s.shelters] == [0, 2, 2]


def test_a_sandstorm_limits_actions_but_not_pressure():
    s = arrive(stock(station(position(events=["sandstorm"]), 1, 3, "forest"), 1, can=3), "forest")
    assert play(s, "give can", "give can").actions == 3
    assert arrive(shelter("bunker", events=["sandstorm"]), "forest").actions == 5


def test_animal_disease_takes_a_meat_off_each_hunt():
    assert goods(play(arrive(shelter(ammo=1, events=["animal_disease"]), "forest"), "hunt stag 1 0")) == {"meat": 3}


def test_mutation_adds_one_to_endurance():
    assert legal(arrive(shelter(ammo=2, events=["mutation"]), "forest"), "hunt") == ["hunt stag 2 0"]


def test_unsolved_events_strike_again_oldest_first():
    s = play(begin(shelter(events=["cold_snap"], airlock=2), Reveal()), "event radioactive_cloud")
    assert (legal(s), s.shelters[0].radiation) == (["lose airlock"], 0)
    assert play(s, "lose airlock").shelters[0].radiation == 2


def test_the_next_player_may_solve_what_the_first_passes():
    s = play(night(stock(shelter(events=["forest_fire"], water=3), 1, water=3)), "pass", "solve forest_fire")
    assert (s.events, goods(s, 1), score(s, 1).events) == ((), {}, 3)


def test_passing_is_not_final_until_everyone_passes_in_a_row():
    s = night(stock(shelter(events=["forest_fire", "cold_snap", "rats"], wood=3), 1, water=3, ammo=3))
    assert legal(play(s, "pass", "solve forest_fire")) == ["solve cold_snap", "pass"]
    assert (play(s, "pass").actor, play(s, "pass").events) == (1, ("cold_snap", "rats"))
    assert legal(s, "solve") == []


@pytest.mark.parametrize(
    ("event", "group", "held"),
    [("forest_fire", "supplies", {"water": 2}), ("cave_in", "materials", {"metal": 1}), ("rats", "ammo", {"ammo": 1})],
)
def test_the_crisis_room_takes_two_materials_two_ammo_or_one_supply_off(event, group, held):
    s = night(shelter("crisis_room", events=[event], **held))
    assert legal(s) == [f"solve {event} {group}", "pass"]
    assert (goods(play(s, legal(s)[0])), s.shelters[0].used) == ({}, ("crisis_room",))
