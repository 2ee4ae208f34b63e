"""What the engine advises, in positions where a strong player would have no doubt."""

from random import Random

import pytest

from boardgames_qt.bots.advice import advise
from boardgames_qt.bots.arena import play_one, play_out
from boardgames_qt.bots.levels import NO_PLAN, Question, think
from boardgames_qt.core.advice import Limits
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import Pile
from tests.support.pandemic import GAME, ODD_PACKS, dealt, draw, epidemic, odd_pack, position
from tests.support.positions import play

LEVELS = tuple(GAME.engine.budgets)


def advice(s, level="expert", seed=0, **limits):
    moves = [move for move in s.moves() if move not in limits.get("barred", ())]
    asked = Question("pandemic", level, s.seen_by(s.actor), s.actor, moves, seed, limits=Limits(**limits))
    return [str(move) for move in think(asked).moves]


def late(s, cards):
    """With only these left in the player deck."""
    gone = set(s.deck.unseen()) - {*cards.split(), "epidemic"}
    s.deck, s.discards = Pile.of("player deck", cards.split()), (*s.discards, *sorted(gone))
    return s


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_that_is_there(level):
    s = position("scientist medic", "bogota", ["paris essen milan london"], cured=("black", "red", "yellow"))
    assert play(s, *advice(s, level)).result().winners


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_passes_beside_the_scientist_with_the_last_card_of_the_last_cure(level):
    s = position("researcher scientist", "miami miami", ["beijing", "osaka tokyo seoul"], stations=("atlanta",))
    s.cured = ("black", "blue", "yellow")
    assert "share 0 1 beijing" in advice(late(s, "paris essen milan"), level)


def test_it_treats_the_city_that_is_about_to_burst():
    s = position(cubes={"bogota": 3, "montreal": 1}, top="bogota lima", outbreaks=6)
    assert advice(s)[:3] == ["drive 0 miami", "drive 0 bogota", "treat yellow"]


def test_it_ends_its_turn_where_the_next_player_can_collect_the_last_card_and_cure():
    s = position("medic scientist", "atlanta london", ["new_york", "paris essen milan"], stations=("london",))
    s.cured = ("black", "red", "yellow")
    play(late(s, "osaka tokyo seoul"), *advice(s))
    assert (s.pawns[0], s.hands[0]) == ("new_york", ("new_york",))


def test_it_discards_what_no_cure_needs():
    s = position("medic scientist", hands=["paris essen milan london cairo delhi"], cured=("red",))
    assert advice(draw(s, "osaka tehran")) == ["discard 0 osaka"]


def test_it_pays_for_a_cure_and_keeps_the_card_that_flies_to_the_trouble():
    s = position(hands=["paris essen milan london st_petersburg"], cubes={"moscow": 3}, top="moscow", outbreaks=7)
    s.infected = ("lima",)
    s.deck = s.deck.take("sydney").take("manila").stacked(["sydney", "manila"])
    s.apply("cure blue")
    assert advice(s)[-3:] == ["direct 0 st_petersburg", "drive 0 moscow", "treat black"]


def test_it_keeps_a_quiet_night_until_the_game_is_at_stake():
    assert advice(draw(position(hands=["one_quiet_night"]))) == ["pass"]
    grim = epidemic(position(hands=["one_quiet_night"], outbreaks=7), "lima")
    assert advice(grim) == ["event one_quiet_night"]


def test_it_takes_the_epicentre_out_of_the_deck_before_it_can_come_again():
    s = epidemic(position(hands=["resilient_population"], outbreaks=7, infected="paris"), "lima")
    assert advice(s) == ["event resilient_population", "remove lima"]


def test_it_forecasts_the_full_city_out_of_the_next_infections():
    top = "lima paris cairo osaka essen delhi"
    s = draw(position(hands=["forecast"], top=top, cubes={"lima": 3}, outbreaks=7))
    assert advice(s) == ["event forecast"]
    play(s, "event forecast", *(f"peek {city}" for city in top.split()))
    assert advice(s).index("stack lima") >= s.rate


@pytest.mark.parametrize("event", ["airlift", "government_grant"])
def test_it_spends_an_event_to_reach_the_last_cure(event):
    s = position(at="sydney", hands=["paris essen milan london", event], stations=("khartoum",))
    s.cured = ("black", "red", "yellow")
    line = advice(s)
    assert f"event {event}" in line
    assert play(s, *line).result().winners


def test_it_leaves_alone_what_it_has_been_refused():
    s = position("dispatcher scientist", "atlanta miami", ["", "paris essen milan london airlift"])
    for seed in range(5):
        after = s.copy()
        for notation in advice(s, "easy", seed, spared=frozenset({1})):
            assert after.step.consent(after, after.resolve(notation)) == 0
            after.apply(notation)
    s = position(cubes={"bogota": 3}, top="bogota lima", outbreaks=6)
    barred = s.after(s.resolve("drive 0 miami")).resolve("drive 0 bogota")
    assert str(barred) in advice(s)
    assert str(barred) not in advice(s, barred=frozenset({barred}))


def test_its_lines_are_whole_legal_turns_ranked_by_their_chances():
    s = dealt(Random(3), 3, 6)
    lines = advise("pandemic", s.seen_by(s.actor), s.actor, GAME.engine.budgets["expert"], Limits(), 0)
    chances = [line.chance for line in lines]
    assert 1 > chances[0] > chances[-1] > 0
    assert chances == sorted(chances, reverse=True)
    assert len({line.moves for line in lines}) == len(lines) > 5
    assert {s.after(*line.moves).actions for line in lines if line.moves[-1].verb != "event"} == {0}


def test_an_answer_does_not_depend_on_what_was_asked_before():
    s, other = dealt(Random(4), 4, 5), dealt(Random(5), 2, 4, odd_pack("redrawn"))
    budget = GAME.engine.budgets["expert"]._replace(trials=48)
    answers = [advise("pandemic", each, each.actor, budget, Limits(), 7) for each in (s, other, s)]
    assert answers[0] == answers[2]


@pytest.mark.parametrize("name", ODD_PACKS)
def test_it_plays_with_an_owners_pack(name):
    match, plan = Match(GAME, [Seat("", "easy")] * 3, pack=odd_pack(name), seed=1), NO_PLAN
    while match.state.turns < 7 and match.state.actor is not None:
        plan = play_one(match, plan)
    assert {entry.move.verb for entry in match.entries} & {"treat", "cure"}


def test_it_mostly_wins_on_a_map_that_it_has_never_seen():
    matches = [Match(GAME, [Seat("", "normal")] * 2, pack=odd_pack("redrawn"), seed=seed) for seed in range(6)]
    assert sum(bool(play_out(match).state.result().winners) for match in matches) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_discards_an_event_that_it_could_play(level):
    s = draw(position(hands=["paris essen milan cairo delhi one_quiet_night"]), "osaka tehran")
    assert all(advice(s, level, seed) != ["discard 0 one_quiet_night"] for seed in range(3))
