"""Outlive's moments, its recap, its enlarged cards and its ending."""

import re
from functools import cache
from itertools import groupby, pairwise

import pytest

from boardgames_qt.app.table.beats import beats_since
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.log import Kind
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.data import RESOURCES
from boardgames_qt.games.outlive.day import Turn
from boardgames_qt.games.outlive.news import News, details, news_of
from boardgames_qt.games.outlive.night import Feed, Irradiate
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.layout import lay_out
from boardgames_qt.tabletop.loupe import close_up
from boardgames_qt.tabletop.moments import BOARD, MIDDLE
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.outlive import keys, moments
from boardgames_qt.views.outlive.bill import charges
from boardgames_qt.views.outlive.board import OutliveBoard
from boardgames_qt.views.outlive.ending import finale
from boardgames_qt.views.outlive.map_pieces import hero_at
from boardgames_qt.views.outlive.posters import Poster
from boardgames_qt.views.outlive.wasteland import RING, ROAD, corners
from tests.support.outlive import GAME, PACK, begin, night, shelter, station, stock
from tests.support.playing import random_match, table_for
from tests.support.positions import play

pytestmark = pytest.mark.usefixtures("qt")
OUTLIVE = OutliveBoard()


@cache
def played(how):
    if how == "well":
        return play_out(Match(GAME, [Seat("", "normal")] * 3, seed=1))
    return random_match("outlive", 2, 1)


def table(s, viewer=0):
    return table_for(Match(GAME, [Seat("")] * s.players, seed=1), s, viewer)


def lines(match):
    return [event for entry in match.entries for event in entry.events]


def ending(match):
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    return finale(table_for(match, match.state, 0), story)


def test_the_rules_tell_every_kind_of_news():
    assert {news_of(event) for how in ("well", "badly") for event in lines(played(how))} == {*News, None}


def test_each_moment_is_anchored_to_the_table_and_has_its_own_sound():
    match, sounds = played("badly"), {}
    for event in (event for each in (played("well"), match) for event in lines(each)):
        if news_of(event) in moments.STAGED and news_of(event) not in sounds and event.position:
            seen = table(event.position)
            moment, there = OUTLIVE.moment(seen, event.seen_by(0)), {each.key for each in lay_out(OUTLIVE, seen)[0]}
            assert {pose.on for prop in moment.props for pose in prop.poses} <= {MIDDLE, BOARD, *there}
            assert all(a.at < b.at for prop in moment.props for a, b in pairwise(prop.poses))
            assert not any(picture(prop.look, 0.3).isNull() for prop in moment.props)
            sounds[news_of(event)] = moment.sound
    assert sounds.keys() == moments.STAGED.keys() - {News.DIED, News.IRRADIATED}
    assert len(set(sounds.values())) == len(sounds)
    made = {path.stem for path in (RESOURCES / "games" / "outlive" / "sounds").glob("*.wav")}
    assert made == {"ambience", *sounds.values(), *filter(None, moments.SOUNDS.values())}


def test_a_death_is_shown_in_its_room_or_else_at_its_owners_panel():
    s = begin(shelter("armoury", airlock=1), Feed(0))
    event = s.narrate(s.resolve("lose armoury"))[0]
    places = [OUTLIVE.moment(table(s, viewer), event).props[0].poses[0].on for viewer in (0, 1)]
    assert places == [keys.owned(0, "armoury"), "seat:0"]


@pytest.mark.parametrize(
    ("stores", "figures", "dead"),
    [({"water": 1, "can": 3}, ["3 of 3", "1 of 1", "+2"], 0), ({"can": 2}, ["2 of 3", "0 of 1", "2", "+2 or more"], 2)],
)
def test_the_bill_is_what_the_night_then_takes(stores, figures, dead):
    s = shelter("armoury", day=5, airlock=1, **stores)
    assert [line.figure for line in charges(table(s), 0)] == figures
    play(begin(s, Feed(0), Irradiate(0), Turn(1)), *["lose armoury"] * dead)
    assert (s.shelters[0].survivors, s.shelters[0].radiation, s.shelters[0].goods.supplies) == (4 - dead, 2, 0)


def test_the_bill_is_sure_of_the_radiation_when_no_death_could_change_it():
    assert [line.figure for line in charges(table(shelter(airlock=4)), 0)][-2:] == ["2", "+0"]


def test_each_shelter_is_turned_to_once_a_night_and_never_by_day():
    shown = [
        (beat.position.round, bool(beat.position.night), seat)
        for beat in beats_since(played("well"), 0, ())
        for event in beat.events
        if beat.position.round and (seat := OUTLIVE.watched(beat.position, event)) is not None
    ]
    assert sorted(key for key, _ in groupby(shown)) == [(day, True, seat) for day in range(1, 7) for seat in range(3)]


def test_what_a_seat_does_in_its_night_is_shown_in_its_own_shelter():
    for beat in beats_since(played("well"), 0, ()):
        for event in (event for event in beat.events if news_of(event) in (News.BUILT, News.FILLED, News.REPAIRED)):
            assert OUTLIVE.watched(beat.position, event) == event.seat


def test_every_move_of_a_hero_lies_under_its_seats_heading():
    told = [event for event in lines(played("well")) if event.kind is Kind.PHASE or news_of(event) is News.WALKED]
    walks = [(above, event) for above, event in pairwise(told) if news_of(event) is News.WALKED]
    assert len(walks) > 60
    assert all((news_of(above), above.seat) == (News.TURN, event.seat) for above, event in walks)


def test_a_rivals_visit_is_one_line_one_trail_and_one_mark():
    s = begin(station(shelter(), 1, 5, "west", standing=False), Turn(1), Turn(0))
    before = s.copy()
    events = [event for move in ("move west forest", "collect 5") for event in s.narrate(s.resolve(move))]
    seen = table(s)
    assert [str(line.message) for line in OUTLIVE.recap(seen, before, events)] == ["Seat 2 at forest: 5 wood"]
    marks, ((road, seat),) = OUTLIVE.changes(seen, before, events)
    assert (marks, seat, len(road)) == ({keys.hero(1, 3): 1}, 1, 4)
    assert road[-1] == pytest.approx(hero_at(seen, 1, "forest"), abs=8)


def test_a_rivals_night_is_one_line():
    s = night(stock(shelter(), 1, broken=["axe"], wood=1, metal=2))
    before = s.copy()
    heading = next(e for e in lines(played("well")) if news_of(e) is News.HOMECOMING and e.seat == 1)
    events = [heading, *(event for move in ("pass", "repair axe") for event in s.narrate(s.resolve(move)))]
    assert [str(line.message) for line in OUTLIVE.recap(table(s), before, events)] == ["Seat 2 repaired axe"]
    assert OUTLIVE.changes(table(s), before, events).marks == {keys.owned(1, "axe"): 1}


def test_a_trail_keeps_to_the_road():
    for start, end in ((start, end) for start in RING for end in RING if start != end):
        turns = corners(start, end)
        assert all(x in (ROAD.left(), ROAD.right()) for x, _ in turns)
        assert all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise([start.stand, *turns, end.stand]))


def test_every_card_can_be_enlarged_even_as_a_tag_or_a_portrait():
    seen = table(shelter(events=["rats"], broken=list(PACK.item)[:6]))
    cards = {piece.key: shown.card for piece in lay_out(OUTLIVE, seen)[0] if (shown := close_up(piece, seen))}
    assert cards[keys.owned(0, "axe")].words == PACK.item["axe"].text
    assert cards["tray:leader"].title == cards[keys.tally(1, "leader")].title == "Erin McCarthy"
    assert isinstance(cards["rats"], Poster)
    assert {keys.owned(0, "workshop"), keys.prey("forest"), keys.shown("west", "bow")} <= cards.keys()


@pytest.mark.parametrize("how", ["well", "badly"])
def test_every_figure_of_the_result_adds_up(how):
    match = played(how)
    for seat in range(match.state.players):
        solved, rooms, gauge, people, items, pairs = (dict(row[seat].args) for row in ending(match).reasons)
        assert [
            sum(dict(each.args)["n"] for each in solved.get("card", ())),
            rooms["ladder"][rooms["n"] - 1] if rooms else 0,
            gauge["n"],
            people["housed"] + people["waiting"],
            len(items.get("items", ())),
            len(pairs.get("items", ())),
        ] == [row.values[seat] for row in match.state.outcome.rows]


def test_the_ending_is_drawn_from_the_game():
    match = played("well")
    closing, winner = ending(match), match.state.outcome.winners[0]
    assert closing.picture.flags[0][0] == winner
    assert sum(cell.full for cell in closing.picture.cells) == match.state.shelters[winner].full_rooms
    assert not picture(closing.picture, 0.3).isNull()
    assert all(re.match(r"Night \d, \+\d+ SP: \w", str(moment)) for moment in closing.best_moments)
    rested = [details(event)["n"] for event in lines(match) if news_of(event) is News.RESTED][-3:]
    assert sorted(rested) == sorted(match.state.outcome.scores)
    assert all(re.search("Shortages cost|Radiation cost", str(advice)) for advice in ending(played("badly")).advice)
