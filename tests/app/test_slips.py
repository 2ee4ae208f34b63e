"""One press, one move. These tests go through the native window, as a real mouse and keyboard do."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

import boardgames_qt as bg
from boardgames_qt.app.home.new_game import NewGameScreen
from boardgames_qt.app.widgets.slips import SlipGuard
from boardgames_qt.core.match import Match, Seat
from tests.support import aftershock, outlive
from tests.support.aid import AtTable
from tests.support.pandemic import calm
from tests.support.person import LEFT, NO_KEY
from tests.support.playing import random_match


def double_click(person, widget, point=None, *, gap=1, drift=0):
    """The table has time to change between the two clicks."""
    at = widget.mapTo(person.window, point or widget.rect().center())
    for where, delay in ((at, 1000), (at + QPoint(drift, 0), gap)):
        QTest.mousePress(person.window.windowHandle(), LEFT, NO_KEY, where, delay)
        QTest.mouseRelease(person.window.windowHandle(), LEFT, NO_KEY, where, 1)
        person.qtbot.wait(20)


def hold(person, key, text=""):
    for repeat in (False, True, True, True):
        QApplication.sendEvent(person.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, key, NO_KEY, text, repeat))
        person.qtbot.wait(20)


def bright(person):
    return [text for text, button in person.buttons().items() if button.objectName() == "primary"]


def asked_where(person, game, wanted):
    whole = random_match(game, 2, 1)
    person.sit(next(s for s in map(whole.state_at, range(len(whole.entries))) if wanted(s)))
    if "Ready to look" in person.buttons():
        person.press("Ready to look")


def forfeiting(s):
    return s.actor is not bg.CHANCE and s.step.forfeits(s, s.moves()[-1])


def test_a_double_click_on_end_turn_ends_one_turn_and_asks_the_next_person_nothing(person):
    person.sit(calm())
    person.drag("pawn:0", "essen")
    double_click(person, person.buttons()["End turn"])
    assert (person.state.active, person.state.actions, person.doubt) == (1, 4, None)


def test_a_double_click_on_a_cube_treats_once(person):
    person.sit(calm(cubes={"atlanta": 3}))
    cube = next(gesture.pieces[-1] for gesture in person.view.gestures if gesture.moves[0].verb == "treat")
    double_click(person, person.view.viewport(), person.at(cube))
    assert person.moves_made == ["treat blue"]


@pytest.mark.parametrize(("gap", "moves"), [(100, 1), (300, 2)])
def test_a_double_click_on_a_piece_makes_one_move_and_two_unhurried_clicks_make_two(person, gap, moves):
    person.sit(outlive.night(outlive.shelter(can=6)))
    piece = next(g.pieces[0] for g in person.view.gestures if g.pieces and g.moves[0].verb == "recruit")
    double_click(person, person.view.viewport(), person.at(piece), gap=gap)
    assert person.moves_made.count("recruit can") == moves


@pytest.mark.parametrize(("gap", "drift"), [(100, 0), (100, 9), (480, 0)])
def test_even_a_clumsy_double_click_does_not_pass_for_the_next_person(person, gap, drift):
    person.sit(aftershock.position("market", offers=dict.fromkeys(range(3), ("bridge",))))
    double_click(person, person.buttons()["Pass"], gap=gap, drift=drift)
    person.command("carry_on")
    assert person.moves_made == ["pass"]


@pytest.mark.parametrize("gap", [100, 300])
def test_a_double_click_does_not_keep_the_card_that_slides_under_it(person, gap):
    person.sit(aftershock.position("keep", hands={0: ("fremont_3", "oakland_1")}), [None, "random", "random"])
    double_click(person, person.view.viewport(), person.at("card:0:fremont_3:0"), gap=gap)
    assert len(person.session.draft) == 1


def test_the_key_that_ends_a_turn_does_not_answer_its_own_question(person):
    person.sit(calm())
    person.command("carry_on")
    QTest.keyClick(person.doubt.defaultButton(), Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    assert person.moves_made == []
    QTest.keyClick(person.doubt.defaultButton(), Qt.Key.Key_Return)
    assert person.moves_made[0] == "pass"


def test_a_held_space_moves_the_aid_on_once(person):
    table = AtTable(person, "pandemic", ["Ann", "Ben"])
    table.open("walk")
    hold(person, Qt.Key.Key_Space, " ")
    assert len(table.sitting.entries) == 1


def test_a_double_click_does_not_reach_the_screen_that_its_first_click_opened(person):
    person.window.new_game("pandemic")
    start = person.buttons()["Start"]
    double_click(person, start)
    assert not isinstance(person.window.page, NewGameScreen)
    person.window.new_game("pandemic")
    pressed, back = [], person.buttons()["Back"]
    under = QPushButton(person.window, pressed=lambda: pressed.append(True))
    under.setGeometry(back.rect().translated(back.mapTo(person.window, QPoint())))
    back.clicked.connect(under.show)
    double_click(person, back)
    assert (under.isVisible(), pressed) == (True, [])


@pytest.mark.parametrize("tapped", ["a button", "the map"])
def test_a_double_click_in_the_tracker_records_one_card(person, tapped):
    table = AtTable(person, "pandemic", ["Ann", "Ben"])
    table.open("tracker")
    for city in ("algiers", "lima", "paris", "essen", "milan", "cairo", "delhi", "osaka", "tokyo"):
        table.tap(city)
    table.press("Epidemic")
    table.tap("miami")
    before = len(table.sitting.entries)
    double_click(person, *(table.place_of("lima") if tapped == "the map" else [person.buttons()["Algiers"]]))
    assert len(table.sitting.entries) == before + 1


def test_every_click_on_a_plus_counts(person):
    table = AtTable(person, "outlive", ["Ann", "Ben"])
    for page in person.window.page._pages:
        table.open(page[0])
        if pluses := [each for each in table.body.findChildren(QPushButton) if each.text() == "+"]:
            break
    plus, field = pluses[0], pluses[0].parent().findChild(QLineEdit)
    before = int(field.text() or 0)
    double_click(person, plus)
    assert int(field.text()) == before + 2


@pytest.mark.parametrize("flagged", [True, False])
def test_a_held_shortcut_acts_once_even_when_its_repeats_look_like_presses(person, flagged):
    def is_let_through(kind, key, time, repeat=False):
        event = QKeyEvent(kind, key, NO_KEY, "", repeat)
        event.setTimestamp(time)
        return not person.window.findChild(SlipGuard).eventFilter(person.window.windowHandle(), event)

    for key, repeats in ((Qt.Key.Key_E, False), (Qt.Key.Key_Right, True)):
        assert is_let_through(QEvent.Type.ShortcutOverride, key, 1000)
        assert is_let_through(QEvent.Type.KeyRelease, key, 1500, flagged)
        assert is_let_through(QEvent.Type.ShortcutOverride, key, 1500, flagged) == repeats


def test_a_held_enter_enters_once(person):
    table = AtTable(person, "pandemic", ["Ann", "Ben"])
    table.open("tracker")
    search, entered = table.body.findChild(QLineEdit), []
    search.returnPressed.connect(lambda: entered.append(True))
    search.setFocus()
    hold(person, Qt.Key.Key_Return, "\r")
    assert entered == [True]


@pytest.mark.parametrize(
    ("game", "button"), [("pandemic", "End turn"), ("above_and_below", "Pass"), ("outlive", None), ("maya", "End turn")]
)
def test_ending_a_turn_with_something_left_is_not_bright_and_asks_once(person, game, button):
    asked_where(person, game, forfeiting)
    button = button or str(person.state.step.describe(person.state, person.state.moves()[-1]))
    ending = str(person.state.moves()[-1])
    assert button not in bright(person)
    person.press(button, sure=False)
    assert person.doubt.text().endswith("?")
    person.doubt.reject()
    person.wait()
    assert person.moves_made == []
    person.press(button)
    assert (person.moves_made[0], person.doubt) == (ending, None)


def test_end_turn_is_bright_and_asks_nothing_once_the_actions_are_spent(person):
    person.sit(calm())
    person.command("carry_on")
    assert person.doubt.text() == "End the turn with 4 actions unused?"
    person.doubt.reject()
    person.drag("pawn:0", "essen")
    assert bright(person) == ["End turn"]
    person.press("End turn", sure=False)
    assert (person.doubt, person.state.active) == (None, 1)


def test_typing_a_note_stops_the_replay(person):
    match = Match(bg.GAMES["pandemic"], [Seat("")] * 2)
    person.window.play(match)
    person.wait()
    for name in ("review", "play_through", "write_note"):
        person.command(name)
    page = person.window.page
    assert not page.transport.playing
    page.transport.toggle()
    QTest.keyClicks(page.notes.editor, "Here")
    assert not page.transport.playing
