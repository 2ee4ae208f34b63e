"""The reasons given with hints."""

import pytest

from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.rooms import RunRooms
from tests.support.outlive import approach, arrive, begin, night, shelter, station, stock
from tests.support.positions import why


@pytest.mark.parametrize(
    ("home", "said"),
    [
        (shelter(chip=1, airlock=3), "As things stand, it means 2 fewer deaths tonight."),
        (shelter(chip=1, events=["forest_fire"]), "You will have enough to solve Forest Fire, for 3 SP."),
        (shelter(chip=1), "It brings 3 supplies, for feeding and recruiting."),
    ],
)
def test_a_walk_is_explained_by_what_its_takings_are_for(home, said):
    assert why(approach(home, "dam", 3), "move forest dam", "collect 3") == said


def test_pressure_counts_only_what_the_rival_has():
    s = approach(stock(station(shelter(), 1, 3, "dam"), 1, can=1), "dam", 5)
    assert why(s, "move forest dam") == "Its pressure takes 1 resource from rivals, unless they resist."


def test_a_symbol_is_named_by_its_other_half():
    assert why(arrive(shelter("bow"), "west"), "salvage axe") == "Once repaired, it completes a symbol with your Bow."
    s = begin(shelter("bow", broken=["axe"], wood=1, metal=2), OpenWorkshop(0))
    assert why(s, "repair axe") == "It scores 2 SP, since it completes a symbol with your Bow."


def test_a_room_is_worth_the_next_step_of_the_table():
    s = begin(shelter("pantry", "lookout", "bunker", rooms={"workshop": 1}, airlock=2), RunRooms(0))
    assert why(s, "house workshop") == "The room will need only 1 more survivor to work."
    assert why(s, "house workshop", "house workshop") == "Filling the room adds 2 SP, and sets it to work."


def test_a_draw_is_said_to_feed_the_foundry_only_where_there_is_one():
    homes = shelter("workshop", "foundry", wood=3), shelter("workshop", wood=3)
    assert ["Foundry" in why(begin(home, RunRooms(0)), "use workshop") for home in homes] == [True, False]


def test_only_what_spoils_is_said_to():
    s = night(shelter(meat=1, can=1))
    assert ["spoil" in why(s, f"recruit {supply}") for supply in ("meat", "can")] == [True, False]
