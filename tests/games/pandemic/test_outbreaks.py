import pytest

from tests.support.pandemic import epidemic, flip, loss, on_board, position


def test_two_full_cities_burst_once_each_and_again_with_the_next_card():
    s = flip(position(cubes={"algiers": 3, "cairo": 3}), "algiers")
    assert (s.outbreaks, s.rate) == (2, 2)
    ones = dict.fromkeys(["madrid", "paris", "baghdad", "riyadh", "khartoum"], 1)
    assert on_board(s, "black") == {"algiers": 3, "cairo": 3, "istanbul": 2, **ones}
    flip(s, "cairo")
    assert s.outbreaks == 5
    assert on_board(s, "black") == {
        **dict.fromkeys(["algiers", "cairo", "istanbul", "baghdad"], 3),
        **dict.fromkeys(["madrid", "paris", "khartoum", "riyadh"], 2),
        **dict.fromkeys(["milan", "moscow", "st_petersburg"], 1),
    }
    assert s.supply["black"] == 1


def test_a_city_reached_twice_bursts_once():
    full = dict.fromkeys(["johannesburg", "kinshasa", "khartoum"], 3)
    s = flip(position(cubes=full), "johannesburg")
    assert (s.outbreaks, on_board(s, "yellow")) == (3, {**full, "lagos": 2, "cairo": 1})


def test_a_city_filled_during_the_chain_bursts_too():
    s = flip(position(cubes={"paris": 3, "london": 3, "essen": 2}), "paris")
    assert s.outbreaks == 3
    assert on_board(s, "blue") == {
        **dict.fromkeys(["paris", "london", "essen"], 3),
        **dict.fromkeys(["madrid", "milan"], 2),
        **dict.fromkeys(["algiers", "new_york", "st_petersburg"], 1),
    }


def test_colours_are_counted_apart():
    s = flip(position(cubes={"madrid": 3, "algiers": 3}), "algiers")
    assert (s.outbreaks, s.cubes["madrid", "blue"], s.cubes["madrid", "black"]) == (1, 3, 1)


def test_an_empty_supply_loses_only_when_another_cube_is_due():
    s = flip(position(supply={"yellow": 1}), "lima")
    assert (s.result(), s.supply["yellow"]) == (None, 0)
    assert loss(flip(s, "lagos")) == "The yellow cubes ran out."


def test_an_epidemic_that_needs_more_cubes_than_are_left_loses():
    s = epidemic(position(supply={"yellow": 2}), "lima")
    assert loss(s) == "The yellow cubes ran out."
    assert (on_board(s, "yellow"), s.supply["yellow"]) == ({"lima": 2}, 0)


def test_only_cubes_really_placed_need_the_supply():
    s = epidemic(position(cubes={"santiago": 3}, supply={"yellow": 1}), "santiago")
    assert (s.result(), s.outbreaks, on_board(s, "yellow")) == (None, 1, {"santiago": 3, "lima": 1})


@pytest.mark.parametrize(
    "shield",
    [
        {"roles": "quarantine_specialist scientist", "at": "bogota"},
        {"roles": "medic scientist", "at": "lima", "cured": ("yellow",)},
        {"cured": ("yellow",), "eradicated": ("yellow",)},
    ],
)
def test_a_blocked_cube_needs_no_supply(shield):
    s = flip(position(supply={"yellow": 0}, **shield), "lima")
    assert (s.result(), s.cubes) == (None, {})


def test_the_eighth_outbreak_ends_the_game_before_any_cube_spreads():
    s = flip(position(cubes={"algiers": 3, "cairo": 3}, outbreaks=7), "algiers")
    assert "8 outbreaks" in loss(s)
    assert (s.outbreaks, on_board(s, "black")) == (8, {"algiers": 3, "cairo": 3})


def test_a_chain_that_could_lose_both_ways_finishes_one_city_s_cubes_first():
    s = flip(position(cubes={"algiers": 3, "cairo": 3}, outbreaks=6, supply={"black": 0}), "algiers")
    assert (loss(s), s.outbreaks) == ("The black cubes ran out.", 7)


def test_the_medic_keeps_cured_colours_out_of_his_city():
    def medic_in_essen(**fields):
        return position("medic scientist", "essen", cubes={"paris": 3}, **fields)

    s = flip(medic_in_essen(cured=("blue",)), "paris")
    assert on_board(s, "blue") == {"paris": 3, "london": 1, "madrid": 1, "milan": 1, "algiers": 1}
    assert on_board(epidemic(medic_in_essen(cured=("blue",)), "essen"), "blue") == {"paris": 3}
    assert flip(medic_in_essen(cured=("red",)), "paris").cubes["essen", "blue"] == 1


@pytest.mark.parametrize("strike", [flip, epidemic])
def test_the_quarantine_specialist_stops_cube_and_outbreak_next_door(strike):
    s = strike(position("quarantine_specialist medic", "miami", cubes={"atlanta": 3}), "atlanta")
    assert (s.outbreaks, on_board(s, "blue")) == (0, {"atlanta": 3})
    if strike is epidemic:
        assert (s.epidemics, s.infections.layers[0].cards) == (1, ("atlanta",))
    else:
        assert s.infected == ("atlanta",)


def test_an_outbreak_stops_at_the_edge_of_the_quarantine():
    s = flip(position("quarantine_specialist medic", "miami", cubes={"chicago": 3}), "chicago")
    assert s.outbreaks == 1
    assert on_board(s, "blue") == {"chicago": 3, "san_francisco": 1, "los_angeles": 1, "montreal": 1}
