"""Any game in the library, and its plays to and from other programs."""

import json
from time import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from boardgames_qt.app.desk.play_link import PlayLink, show_play_link
from boardgames_qt.app.library import games
from boardgames_qt.cli import main
from boardgames_qt.core.match import Seat
from boardgames_qt.storage.record_format import Details
from tests.app.test_library import GAME, LENGTH, RESULT, answer, choose, enter, question, shown
from tests.support.bgstats import awkward, resolved, saved
from tests.support.library import indexed, logged
from tests.support.person import LEFT, NO_KEY


def test_any_title_is_logged_for_tonight_s_group_with_teams_and_the_lowest_score_winning(person):
    person.window.preferences.change(group=tuple(map(Seat, ("Ann", "Ben", "Cy", "Dev", "Emi"))), group_chosen=time())
    screen = enter(person)
    person.press("Log a play…")
    form = question(person)
    form.game.setEditText("<b>Low Tide")
    form.minutes.setValue(45)
    form.comments.setPlainText("Rained all night")
    sheet = form.sheet
    choose(sheet.scoring, "Lowest wins")
    assert sheet.names[4].text() == "Emi"
    choose(sheet.count, "3")
    for box, text in zip(
        (*sheet.teams[:3], sheet.roles[0], *sheet.scores), ("A", "B", "a", "Crab", "2.5+1", "9"), strict=False
    ):
        QTest.keyClicks(box, text)
    assert answer(person) is None
    screen.games.search.setText("rained crab")
    row = [shown(screen.games.table, column)[0] for column in (GAME, RESULT, LENGTH)]
    assert row == ["<b>Low Tide", "Ann, Cy won (3.5)", "45 min"]
    person.press("Log a play…")
    assert question(person).sheet.scoring.currentData() == "lowest"
    question(person).reject()
    screen.turn_to("roster")
    assert shown(screen.roster.table, 4) == ["<b>Low Tide"] * 3
    screen.turn_to("statistics")
    choose(screen.page.game, "<b>Low Tide")
    assert screen.page.figures["Best score"] == "3.5"
    assert screen.page.charts["Role"].accessibleDescription() == "Crab: 1 of 1 won (100%)"


def test_an_import_is_shown_first_has_its_names_matched_and_is_undone(person, tmp_path):
    mine = logged("Kenta", "Ben")
    person.drop(saved(tmp_path, awkward()))
    screen = person.window.page
    asked = question(person)
    assert (asked.games.rows[0], len(indexed())) == (("Lantern Fair", 3), 1)
    assert asked.people.item(1, 0).text() == "健太"

    def match(name):
        QTest.mouseClick(
            asked.people.viewport(), LEFT, NO_KEY, asked.people.visualItemRect(asked.people.item(1, 2)).center()
        )
        asked.people.indexWidget(asked.people.currentIndex()).setEditText(name)
        return answer(person)

    assert "played together" in match("ann")
    assert match("kenta") is None
    assert sum(Seat("Kenta") in listing.seats for listing in screen.games.table.rows) == 7
    person.command("undo")
    answer(person)
    assert ([each.path for each in screen.games.table.rows], "Undo the import" in person.buttons()) == ([mine], False)


def test_a_doubtful_date_is_asked_about(person, tmp_path):
    (tmp_path / "a.csv").write_text("Play,Date,Game,Name,Result\n1,3/5/2024,Go,Ann,Won")
    enter(person).bring_in([tmp_path / "a.csv"])
    question(person).findChild(QComboBox).setCurrentIndex(1)
    answer(person)
    answer(person)
    assert indexed()[0].began == "2024-03-05"


def test_editing_imported_plays_changes_only_what_was_edited(person, tmp_path, monkeypatch):
    main(["import", str(saved(tmp_path, data := awkward()))])
    page = enter(person).games
    for row in range(8):
        page.table.selectRow(row)
        person.press("Edit…")
        if row == 7:
            question(person).sheet.scores[2].setText("8")
        assert answer(person) is None
    monkeypatch.setattr(games, "ask_play_file", lambda _: tmp_path / "out.bgsplay")
    page.table.selectAll()
    person.press("Export for BG Stats…")
    data["plays"][0]["playerScores"][2]["score"] = "8"
    assert resolved(json.loads((tmp_path / "out.bgsplay").read_bytes())) == resolved(data)


def test_a_play_too_long_for_a_code_loses_its_comments_and_then_the_code(person):
    logged("Ann", "Ben", details=Details(comments="雨" * 400))
    screen = enter(person)
    person.press("Send to BG Stats…")
    QApplication.processEvents()
    wordy = screen.findChild(PlayLink)
    assert (wordy.code.isVisible(), "comments" in wordy.note.text(), "comments" in wordy.link) == (True, True, True)
    crowded = show_play_link(screen, logged(*["長い名前" * 9] * 11).read_bytes())
    assert (crowded.code.isVisible(), "Save a play file" in crowded.note.text()) == (False, True)
