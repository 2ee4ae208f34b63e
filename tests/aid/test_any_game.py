"""The general score pad, tonight's group, the scoreboard and the review's charts."""

from time import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_qt.app.aid import stopwatch
from boardgames_qt.app.aid.timer import TimerView
from boardgames_qt.app.desk.play_link import PlayLink
from boardgames_qt.app.home.group_dialog import GroupDialog
from boardgames_qt.core.aid.any_game import BLANK_PAD, OTHER, PAD_AID
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.aid.standings import running
from boardgames_qt.core.match import Seat
from boardgames_qt.storage.index import listing_of
from tests.support.aid import AtTable, sitting

GROUP = (Seat("Ann", None, "pink"), Seat("Bob", None, "green"))


def pad(person, title, scoring="Highest wins", categories=None):
    table = AtTable(person, "other", ["Ann", "Bob"])
    table._type(table.body.beside.title, title)
    table.press(scoring)
    if categories is not None:
        table._type(table.body.beside.categories, categories)
    table.open("score")
    return table


def test_rounds_grow_as_they_are_filled_and_the_lowest_can_win(person):
    table = pad(person, "Hearts", "Lowest wins")
    for number, scores in enumerate((("3", "１０"), ("4+9", "0"), ("-5", "3")), 1):
        table.fill(f"round.{number}", *scores)
    assert "Round 4" in table.text()
    assert "wins!" not in table.text()
    table.open("scoreboard")
    assert [tile[:2] for tile in table.body.tiles] == [("Ann", "11"), ("Bob", "13")]
    table.open("score")
    table.tick("over")
    table.press("Record the result")
    listing = listing_of(person.window.saver.path)
    assert (listing.game_name, listing.winners, listing.scores) == ("Hearts", (0,), (11, 13))
    table.press("Send to BG Stats")
    link = person.window.findChild(PlayLink)
    assert not link.code.pixmap().isNull()
    link.reject()
    table.command("review")
    review = person.window.page
    assert review.story.text() == "Ann wins! Round 2: Bob took the lead. Round 3: Ann took the lead."
    assert review.charts[0].accessibleDescription() == "Ann: 3, 16, 11\nBob: 10, 10, 13"


def test_a_title_s_categories_are_remembered_and_a_tie_is_the_table_s_to_break(person):
    table = pad(person, "Wingspan", categories="<b>Birds</b>、 Eggs ,")
    table.fill("category.0", 30, 20)
    table.fill("category.1", 5, 15)
    table.press("Bob")
    assert "Bob wins!" in table.text()
    table = pad(person, "ｗｉｎｇｓｐａｎ")
    assert (table.sitting.pack.title, table.sitting.pack.categories) == ("Wingspan", ("<b>Birds</b>", "Eggs"))
    assert "<b>Birds</b>" in table.text()
    table.open("players")
    table._type(table.body.beside.categories, ",".join("x" * 21))
    assert ("20 categories" in table.text(), len(table.sitting.pack.categories)) == (True, 2)


def test_a_game_is_scored_from_the_keyboard_with_nothing_lost_or_typed_over(person):
    table = AtTable(person, "other", ["Ann", "W" * 24])
    table.open("players")
    table.keys("Go\n")
    assert (table.sitting.pack.title, table.body.beside.categories.hasFocus()) == ("Go", True)
    for keys in ("5\n", "-13\n", "\n7\n"):
        table.open("score")
        table.keys(keys)
    assert table.sitting.entries == ["round.1.0=5", "round.1.1=-13", "round.2.0=7"]
    assert "W…" in table.text()
    table.tick("over")
    table.keys(" ")
    table.open("scoreboard")
    assert table.body.lines == ["The game is over", "Ann wins!"]
    table.command("review")
    assert len(person.window.page.charts) == 1


@pytest.mark.parametrize(
    ("names", "slots"),
    [("axbc", [0, 3, 1, 2]), ("ca", [2, 0]), ("aBc", [0, 1, 2]), ("bC", [1, 2]), ("aabc", [0, 3, 1, 2])],
)
def test_scores_stay_with_their_category_when_the_list_is_changed(names, slots):
    changed = BLANK_PAD.with_categories(tuple("abc")).with_categories(tuple(names))
    entries = [f"category.{slot}.0={slot}" for slot in range(4)]
    session = Sitting(OTHER, PAD_AID, [Seat("")], changed, 1, entries)
    assert [row.values[0] for row in running(session).rows] == slots


def test_a_cooperative_game_is_won_together_and_the_session_reopens(person):
    table = pad(person, "Hanabi", "Cooperative")
    table.press("Won")
    table.press("Record the result")
    table.reopen("score")
    assert (table.sitting.result().winners, "Victory!" in table.text()) == ((0, 1), True)


def test_the_timer_starts_again_with_each_turn_runs_on_out_of_sight_and_rings_once(person, monkeypatch, heard):
    now = [0]
    monkeypatch.setattr(stopwatch, "monotonic", lambda: now[0])
    table = pad(person, "Chess")
    table.open("walk")
    table.press("0:30")

    def after(seconds):
        now[0] += seconds
        (timer := table.body.findChild(TimerView)).tick()
        return timer.time.text()

    assert after(12) == "0:18"
    table.press("Pause")
    assert after(100) == "0:18"
    table.press("Resume")
    table.open("dice")
    now[0] += 20
    table.open("walk")
    assert (after(0), after(1), [order.file.stem for order in heard]) == ("+0:02", "+0:03", ["look_back"])
    table.press("Next")
    assert (after(1), "Bob: To play" in table.text()) == ("0:29", True)


def test_tonight_s_group_is_picked_from_the_roster_and_seats_every_game(person):
    AtTable(person, "maya", ["Zoë", "Yuki"])
    window = person.window
    window.go_home()
    person.press("Change…")
    dialog = window.findChild(GroupDialog)
    person.press("Yuki")
    for typed in ("ann", " ANN ", "ｚｏë"):
        dialog.name.setText(typed)
        QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    person.press("Done")
    group = (Seat("Yuki", None, "orange"), Seat("ann", None, "white"), Seat("Zoë", None, "green"))
    assert window.page.group.text() == "Yuki, ann, Zoë"
    for game in ("maya", "other"):
        window.open_aid(game)
        assert window.page.sitting.seats == group
    window.new_game("pandemic")
    assert window.page.seats.seats() == group


@pytest.mark.parametrize(("hours", "names"), [(1, ["Ann", "Bob", ""]), (17, ["", "", ""])])
def test_bots_make_a_small_group_up_and_a_group_lasts_one_evening(person, hours, names):
    person.window.preferences.change(group=GROUP, group_chosen=time() - hours * 3600)
    person.window.new_game("aftershock")
    seats = person.window.page.seats.seats()
    assert ([seat.name for seat in seats], seats[-1].bot) == (names, "normal")


def test_a_short_page_grows_to_the_window_and_gives_way_as_it_fills(person):
    table = pad(person, "Uno")
    zoom = table.body.zoom
    for number in range(1, 7):
        table.fill(f"round.{number}", 1)
    assert zoom > table.body.zoom >= 1
    person.qtbot.waitUntil(lambda: table.body.verticalScrollBar().maximum() == 0)


def test_a_tool_is_listed_only_where_it_is_of_use(person):
    table = AtTable(person, "space_park", ["Ann", "Bob"])
    assert "solo" not in person.window.page._listed()
    table.press("1")
    assert "solo" in person.window.page._listed()
    used = (sitting("outlive", 2, *entries).tools() for entries in ((), ("hunt.kills=1",)))
    assert ["hunt" in [tool.id for tool in tools] for tools in used] == [False, True]
