"""Setting up a position, with no game played to reach it."""

from random import Random

import pytest

from boardgames_qt.core.errors import IllegalMove
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.encoding import Encoding
from boardgames_qt.games.pandemic.advice.study import chances
from boardgames_qt.games.pandemic.arranging import objection
from boardgames_qt.games.pandemic.odds import epidemic_chance, epidemic_odds, infection_chances
from boardgames_qt.host.positions import empty_position, is_being_set_up
from tests.support.pandemic import GAME


def arranged(entries, players=2, epidemics=4):
    match = empty_position(GAME, [Seat("")] * players, {"epidemics": epidemics}, GAME.shipped_pack())
    for entry in entries.split(", ") if isinstance(entries, str) else entries:
        match.play(f"!{entry}")
    return match


def as_seen(s):
    """What an onlooker would enter. The turn's number and the player deck are not among it."""
    yield from (f"role {seat} {role}" for seat, role in enumerate(s.roles))
    yield from (f"pawn {seat} {city}" for seat, city in enumerate(s.pawns))
    yield from (f"card {card} {seat}" for seat, hand in enumerate(s.hands) for card in hand)
    yield from (f"card {card} discards" for card in s.discards)
    yield from (f"card {card} stored" for _, card in s.stored)
    yield from (f"{'card' if card in s.pack.event else 'infection'} {card} box" for card in s.boxed)
    yield from (f"cubes {city} {colour} {count}" for (city, colour), count in s.cubes.items())
    yield from (f"build {city}" for city in s.stations if city != "atlanta")
    yield from (f"cure {colour} cured" for colour in s.cured)
    yield from (f"infection {city} discards" for city in s.infected)
    for layer in reversed(s.infections.layers):
        yield from (f"infection {city} {'layer' if at else 'top'}" for at, city in enumerate(layer.cards))
    yield from (f"outbreaks {s.outbreaks}", f"epidemics {s.epidemics}", f"active {s.active}", f"actions {s.actions}")
    yield from ["flown yes"] * s.flown + ["quiet yes"] * s.quiet


@pytest.mark.parametrize(("players", "epidemics"), [(2, 4), (3, 5), (4, 6)])
def test_a_position_that_is_entered_is_to_the_engine_the_one_that_was_played(players, epidemics):
    rng, code, compared = Random(players), Encoding(GAME.shipped_pack()), set()
    s = GAME.start(players, {"epidemics": epidemics})
    while not s.outcome:
        if isinstance(s.step, Act) and s.turns not in compared:
            compared.add(s.turns)
            built = arranged([*as_seen(s), "begin"], players, epidemics).state
            assert bytes(code.position(code.box(built), built)) == bytes(code.position(code.box(s), s))
            assert (built.rate, built.first, built.moves()) == (s.rate, s.first, s.moves())
            assert epidemic_odds(built.deck, 30) == epidemic_odds(s.deck, 30)
            assert (epidemic_chance(built), infection_chances(built)) == (epidemic_chance(s), infection_chances(s))
            # With a clear board, random play lasts until the deck runs out.
            s.cubes, s.supply, s.outbreaks = {}, dict.fromkeys(s.supply, 24), 0
            s.eradicated = s.cured
            s.settle()
        s.apply(rng.choices(s.moves(), s.weights() or None)[0])
    assert len(compared) > 20


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("epidemics 1", "With 49 player cards left, the epidemics drawn must be 0, not 1."),
        ("deck 19, epidemics 1", "must be 2 or 3, not 1."),
        ("deck 48", "begins with 49 cards and loses two a turn"),
        ("deck 49, " + ", ".join(f"card {city} discards" for city in GAME.shipped_pack().city_ids[:9]), "only 48"),
        (", ".join(f"card {city} 1" for city in GAME.shipped_pack().city_ids[:8]), "holds more than 7"),
        ("role 1 medic, add atlanta red, cure red cured", "would have cleared"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(entries, cause):
    match = arranged(entries)
    assert cause in str(objection(match.state))
    with pytest.raises(IllegalMove):
        match.play("!begin")
    assert is_being_set_up(match)


def test_discards_that_were_not_entered_are_not_counted_on():
    match = arranged("deck 19, epidemics 2, cure red cured, begin")
    s = match.state
    assert (s.turns, s.deck.size, s.eradicated, epidemic_chance(s) * 7) == (16, 19, ("red",), 2)
    assert chances(s)[0] < 0.3, "three cures cannot well come from seventeen cards"
    match.play("!card paris discards")
    assert match.state.deck.size == 19


def test_a_dealer_who_is_asked_to_go_on_from_an_unfinished_position_deals_an_ordinary_game():
    unfinished = arranged("epidemics 3, cubes paris blue 3")
    match = unfinished.fork(len(unfinished.entries), unfinished.seats, 1)
    assert chances(match.state) == chances(Match(GAME, match.seats).state)
    while match.state.actor is CHANCE:
        match.play(match.dealt())
    assert (match.state.turns, match.state.epidemics, sum(match.state.cubes.values())) == (1, 0, 18)
