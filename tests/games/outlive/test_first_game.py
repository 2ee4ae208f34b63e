"""The prepared deal."""

from random import Random

import pytest

from boardgames_qt.bots.arena import play_one
from boardgames_qt.core.match import Seat
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.games.outlive.news import News, news_of
from boardgames_qt.host.first_game import first_game
from tests.support.outlive import GAME, PACK


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_chosen_the_learner_begins_with_part_of_the_first_events_price(seed):
    match, rng = first_game(GAME), Random(seed)
    while len(match.state.calendar) < 3:
        s = match.state
        match.play(match.dealt() if s.actor is CHANCE else rng.choice(s.moves()))
        if match.state.calendar and not s.calendar:
            assert match.state.actor == 0
            assert 0 < (PACK.event[match.state.events[0]].cost & match.state.shelters[0].goods).total < 3
    assert {PACK.event[event].effect for event in match.state.calendar} == {"shortage"}


def test_sensible_play_meets_pressure_and_every_way_to_score_in_two_rounds():
    match = first_game(GAME)
    match.seats = (Seat("", "normal"), *match.seats[1:])
    while match.state.round < 3:
        play_one(match)
    told = [event for entry in match.entries if entry.after.round for event in entry.events]
    assert {News.SOLVED, News.JOINED, News.BUILT, News.REPAIRED} <= {news_of(e) for e in told if e.seat == 0}
    assert News.PRESSURE in map(news_of, told)
