"""A look at an unfinished game's hidden or coming cards is never free."""

import pytest
from PySide6.QtWidgets import QLabel, QMessageBox

import boardgames_qt as bg
from boardgames_qt.core.moves import PASS
from boardgames_qt.games.pandemic.notation import CURE, DIRECT, DRAW, DRIVE
from tests.support.pandemic import calm
from tests.support.playing import EVERY_GAME

LOOKED = "Someone looked at what was hidden or still to come"


def logged(person):
    lines = person.window.page.frame.log.lines
    return [lines.item(row).text() for row in range(lines.rowCount())]


def question(person):
    return next((box for box in person.window.findChildren(QMessageBox) if box.isVisible()), None)


def reviewing(person, game):
    person.start(game, [None] * max(2, bg.GAMES[game].players[0]))
    person.command("review")
    return person.window.page


@pytest.mark.parametrize("game", EVERY_GAME)
def test_trying_a_move_asks_first_and_leaves_a_mark_in_the_record_and_the_log(person, game):
    page = reviewing(person, game)
    for command in ("try_move", "play_on"):
        person.command(command)
        question(person).reject()
    assert (page.study.trying, bg.load(person.window.saver.path).match.looks) == (False, [])
    person.command("try_move")
    person.press("Look")
    match = bg.load(person.window.saver.path).match
    assert (page.study.trying, match.looks, logged(person)[-1]) == (True, [len(match.entries)], LOOKED)
    person.press("Stop trying")
    person.press("Return to the game")
    assert logged(person)[-1] == LOOKED


def test_a_rival_s_point_of_view_leaves_the_mark_too(person):
    page = reviewing(person, "aftershock")
    page.viewers.activated.emit(2)
    person.press("Look")
    assert (page.study.viewer, len(bg.load(person.window.saver.path).match.looks)) == (1, 1)


def test_the_result_shows_the_marks_even_after_an_undo_and_a_finished_game_is_free(person):
    person.sit(calm(hands=["paris essen milan london"], cured=("black", "red", "yellow")))
    person.drag("pawn:0", "miami")
    person.command("review")
    person.command("try_move")
    person.press("Look")
    person.press("Stop trying")
    person.press("Return to the game")
    person.command("undo")
    person.press("Cure blue")
    assert LOOKED in [label.text() for label in person.window.page.veil.findChildren(QLabel)]
    person.command("review")
    person.command("start")
    person.command("try_move")
    assert (question(person), person.window.page.study.trying) == (None, True)


@pytest.mark.parametrize(
    "moves", [[PASS, DRAW["sydney"]], [DRIVE[0, "miami"], DRIVE[1, "miami"]], [DIRECT[0, "paris"], CURE["blue"]]]
)
def test_a_gesture_is_dropped_whole_if_any_of_it_is_not_that_person_s_to_make(person, moves):
    person.sit(calm(hands=["paris"]))
    person.session.make(moves)
    assert person.moves_made == []


def test_a_gesture_cannot_run_on_into_the_next_person_s_turn(person):
    person.start("above_and_below", [None, None])
    before, passing = person.moves_made, person.state.resolve("pass")
    person.session.make([passing, passing])
    assert person.moves_made == before
