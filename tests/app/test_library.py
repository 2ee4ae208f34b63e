"""The library screen."""

import csv
import multiprocessing
import sys
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QDate, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLabel, QLineEdit
from shiboken6 import isValid

import boardgames_qt as bg
from boardgames_qt.app.desk import file_dialogs, indexer
from boardgames_qt.app.library import clerk, games
from boardgames_qt.app.library.dialogs import Question
from boardgames_qt.app.library.glimpse import Request, glimpse
from boardgames_qt.app.library.screen import LibraryScreen
from boardgames_qt.core.match import Seat
from boardgames_qt.core.state import State
from boardgames_qt.storage import library
from boardgames_qt.storage.index import listing_of
from tests.support.library import RECORDS, aid_session, fields, indexed, logged, names_in, played, put
from tests.support.person import LEFT, NO_KEY

GAME, DATE, PLAYERS, RESULT, LENGTH, KIND = range(6)


def enter(person):
    person.command("library")
    return person.window.page


def shown(table, column):
    model = table.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def select(table, row):
    QTest.mouseClick(table.viewport(), LEFT, NO_KEY, table.visualRect(table.model().index(row, 0)).center())


def question(person):
    QApplication.processEvents()
    (asked,) = (each for each in person.window.findChildren(Question) if each.isVisible())
    return asked


def answer(person, *typed):
    """Fill in the open question's fields and agree. Returns its complaint, if it stays open."""
    asked = question(person)
    for entry, text in zip(asked.findChildren(QLineEdit), typed, strict=False):
        entry.setText(text)
    QTest.mouseClick(asked.yes, LEFT)
    return asked.problem.text() if isValid(asked) and asked.isVisible() else None


def notice(person):
    return person.window.notices.text.text()


def choose(box, text):
    box.setCurrentIndex(box.findText(text))
    assert box.currentText() == text
    box.activated.emit(box.currentIndex())


def test_every_kind_of_record_is_in_one_table_that_sorts_and_searches(person):
    logged("はなこ", "Ben", scores=(50, 40), place="Café Meeple")
    played("Ann", Seat("Rob", "easy"), stop=40, created="2024-06-01T12:00:00+00:00", turns=10)
    played("Ann", "Ben", created="2024-04-01T12:00:00+00:00", title="First try", turns=9)
    put(b"{", "torn.bgq")
    person.press("Library")
    page = person.window.page.games
    assert shown(page.table, RESULT) == ["Cannot be read", "Unfinished", "はなこ won (50)", "Lost"]
    assert shown(page.table, KIND) == ["", "With bots", "Logged play", "On screen"]
    header = page.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, NO_KEY, QPoint(header.sectionViewportPosition(LENGTH) + 20, 8))
    assert shown(page.table, LENGTH) == ["", "", "9 turns", "10 turns"]
    for typed, found in (
        ("ﾊﾅｺ cafe", ["2024-05-03"]),
        ("BEN first", ["2024-04-01"]),
        ("2024/06", ["2024-06-01"]),
        ("zz", []),
    ):
        page.search.setText(typed)
        assert shown(page.table, DATE) == found
    assert (page.count.text(), page.preview.heading.text()) == ("0 of 4", "No game matches")


def test_a_game_is_continued_and_the_library_is_found_as_it_was_left(person):
    path = played("Ann", "Ben", stop=40, created="2020-01-01")
    logged("Ann", "Cy")
    logged("Dev", "Cy")
    page = enter(person).games
    page.search.setText("ann")
    select(page.table, 1)
    person.press("Continue")
    assert person.window.saver.path == path
    page = enter(person).games
    assert (page.search.text(), [listing.path for listing in page.table.chosen()]) == ("ann", [path])


def test_a_finished_game_opens_in_the_review(person):
    moves = len(fields(played("Ann", "Ben"))["moves"])
    enter(person)
    assert not {"Continue", "Edit…"} & set(person.buttons())
    QTest.mouseClick(person.buttons()["Review"], LEFT)
    QApplication.processEvents()
    assert person.window.page.timeline.maximum() == moves


def test_a_finished_aid_session_can_be_opened_again_to_correct_it(person):
    path = aid_session("cures=4 finished=1")
    enter(person)
    person.press("Open the aid")
    assert person.window.page.sitting.entries == fields(path)["moves"]


def test_the_preview_is_drawn_from_a_spectator_s_view(qt, monkeypatch):
    path = played("Ann", Seat("", "easy"), game="space_park", stop=60)
    viewers, seen_by = [], State.seen_by
    monkeypatch.setattr(State, "seen_by", lambda state, seat: viewers.append(seat) or seen_by(state, seat))
    assert glimpse(Request(path, True, "en", (320, 180))).png
    assert set(viewers) == {None}


def test_the_window_replays_nothing_for_a_preview_and_shows_a_known_one_at_once(person, qtbot, monkeypatch):
    for game in ("maya", "space_park"):
        played("Ann", "Ben", game=game, stop=20)
    page = enter(person).games
    monkeypatch.setattr(State, "seen_by", None)

    def drawn():
        return page.preview.picture.pixmap.size() == page.preview.picture.size() * 2

    qtbot.waitUntil(drawn, timeout=60_000)
    page.table.selectRow(1)
    assert not drawn()
    page.table.selectRow(0)
    assert drawn()


def test_closing_the_window_ends_the_library_s_workers(person, qtbot):
    played("Ann", "Ben", stop=5)
    enter(person)
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    person.window.close()
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("fault", "cause"), [({"format": 7}, "Format 7 needs"), ({"moves": ["fly"]}, "Move 1: ")])
def test_the_preview_says_what_is_wrong_with_a_file(person, qtbot, fault, cause):
    played("Ann", "Ben", stop=5, **fault)
    problem = enter(person).games.preview.problem
    qtbot.waitUntil(problem.isVisible, timeout=60_000)
    assert problem.text().startswith(cause)


def test_a_large_library_fills_in_while_the_window_runs_and_follows_the_folder(person, qtbot, monkeypatch):
    monkeypatch.setattr(indexer, "AT_ONCE", 2)
    paths = [logged("Ann", "Ben") for _ in range(5)]
    person.window.open_library()
    screen = person.window.page
    assert (len(screen.games.table.rows), screen.progress.text()) == (2, "3 files still to read…")
    qtbot.waitUntil(lambda: len(screen.games.table.rows) == 5)
    paths[0].unlink()
    qtbot.waitUntil(lambda: len(screen.games.table.rows) == 4)


def test_a_new_title_stays_text_and_shows_at_home(person):
    played("<i>Ann</i>", "Ben", stop=40)
    page = enter(person).games
    person.press("Rename…")
    assert answer(person, "<b>{x}</b>", "Home") is None
    assert shown(page.table, GAME) == ["<b>{x}</b> · Pandemic"]
    assert "&lt;b&gt;" in page.table.model().index(0, GAME).data(Qt.ItemDataRole.ToolTipRole)
    assert {label.textFormat() for label in page.findChildren(QLabel) if label.text()} == {Qt.TextFormat.PlainText}
    person.command("home")
    assert person.window.page.saved.model().index(0, 0).data().startswith("<b>{x}</b>\n")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would use the real trash")
def test_deleting_moves_games_to_the_system_s_trash(person, home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    contents = {logged("Ann", "Ben").read_bytes(), put(b"{").read_bytes()}
    page = enter(person).games
    page.table.selectAll()
    person.press("Delete…")
    answer(person)
    assert (notice(person), person.window.page.report.text()) == ("", "Moved 2 games to the trash.")
    assert page.table.rows == []
    assert {path.read_bytes() for path in (home / "data" / "Trash" / "files").iterdir()} == contents


def test_where_there_is_no_trash_a_game_is_kept(person, monkeypatch):
    path = logged("Ann", "Ben")
    monkeypatch.setattr(clerk, "QFile", lambda name: SimpleNamespace(moveToTrash=lambda: False))
    enter(person)
    person.press("Delete…")
    answer(person)
    assert path.exists()
    assert "could not move it to the trash" in notice(person)


def test_a_game_open_in_another_window_is_left_alone(sit_down):
    path, other = played("Ann", "Ben", stop=40), logged("Ann", "Cy")
    player, keeper = sit_down(), sit_down()
    player.window.open_file(path)
    player.wait()
    before = path.read_bytes()
    enter(keeper)
    keeper.press("Delete…")
    answer(keeper)
    assert "another window" in notice(keeper)
    keeper.press("Rename…")
    assert "another window" in answer(keeper, "Title")
    question(keeper).reject()
    keeper.press("Roster")
    keeper.press("Rename…")
    answer(keeper, "Anna")
    assert notice(keeper).startswith("Changed the name in 1 game. 1 file was left out.")
    assert (path.read_bytes(), names_in(other)) == (before, ["Anna", "Cy"])


def test_dropped_files_are_imported_and_a_bad_one_does_not_stop_the_rest(person, tmp_path):
    (tmp_path / "bad.bgq").write_text("{")
    maya = RECORDS / "maya-three-players.bgq"
    data = QMimeData()
    data.setUrls(
        [QUrl.fromLocalFile(path) for path in (tmp_path / "bad.bgq", maya, RECORDS / "pandemic-win.bgq", maya)]
    )
    screen = enter(person)
    screen.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, NO_KEY))
    assert notice(person).startswith("Imported 2 games. 1 was in the library already. 1 file was left out.")
    assert sorted(listing.game for listing in screen.games.table.chosen()) == ["maya", "pandemic"]


def test_exporting_several_games_writes_over_nothing(person, tmp_path, monkeypatch):
    paths = [logged("Ann", "Ben"), logged("Cy", "Dev")]
    (tmp_path / paths[0].name).write_bytes(b"mine")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    enter(person).games.table.selectAll()
    person.press("Export…")
    assert {path.read_bytes() for path in tmp_path.iterdir()} == {b"mine", *map(Path.read_bytes, paths)}


def test_a_dialog_starts_in_documents_and_the_next_where_that_one_ended(qt, tmp_path, monkeypatch):
    documents, elsewhere, starts = tmp_path / "書類", tmp_path / "Club", []
    documents.mkdir()
    monkeypatch.setattr(file_dialogs, "_visited", [])
    monkeypatch.setattr(file_dialogs, "user_documents_path", lambda: documents)
    answer = str(elsewhere / "a.csv"), ""
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: starts.append(Path(given[2])) or answer)
    for change in (elsewhere.mkdir, elsewhere.exists, elsewhere.rmdir):
        change()
        file_dialogs.ask_file(None, "", "")
    assert starts == [documents, elsewhere, documents]


def test_csv_has_a_row_for_each_player_of_the_games_shown_in_the_window_s_language(person, tmp_path, monkeypatch):
    logged("=花子", "Ben", scores=(50, -4), place="自宅")
    logged("Ben", "Cy", game="pandemic", winners=(), day="2024-01-02", options={"roles": ["medic", "random"]})
    logged("Cy", "Dev")
    monkeypatch.setattr(games, "ask_where", lambda *_: tmp_path / "plays.csv")
    enter(person).games.search.setText("ben")
    person.window.preferences.change(language="ja")
    QApplication.processEvents()
    person.press("CSVに書き出す…")
    rows = list(csv.DictReader((tmp_path / "plays.csv").read_text("utf-8-sig").splitlines()))
    assert [[row[key] for key in ("日付", "場所", "名前", "役割", "得点", "結果")] for row in rows] == [
        ["2024-05-03", "自宅", "'=花子", "", "50", "勝利"],
        ["2024-05-03", "自宅", "Ben", "", "-4", "敗北"],
        ["2024-01-02", "", "Ben", "衛生兵", "", "敗北"],
        ["2024-01-02", "", "Cy", "", "", "敗北"],
    ]


def test_a_play_is_logged_with_the_highest_score_winning_and_can_be_edited(person):
    page = enter(person).games
    person.press("Log a play…")
    form = question(person)
    form.sheet.names[0].setText("Ann")
    choose(form.game, "Outlive")
    form.day.setDate(QDate(2023, 12, 31))
    form.place.setText("Club")
    assert answer(person) == "Tick who won."
    QTest.keyClicks(form.sheet.scores[0], "30")
    form.sheet.scores[1].setText("２０+")
    assert "not a number" in answer(person)
    QTest.keyClicks(form.sheet.scores[1], "15")
    assert answer(person) is None
    assert [shown(page.table, column) for column in (DATE, PLAYERS, RESULT)] == [
        ["2023-12-31"],
        ["Ann, Player 2"],
        ["Player 2 won (35)"],
    ]
    assert "Review" not in person.buttons()
    person.press("Edit…")
    question(person).sheet.winners[0].setChecked(True)
    answer(person)
    (listing,) = indexed()
    assert (listing.game, listing.place, listing.winners, listing.scores) == ("outlive", "Club", (0, 1), (30, 35))


def test_a_team_s_play_is_logged_with_its_options_and_its_file_opens_in_the_form(person):
    enter(person)
    person.press("Log a play…")
    sheet = question(person).sheet
    assert answer(person) == "Choose whether the team won or lost."
    choose(sheet.outcome, "Won")
    choose(sheet.choices["epidemics"], "Heroic (6 epidemics)")
    for box in sheet.picks["roles"][:2]:
        choose(box, "Medic")
    assert answer(person) == "Role: two players cannot have the same one."
    choose(sheet.picks["roles"][1], "Not recorded")
    answer(person)
    (path,) = library.folder().iterdir()
    result = {"winners": [0, 1], "scores": [1, 1], "options": {"epidemics": 6, "roles": ["medic", "random"]}}
    assert fields(path)["result"] == result
    person.command("home")
    person.window.open_file(path)
    question(person).title.setText("At last")
    answer(person)
    assert (fields(path)["result"], listing_of(path).title) == (result, "At last")


def test_renaming_a_player_to_another_s_name_asks_and_then_merges(person):
    paths = [logged("Anne", "Ben"), logged("Anne", "Cy", winners=(1,)), logged("Dev", "Ann", winners=(1,))]
    person.window.preferences.change(seats={"maya": (Seat("Anne"), Seat("", "easy"))}, group=(Seat("Anne"),))
    table = enter(person).roster.table
    person.press("Roster")
    person.press("Rename…")
    assert answer(person, " ") == "Type a name."
    answer(person, "ann")
    assert names_in(paths[0]) == ["Anne", "Ben"]
    kept = question(person).findChild(QComboBox)
    assert kept.currentText() == "Ann"
    choose(kept, "Ben")
    assert "cannot be one player" in answer(person)
    choose(kept, "Ann")
    answer(person)
    assert list(map(names_in, paths)) == [["Ann", "Ben"], ["Ann", "Cy"], ["Dev", "Ann"]]
    assert [shown(table, column)[0] for column in range(4)] == ["Ann", "3", "2", "67%"]
    assert person.window.preferences.settings.seats["maya"][0].name == "Ann"
    assert person.window.preferences.settings.group == (Seat("Ann"),)
    person.command("undo")
    assert list(map(names_in, paths)) == [["Anne", "Ben"], ["Anne", "Cy"], ["Dev", "Ann"]]
    assert person.window.preferences.settings.seats["maya"][0].name == "Anne"
    assert (table.chosen()[0].name, "Undo" in person.buttons()) == ("Anne", False)


def test_a_date_under_the_scores_stands_at_the_middle_of_its_day(qt, qtbot):
    from boardgames_qt.app.library.plots import DAY, scores

    morning = datetime(2024, 7, 1, 7).timestamp()
    chart = scores("Scores", [("Ann", [(morning, 3)])], 1)
    qtbot.addWidget(chart)
    [(_, ticks)] = chart.getAxis("bottom").tickValues(morning - 2 * DAY, morning + 2 * DAY, 900)
    assert {datetime.fromtimestamp(tick).hour for tick in ticks} == {12}


def test_statistics_follow_the_filters(person):
    logged("Ann", "<b>Ben", scores=(50, 40))
    logged("Ann", "<b>Ben", scores=(31, 60), winners=(1,), day="2024-07-01")
    logged("Ann", "Cy", game="pandemic", winners=(0, 1), options={"epidemics": 5, "roles": ["medic", "scientist"]})
    lost = played("Ann", Seat("", "easy"))
    screen = enter(person)
    person.press("Roster")
    person.press("Their statistics")
    page = screen.page
    assert (page.player.currentText(), page.figures) == ("Ann", {"Plays": "4", "Wins": "2", "Win rate": "50%"})
    choose(page.game, "Pandemic")
    assert page.charts["Difficulty"].accessibleDescription().splitlines() == [
        "Introductory (4 epidemics): 0 of 1 won (0%)",
        "Standard (5 epidemics): 1 of 1 won (100%)",
    ]
    page.settings["physical"].click()
    state = bg.load(lost).state()
    assert page.charts["Role"].accessibleDescription() == f"{state.pack.names[state.roles[0]]}: 0 of 1 won (0%)"
    choose(page.game, page.game.itemText(page.game.findData("maya")))
    assert page.charts == {}
    page.settings["physical"].click()
    choose(page.player, "Everyone")
    assert (page.figures["Mean score"], page.figures["Best score"]) == ("45.2", "60")
    assert [list(curve.yData) for curve in page.charts["Scores over time"].listDataItems()] == [[50, 31], [40, 60]]


def test_odd_but_readable_files_pass_through_every_page(person, tmp_path):
    team, rivals = fields(logged("Ann", "Ben", game="pandemic")), fields(logged("Ann", "Ben", scores=(1, 1)))
    odd_options = [{"epidemics": [], "roles": 7}, {"epidemics": {"a": None}, "roles": ["{x}", [1], "c"]}, {"other": 1}]
    for options in odd_options:
        put(team | {"result": {"winners": [1, 1], "scores": [], "options": options}})
    put(rivals | {"result": {"winners": [], "scores": [-999_999, 999_999]}, "turns": 10**30, "created": "1970-01-01"})
    put(rivals | {"seats": [{"name": "{0}%n\n" * 999}, {"name": "", "bot": "{later}"}], "created": "2999-12-31"})
    screen = enter(person)
    assert all(listing.game for listing in screen.games.table.rows)
    for row in range(7):
        select(screen.games.table, row)
        person.press("Edit…")
        question(person).reject()
    screen.clerk.tabulate(screen.games.table.rows, tmp_path / "plays.csv")
    assert len((tmp_path / "plays.csv").read_text("utf-8").splitlines()) == 1 + 7 * 2
    person.press("Roster")
    person.press("Statistics")
    for game, plays in (("MAYA", "3"), ("Pandemic", "4")):
        choose(screen.page.game, game)
        person.window.grab()
        assert screen.page.figures["Plays"] == plays


def test_leaving_the_library_frees_it(person):
    logged("Ann", "Ben", scores=(2, 1))
    enter(person)
    person.press("Statistics")
    person.command("home")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert person.window.findChildren(LibraryScreen) == []
