"""What all the aids share."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.cli import main
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.entries import add_up
from boardgames_qt.core.aid.tools import Tool
from boardgames_qt.core.aid.walker import Phase, Walk, walk_through
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.own_box import own_path
from tests.app.test_window import pick
from tests.support.aid import AtTable, sitting


@pytest.fixture
def table(person):
    return AtTable(person, "pandemic", ["Ann", "<b>文</b>", "Cy"])


@pytest.mark.parametrize(
    ("typed", "value"), [("7+4+12", 23), ("７＋４　＋１２", 23), (" 10 − 3 ", 7), ("-2", -2), ("５ー１", 4)]
)
def test_a_field_takes_sums_and_full_width_digits(typed, value):
    assert add_up(typed, -9, 99) == value


@pytest.mark.parametrize("typed", ["7 4", "7+", "1.5", "1,000", "2*3", "seven", "1e3", "9" * 5000, "100"])
def test_anything_else_is_refused(typed):
    with pytest.raises(UserError):
        add_up(typed, 0, 99)


def test_a_wrong_field_gets_its_message_in_place_and_changes_nothing(table):
    table.open("score")
    table.fill("cures", "２+1")
    table.fill("cures", "three")
    assert "“three” is not a whole number" in table.text()
    assert table.sitting.entries == ["cures=2+1"]
    table.fill("cures", "4")
    assert "whole number" not in table.text()


def test_every_entry_is_saved_undone_and_found_again_at_home(table):
    table.open("setup")
    table.tick("setup.0")
    table.tick("setup.1")
    table.command("undo")
    saved = json.loads(table.window.saver.path.read_bytes())
    assert (saved["kind"], saved["moves"], saved["seats"][1]["name"]) == ("aid", ["setup.0=1"], "<b>文</b>")
    table.command("home")
    pick(table.window.page.saved)
    assert [table.body.views[blocks.Check, f"setup.{step}"].box.isChecked() for step in (0, 1)] == [True, False]


@pytest.mark.parametrize(
    ("changes", "tool"),
    [({"tracker.taps+": "infect:lima"}, "tracker"), ({"cures": 2}, "score"), ({"first": 1}, "first")],
)
def test_a_session_knows_in_which_tool_it_was_left(changes, tool):
    session = sitting("pandemic", 3)
    assert session.latest_tool() is None
    session.enter(changes)
    assert session.latest_tool().id == tool


def test_a_figure_typed_but_not_entered_is_kept_on_leaving(table):
    table.open("score")
    field = table.body.views[blocks.Numbers, "outbreaks"].fields[0].edit
    field.setFocus()
    QTest.keyClicks(field, "5")
    table.reopen("score")
    assert table.sitting.entries == ["outbreaks=5"]


def test_the_home_screen_opens_the_aid(person):
    person.press("Table aid")
    pick(person.window.page.shelf)
    assert person.window.page.sitting.game.id == "pandemic"


def test_the_picker_never_rerolls_and_the_walker_starts_from_its_choice(table):
    table.open("first")
    table.press("Pick at random")
    picked = table.text()
    table.command("undo")
    table.press("Pick at random")
    assert table.text() == picked
    table.press("Cy")
    table.open("walk")
    assert "Cy: Actions" in table.text()
    for _ in range(3):
        QTest.keyClick(table.body, Qt.Key.Key_Space)
        table._settle()
    assert "Turn 2\nAnn: Actions" in table.text()


@pytest.mark.parametrize(
    ("who", "presses", "seats"),
    [
        ("in turn", "NNNNNN", "123123"),
        ("until all pass", "NPNNPNP", "1231311"),
        ("until all pass in a row", "PNPPP", "12312"),
    ],
)
def test_the_walker_knows_whose_turn_it_is(who, presses, seats):
    session, seen = sitting("pandemic", 3), ""
    plan = Walk(msg("Round"), [Phase(msg("Phase"), [], who, laps=2)], last=True)

    def page():
        return session.page(lambda p: walk_through(p, lambda p, number: plan)).blocks

    for press in presses:
        seen += str(next(block.message for block in page() if getattr(block, "style", "") == "answer"))[5]
        acts = [block for block in page() if isinstance(block, blocks.Buttons)][1].acts
        session.enter(acts["NP".index(press)].changes)
    assert seen == seats
    assert "The game is over" in str(page()[-1].message)


def test_a_stand_in_figure_is_asked_once_and_kept_in_a_pack_that_play_can_use(table):
    def tool(p):
        figure = p.figure("positions.items.0.x", msg("Where is it?"))
        p.line(msg("{figure} with {limit}", figure=figure, limit=p.figure("figures.stations", msg("How many?"))))

    def open_it():
        table.window.page._tools["score"] = Tool("score", msg("Test"), "dot", tool)
        table.open("score")

    open_it()
    assert table.asked() == ["positions.items.0.x"]
    table.answer("positions.items.0.x", "9000")
    assert "positions.items[0].x" in table.text()
    table.answer("positions.items.0.x", "２４０")
    assert (table.asked(), table.text()) == ([], "240 with 6")
    assert "# Pandemic's components" in own_path("pandemic").read_text("utf-8")
    table.window.open_aid("pandemic")
    open_it()
    assert (table.asked(), table.text()) == ([], "240 with 6")
    table.press("My box's figures")
    assert table.asked() == ["positions.items.0.x"]
    table.window.new_game("pandemic")
    components = table.window.page.components
    components.packs.setCurrentText("My box")
    components.packs.activated.emit(1)
    assert components.pack().positions.items[0].x == 240


def test_a_finished_session_has_its_result_in_the_library_and_on_the_command_line(table, capsys):
    table.open("score")
    table.fill("cures", 4)
    table.press("Record the result")
    path = table.window.saver.path
    assert json.loads(path.read_bytes())["result"] == {
        "winners": [0, 1, 2],
        "scores": [1, 1, 1],
        "options": {"epidemics": 4},
    }
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["finished"] is True
    with pytest.raises(bg.RecordError, match="table-aid session"):
        bg.load(path)
