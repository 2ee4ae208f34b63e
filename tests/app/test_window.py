"""Home, new game, settings and files."""

import json
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell import saving
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage import files, library
from boardgames_qt.tabletop.language import language
from tests.support.person import LEFT, NO_KEY

WON = Path(__file__).parents[1] / "records" / "pandemic-win.bgq"


def pick(view, row=0):
    QTest.mouseClick(view.viewport(), LEFT, NO_KEY, view.visualRect(view.model().index(row, 0)).center())
    QApplication.processEvents()


def choose_setting(person, name):
    person.window.menus.settings.findChild(QAction, name).trigger()
    QApplication.processEvents()


def notice(person):
    return person.window.notices.text.text()


def step(person):
    city = person.state.pack.neighbours[person.state.pawns[person.state.active]][0]
    person.session.make([person.state.resolve(f"drive {person.state.active} {city}")])
    person.wait()


def test_from_the_shelf_to_a_game_and_back_to_it_in_a_later_window(sit_down):
    person = sit_down()
    assert person.window.page.shelf.model().rowCount() == len(bg.GAMES)
    pick(person.window.page.shelf)
    form = person.window.page
    form.count.setCurrentText("3")
    form.seats.names[0].setText("花子")
    form.seats.colours[0].setCurrentText("White")
    form.seats.kinds[1].setCurrentText("A person")
    form.seats.picks["roles"][0].setCurrentText("Medic")
    form.choices["epidemics"].setCurrentIndex(2)
    form.seed.setText("４２")
    person.press("Start")
    match = person.session.match
    assert match.seats == (Seat("花子", None, "white"), Seat("", None, "orange"), Seat("", "normal", "green"))
    assert (match.seed, match.state.difficulty, match.state.roles[0]) == (42, 6, "medic")
    step(person)
    person.window.close()
    later = sit_down()
    assert "花子" in later.window.page.saved.model().index(0, 0).data()
    pick(later.window.page.saved)
    later.wait()
    assert later.state == match.state


def test_a_bad_seed_or_pack_gets_a_message_in_place_and_a_good_pack_is_played(person, tmp_path):
    person.window.new_game("pandemic")
    form, own = person.window.page, tmp_path / "うちの箱.toml"
    assert "Our stand-ins: Where the cities are drawn." in form.provenance.text()
    form.seed.setText("1e3")
    person.press("Start")
    assert "whole number" in form.problem.text()
    form.seed.clear()
    own.write_text(pack_path("pandemic").read_text("utf-8").replace("stations = 6", "stations = 0"), "utf-8")
    form.use_pack(own)
    assert "figures.stations" in form.problem.text()
    own.write_text(own.read_text("utf-8").replace("stations = 0", "stations = 3"), "utf-8")
    form.use_pack(own)
    person.press("Start")
    assert person.state.pack.figures.stations == 3


def test_the_language_switches_in_the_middle_of_a_game_and_is_remembered(person):
    person.start("pandemic", [None, None])
    before = person.state
    choose_setting(person, "language=ja")
    assert "手番終了" in person.buttons()
    assert person.view.stage.pieces["name:tokyo"].look.words == "東京"
    assert "役割" in person.window.page.frame.log.lines.item(0).text()
    assert next(action.text() for action in person.window.menuBar().actions() if action.isVisible()) == "ファイル(&F)"
    assert (person.state, Preferences().settings.language) == (before, "ja")
    person.press("手番終了")
    assert person.state != before


@pytest.mark.parametrize(("system", "expected"), [("ja_JP", "ja"), ("fr_FR", "en")])
def test_the_language_follows_the_system(qt, monkeypatch, system, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    Preferences()
    assert language() == expected


def test_text_size_changes_at_once_and_keeps_a_half_filled_form(person):
    person.window.new_game("pandemic")
    person.window.page.seats.names[0].setText("Ann")
    usual = person.window.page.start.font().pixelSize()
    choose_setting(person, "text_size=larger")
    assert person.window.page.start.font().pixelSize() > usual
    assert person.window.page.seats.names[0].text() == "Ann"


def test_names_stay_text(person):
    person.window.play(Match(bg.GAMES["pandemic"], [Seat("<b>x</b>"), Seat("a&b {0}")]))
    person.wait()
    assert "&lt;b&gt;x&lt;/b&gt;" in person.view.tip_at(person.view.stage.centre("seat:0:name"))
    assert person.window.page.frame.log.lines.item(1).text().startswith("a&b {0} is the ")
    worded = [label for label in person.window.page.findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in worded} == {Qt.TextFormat.PlainText}


def test_a_failed_save_is_shown_play_goes_on_and_leaving_asks(person, tmp_path, monkeypatch):
    library.folder().parent.mkdir(parents=True, exist_ok=True)
    library.folder().write_text("a file where the folder should be")
    person.start("pandemic", [None, None])
    step(person)
    assert "could not be saved" in notice(person)
    monkeypatch.setattr(QMessageBox, "warning", lambda *_: QMessageBox.StandardButton.Cancel)
    assert not person.window.close()
    library.folder().unlink()
    step(person)
    assert (notice(person), bg.load(person.window.saver.path).state()) == ("", person.state)


def test_a_file_that_was_held_for_too_long_is_saved_later_with_no_further_move(person, monkeypatch, qtbot):
    monkeypatch.setattr(saving, "AGAIN_MS", (20,) * 1000)
    monkeypatch.setattr(files, "PAUSES", ())
    person.start("pandemic", [None, None])
    held = OSError(13, "held")
    held.winerror = 32
    with monkeypatch.context() as scanning:
        scanning.setattr(Path, "replace", Mock(side_effect=held))
        step(person)
        assert "Another program is holding the file" in notice(person)
    qtbot.waitUntil(lambda: not person.window.saver.unsaved)
    assert (notice(person), bg.load(person.window.saver.path).state()) == ("", person.state)


def test_two_windows_on_one_game_each_keep_their_own(sit_down):
    first, second = sit_down(), sit_down()
    first.start("pandemic", [None, None])
    second.window.open_file(first.window.saver.path)
    assert "another window" in notice(second)
    for person in (second, first, second):
        step(person)
    assert [bg.load(person.window.saver.path).state() for person in (first, second)] == [first.state, second.state]
    assert first.state != second.state


def test_a_copy_can_be_saved_dropped_on_the_window_and_found_again_at_home(person, tmp_path):
    person.start("pandemic", [None, None])
    copy, state = tmp_path / "対局 (1).bgq", person.state
    person.window.save_copy(copy)
    person.command("home")
    assert person.window.page.saved.model().rowCount() == 2
    person.drop(copy)
    assert (person.state, person.window.saver.path) == (state, copy)


def test_a_damaged_file_is_refused_and_the_game_in_play_carries_on(person, tmp_path):
    person.start("pandemic", [None, None])
    session = person.session
    (tmp_path / "bad.bgq").write_text("{")
    person.window.open_file(tmp_path / "bad.bgq")
    assert person.session is session
    assert "bad.bgq: It is damaged" in notice(person)


def test_a_record_with_an_illegal_move_opens_read_only_up_to_it(person, tmp_path):
    record = json.loads(WON.read_bytes())
    record["moves"][40] = "fly mars"
    (tmp_path / "bad.bgq").write_text(json.dumps(record))
    person.window.open_file(tmp_path / "bad.bgq")
    assert "Move 41" in notice(person)
    assert (person.session, person.window.page.timeline.maximum()) == (None, 40)
    assert json.loads((tmp_path / "bad.bgq").read_bytes()) == record


def test_opening_a_finished_game_leaves_its_file_alone(person, tmp_path):
    (tmp_path / "won.bgq").write_bytes(WON.read_bytes())
    person.window.open_file(tmp_path / "won.bgq")
    person.wait()
    person.window.close()
    assert (tmp_path / "won.bgq").read_bytes() == WON.read_bytes()


def test_the_menus_outlive_the_toolbar_of_a_game_that_was_left(person):
    person.start("pandemic", [None, "random"])
    person.command("home")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert all(action.text() for action in person.window.menus.actions.values())


def test_enter_on_the_new_game_screen_presses_the_button_that_has_the_keyboard(person):
    person.window.new_game("space_park")
    (learn := person.buttons()["Learn to play"]).setFocus()
    QTest.keyClick(learn, Qt.Key.Key_Return)
    person.wait()
    assert person.session.match.taught == []
