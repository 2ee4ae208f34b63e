from fractions import Fraction
from itertools import product

import pytest

import boardgames_qt as bg
from boardgames_qt.core.piles import Layer, Pile
from boardgames_qt.games.pandemic.odds import epidemic_chance, infection_chances
from tests.support.pandemic import draw, epidemic, flip, loss, on_board, position
from tests.support.positions import legal, play

SEVEN = "lima lagos miami cairo delhi seoul tokyo"


@pytest.mark.parametrize("present", [1, 2, 3])
def test_an_epidemic_on_an_infected_city_bursts_once(present):
    s = epidemic(position(cubes={"lima": present}), "lima")
    assert (s.outbreaks, on_board(s, "yellow")) == (1, {"lima": 3, "bogota": 1, "mexico_city": 1, "santiago": 1})


def test_an_epidemic_ignores_cubes_of_another_colour():
    s = epidemic(position(cubes={"lima blue": 2}), "lima")
    assert (s.outbreaks, on_board(s, "yellow")) == (0, {"lima": 3})


def test_an_eradicated_colour_places_nothing_but_the_rest_happens():
    s = epidemic(position(cured=("red",), eradicated=("red",), infected="seoul"), "osaka")
    assert (s.cubes, s.epidemics, legal(s)) == ({}, 1, ["infect osaka", "infect seoul"])
    play(s, "infect osaka, infect seoul")
    assert (s.cubes, s.actor) == ({}, 1)


def test_the_second_of_two_epidemics_goes_on_top_alone_and_bursts():
    s = play(draw(position(), "epidemic epidemic"), "epicentre lagos, epicentre santiago")
    assert (s.epidemics, on_board(s, "yellow")) == (2, {"lagos": 3, "santiago": 3})
    assert legal(s) == ["infect santiago"]
    assert play(s, "infect santiago").outbreaks == 1


def test_the_epicentre_comes_from_the_bottom_layer():
    s = draw(position(top="paris lima"), "epidemic taipei")
    assert len(legal(s, "epicentre")) == 46
    assert "epicentre paris" not in legal(s)


def test_an_epidemic_is_not_replaced_and_comes_before_the_hand_limit():
    s = draw(position(hands=[SEVEN]), "epidemic paris")
    assert legal(s, "discard") == []
    play(s, "epicentre essen, discard 0 lima")
    assert (len(s.hands[0]), s.discards, legal(s)) == (7, ("lima",), ["infect essen"])
    six = play(draw(position(hands=[SEVEN.removesuffix(" tokyo")]), "epidemic paris"), "epicentre essen")
    assert legal(six) == ["infect essen"]


def test_two_cards_over_the_limit_owe_two_discards_and_one_infection_step():
    s = play(draw(position(hands=[SEVEN])), "discard 0 lima, discard 0 osaka, infect paris, infect essen")
    assert (len(s.hands[0]), s.actor, s.actions, s.infected) == (7, 1, 4, ("paris", "essen"))


@pytest.mark.parametrize("left", [[], ["osaka"]])
def test_a_short_deck_allows_the_actions_and_then_loses(left):
    s = play(position(deck=Pile.of("deck", left)), "drive 0 miami, drive 0 atlanta, drive 0 miami")
    assert s.result() is None
    assert loss(play(s, "drive 0 bogota")) == "The player deck ran out."
    assert (s.deck.unseen(), s.hands[0]) == (left, ())


def test_the_fourth_cure_wins_at_once_whatever_is_on_the_board():
    s = position(
        hands=["paris essen milan london"],
        cured=("black", "red", "yellow"),
        cubes={"lima": 3},
        deck=Pile.of("deck", []),
    )
    play(s, "cure blue, discard 0 paris, discard 0 essen, discard 0 milan, discard 0 london")
    assert (s.actor, s.result().winners, s.result().scores) == (None, (0, 1), (1, 1))


def test_the_weights_of_a_draw_give_the_epidemic_one_place_in_its_pile():
    s = play(position(), "pass")
    weights = dict(zip(legal(s), s.weights(), strict=True))
    assert Fraction(weights["draw epidemic"], sum(weights.values())) == Fraction(1, s.deck.layers[0].size)
    assert weights["draw paris"] == weights["draw airlift"]


def test_after_two_epidemics_three_known_cards_share_two_flips():
    s = play(epidemic(position(), "lima"), "infect lima, infect paris")
    s.deck = s.deck.stacked(["epidemic"])
    play(s, "pass, draw epidemic, draw osaka, epicentre cairo")
    assert infection_chances(s) == dict.fromkeys(["cairo", "lima", "paris"], Fraction(2, 3))


def test_odds_run_on_into_the_next_layer_and_sum_to_the_rate():
    four = ["lima", "cairo", "osaka", "essen"]
    deck = Pile.of("deck", ["delhi"]).shuffled_on_top(four).shuffled_on_top(["paris"])
    chances = infection_chances(position(infections=deck, epidemics=3))
    assert chances == {"paris": 1, **dict.fromkeys(four, Fraction(1, 2))}
    assert sum(infection_chances(position(epidemics=5)).values()) == 4


def test_odds_count_only_the_flips_still_to_come():
    assert sum(infection_chances(flip(position(), "lima")).values()) == 1
    assert infection_chances(position(quiet=True)) == {}


def brute_force(s, draws, hit):
    if not draws:
        return 0
    chance = 0
    for move, weight in zip(s.moves(), s.weights(), strict=True):
        after = s.copy()
        after.apply(move)
        chance += Fraction(weight, sum(s.weights())) * (1 if move[1] == hit else brute_force(after, draws - 1, hit))
    return chance


@pytest.mark.parametrize(("top", "blanks"), list(product([(), ("epidemic",)], [0, 1, 2, 3]))[1:])
def test_the_chance_of_an_epidemic_agrees_with_brute_force(top, blanks):
    pool = Layer(("cairo", "delhi", "essen", "lima", "osaka", "paris")[: blanks + 3])
    s = play(position(deck=Pile("deck", (Layer(top, blanks), Layer(("epidemic",), 3)), pool)), "pass")
    assert s.actor is bg.CHANCE
    assert epidemic_chance(s) == brute_force(s, 2, "epidemic")


def test_infection_odds_agree_with_brute_force():
    deck = Pile.of("deck", ["delhi", "seoul", "tokyo"]).shuffled_on_top(["lima", "cairo"])
    s = draw(position(infections=deck, epidemics=3))
    assert infection_chances(s) == {city: brute_force(s, 3, city) for city in deck.unseen()}
