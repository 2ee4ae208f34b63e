import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget

import boardgames_qt as bg
from boardgames_qt import cli
from boardgames_qt.app.shell.about import AboutDialog
from boardgames_qt.app.shell.crashes import MOST_DIALOGS, CrashDialog
from boardgames_qt.commands import replay
from boardgames_qt.data import FOLDERS
from boardgames_qt.version import VERSION


@pytest.fixture
def crash(person, monkeypatch):
    """Raises an error inside Qt's event loop, and returns the dialogs that are then open."""

    def raise_in_loop(error=None):
        def fail():
            raise error

        with monkeypatch.context() as patch:
            patch.setattr(sys, "excepthook", lambda kind, error, trace: person.window.report_crash(error))
            if error:
                QTimer.singleShot(0, fail)
            for _ in range(4):
                QApplication.processEvents()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return person.window.findChildren(CrashDialog)

    return raise_in_loop


def logged():
    return (FOLDERS.user_log_path / "errors.log").read_text("utf-8")


def words(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel))


def test_an_exception_is_logged_and_shown_and_a_move_not_yet_saved_is_kept(person, crash):
    person.start("maya", [None, None])
    path = person.window.saver.path
    person.session.match.play(person.state.moves()[0])
    state = person.state
    assert bg.load(path).state() != state
    (dialog,) = crash(KeyError("<b>壊れた</b>"))
    assert "KeyError: '<b>壊れた</b>'" in logged()
    assert "Your game is saved" in words(dialog)
    assert "errors.log" in words(dialog)
    assert bg.load(path).state() == state
    person.press("Copy the details")
    assert "KeyError: '<b>壊れた</b>'" in QApplication.clipboard().text()
    person.press("Home")
    assert (person.session, crash()) == (None, [])


def test_the_dialog_does_not_claim_a_save_that_failed(person, crash, monkeypatch):
    person.start("maya", [None, None])
    monkeypatch.setattr(type(person.window.saver.record), "to_bytes", lambda record: 1 / 0)
    (dialog,) = crash(KeyError())
    assert "could not be saved" in words(dialog)
    assert "ZeroDivisionError" in logged()


def test_a_fault_in_every_repaint_is_one_dialog_and_one_entry_in_the_log(person, crash):
    class Broken(QWidget):
        def paintEvent(self, event):
            raise ValueError("unpaintable")

    broken = Broken(person.window)
    broken.show()
    for _ in range(10):
        broken.update()
        (dialog,) = crash()
    dialog.accept()
    broken.update()
    assert crash() == []
    broken.hide()
    assert logged().count("ValueError: unpaintable") == 1
    assert "unpaintable" in person.window.notices.text.text()


def test_many_different_faults_are_all_logged_but_only_the_first_few_interrupt(crash):
    kinds = [KeyError, IndexError, TypeError, ValueError, OSError]
    shown = []
    for kind in kinds:
        shown.append(len(dialogs := crash(kind("x"))))
        for dialog in dialogs:
            dialog.accept()
    assert shown == [1] * MOST_DIALOGS + [0] * (len(kinds) - MOST_DIALOGS)
    assert all(kind.__name__ in logged() for kind in kinds)


def test_a_command_that_crashes_says_so_in_one_line_and_logs_the_rest(monkeypatch, capsys):
    monkeypatch.setattr(replay, "run", lambda args: 1 / 0)
    assert cli.main(["replay", "x.bgq"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "errors.log" in line
    assert "Traceback" in logged()


def test_about_gives_the_version_and_the_whole_licence_of_every_dependency(person):
    person.command("about")
    about = person.window.findChild(AboutDialog)
    assert VERSION in words(about)
    model, texts = about.titles.model(), {}
    for index in map(model.index, range(model.rowCount())):
        about.titles.setCurrentIndex(index)
        texts[index.data()] = about.text.toPlainText()
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    used = [name.partition(">")[0].partition("-")[0] for name in project["dependencies"]]
    for name in (*used, "NumPy", "Python", "BIZ UDPGothic", "Lucide", "Natural Earth"):
        assert any(name in title and "WARRANT" in text for title, text in texts.items()), name
    assert all(f"GNU {kind}GENERAL PUBLIC LICENSE" in texts["Qt and PySide6"] for kind in ("", "LESSER "))
    assert not QApplication.windowIcon().pixmap(32).isNull()
