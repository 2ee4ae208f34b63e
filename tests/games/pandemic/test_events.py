import pytest

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import Pile
from boardgames_qt.storage.records import Record
from tests.support.pandemic import decline, draw, epidemic, flip, on_board, position
from tests.support.positions import legal, play

SIX = "paris lima cairo osaka essen delhi"
STATIONS = ("atlanta", "delhi", "lima", "osaka", "paris", "tokyo")


def test_anyone_s_event_is_playable_on_any_turn_and_costs_nothing():
    s = play(position("medic scientist researcher", hands=["", "", "airlift"]), "drive 0 miami, event airlift")
    assert s.actor == 2
    play(s, "airlift 1 tokyo")
    assert (s.actor, s.actions, s.pawns, s.discards) == (0, 3, ["miami", "tokyo", "atlanta"], ("airlift",))
    assert flip(flip(s, "lima"), "cairo").actor == 1


def test_an_event_waits_for_the_whole_chain_and_then_fits_between_flips():
    s = decline(draw(position("quarantine_specialist medic", hands=["airlift"], cubes={"paris": 3, "lima": 3})))
    assert legal(s, "event") == []
    play(s, "infect paris")
    assert (s.outbreaks, legal(s)) == (1, ["event airlift", "pass"])
    assert play(s, "event airlift, airlift 0 lima, infect lima").outbreaks == 1


def test_inside_an_epidemic_only_resilient_population_may_be_played():
    s = draw(position(hands=["airlift resilient_population"]), "epidemic taipei")
    assert legal(s, "event") == []
    assert legal(play(s, "epicentre lima")) == ["event resilient_population", "pass"]
    play(s, "event resilient_population, remove lima")
    assert (on_board(s, "yellow"), s.boxed) == ({"lima": 3}, ("lima",))
    assert "lima" not in s.infections.unseen()


def test_any_event_fits_between_two_epidemics():
    s = play(draw(position(hands=["airlift"]), "epidemic epidemic"), "epicentre lagos")
    assert (s.epidemics, s.infected, legal(s)) == (1, (), ["event airlift", "pass"])


def test_removing_the_second_epicentre_reshuffles_nothing():
    s = play(draw(position(hands=["resilient_population"]), "epidemic epidemic"), "epicentre lagos, pass")
    play(s, "epicentre santiago, event resilient_population, remove santiago")
    assert legal(s) == ["infect lagos"]


def test_there_is_no_pause_between_the_two_player_cards():
    s = play(decline(position(hands=["forecast"])), "draw paris")
    assert s.actor is bg.CHANCE
    assert legal(s, "draw") == legal(s)


def test_resilient_population_drawn_with_the_epidemic_can_be_used_in_it():
    s = play(draw(position(), "epidemic resilient_population"), "epicentre lima")
    assert legal(s) == ["event resilient_population", "pass"]


def test_events_can_be_played_after_the_last_action_and_before_the_first_flip():
    s = play(position(hands=["airlift"]), "drive 0 miami, drive 0 atlanta, drive 0 miami, drive 0 atlanta")
    assert legal(s) == ["event airlift", "pass"]
    assert legal(draw(s)) == ["event airlift", "pass"]


def test_a_quiet_night_just_drawn_skips_this_turn_s_infections():
    s = play(draw(position(), "one_quiet_night paris"), "event one_quiet_night")
    assert (s.actor, s.infected, s.quiet) == (1, (), False)


def test_a_quiet_night_does_not_stop_an_epidemic():
    s = epidemic(play(position(hands=["one_quiet_night"]), "event one_quiet_night"), "lima")
    assert (on_board(s, "yellow"), s.epidemics, s.actor) == ({"lima": 3}, 1, 1)


def test_a_quiet_night_after_the_first_flip_skips_the_next_step():
    s = play(flip(position(hands=["one_quiet_night"]), "lima"), "event one_quiet_night, infect paris")
    assert draw(s, "cairo delhi").infected == ("lima", "paris")
    assert s.actor == 0


def test_a_quiet_night_cannot_be_played_twice_for_one_step():
    s = position("contingency_planner medic", hands=["one_quiet_night"])
    assert legal(play(s, "event one_quiet_night, store one_quiet_night"), "event") == []


def forecast(s, cards, order):
    play(s, "event forecast," + ",".join(f"peek {card}" for card in cards.split()))
    return play(s, ",".join(f"stack {card}" for card in order.split()))


def test_forecast_fixes_the_order_and_it_survives_under_an_epidemic():
    order = "delhi essen osaka cairo lima paris"
    s = epidemic(forecast(position(hands=["forecast"], infected="miami"), SIX, order), "tokyo")
    assert [layer.cards for layer in s.infections.layers[:7]] == [("miami", "tokyo"), *((c,) for c in order.split())]


def test_forecast_reorders_a_short_deck_and_adds_nothing():
    four = "paris lima cairo osaka"
    s = forecast(position(hands=["forecast"], infections=Pile.of("deck", four.split())), four, "osaka cairo lima paris")
    assert (s.actor, s.infections.unseen()) == (0, ["osaka", "cairo", "lima", "paris"])


def test_resilient_population_needs_a_discard_and_does_not_stop_outbreaks():
    assert legal(position(hands=["resilient_population"]), "event") == []
    s = position(hands=["resilient_population"], infected="lagos", cubes={"kinshasa": 3})
    assert flip(play(s, "event resilient_population, remove lagos"), "kinshasa").cubes["lagos", "yellow"] == 1


def test_a_grant_moves_one_of_six_stations_and_never_doubles_one():
    s = play(position(hands=["government_grant"], stations=STATIONS), "event government_grant")
    assert "grant paris" not in legal(s)
    assert legal(play(s, "grant cairo")) == [f"raze {city}" for city in STATIONS]
    assert play(s, "raze atlanta").stations == ("cairo", *STATIONS[1:])


@pytest.mark.parametrize("way", ["discard 0 airlift", "event airlift, airlift 0 paris"])
def test_playing_or_discarding_an_event_both_meet_the_hand_limit(way):
    s = play(draw(position(hands=["airlift lima lagos miami cairo delhi"])), way)
    assert (len(s.hands[0]), s.actor) == (7, bg.CHANCE)


def test_another_player_s_event_leaves_the_discard_owed():
    s = draw(position(hands=["seoul lima lagos miami cairo delhi", "one_quiet_night"]))
    assert len(legal(play(s, "event one_quiet_night"), "discard")) == 8


def test_a_pause_matters_only_when_the_event_could_avert_something():
    def matters(s):
        return list(s.step.matters_to(s))

    assert matters(draw(position(hands=["", "one_quiet_night"], top="lima paris", cubes={"cairo": 3}))) == []
    assert matters(draw(position(hands=["", "one_quiet_night"], top="lima paris", cubes={"lima": 3}))) == [1]
    assert matters(draw(position(hands=["government_grant"], top="lima paris", cubes={"lima": 3}))) == []
    assert matters(epidemic(position(hands=["resilient_population"]), "lima")) == [0]


def test_a_game_with_a_reshuffle_of_no_cards_saves_and_loads(tmp_path):
    match = Match(bg.GAMES["pandemic"], [Seat("")] * 2, {"roles": "medic,scientist", "epidemics": 6})
    match.play("deal resilient_population")
    # The first pile holds nine cards, so the fifth turn draws its last and the second pile's first.
    while match.state.epidemics < 2 or match.state.actor is bg.CHANCE:
        moves = match.state.moves()
        epidemics = [move for move in moves if move[-1] == "epidemic" and match.state.turns == 5]
        harmless = [move for move in moves if move[-1] in match.pack.city and move.verb in ("deal", "draw", "discard")]
        match.play((epidemics or harmless or moves[-1:])[0])
    match.play("event resilient_population")
    match.play(match.state.moves()[0])
    assert "0 infection cards went back on top" in [str(event.message) for event in match.log(None)]
    (tmp_path / "game.bgq").write_bytes(Record(match).to_bytes())
    assert bg.load(tmp_path / "game.bgq").state() == match.state
