"""The point of a line, as a hint gives it, and as the review gives it against the line that was played."""

from collections import defaultdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.advice import advise
from boardgames_qt.core.advice import Limits
from boardgames_qt.core.messages import Wording
from boardgames_qt.core.piles import Pile
from boardgames_qt.games.pandemic.advice.merits.danger import Danger
from boardgames_qt.games.pandemic.advice.reasons import merits
from tests.support.pandemic import (
    GAME,
    ODD_PACKS,
    calm,
    dealt,
    decline,
    draw,
    epidemic,
    eventful_move,
    odd_pack,
    position,
)
from tests.support.positions import play, why

BLUES = "paris essen milan london"


def recorded(name, index):
    return bg.load(Path(__file__).parent / "records" / f"{name}.bgq").match.state_at(index).copy()


def test_a_missed_cure_is_the_point_and_not_the_cube_that_is_treated_on_the_way():
    s = recorded("missed_cure", 44)
    played = "drive 0 sao_paulo,drive 0 bogota,drive 0 mexico_city,treat yellow"
    better = "treat yellow,share 1 0 cairo,discard 0 london,drive 0 sao_paulo,cure black"
    assert why(s, better, instead=[played]) == why(s, better) == "You could cure black in São Paulo."
    best = advise("pandemic", s, 0, GAME.engine.budgets["expert"], Limits(), 0)[0]
    assert why(s, *best.moves, instead=[played]).startswith("You could cure black")


@pytest.mark.parametrize("rest", [(), ("discard 1 paris", "drive 0 shanghai", "drive 0 beijing", "treat red")])
def test_a_passed_turn_could_have_handed_the_scientist_his_fourth_red_card(rest):
    said = why(recorded("passed_turn", 88), "share 0 1 beijing", *rest, instead=["pass"])
    assert said == "It hands Beijing to the Scientist: 4 red cards, enough to cure."


@pytest.mark.parametrize(
    ("setup", "line", "said"),
    [
        (
            {"at": "miami", "hands": [BLUES], "cubes": {"miami": 3}},
            "treat yellow,drive 0 atlanta,cure blue",
            "You could cure blue in Atlanta.",
        ),
        (
            {"hands": [BLUES], "cured": ("black", "red", "yellow")},
            "cure blue",
            "You could cure blue in Atlanta and win.",
        ),
        (
            {"hands": ["paris essen", "milan"]},
            "share 1 0 milan",
            "It hands Milan to the Scientist, making 3 of 4 blue cards.",
        ),
        (
            {"roles": "medic scientist", "hands": ["chicago", "paris essen"]},
            "drive 0 chicago,pass",
            "It waits in Chicago, so that its card can pass to the Scientist.",
        ),
        (
            {"at": "miami bogota", "hands": ["paris essen", "milan"]},
            "drive 0 bogota",
            "Meeting in Bogotá lets a blue card pass to the Scientist.",
        ),
        (
            {"at": "santiago", "hands": [BLUES]},
            "drive 0 lima,drive 0 bogota,drive 0 miami,drive 0 atlanta",
            "It leaves the Scientist at a station, ready to cure blue.",
        ),
        (
            {"cubes": {"atlanta": 3}, "top": "atlanta"},
            "treat blue",
            "It treats Atlanta, a cube from an outbreak and 100% likely to be infected next.",
        ),
        (
            {"cubes": {"atlanta": 3, "chicago": 3}},
            "treat blue",
            "It treats Atlanta, where an outbreak would set off another in Chicago.",
        ),
        (
            {"cubes": {"atlanta": 1}, "supply": {"blue": 2}},
            "treat blue",
            "It returns 1 blue cube to a supply that is down to 2.",
        ),
        (
            {"roles": "medic scientist", "cubes": {"chicago": 2}, "cured": ("blue",)},
            "drive 0 chicago",
            "It eradicates blue, so that its infection cards do no more harm.",
        ),
        (
            {"roles": "quarantine_specialist medic", "cubes": {"bogota": 3}, "top": "bogota"},
            "drive 0 miami",
            "The quarantine shields Bogotá, where an outbreak would be 100% likely.",
        ),
        (
            {"roles": "quarantine_specialist medic", "cubes": {"atlanta": 3}},
            "treat blue",
            "It takes 1 cube off Atlanta, which is safe only while guarded.",
        ),
        ({"cubes": {"bogota": 3}}, "drive 0 miami", "It leaves the Scientist 1 drive from Bogotá's 3 cubes."),
        (
            {"hands": ["government_grant"]},
            "event government_grant,grant cairo",
            "It puts a station in Cairo, 5 drives from the nearest other.",
        ),
        (
            {"hands": ["airlift"], "cubes": {"lima": 3}},
            "event airlift,airlift 0 lima,treat yellow",
            "It treats Lima, where one more yellow cube would cause an outbreak.",
        ),
        (
            {"hands": ["resilient_population"], "cubes": {"lima": 3}, "infected": "lima"},
            "event resilient_population,remove lima",
            "No epidemic can then bring back the card of Lima, which has 3 cubes.",
        ),
        (
            {"roles": "contingency_planner medic", "discards": ("airlift",)},
            "store airlift",
            "It takes back Airlift, to be played a second time.",
        ),
    ],
)
def test_a_hint_names_what_the_line_does(setup, line, said):
    assert why(calm(**setup), line) == said


@pytest.mark.parametrize(
    ("setup", "line", "instead", "said"),
    [
        (
            {"hands": ["chicago paris essen"]},
            "drive 0 chicago",
            "direct 0 chicago",
            "It keeps Chicago, which the Scientist needs to cure blue.",
        ),
        ({"hands": ["airlift"]}, "drive 0 miami", "event airlift,airlift 0 miami", "It saves Airlift for later."),
        ({}, "drive 0 miami,drive 0 bogota", "pass", "It lets fewer actions go to waste."),
        (
            {"hands": [BLUES], "cubes": {"atlanta": 1, "madrid": 3}},
            "treat blue,cure blue",
            "cure blue",
            "It takes 1 blue cube off Atlanta.",
        ),
        (
            {"hands": ["paris essen milan"]},
            "pass",
            "direct 0 paris,direct 0 essen,direct 0 milan,drive 0 paris",
            "It keeps the Scientist's 3 blue cards for the cure.",
        ),
    ],
)
def test_the_review_names_the_difference(setup, line, instead, said):
    assert why(calm(**setup), line, instead=[instead]) == said


def test_spending_a_card_that_leaves_too_few_for_a_cure_is_the_worst_of_harms():
    gone = ("atlanta", "chicago", "london", "madrid", "montreal", "new_york", "san_francisco", "washington")
    s = calm(hands=["paris"], discards=gone)
    assert why(s, "pass", instead=["direct 0 paris"]) == "It leaves enough blue cards in the game for the cure."


def test_a_discard_is_explained_by_what_is_kept():
    s = draw(position(hands=["paris essen milan cairo lima airlift"], cured=("red",)), "osaka tehran")
    assert why(s, "discard 0 osaka") == "It gives up Osaka, since red already has its cure."
    needed = "It keeps Paris, which the Scientist needs to cure blue."
    assert why(s, "discard 0 osaka", instead=["discard 0 paris"]) == needed
    assert why(s, "discard 0 osaka", instead=["discard 0 airlift"]) == "It does not throw Airlift away unplayed."
    assert "needs" not in why(s, "discard 0 essen", instead=["discard 0 milan"])


def test_a_quiet_night_is_given_the_odds_that_the_epidemic_has_made():
    s = epidemic(position(hands=["one_quiet_night"], infected="paris cairo osaka"), "lima")
    assert why(s, "event one_quiet_night") == "One Quiet Night averts an outbreak in Lima that is 50% likely."
    assert why(s, "pass") == "It saves One Quiet Night for later."


def test_a_forecast_is_explained_by_the_city_that_it_holds_back():
    top = ["lima", "paris", "cairo", "osaka", "essen", "delhi"]
    s = draw(position(hands=["forecast"], top=" ".join(top), cubes={"lima": 3}))
    assert why(s, "event forecast") == "Forecast may put off an outbreak in Lima, now 100% likely."
    play(s, "event forecast", *(f"peek {city}" for city in top))
    stacks = [f"stack {city}" for city in top]
    assert why(s, *stacks[::-1], instead=stacks) == "It holds back Lima, with 3 cubes, for 2 steps of infections."


def test_the_odds_of_infection_are_those_of_every_way_that_the_turn_can_end():
    s = position(top="lima", infected="paris cairo")
    s.infections = Pile.of("infection deck", ["osaka", "delhi", "essen"]).stacked(["lima"])
    s.deck = Pile.of("player deck", ["milan", "tokyo", "seoul", "sydney"]).seeded("epidemic", 1)
    chances = defaultdict(Fraction)

    def follow(at, chance, struck):
        if at.turns > s.turns:
            for city in struck:
                chances[city] += chance
            return
        for move, weight in zip(at.moves(), at.weights(), strict=True):
            hit = {move.card} if move.verb in ("infect", "epicentre") else set()
            follow(at.after(move), chance * Fraction(weight, sum(at.weights())), struck | hit)

    follow(decline(s.copy()), Fraction(1), set())
    assert len(chances) == 6
    assert {city: Danger(s).chance(city) for city in chances} == chances


@pytest.mark.parametrize("pack", [None, *ODD_PACKS])
def test_any_line_whole_or_partial_has_a_merit_and_one_to_a_topic(pack):
    rng = Random(1)
    for players in (2, 3, 4):
        s = dealt(rng, players, 4, pack and odd_pack(pack))
        words = Wording(names=s.pack.names)
        while s.actor is not None and s.turns < 14:
            if s.actor is not bg.CHANCE:
                after, line = s, []
                while (
                    after.actor not in (bg.CHANCE, None) and after.turns == s.turns and rng.random() < 0.8 + (not line)
                ):
                    line.append(eventful_move(after, rng))
                    after = after.after(line[-1])
                found = merits(s, s.actor, line)
                assert max(merit.size for merit in found) > 0, line
                assert len({merit.topic for merit in found}) == len(found)
                assert all(words.say(merit.says).endswith(".") for merit in found)
            s.apply(eventful_move(s, rng))
