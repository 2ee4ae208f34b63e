"""Moments, sound, the recap, enlarged cards and the ending, as a person at the window meets them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

import boardgames_qt as bg
from boardgames_qt.app.desk import preferences
from boardgames_qt.app.table.log_lines import line_of
from boardgames_qt.app.table.session import CALL_BACK
from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.host.flow import Curtain
from boardgames_qt.storage import library
from boardgames_qt.storage.records import Record
from boardgames_qt.tabletop.looks import Plate
from boardgames_qt.tabletop.moments import Moment, Pose, Prop
from boardgames_qt.tabletop.theme import Player
from tests.support.pandemic import position
from tests.support.playing import random_match

CROSSING = Moment([Prop(Plate(40, 40, "red"), (Pose(0, x=-100), Pose(1, x=100)))], still=0.5)


def played(heard):
    return [order.file.stem for order in heard if order.what == "play"]


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


@pytest.fixture
def lively(person, monkeypatch):
    """With everything staged, but in a few milliseconds."""
    monkeypatch.setitem(preferences.PACE, "fast", 0.002)
    person.window.preferences.change(speed="fast")
    return person


def take_turn(person):
    person.session.make([person.state.moves()[0]])
    person.wait()


def after_a_rival(person):
    person.start("maya", [None, "random"], seed=bg.GAMES["maya"].engine.first_deal.seed)
    assert person.window.page.recap.isHidden()
    while not person.window.page.recap.events:
        take_turn(person) if person.session.asking.moves else person.press("End turn")
    return person.window.page.recap


def test_a_rival_s_turn_is_recapped_chimed_and_can_be_watched_again(lively, heard):
    recap = after_a_rival(lively)
    assert recap.isVisible()
    assert 1 in {event.seat for event in recap.events}
    assert played(heard).count("your_turn") == 1
    made, told, positions = lively.moves_made, list(lively.session.told), []
    lively.session.changed.connect(lambda: positions.append(lively.session.position))
    lively.command("watch_again")
    lively.wait()
    assert positions[0] != positions[-1] == lively.state
    assert (lively.moves_made, lively.session.told, lively.session.decider) == (made, told, 0)
    lively.session.make([lively.state.moves()[0]])
    assert recap.isHidden()


def test_what_changed_is_marked_on_the_board_until_the_person_acts(person):
    deal = bg.GAMES["pandemic"].engine.first_deal
    person.start("pandemic", [None, "normal"], deal.seed, deal.options)
    recap = person.window.page.recap
    while not recap.events:
        person.press("End turn" if "End turn" in person.buttons() else "Allow")
    assert len(recap._cues.items) >= len(recap.changes.marks) > 0
    take_turn(person)
    assert recap._cues.items == []


def test_at_instant_speed_watching_again_takes_time_and_a_skip_ends_it(person):
    after_a_rival(person)
    person.command("watch_again")
    assert (person.session.decider, person.session.position == person.state) == (None, False)
    person.press("Stop watching")
    assert (person.session.decider, person.session.position) == (0, person.state)


def test_nothing_is_revealed_until_everyone_has_been_called_back(lively, heard):
    lively.start("aftershock", [None] * 3)
    session = lively.session
    while session.wait != CALL_BACK:
        assert not any(event.kind is Kind.REVEAL for event in session.told)
        if isinstance(session.asking, Curtain):
            lively.press("Ready to look")
        elif session.wait:
            session.go_on()
            lively.wait()
        else:
            take_turn(lively) if session.asking.moves else lively.press("End turn")
    shown = len(session.told)
    lively.qtbot.wait(30)
    assert (len(session.told), lively.view.table.viewer, played(heard)[-1]) == (shown, None, "look_back")
    assert not lively.window.menus.actions["undo"].isEnabled()
    assert "Everyone, look back now" in texts(lively.window.page.veil)
    lively.press("Everyone is watching")
    assert any(event.position for event in session.told[shown:])


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_holds_one_still_and_lets_nothing_glide(person, calm):
    person.sit(position())
    person.window.preferences.change(speed="slow", reduce_motion=calm)
    performer, stage, places = person.view.performer, person.view.stage, set()
    performer.play(CROSSING, (), "red", 1, calm=person.view.calm)
    for milliseconds in (200, 900):
        performer.clock.setCurrentTime(milliseconds)
        places.add(performer._cast[0].x())
    assert len(places) == (1 if calm else 2)
    person.session.make([person.state.resolve("drive 0 miami")])
    assert ((stage.sprites["pawn:0"].pos() - stage.centre("pawn:0")).manhattanLength() < 2) == calm


def test_one_moment_can_follow_another_with_other_props_at_any_point(person):
    person.sit(position())
    performer, crowd = person.view.performer, CROSSING._replace(props=CROSSING.props * 3, milliseconds=900)
    for moment in (CROSSING, crowd, Moment(), crowd, CROSSING):
        performer.play(moment, (), "red", 1)
        performer.clock.setCurrentTime(500)
        assert len(performer._cast) == len(moment.props)


def test_sound_follows_the_settings_and_stops_with_the_game(person, heard):
    person.sit(position())
    assert [order.file.parts[-3::2] for order in heard if order.what == "loop"][-1] == ("pandemic", "ambience.wav")
    person.drag("pawn:0", "miami")
    loud = heard[-1]
    person.window.preferences.change(volume=40)
    person.drag("pawn:0", "atlanta")
    assert (heard[-1].file, heard[-1].gain) == (loud.file, pytest.approx(loud.gain / 4))
    person.window.preferences.speaker._begun = True
    person.window.preferences.change(mute=True)
    assert heard[-1][:2] == ("loop", None)
    count = len(heard)
    person.drag("pawn:0", "miami")
    assert len(heard) == count
    person.window.preferences.change(mute=False)
    person.command("home")
    assert heard[-1][:2] == ("loop", None)


def test_resting_on_a_card_enlarges_it_within_the_window_until_the_pointer_leaves(person):
    person.sit(position(hands=["tokyo", ""]))
    loupe = person.view.loupe
    QTest.mouseMove(person.view.viewport(), person.at("card:tokyo"))
    person.qtbot.waitUntil(lambda: loupe.shown is not None)
    bounds = loupe._cues.items[-1].sceneBoundingRect()
    assert loupe.shown.card.title == "Tokyo"
    assert bounds.height() > 2 * person.view.stage.shape("card:tokyo").boundingRect().height()
    assert person.view.rect().adjusted(-8, -8, 8, 8).contains(bounds.toRect())
    QTest.mouseMove(person.view.viewport(), QPoint(500, 20))
    assert loupe.shown is None


def test_the_log_colours_a_name_but_not_the_same_word_elsewhere():
    players = [Player("Lima", "red", False), Player("<b>", "blue", False)]
    event = Event(msg("{seat} gave {city} to {seat2}", seat=0, city="Lima", seat2=1), seat=0)
    line = line_of(event, Wording(players=["Lima", "<b>"]), players)
    assert (line.text, line.bar) == ("Lima gave Lima to <b>", "red")
    assert [run for run in line.runs if run[1] in ("red", "blue")] == [("Lima", "red"), ("<b>", "blue")]


def named(match, name="Ann"):
    match.seats = (Seat(name), *[Seat("", "easy")] * (len(match.seats) - 1))
    return match


def test_scores_are_counted_up_before_the_winner_is_named_and_a_click_ends_the_count(person):
    match = named(random_match("maya", 2, 1))
    last = match.entries.pop()
    match.seats = (Seat("Ann"), Seat("Bob"))
    person.window.play(match)
    person.window.preferences.change(speed="slow")
    match.entries.append(last)
    person.session.start()
    ending, result = person.window.page.veil, match.state.result()
    assert not any("wins!" in text for text in texts(ending))
    ending.clock.setCurrentTime(ending.clock.duration() // (len(result.rows) + 1))
    assert [int(total.text()) for total in ending.sheet.totals] == list(result.rows[0].values)
    QTest.mouseClick(ending, Qt.MouseButton.LeftButton, pos=QPoint(3, 3))
    assert [int(total.text()) for total in ending.sheet.totals] == list(result.scores)
    assert {"1st", "2nd", f"{match.seats[result.winners[0]].name} wins!"} <= set(texts(ending))
    before = [reason.text() for reason in ending.sheet.reasons]
    QTest.mouseClick(ending.sheet.heads[1], Qt.MouseButton.LeftButton)
    assert [reason.text() for reason in ending.sheet.reasons] != before


def test_a_personal_best_is_against_that_person_s_other_games_of_that_size(person):
    low, high = sorted((random_match("maya", 2, seed) for seed in (1, 2)), key=lambda each: each.state.result().scores)
    for match in (named(low), named(random_match("maya", 3, 1)), named(random_match("maya", 2, 3), "Bob")):
        library.write_record(library.new_path("maya"), Record(match).to_bytes())
    standings = []
    for match in (named(high, "ＡＮＮ"), low):
        library.write_record(library.new_path("maya"), Record(match).to_bytes())
        person.window.play(match)
        standings.append(person.window.page.veil.summary.standings[0])
    least, most = (each.state.result().scores[0] for each in (low, high))
    assert [(str(words), best) for words, best in standings] == [
        (f"Personal best! It was {least}.", True),
        (f"The best so far is {most}.", False),
    ]


def test_bots_go_by_names_of_their_own(person):
    person.window.play(Match(bg.GAMES["maya"], [Seat(""), Seat("", "easy"), Seat("Zed", "easy")]))
    assert [player.name for player in person.window.page.frame.players] == ["Orange", "Otto", "Zed"]
