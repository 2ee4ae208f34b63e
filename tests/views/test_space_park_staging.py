"""Space Park's moments, recap, enlarged cards and ending."""

import re

import pytest

from boardgames_qt.core.match import Match, Seat
from boardgames_qt.data import RESOURCES
from boardgames_qt.tabletop.endings import Happening
from boardgames_qt.tabletop.loupe import close_up
from boardgames_qt.tabletop.moments import between
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.board import SpaceParkBoard
from boardgames_qt.views.space_park.changes import flights
from boardgames_qt.views.space_park.ending import finale
from boardgames_qt.views.space_park.happenings import SOUNDS, Deed, deed_of
from boardgames_qt.views.space_park.hindsight import advice
from boardgames_qt.views.space_park.prints import BadgeCard
from boardgames_qt.views.space_park.spotlight import Lighting
from boardgames_qt.views.space_park.toys import Explorer, Helmet
from tests.support.playing import random_match, table_for
from tests.support.space_park import ARCADE, CANYON, GAME, OUTPOST, SEAS, STATION, WOODS, held, position

BOARD = SpaceParkBoard()
pytestmark = pytest.mark.usefixtures("qt")


def table_of(s, viewer=0):
    return table_for(Match(GAME, [Seat("")] * s.players, seed=1), s, viewer)


def told(s, *moves):
    return [event for move in moves for event in s.narrate(move)]


def still(events, deed):
    """What shows of a moment when motion is reduced."""
    event = next(event for event in events if deed_of(event) is deed)
    moment = BOARD.moment(table_of(event.position), event.seen_by(0))
    now = ((prop, between(prop.poses, moment.still)) for prop in moment.props)
    poses = ((prop.look, prop.poses[at[0]]) for prop, at in now if at)
    return [look for look, pose in poses if pose.opacity and pose.turn]


def words(looks):
    return [look.words for look in looks if hasattr(look, "words")]


def test_a_rivals_badge_is_staged_with_its_card_and_owner_and_the_last_round_with_who_is_left():
    s = position(
        3,
        rockets=(OUTPOST, WOODS, SEAS),
        hands=[[], ["night_owl"]],
        stock=[held(), held(1, 2)],
        fused=[0, 16, 9],
        active=1,
    )
    events = told(s, f"visit {OUTPOST}", "complete night_owl")
    badge, last = still(events, Deed.BADGE), still(events, Deed.LAST_ROUND)
    assert [look.title for look in badge if isinstance(look, BadgeCard)] == ["Night Owl"]
    assert [look.seat for look in badge if isinstance(look, Explorer)] == [1]
    assert "21 / 20 XP" in words(badge)
    assert [look.seat for look in last if isinstance(look, Helmet)] == [2]
    assert "12 XP behind" in words(last)


def test_alone_scouts_card_says_why_it_acts_and_the_last_one_says_what_is_needed():
    s = position(1, deck=["night_owl", "moon_walker"], target=23)
    first = told(s, f"visit {CANYON}", "flip night_owl")
    assert words(still(first, Deed.BLOCK)) == ["Scout closes Lunar Woods"]
    card = next(piece.look for piece in BOARD.pieces(table_of(s)) if piece.key == keys.BRIEFING)
    assert ("lunar", "Every rocket advances", "100%") in card.lines
    assert card.deadline.startswith("1 card left")
    second = told(s, f"visit {SEAS}", "flip moon_walker")
    assert words(still(second, Deed.ADVANCE)) == ["The same type twice: every rocket advances"]
    assert "No card is left. Reach 23 XP this turn, or you lose." in words(still(second, Deed.LAST_CARD))


def test_every_sound_that_the_board_names_has_its_file():
    files = {path.stem for path in (RESOURCES / "games" / GAME.id / "sounds").glob("*.wav")}
    assert files == {*SOUNDS.values(), "ambience"}


def test_a_held_rocket_lights_the_place_that_it_visits_and_shades_where_it_lands():
    table = table_of(position())
    drag = next(gesture for gesture in BOARD.gestures(table) if gesture.pieces == (keys.rocket(1),))
    lit = {sign.key.partition(":")[2]: sign.look.lit for sign in drag.signs if isinstance(sign.look, Lighting)}
    assert drag.targets == (SEAS, OUTPOST)
    assert lit == {place: place == SEAS for place in table.view.ring}


def test_a_completed_badge_is_enlarged_from_the_tray_and_from_any_panel():
    table = table_of(position(completed=[["night_owl"], ["pearl_diver"]]))
    own = next(piece for piece in BOARD.pieces(table) if piece.key == keys.patch("night_owl"))
    shown = [close_up(piece, table).card for piece in (own, BOARD.panel(table, 1).chips[-1])]
    assert [card.ability for card in shown] == ["Gain 2 passes now", "Gain 2 Sun now"]


def test_the_recap_has_a_line_for_each_rival_and_the_rockets_and_scout_leave_trails():
    s = position(3, rockets=(ARCADE, WOODS, SEAS), stock=[held(), held(), held(passes=1)], active=1)
    before = s.copy()
    events = told(s, f"visit {ARCADE}", f"scout {CANYON}", f"travel {SEAS}", f"visit {CANYON}")
    flown = [(ARCADE, STATION, 1), (SEAS, CANYON, 2)]
    assert list(flights(before, s, events)) == flown
    asked, later = s.copy(), told(s, "bonus sun")
    assert list(flights(asked, s, later)) == [(CANYON, OUTPOST, 2)]
    recap = BOARD.recap(table_of(s), before, events + later)
    assert [(line.seat, str(line.message)) for line in recap] == [(1, f"Sent Scout to {CANYON}"), (2, "Gained 2 Sun")]
    changes = BOARD.changes(table_of(s), before, events + later)
    assert ([seat for _, seat in changes.trails], changes.marks) == ([1, 2, 2, 1], {keys.CONTROLLER: 1})


@pytest.mark.parametrize("players", GAME.players)
def test_the_endings_reasons_add_up_and_its_picture_holds_the_winners_badges(players):
    match = random_match(GAME.id, players, 3)
    s, table = match.state, table_for(match, match.state, 0)
    story = [Happening(match.state_at(at), entry.events, entry.after) for at, entry in enumerate(match.entries)]
    ending = finale(table, story)
    for row, reasons in zip(s.outcome.rows, ending.reasons, strict=True):
        for value, reason in zip(row.values, reasons, strict=True):
            figures = [int(each) for each in re.findall(r"\d+", table.words.say(reason))]
            assert value == (figures[0] * figures[1] if "×" in reason.source else sum(figures))
    hero = next(iter(s.outcome.winners), 0)
    assert [patch.badge for patch in ending.picture.badges] == [badge.id for badge in s.completed[hero]]
    assert bool(ending.picture.closed) == (not s.outcome.winners)
    assert not picture(ending.picture, 0.3).isNull()
    assert [bool(best) for best in ending.best_moments] == [points > 0 for points in s.points]
    if s.solo:
        assert str(ending.margin) == f"{20 - s.points[0]} XP short."


@pytest.mark.parametrize(
    ("details", "said"),
    [
        ({"hands": [["night_owl"]], "stock": [held(1, 2)]}, "crystals for night_owl, worth 5 XP"),
        ({"stock": [held(sun=7, passes=3)]}, "7 crystals were never spent"),
        ({"stock": [held(sun=1, passes=4)]}, "4 were left over"),
        ({"hands": [["night_owl", "void_diver"]]}, "2 were left in hand"),
        ({"stock": [held(sun=1)]}, "None was completed"),
        ({"fused": [20]}, "Raise the solo difficulty"),
    ],
)
def test_the_advice_names_what_cost_most(details, said):
    assert said in str(advice(position(1, **details), [], 0))


def test_the_new_game_screen_offers_the_difficulty_only_to_one_player(person):
    person.window.new_game(GAME.id)
    page = person.window.page
    assert page.choices["difficulty"].isHidden()
    page.count.setCurrentIndex(page.count.findData(1))
    assert not page.choices["difficulty"].isHidden()
    page.choices["difficulty"].setCurrentIndex(page.choices["difficulty"].findData("harder"))
    person.press("Start")
    assert person.state.target == 23
