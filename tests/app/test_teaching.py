"""The notes of a game that teaches."""

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

import boardgames_qt as bg
from boardgames_qt.app.teaching.placing import IN_PLAY, SUBJECT, best_place
from boardgames_qt.host.first_game import first_game
from tests.support.keys import Key, strike


def note(person):
    tutor = person.window.page.tutor
    assert tutor.card.isVisible() == (tutor.note is not None)
    return tutor.note and tutor.note.lesson.id


def read_all(person):
    while note(person):
        person.press(person.window.page.tutor.card.done.text())


def plant(person):
    person.perform(next(g for g in person.view.gestures if g.targets and g.moves[0].verb == "plant"))


@pytest.fixture
def learner(person):
    person.window.play(first_game(bg.GAMES["maya"]))
    person.wait()
    return person


def test_a_move_can_be_made_with_its_note_open_which_puts_the_note_away(learner):
    learner.press("Next")
    learner.press("Next")
    assert note(learner) == "plant"
    plant(learner)
    assert learner.session.match.taught == ["goal", "help", "plant"]
    learner.command("undo")
    assert note(learner) != "plant"


def test_a_narrow_note_has_room_for_its_buttons(learner):
    card = learner.window.page.tutor.card
    for in_rules in (False, True):
        card.hide()
        card.write("Title", "Text", more=False, in_rules=in_rules)
        card.resize(card.shape_at(100))
        card.show()
        assert all(b.width() >= b.sizeHint().width() for b in card.findChildren(QPushButton) if b.isVisible())


def test_the_bots_wait_while_a_note_is_read(learner, qtbot):
    read_all(learner)
    plant(learner)
    if note(learner) == "plant_more":
        learner.press("End turn")
    assert (note(learner), learner.state.actor) == ("harvest", 1)
    before = learner.moves_made
    qtbot.wait(200)
    assert (learner.moves_made, learner.session.asking) == (before, None)
    assert learner.prompt == "The game waits while you read."
    learner.command("carry_on")
    qtbot.waitUntil(lambda: learner.moves_made != before, timeout=60_000)


def test_a_note_outlives_a_change_of_language_and_closing_the_game(learner):
    learner.press("Next")
    learner.press("Next")
    learner.window.preferences.change(language="ja")
    learner.wait()
    assert (note(learner), learner.window.page.tutor.card.title.text()) == ("plant", "タイルを植える")
    path = learner.window.saver.path
    learner.window.go_home()
    learner.window.open_file(path)
    learner.wait()
    assert (note(learner), learner.session.match.taught) == ("plant", ["goal", "help"])


def test_notes_can_be_stopped_for_good_and_brought_back_from_the_help_menu(learner):
    action = learner.window.menus.actions["notes"]
    assert action.isChecked()
    learner.press("Stop the notes")
    assert (note(learner), action.isChecked()) == (None, False)
    assert bg.load(learner.window.saver.path).match.taught is None
    learner.command("notes")
    assert (note(learner), action.isChecked()) == ("goal", True)


def test_an_ordinary_game_has_no_notes(person):
    person.start("maya", [None, None])
    assert note(person) is None


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_the_keyboard_puts_a_note_away(learner, key):
    QTest.keyClick(learner.window.focusWidget(), key)
    assert note(learner) == "help"


def test_an_arrow_leads_from_a_note_to_its_subject_which_two_enters_then_play(person):
    person.window.play(first_game(bg.GAMES["space_park"]))
    person.wait()
    tutor = person.window.page.tutor
    while tutor.card.done.text() == "Next":
        person.press("Next")
    lesson, made = note(person), len(person.session.match.entries)
    tutor.card.done.setFocus()
    strike(person.view, Key.Key_Left)
    assert person.view.keyboard.at == tutor.subjects[0]
    assert note(person) == lesson
    strike(person.view, Key.Key_Return)
    strike(person.view, Key.Key_Return)
    person.wait()
    assert len(person.session.match.entries) > made
    assert lesson in person.session.match.taught


def test_escape_on_the_table_first_puts_the_piece_back_and_then_the_note_away(learner):
    learner.press("Next")
    learner.press("Next")
    learner.window.page.tutor.card.done.setFocus()
    for key in (Key.Key_Down, Key.Key_Return, Key.Key_Escape):
        strike(learner.view, key)
    assert note(learner) == "plant"
    strike(learner.view, Key.Key_Escape)
    assert note(learner) != "plant"


def test_enter_presses_the_button_that_tab_has_reached(learner):
    learner.buttons()["All moves"].setFocus()
    strike(learner.view, Key.Key_Return)
    assert learner.window.page.all_moves.isVisible()


def test_a_note_leads_to_its_section_of_the_rules(learner):
    learner.press("More")
    assert learner.window.page.rulebook.topic == "goal"


def test_a_note_moves_off_its_subject_when_the_board_is_zoomed(learner):
    tutor = learner.window.page.tutor
    learner.view.zoom(3.5, learner.view.stage.centre(tutor.subjects[0]))
    assert not learner.view.stage.shape(tutor.subjects[0]).intersects(QRectF(tutor.card.geometry()))


def test_a_note_that_lies_on_a_place_to_drop_gives_way_to_the_drag(learner):
    card = learner.window.page.tutor.card
    gesture = next(g for g in learner.view.gestures if g.targets)
    card.move(learner.at(gesture.targets[0]) - card.rect().center())
    learner.lift(gesture.pieces[0], gesture.targets[0])
    assert not card.isVisible()
    learner.view.cancel()
    assert card.isVisible()


def test_a_note_keeps_out_of_the_way_of_the_list_of_moves(learner):
    learner.command("all_moves")
    assert not learner.window.page.tutor.card.isVisible()
    learner.command("all_moves")
    assert note(learner) == "goal"


def test_a_note_takes_another_shape_sooner_than_cover_a_place_to_drop():
    subject, targets = QRectF(0, 0, 100, 100), QRectF(0, 0, 600, 400)
    costs = [(subject, SUBJECT), (targets, IN_PLAY)]
    place = best_place(QSize(800, 400), [QSize(300, 100), QSize(160, 200)], costs, subject)
    assert place.size() == QSize(160, 200)
    assert not targets.intersects(QRectF(place))
