"""MAYA's closing screen."""

import re
from dataclasses import replace

import pytest

from boardgames_qt.core.log import EVERYTHING
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.maya.chronicle import Chronicle, Harvest, Scoring
from boardgames_qt.views.maya.ending import finale
from boardgames_qt.views.maya.next_time import advice
from boardgames_qt.views.maya.vista import Vista
from tests.support.maya import GAME, position, with_rulings
from tests.support.playing import random_match, table_for


def ending(match):
    table = replace(table_for(match, match.state, 0), view=match.state, viewer=EVERYTHING)
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    return finale(table, story), table.words.say


@pytest.mark.parametrize("players", GAME.players)
def test_every_figure_is_the_sum_of_its_reason_and_a_best_moment_is_the_most_scored_at_once(qt, players):
    match = random_match("maya", players, players)
    end, say = ending(match)
    rows = match.state.outcome.rows
    assert [len(reasons) for reasons in end.reasons] == [players] * len(rows)
    for row, reasons in zip(rows[:3], end.reasons, strict=False):
        assert tuple(sum(map(int, re.findall(r" (\d+)\b", say(reason)))) for reason in reasons) == row.values
    for seat, moment in enumerate(end.best_moments):
        scores = [match.state_at(at).planting_points[seat] for at in range(len(match.entries) + 1)]
        gains = [*map(int.__sub__, scores[1:], scores), *(paid[seat] for paid in match.state.paid.values())]
        assert f" for {max(gains)} points" in say(moment)


def test_night_falls_only_when_bots_beat_people(qt):
    match = random_match("maya", 2, 2)
    (winner,) = match.state.outcome.winners
    nights = []
    for bots in ({winner}, {1 - winner}, {0, 1}):
        match.seats = tuple(Seat("", "easy" if seat in bots else None) for seat in range(2))
        nights.append(ending(match)[0].picture.night)
    assert nights == [True, False, False]


def test_the_picture_copes_with_a_shared_win_and_nothing_built(qt):
    assert not picture(Vista((("red", 0), ("blue", 1)), 0, (), (), False), 0.5).isNull()


@pytest.mark.parametrize(
    ("own", "rack", "closer", "enclosed", "planted", "expected"),
    [
        ("corn2 h7", "", 1, True, 0, "With 2 more crops, Tikal would have paid you 8, not 4."),
        ("", "", 0, True, 0, "On turn 9 you closed Tikal: 8 for White, 0 for you."),
        ("corn2 h7 g7", "", 1, False, 0, "Tikal stayed open and paid you 4, not 8."),
        ("corn2 h7 g7", "corn2 corn1", 1, True, 0, "You ended with 3 crops on your rack."),
        ("corn2 h7 g7", "", 1, True, 7, "A planting earned you 2.0 on average, and White 7.0."),
        ("corn2 h7 g7", "", 1, True, 0, "so that they pay you more when they close."),
    ],
)
def test_advice_names_what_cost_the_most(qt, own, rack, closer, enclosed, planted, expected):
    s = position(rack, [own, "pepper1 g8 g9 i8"], {"tikal": "h9 h10"})
    awards = {"": (0, 8), "corn2 h7": (4, 8)}.get(own, (8, 4) if enclosed else (4, 2))
    s.paid, s.planting_points = {"tikal": awards}, [2, planted]
    s.pack = s.pack if own else with_rulings(open_city_percent=0)
    past = Chronicle(
        [Harvest(0, 1, "corn", 2), Harvest(1, 2, "corn", planted)], [Scoring("tikal", 9, closer, enclosed)]
    )
    assert table_for(Match(GAME, [Seat("")] * 2), s, 0).words.say(advice(s, past, 0)).endswith(expected)
