from random import Random

import pytest

import boardgames_qt as bg
from tests.support.pandemic import GAME, decline, epidemic, position
from tests.support.positions import legal, play

NINE = "chicago lima osaka paris cairo delhi miami seoul essen"


def dealt(hands, roles="medic,scientist"):
    s = GAME.start(len(hands), {"roles": roles})
    play(s, ",".join(f"deal {card}" for hand in hands for card in hand.split()))
    return play(s, ",".join(f"infect {city}" for city in NINE.split()))


def through_setup(players, epidemics):
    s, verbs = GAME.start(players, {"epidemics": epidemics}), []
    while s.actor is bg.CHANCE:
        verbs.append(s.moves()[0].verb)
        s.apply(s.moves()[0])
    return s, verbs


def test_the_map_has_48_cities_in_four_colours_and_93_connections():
    pack = GAME.shipped_pack()
    assert [list(pack.colour.values()).count(colour) for colour in pack.colours] == [12] * 4
    assert sum(map(len, pack.neighbours.values())) == 2 * 93


@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 3), (4, 2)])
def test_chance_deals_roles_then_hands_then_nine_infections(players, cards):
    s, verbs = through_setup(players, 4)
    assert verbs == ["role"] * players + ["deal"] * (players * cards) + ["infect"] * 9
    assert [len(hand) for hand in s.hands] == [cards] * players
    assert len(set(s.roles)) == players
    assert (s.pawns, s.stations) == (["atlanta"] * players, ("atlanta",))


def test_chosen_roles_are_not_dealt_and_are_not_dealt_again():
    assert legal(GAME.start(2, {"roles": "medic,scientist"}), "role") == []
    s = GAME.start(2, {"roles": ["random", "medic"]})
    assert len(legal(s, "role")) == 6
    assert play(s, "role researcher").roles == ["researcher", "medic"]


@pytest.mark.parametrize(
    ("players", "epidemics", "piles"),
    [
        *[(count, 4, [13, 12, 12, 12]) for count in (2, 4)],
        *[(count, 5, [10] * 5) for count in (2, 4)],
        *[(count, 6, [9, 9, 9, 8, 8, 8]) for count in (2, 4)],
        (3, 4, [12] * 4),
        (3, 5, [10, 10, 10, 10, 9]),
        (3, 6, [9, 9, 8, 8, 8, 8]),
    ],
)
def test_each_pile_holds_one_epidemic_and_the_larger_piles_are_on_top(players, epidemics, piles):
    deck = through_setup(players, epidemics)[0].deck
    assert [layer.size for layer in deck.layers] == piles
    assert [layer.cards for layer in deck.layers] == [("epidemic",)] * epidemics


def test_the_first_infections_place_three_two_and_one_even_beside_the_quarantine_specialist():
    s = dealt(["tokyo paris lagos madrid", "essen jakarta milan london"], "quarantine_specialist,medic")
    assert [s.cubes[city, s.pack.colour[city]] for city in NINE.split()] == [3, 3, 3, 2, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(
    ("hands", "first"),
    [
        (["tokyo paris delhi seoul", "essen jakarta osaka algiers"], 1),
        (["chicago essen osaka algiers", "lima sydney montreal riyadh"], 0),
        (["lima sydney montreal riyadh", "chicago essen osaka algiers"], 0),
        (["airlift forecast government_grant one_quiet_night", "essen osaka algiers resilient_population"], 1),
    ],
    ids=["best single card", "a tie goes to the earlier seat", "either way round", "events count nothing"],
)
def test_the_largest_city_goes_first(hands, first):
    assert dealt(hands).actor == first


def test_play_passes_to_the_next_seat():
    s = position("medic scientist researcher")
    order = []
    while len(order) < 4:
        order.append(s.actor)
        s.apply("pass")
        while s.actor is bg.CHANCE:
            s.apply(next(move for move in s.moves() if move[1] in s.pack.city))
    assert order == [0, 1, 2, 0]


@pytest.mark.parametrize(("before", "rate"), list(enumerate([2, 2, 3, 3, 4, 4])))
def test_an_epidemic_raises_the_rate_for_that_same_turn(before, rate):
    s = decline(epidemic(position(epidemics=before), "lima"))
    flips = 0
    while s.actor is bg.CHANCE:
        s.apply(s.moves()[0])
        flips += 1
    assert flips == rate


@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_hands_and_discards_are_open_at_every_difficulty(epidemics):
    s = through_setup(3, epidemics)[0]
    assert s.seen_by(1) == s.seen_by(None) == s == s.seen_by(2).guess(Random(1))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"epidemics": 7}, "Choose from: 4, 5, 6"),
        ({"roles": "medic"}, "each of the 2 seats"),
        ({"roles": "medic,medic"}, "two seats"),
        ({"roles": "medic,pilot"}, "pilot"),
        ({"speed": 1}, "no option “speed”"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        GAME.start(2, options)


def test_options_may_be_typed_loosely():
    loose = GAME.start(2, {"Epidemics": " ５", "ROLES": "Medic， Operations Expert"})
    assert loose == GAME.start(2, {"epidemics": 5, "roles": ["medic", "operations_expert"]})
