"""The window loses, doubles and hides no game."""

import os
import shutil

import pytest
from PySide6.QtWidgets import QLabel

import boardgames_qt as bg
from boardgames_qt.app.library import screen
from boardgames_qt.app.review.play_on import PlayOn
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Seat
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage import library
from boardgames_qt.storage.files import MAX_BYTES
from boardgames_qt.storage.index import unfinished
from boardgames_qt.storage.record_format import Note
from boardgames_qt.storage.statistics import Filter, showings
from tests.support.library import indexed, logged, played


def said(window):
    return " ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def test_a_copy_saved_onto_the_game_s_own_file_makes_no_second_game(person):
    path = played("Ann", "Ben", stop=20)
    person.window.open_file(path)
    person.window.save_copy(path)
    person.window.saver.save()
    assert list(library.folder().iterdir()) == [path]


def test_a_game_too_large_to_open_is_neither_saved_nor_copied_and_says_so(person, tmp_path):
    path, window = played("Ann", "Ben", stop=20), person.window
    window.open_file(path)
    window.saver.record.notes = (Note(0, 0, "x" * MAX_BYTES),)
    window.saver.save()
    window.save_copy(tmp_path / "copy.bgq")
    assert "would not open again" in said(window)
    assert (window.saver.unsaved, bg.load(path).notes, list(tmp_path.iterdir())) == (True, (), [])


def test_playing_on_is_a_game_that_waits_under_continue_and_then_counts(person, monkeypatch):
    monkeypatch.setattr("boardgames_qt.app.review.analyst.Analyst.start", lambda analyst: None)
    path, window = played(Seat("Ann"), Seat("", "random"), seed=2), person.window
    original = path.read_bytes()
    window.review_file(path)
    window.page.timeline.setValue(window.page.timeline.maximum() // 2)
    index = window.page.study.index
    person.command("play_on")
    window.findChild(PlayOn).accept()
    person.wait()
    person.wait()
    person.perform(next(gesture for gesture in person.view.gestures if gesture.button))
    window.go_home()
    (waiting,) = unfinished(indexed())
    record = bg.load(waiting.path)
    assert (path.read_bytes(), record.match.undo_marks, record.match.seed) == (original, [index], 2)
    assert record.match.state_at(index) == bg.load(path).match.state_at(index)
    record.match.seats = (Seat("", "random"),) * 2
    play_out(record.match)
    waiting.path.write_bytes(record.to_bytes())
    assert {showing.listing.path for showing in showings(indexed(), Filter())} == {path, waiting.path}


@pytest.mark.parametrize("levels", [0, 1])
def test_the_library_follows_a_folder_that_is_deleted_and_made_again(person, qtbot, monkeypatch, levels):
    monkeypatch.setattr(screen, "QUIET_MS", 10)
    logged("Ann", "Ben")
    person.command("library")
    table, folder = person.window.page.games.table, [library.folder(), library.folder().parent][levels]
    # On Windows a folder lingers until those who watch it have heard, and let go.
    qtbot.waitUntil(lambda: shutil.rmtree(folder, ignore_errors=True) or not folder.exists())
    qtbot.waitUntil(lambda: not table.rows)
    logged("Cy", "Dev")
    qtbot.waitUntil(lambda: len(table.rows) == 1)
    logged("Cy", "Dev")
    qtbot.waitUntil(lambda: len(table.rows) == 2)


def test_folders_that_are_out_of_reach_are_named_and_stop_nothing(sit_down, monkeypatch, tmp_path):
    """A name that the system refuses fails as a forbidden folder does, and for the superuser too."""
    for kind in ("data", "config", "cache", "log"):
        monkeypatch.setattr(type(FOLDERS), f"user_{kind}_path", tmp_path / ("|" if os.name == "nt" else "x" * 300))
    person = sit_down()
    window = person.window
    assert "settings.json: " in said(window)
    assert "The saved games in" in said(window)
    person.command("library")
    assert "The library cannot be read" in said(window)
    window.open_aid("maya")
    assert "Your own pack is set aside" in said(window)
    window.new_game("maya")
    person.press("Start")
    window.saver.save()
    assert "could not be saved" in said(window)
