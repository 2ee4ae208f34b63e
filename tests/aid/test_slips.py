"""A slip of the mouse or the keyboard costs nothing at the table."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

import boardgames_qt as bg
from boardgames_qt.app.aid.inputs import PickerView
from boardgames_qt.core.aid import blocks
from boardgames_qt.storage.own_box import own_pack
from tests.support.aid import AtTable
from tests.support.person import LEFT

NAMES = ["Ann", "Bo", "Cy"]
SET_UP = ["paris", "lima", "tokyo", "essen", "cairo", "algiers", "miami", "osaka", "milan"]


def at(person, game, tool):
    table = AtTable(person, game, NAMES)
    table.open(tool)
    return table


def places(table):
    shown = (each for each in table.body.findChildren(QPushButton) if each.isVisible())
    return {each.text(): each.mapTo(table.window, each.rect().center()).toTuple() for each in shown}


def test_undo_and_redo_pass_through_every_field(person):
    table = at(person, "pandemic", "tracker")
    table.tap("lima")
    table.keys("par\n")
    assert table.body.findChild(PickerView).search.hasFocus()
    table.shortcut("Ctrl+Z")
    assert len(table.sitting.entries) == 1
    for redo in ("Ctrl+Shift+Z", "Ctrl+Y"):
        table.shortcut(redo)
        assert len(table.sitting.entries) == 2
        table.shortcut("Ctrl+Z")
    table.open("score")
    table.keys("\n3\n")
    table.keys("5")
    table.shortcut("Ctrl+Z")
    assert (table.field("cures").text(), table.field("outbreaks").text()) == ("3", "")
    table.shortcut("Ctrl+Z")
    assert table.field("cures").text() == ""


def test_undo_opens_the_tool_that_it_changes(person):
    table = at(person, "pandemic", "tracker")
    table.tap("lima")
    table.open("reference")
    table.shortcut("Ctrl+Z")
    assert "tap 9 more infection cards" in table.text()


def test_typing_after_a_click_replaces_the_figure(person):
    table = at(person, "outlive", "score")
    table.fill("score.events", 2)
    field = table.field("score.events")
    for typed in "47":
        QTest.mouseClick(field, LEFT)
        table.keys(typed + "\n")
        assert table.sitting.entries[-1] == f"score.events.0={typed}"
    QTest.mouseClick(field, LEFT)
    table.shortcut("Up")
    assert table.sitting.entries[3:] == ["score.events.0=8"]


def test_a_count_that_is_emptied_stays_as_it_was(person):
    table = at(person, "pandemic", "tracker")
    before = table.field("tracker.taps").text()
    table.field("tracker.taps").setFocus()
    table.field("tracker.taps").clear()
    table.keys("\n")
    assert (table.field("tracker.taps").text(), table.sitting.entries) == (before, [])


@pytest.mark.parametrize("onward", ["\n", "\t"])
def test_a_city_is_scored_by_keyboard_with_its_question_on_the_way(person, onward):
    table = at(person, "maya", "city")
    table.keys("\n" + onward.join(["3", "4", "2", "1", "12 5\n"]))
    assert "Ann +12, Bo +5" in table.text()
    assert own_pack(bg.GAMES["maya"]).confirmed == ("awards.by_size.3",)
    table.keys(" ")
    assert table.sitting.entries[-1].startswith("pad+=city@1:12:5:0 ")


def test_a_question_waits_its_turn_among_the_fields(person):
    table = at(person, "outlive", "hunt")
    table.keys("\n1\n2\n")
    assert (table.asked(), table.field("hunt.rooms").text()) == (["prey.items.hare.meat"], "2")
    table.keys("\n\n2 3 5\n")
    assert table.window.focusWidget().text() == "Clear for the next"
    assert own_pack(bg.GAMES["outlive"]).animal["hare"].meat == (2, 3, 5)


def test_a_question_with_options_is_a_tab_away_and_takes_no_stray_space(person):
    table = at(person, "maya", "city")
    table.keys("\n3\n4\n4\n1\n12 5\n ")
    assert table.asked() == ["awards.ties"]
    table.keys("\t ")
    assert "Ann +8, Bo +8" in table.text()


def test_names_with_spaces_are_typed_one_after_another(person):
    table = at(person, "maya", "players")
    table.keys("\nA B\nC D\nE F\n")
    assert [seat.name for seat in table.sitting.seats] == ["A B", "C D", "E F"]
    table.shortcut("Ctrl+PgDown")
    assert "Setting up for 3 players" in table.text()


def test_a_figure_given_by_mistake_is_undone_in_the_owner_s_pack_too(person):
    game, path = bg.GAMES["maya"], "rulings.open_city_percent"
    table = at(person, "maya", "city")
    table.fill("city.crops", 2)
    table.press("Still open at the end")
    entries = list(table.sitting.entries)
    table.keys("5\n")
    assert own_pack(game).rulings.open_city_percent == 5
    table.shortcut("Ctrl+Z")
    assert (table.asked(), table.sitting.entries) == ([path], entries)
    assert own_pack(game) == table.sitting.pack == game.shipped_pack()
    table.shortcut("Ctrl+Y")
    assert (own_pack(game).rulings.open_city_percent, own_pack(game).confirmed) == (5, (path,))


def test_a_sheet_with_an_error_names_nobody_and_cannot_be_recorded(person):
    table = at(person, "outlive", "score")
    table.fill("score.events", 5)
    table.press("Nothing more to enter")
    assert "Ann wins!" in table.text()
    table.fill("score.rooms", 12)
    assert table.field("score.rooms").selectedText() == "12"
    table.shortcut("Ctrl+Return")
    assert "wins" not in table.text()
    assert "Record the result" not in places(table)
    assert table.sitting.result() is None
    table.shortcut("Esc")
    table.press("Record the result")
    assert table.sitting.result().winners == (0,)


def test_the_green_button_of_any_tool_waits_for_a_wrong_field(person):
    table = at(person, "outlive", "hunt")
    table.fill("hunt.kills", "x")
    table.press("Clear for the next")
    assert table.sitting.entries == []
    assert table.field("hunt.kills").hasFocus()


def test_a_press_does_not_count_for_a_button_that_changed_under_it(person):
    table = at(person, "above_and_below", "book")
    draw = next(each for each in table.body.findChildren(QPushButton) if each.isVisible())
    QTest.mousePress(draw, LEFT)
    table.shortcut("Ctrl+Return")
    QTest.mouseRelease(draw, LEFT)
    assert len(table.sitting.entries) == 1


def test_the_tracker_s_buttons_keep_their_places_and_a_card_counts_once(person):
    table = at(person, "pandemic", "tracker")
    for city in SET_UP:
        table.tap(city)
    before = places(table)
    for mode in ("Missed a card", "Forecast", "Epidemic"):
        table.press(mode)
        assert places(table)["One Quiet Night"] == before["One Quiet Night"]
    table.tap("delhi")
    before, count = places(table), len(table.sitting.entries)
    table.press("Algiers")
    table.tap("lima")
    table.tap("lima")
    assert len(table.sitting.entries) == count + 2
    assert places(table) == {name: place for name, place in before.items() if name not in ("Algiers", "Lima")}
    table.shortcut("Ctrl+Z")
    table.shortcut("Ctrl+Z")
    assert places(table) == before


def test_only_a_whole_left_click_ticks_a_line(person):
    table = at(person, "pandemic", "setup")
    line = table.body.views[blocks.Check, "setup.0"]
    QTest.mouseClick(line, Qt.MouseButton.RightButton)
    QTest.mouseRelease(line, LEFT)
    assert table.sitting.entries == []
