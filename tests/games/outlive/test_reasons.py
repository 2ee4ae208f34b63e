"""The reasons given with hints and in the review, and repeated moves in words."""

from random import Random

import pytest

from boardgames_qt.core.messages import Wording
from boardgames_qt.games.outlive.advice.reasons import merits
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.night import Feed
from boardgames_qt.games.outlive.rooms import RunRooms
from tests.support.outlive import GAME, PACK, approach, arrive, begin, night, shelter, station, stock
from tests.support.playing import random_move
from tests.support.positions import why


@pytest.mark.parametrize(
    ("home", "said"),
    [
        (shelter(chip=1, airlock=3), "As things stand, it means 2 fewer deaths tonight."),
        (
            shelter(chip=1, airlock=7, water=2, events=["forest_fire"]),
            "You will have enough to solve Forest Fire, for 3 SP.",
        ),
        (shelter(chip=1), "After feeding, it leaves enough to recruit 3 more tonight."),
    ],
)
def test_a_walk_is_explained_by_what_its_takings_are_for(home, said):
    assert why(approach(home, "dam", 3), "move forest dam", "collect 3") == said


def test_pressure_counts_only_what_the_rival_has():
    s = approach(stock(station(shelter(), 1, 3, "dam"), 1, can=1), "dam", 5)
    assert why(s, "move forest dam") == "Its pressure takes 1 resource from rivals, unless they resist."


def test_a_symbol_is_named_by_its_other_half():
    s = arrive(shelter("bow"), "west")
    assert why(s, "salvage axe") == "Once repaired, the Axe completes a symbol with your Bow."
    s = begin(shelter("bow", broken=["axe"], wood=1, metal=2), OpenWorkshop(0))
    assert why(s, "repair axe") == "The Axe scores 2 SP, since it completes a symbol with your Bow."


def test_a_room_is_worth_the_next_step_of_the_table():
    s = begin(shelter("pantry", "lookout", "bunker", rooms={"workshop": 1}, airlock=2, day=6), RunRooms(0))
    assert why(s, "house workshop") == "The Workshop will need only 1 more survivor to work."
    assert why(s, "house workshop", "house workshop") == "With 4 full rooms, your rooms score 2 SP more."


def test_a_draw_is_said_to_feed_the_foundry_only_where_there_is_one():
    homes = shelter("workshop", "foundry", wood=3), shelter("workshop", wood=3)
    assert ["Foundry" in why(begin(home, RunRooms(0)), "use workshop") for home in homes] == [True, False]


def test_only_what_spoils_is_said_to():
    s = night(shelter(meat=1, can=1))
    assert ["spoil" in why(s, f"recruit {supply}") for supply in ("meat", "can")] == [True, False]


def test_a_better_line_is_told_by_the_harm_that_it_avoids():
    s = begin(shelter("workshop", meat=2, can=2), Feed(0))
    assert why(s, "pay meat,pay meat", instead=["pay can,pay can"]) == "It saves 2 cans for tomorrow night."
    assert why(s, "pay meat,pay can", instead=["pay can,pay can"]) == "It saves 1 can for tomorrow night."
    assert why(arrive(shelter(), "west"), "search", instead=["pass"]) == "It puts 5 more actions to use."
    s = begin(shelter(broken=["backpack"], wood=3, metal=3), RunRooms(0))
    better, played = "build workshop,pay metal,pay metal,pay metal", "build workshop,pay wood,pay wood,pay wood"
    assert why(s, better, instead=[played]) == "It keeps what you need to repair the Backpack."


@pytest.mark.parametrize("players", [2, 4])
def test_any_line_has_something_to_be_said_for_it(players):
    s, rng, wording = GAME.start(players), Random(players), Wording(names=PACK.names)
    while (seat := s.actor) is not None:
        view, line = s.seen_by(seat if isinstance(seat, int) else None), []
        while not line or (s.actor == seat and s.turns == view.turns and rng.random() < 0.8):
            line.append(random_move(s, rng))
            s.apply(line[-1])
        if isinstance(seat, int):
            found = merits(view, seat, line)
            assert max(merit.size for merit in found) > 0
            assert all(wording.say(merit.says) for merit in found)


@pytest.mark.parametrize(
    ("s", "move", "times", "said"),
    [
        (begin(shelter("butchery", "armoury", "workshop", meat=9, can=1), Feed(0)), "pay meat", 8, "Pay 8 meat"),
        (night(shelter(can=3)), "recruit can", 3, "Recruit 3 survivors for 3 cans"),
        (
            begin(shelter(rooms={"workshop": 0}, airlock=3), RunRooms(0)),
            "house workshop",
            3,
            "Put 3 survivors in the Workshop",
        ),
        (begin(shelter(airlock=4), Feed(0)), "lose airlock", 2, "Lose 2 survivors from the Airlock"),
    ],
)
def test_a_repeated_move_is_said_once(s, move, times, said):
    assert Wording(names=PACK.names).say(s.step.describe_run(s, s.resolve(move), times)) == said
