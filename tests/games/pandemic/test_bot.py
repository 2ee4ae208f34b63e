from random import Random

from boardgames_qt.games.pandemic.bot import normal
from boardgames_qt.games.pandemic.expert import hard
from tests.support.pandemic import draw, epidemic, position
from tests.support.positions import play


def its_turn(s):
    made = []
    while s.actor == 0 and s.turns == 1 and not s.drawn:
        made.append(str(normal(s, 0, s.moves(), Random(0))))
        s.apply(made[-1])
    return made


def test_it_walks_to_a_station_and_cures():
    s = position("scientist medic", "bogota", ["paris essen milan london"])
    its_turn(s)
    assert s.cured == ("blue",)


def test_it_treats_the_city_that_is_about_to_burst():
    s = position(cubes={"bogota": 3, "montreal": 1}, top="bogota lima")
    assert its_turn(s)[:3] == ["drive 0 miami", "drive 0 bogota", "treat yellow"]


def test_it_hands_over_the_card_that_completes_a_cure():
    s = position("medic scientist", "atlanta chicago", ["chicago", "paris essen milan"])
    assert "share 0 1 chicago" in its_turn(s)


def test_it_discards_what_no_cure_needs():
    s = draw(
        position("medic scientist", hands=["paris essen milan london cairo delhi"], cured=("red",)), "osaka tehran"
    )
    assert str(normal(s, 0, s.moves(), Random(0))) == "discard 0 osaka"


def test_it_keeps_a_quiet_night_until_an_outbreak_threatens():
    calm = draw(position(hands=["one_quiet_night"]))
    assert str(normal(calm, 0, calm.moves(), Random(0))) == "pass"
    grim = epidemic(position(hands=["one_quiet_night"]), "lima")
    assert str(normal(grim, 0, grim.moves(), Random(0))) == "event one_quiet_night"


def test_it_forecasts_the_full_city_last():
    s = position(hands=["forecast"], top="lima paris cairo osaka essen delhi", cubes={"lima": 3})
    play(s, "event forecast")
    while s.forecast or s.step.topic == "events":
        s.apply(normal(s, 0, s.moves(), Random(0)))
    assert s.infections.layers[5].cards == ("lima",)


def test_hard_ends_its_turn_where_the_next_player_can_collect_the_last_card_of_a_cure():
    s = position("medic scientist", "atlanta london", ["new_york", "paris essen milan"])
    while s.turns == 1 and s.actor == 0:
        s.apply(hard(s, 0, s.moves(), Random(0)))
    assert (s.pawns[0], s.hands[0]) == ("new_york", ("new_york",))
