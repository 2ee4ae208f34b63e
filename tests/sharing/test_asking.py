"""Asking for a page, on the command line and in the window."""

import os
import shutil

import pytest
from PySide6.QtWidgets import QMessageBox

from boardgames_qt.app.sharing import dialog
from boardgames_qt.cli import main
from boardgames_qt.core.match import Seat
from boardgames_qt.storage.records import load
from tests.support.sharing import RECORDS, opening, story_in


def test_the_command_writes_a_page_in_a_language(qt, unpainted, tmp_path):
    (file := tmp_path / "game.bgq").write_bytes(opening("space_park-three", 15).to_bytes())
    assert main(["export", str(file), "-o", str(tmp_path / "game.html"), "--seat", "1", "--lang", "ja"]) == 0
    assert story_in((tmp_path / "game.html").read_bytes())["words"]["next_mistake"] == "次の悪手"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (["-o", "out.html", "--seat", "1"], "seats run from 0 to 0"),
        (["-o", "./game.bgq"], "the saved game itself"),
        (["-o", "link.html"], "the saved game itself"),
        (["-o", "out.png"], "must end in .html"),
        (["-o", "."], "not a file"),
        (["-o", "game.bgq/out.html"], "Not a directory"),
    ],
)
def test_bad_input_is_named_in_one_line(rest, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RECORDS / "space_park-solo.bgq", "game.bgq")
    (os.link if os.name == "nt" else os.symlink)("game.bgq", "link.html")  # Windows keeps symbolic ones for admins
    assert main(["export", "game.bgq", *rest]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_window_asks_before_sharing_an_unfinished_games_secrets(person, qtbot, tmp_path, monkeypatch):
    record, page = opening("space_park-three", 0), tmp_path / "game.html"
    record.match.hand_over(0, Seat("Ann"))
    (file := tmp_path / "game.bgq").write_bytes(record.to_bytes())
    answers = [file, page]
    monkeypatch.setattr(dialog, "ask_where", lambda *args: answers.pop(0))
    person.window.review_file(file)
    person.window.menus.actions["share"].trigger()
    box = person.window.findChild(dialog.ShareDialog)
    box.viewers.setCurrentText("Everything shown")
    box.save.click()
    person.window.findChild(QMessageBox).reject()
    assert box.progress.isHidden()
    box.viewers.setCurrentText("As an onlooker saw it")
    box.save.click()
    assert "the saved game itself" in box.status.text()
    box.save.click()
    assert not page.exists(), "it is made while the window goes on"
    qtbot.waitUntil(lambda: box.status.text().startswith("Saved as"), timeout=60_000)
    assert "As an onlooker saw it" in story_in(page.read_bytes())["about"]
    assert load(file).match.looks == []
