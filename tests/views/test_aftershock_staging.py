"""AfterShock's moments, recap and ending."""

import re
from functools import cache

import pytest

from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.bots.arena import play_out
from boardgames_qt.bots.levels import Question, answer
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.games.aftershock.advice.hindsight import Chronicle, advice
from boardgames_qt.games.aftershock.news import News, news_of
from boardgames_qt.host.flow import AskPerson, Curtain
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.moments import BOARD, MIDDLE
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.aftershock.board import AfterShockBoard
from boardgames_qt.views.aftershock.ending import finale
from tests.support.aftershock import GAME, position
from tests.support.playing import table_for
from tests.support.positions import play

TABLE = AfterShockBoard()


@cache
def finished(players, level):
    return play_out(Match(GAME, [Seat("", level)] * players, seed=3))


def told(s, *moves):
    return [event for move in moves for event in s.narrate(s.resolve(move))]


def test_every_big_line_is_recognised_and_each_moment_paints_on_pieces_that_are_there(qt):
    match, staged = finished(5, "random"), {}
    events = [event for entry in match.entries for event in entry.events]
    assert set(map(news_of, events)) >= set(News) - {News.EMPTY_QUAKE, News.WORD_KEPT}
    for news, event in {news_of(event): event for event in events if event.position}.items():
        table = table_for(match, event.position, None)
        if moment := TABLE.moment(table, event.seen_by(None)):
            staged[news], keys = moment, {piece.key for piece in lay_out(TABLE, table)[0]}
            assert {pose.on for prop in moment.props for pose in prop.poses} <= {*keys, MIDDLE, BOARD}, news
            assert not any(picture(prop.look, 0.3).isNull() for prop in moment.props)
    assert staged.keys() >= {News.QUAKE, News.PLAN_SHOWN, News.MARKERS_SHOWN, News.WORD_BROKEN, News.CARDS_PLAYED}
    assert [news for news, moment in staged.items() if moment.waits] == [News.ROUND_SCORED]


def test_three_people_are_called_back_before_the_market_the_plans_and_the_markers(person, monkeypatch):
    monkeypatch.setattr(Session, "pace", 0)
    person.window.preferences.change(speed="fast")
    session = Session(Match(GAME, [Seat("")] * 3, seed=1), person.window.preferences)
    calls, seen = [], 0
    session.start()
    while session.position.round < 2:
        asking = session.asking
        if session.wait == CALL_BACK:
            assert not any(event.position for event in session.told[seen:])
            session.go_on()
            session._advance()
            calls.append(news_of(session.told[-1]))
        elif isinstance(asking, Curtain):
            seen = len(session.told)
            session.lift_curtain()
        elif isinstance(asking, AskPerson):
            view = session.position.seen_by(asking.seat)
            session.make([answer(Question(GAME.id, "normal", view, asking.seat, asking.moves, 1))])
        else:
            session._advance()
    session.stop()
    assert calls == [News.MARKET_OPENS, News.PLAN_SHOWN, News.MARKERS_SHOWN]


def test_the_recap_tells_of_harm_and_trails_a_flight_bridge_by_bridge(qt):
    s = position(
        "shake",
        people={"fremont": (1, 0, 1)},
        built={("fremont", "hayward"): 2, ("hayward", "oakland"): 2},
        plans={1: (("aftershock_1", "fremont"),)},
    )
    before = s.copy()
    events = told(s, "shake fremont 1", "roll 1", "flee hayward oakland", "leave")
    events += told(s, "pass", "pledge 1 oakland", "pledge 1 fremont")
    table = table_for(finished(3, "normal"), s, 0)
    assert [str(line.message) for line in TABLE.recap(table, before, events)] == [
        "Seat 2 shook fremont: 1 + 1 shocks 2 meeples",
        "Seat 1 had 1 meeple shocked by Seat 2",
        "Seat 3 fled to oakland",
        "Seat 2 pledged to mark oakland, fremont",
    ]
    marks, trails = TABLE.changes(table, before, events)
    assert (marks, [seat for _, seat in trails]) == ({"fremont": 1, "oakland": 2}, [2, 2])


def test_a_card_for_sale_enlarges_to_its_face(qt):
    table = table_for(finished(3, "normal"), position("market", offers={1: ("fremont_3",)}), 0)
    (ticket,) = (piece for piece in TABLE.pieces(table) if piece.key.startswith("offer:"))
    assert ticket.close_up.words == "Place 3 meeples"


@pytest.mark.parametrize(("players", "level"), [(3, "normal"), (5, "random")])
def test_each_explanation_adds_up_to_its_figure(qt, players, level):
    match = finished(players, level)
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    ending = finale(table_for(match, match.state, 0), story)
    (areas, bridges, money), rows = ending.reasons, match.state.outcome.rows
    for reasons, row in ((areas, rows[0]), (bridges, rows[1])):
        assert tuple(sum(map(int, re.findall(r"(?<!round )\b\d+", str(why)))) for why in reasons) == row.values
    assert tuple(int(re.search(r"\d+", str(why))[0]) // 2 for why in money) == rows[2].values
    assert all(str(moment).startswith("Round ") for moment in ending.best_moments)
    assert not picture(ending.picture, 0.3).isNull()


@pytest.mark.parametrize(
    ("own", "rival", "begins"),
    [
        ("fremont", "oakland", "Mark where you lead. In round 1, your marker on oakland would have won you 10 points."),
        ("oakland", "fremont", "Make a deal"),
        ("san_francisco", "san_francisco", "Check whom a marker pays"),
    ],
)
def test_advice_names_the_dearest_mistake(own, rival, begins):
    s = position("mark", people={"oakland": (1, 0, 0), "san_francisco": (0, 3, 0)})
    idle = ["mark hayward", "mark san_mateo", "mark palo_alto"]
    play(s, f"mark {own}", *idle, f"mark {rival}", *idle, *idle)
    assert str(advice(Chronicle.of(told(s, "mark san_rafael")), 0)).startswith(begins)
