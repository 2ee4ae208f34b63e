"""Players' names and a pack's words stay text, on every screen that shows them."""

import json
import re
from random import Random

import msgspec
import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QTextEdit,
    QWidget,
)

import boardgames_qt as bg
from boardgames_qt import cli
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.packs import build_pack
from boardgames_qt.storage import library
from boardgames_qt.storage.record_format import Note
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop.view import TableView
from tests.support.exercising import play_through, sit_through
from tests.support.playing import EVERY_GAME

NAME = "<b>zq</b>&z{0}%n"
"""Wherever `zq` can be read, all of this must be."""
SEATS = [NAME, "=1+1", "../x", "\x1b[2J\n", "名前"]


def guessed(text):
    """What Qt shows for text that it is left to take as plain or rich."""
    return QTextDocumentFragment.fromHtml(text).toPlainText() if GuiQt.mightBeRichText(text) else text


def without_mnemonics(text):
    return re.sub("&(.)", r"\1", text)


def readable(window):
    """Everything that the window's widgets say or would say in a tooltip."""
    QApplication.processEvents()
    for action in window.findChildren(QAction):
        yield without_mnemonics(action.text())
    for widget in window.findChildren(QWidget):
        yield guessed(widget.toolTip())
        if isinstance(widget, QLabel):
            yield widget.text() if widget.textFormat() == Qt.TextFormat.PlainText else guessed(widget.text())
        elif isinstance(widget, QAbstractButton):
            yield without_mnemonics(widget.text())
        elif isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, TableView):
            yield from (guessed(widget.tip_at(widget.stage.centre(key))) for key in widget.stage.pieces)
        elif isinstance(widget, QGraphicsView):
            yield from (item.toPlainText() for item in widget.items() if isinstance(item, QGraphicsTextItem))
            yield from (guessed(item.toolTip()) for item in widget.items())
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
            for row in range(model.rowCount(QModelIndex())):
                for index in (model.index(row, column) for column in range(8)):
                    yield guessed(str(index.data(Qt.ItemDataRole.ToolTipRole)))


def is_cut_short(text):
    return text.endswith("…") and NAME.startswith(text[:-1])


def sightings(window):
    found = [text for text in readable(window) if "zq" in text]
    assert [text for text in found if text.count("zq") != text.count(NAME) and not is_cut_short(text)] == []
    return len(found)


def renamed_pack(game):
    text = msgspec.json.encode(game.shipped_pack()).decode()
    text = re.sub(r'"(name|title|text)":"(?:[^"\\]|\\.)*"', lambda field: f'"{field[1]}":"{NAME}"', text)
    return build_pack(json.loads(text), game.engine.pack_type, game.id)


@pytest.mark.parametrize("game", bg.GAMES.values(), ids=EVERY_GAME)
def test_names_stay_text_in_play_review_the_aid_and_the_library(person, game, home):
    window, pack, rng = person.window, renamed_pack(game), Random(1)
    whole = play_through(game, pack, rng, thought=0)
    seats = tuple(map(Seat, SEATS[: len(whole.seats)]))
    for share in (0.4, 1):
        match = Match(game, seats, whole.options, pack, whole.seed)
        match.entries = whole.entries[: round(share * len(whole.entries))]
        window.play(match)
        person.wait()
        window.saver.save()
        assert sightings(window)
    window.saver.record.notes = (Note(0, len(match.entries), NAME), Note(0, 0, NAME))
    person.command("review")
    assert sightings(window)
    session, path = sit_through(game, pack, rng), library.new_path(game.id)
    session.seats = tuple(map(Seat, SEATS[: len(session.seats)]))
    path.write_bytes(AidRecord(session).to_bytes())
    window.open_file(path)
    seen = 0
    for tool in session.aid.tools():
        window.page.open_tool(tool.id)
        seen += sightings(window)
    assert seen
    window.go_home()
    sightings(window)
    person.command("library")
    for tab in ("games", "roster", "statistics"):
        window.page.turn_to(tab)
        sightings(window)
    assert {file.parent for file in home.rglob("*.bgq")} == {library.folder()}


def test_nothing_in_a_file_steers_the_terminal(tmp_path, capsys):
    match = play_through(bg.GAMES["maya"], None, Random(0), thought=0)
    match.seats = (Seat("\x1b[2J\n=1+1" + "x" * 10_000),) * len(match.seats)
    path, data = tmp_path / "game.bgq", Record(match).to_bytes()
    path.write_bytes(data)
    assert cli.main(["replay", str(path)]) == 0
    path.write_text(json.dumps({**json.loads(data), "moves": ["\x1b[2J"]}))
    assert cli.main(["replay", str(path)]) == 1
    printed = "".join(capsys.readouterr())
    assert "=1+1" in printed
    assert "\x1b" not in printed
    assert max(map(len, printed.splitlines())) < 1000
