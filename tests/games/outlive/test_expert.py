"""`expert` wastes nothing that is free."""

import pytest

from boardgames_qt.bots.levels import Question, think
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.night import Feed
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.games.outlive.rounds import Convoy
from tests.support.outlive import arrive, begin, night, shelter, station, stock
from tests.support.positions import play


def line(s):
    return [str(move) for move in think(Question("outlive", "expert", s.seen_by(s.actor), s.actor, s.moves(), 0)).moves]


def test_it_spends_every_action_in_a_city():
    s = arrive(shelter(), "west")
    while s.actions:
        move = line(s)[0] if s.actor == 0 else s.moves()[0]
        assert move != "pass"
        s.apply(move)


def test_it_looks_through_the_pile_before_it_searches():
    assert line(arrive(shelter("lookout"), "west")) == ["peek west"]


def test_it_searches_with_the_map_room():
    s = shelter("map_room")
    s.displays["west"] = ()
    assert line(arrive(s, "west", 3)) == ["search"]


@pytest.mark.parametrize("broken", [["armour", "baseball_bat", "jerrycan"], ["armour"]])
def test_it_breaks_up_an_item_to_build_a_room_on_the_last_night(broken):
    home = shelter("foundry", "pantry", "bunker", broken=broken, airlock=4, day=6)
    s = begin(stock(home, 1, "pantry", "bunker", "cistern", airlock=5), RunRooms(0), OpenWorkshop(0), Convoy())
    assert {"recycle", "build", "house"} <= {move.split()[0] for move in line(s)}


def test_it_repairs_for_free():
    assert line(begin(shelter("laboratory", broken=["axe"]), OpenWorkshop(0))) == ["repair axe laboratory"]


def test_it_feeds_and_recruits_with_what_would_spoil():
    moves = line(begin(shelter("workshop", meat=2, can=2), Feed(0)))
    assert moves[:2] == ["pay meat"] * 2
    assert line(night(shelter(meat=3)))[:3] == ["recruit meat"] * 3


def test_it_takes_the_higher_slot_with_the_grappling_hook():
    assert line(arrive(shelter("grappling_hook"), "ship"))[0] == "slot 6"


def test_it_presses_with_the_bat_and_defends_with_armour():
    s = arrive(stock(station(shelter("baseball_bat"), 1, 3, "dam"), 1, "armour", can=4), "dam")
    assert line(s)[0] == "aim baseball_bat 1"
    assert line(play(s, "aim baseball_bat 1"))[0] == "use armour"
