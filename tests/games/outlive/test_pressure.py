"""Pressure, and the rooms and items that change it."""

import pytest

from boardgames_qt.games.outlive.arithmetic import pressure, tribute
from boardgames_qt.games.outlive.day import Visit
from tests.support.outlive import arrive, goods, position, shelter, station, stock
from tests.support.positions import legal, play


def ambush(*attacker, defender=(), strength=3, place="forest", **held):
    return arrive(stock(station(shelter(*attacker), 1, strength, place), 1, *defender, **held), place)


@pytest.mark.parametrize("ammo", [0, 1, 2])
def test_each_ammo_cancels_a_point_and_the_rest_is_tribute(ammo):
    s = play(ambush(ammo=2, can=3), *["resist"] * ammo, *["give can"] * (2 - ammo))
    assert (s.step, s.shelters[0].goods.total, s.shelters[1].goods.ammo) == (Visit(0, "forest"), 2 - ammo, 2 - ammo)
    assert tribute(pressure(5, 3), ammo, held=3) == 2 - ammo


def test_every_weaker_standing_rival_answers_clockwise():
    s = position(4)
    for seat, strength, standing in ((2, 3, True), (0, 4, True), (3, 3, False)):
        stock(station(s, seat, strength, "dam", standing=standing), seat, ammo=2, wood=1)
    assert arrive(s, "dam", seat=1).actor == 2
    assert play(s, "resist", "resist").actor == 0
    assert play(s, "give wood").actor == 1
    assert [goods(s, seat) for seat in range(4)] == [{"ammo": 2}, {"wood": 1}, {"wood": 1}, {"wood": 1, "ammo": 2}]


def test_an_equal_or_stronger_hero_neither_suffers_nor_presses():
    assert ambush("baseball_bat", strength=5, can=1).step == Visit(0, "forest")
    assert arrive(station(shelter(can=2), 1, 5, "forest"), "forest", 3).step == Visit(0, "forest")


def test_pressure_cannot_be_declined_and_ammo_is_never_tribute():
    assert legal(ambush(ammo=1, meat=1, chip=1)) == ["resist", "give meat", "give chip"]
    assert ambush(ammo=4).step == Visit(0, "forest")


def test_a_short_defender_gives_what_there_is():
    assert play(ambush(wood=1), "give wood").step == Visit(0, "forest")


def test_pressure_applies_on_the_ship_and_the_hook_adds_none():
    s = play(ambush("grappling_hook", place="ship", can=5), "give can", "give can")
    assert legal(s) == ["slot 5", "slot 6"]


def test_the_bat_adds_a_point_against_one_weaker_hero():
    s = play(ambush("baseball_bat", can=5), "aim baseball_bat 1", *["give can"] * 3)
    assert (goods(s), s.actor, s.shelters[0].used) == ({"can": 3}, 0, ("baseball_bat",))


def test_armour_cancels_two_points_once_a_round():
    s = play(ambush("baseball_bat", defender=["armour"], can=5), "aim baseball_bat 1", "use armour")
    assert (legal(s), s.step.points) == (["give can"], 1)


def test_the_guardroom_cancels_all_pressure_but_only_on_a_hero_3():
    s = play(ambush("baseball_bat", defender=["guardroom"], can=5), "aim baseball_bat 1", "use guardroom")
    assert (s.actor, goods(s)) == (0, {})
    assert legal(ambush(defender=["guardroom"], strength=4, can=5)) == ["give can"]


def test_the_war_room_lets_the_attacker_pick_what_is_not_resisted():
    s = play(ambush("war_room", ammo=2, can=1, wood=1), "aim war_room 1", "resist", "pass")
    assert (s.actor, legal(s)) == (0, ["seize can", "seize wood"])
    assert (goods(play(s, "seize can")), s.step) == ({"can": 1}, Visit(0, "forest"))
