"""Saving the position as a picture, and the game as text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.file_dialogs import ask_where
from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.review.study import Study
from boardgames_qt.app.table.picture import picture_of
from boardgames_qt.core.messages import Message
from boardgames_qt.core.transcript import transcript
from boardgames_qt.storage.files import cause_of, in_file, write_atomically
from boardgames_qt.storage.record_format import Address
from boardgames_qt.tabletop.language import tr

PICTURE = (1920, 1080)


def save_picture(parent: QWidget, study: Study, failed: Callable[[Message], None]) -> None:
    picture = picture_of(study.match, study.index, study.viewer, PICTURE)
    name = f"{study.match.game.id}-{study.index}.png"
    _save(ask_where(parent, tr("Save a picture"), name, tr("Pictures (*.png)")), picture, failed)


def save_text(parent: QWidget, study: Study, failed: Callable[[Message], None]) -> None:
    match, words = study.match, wording_of(study.match)
    notes = {
        note.index: note.text
        for note in study.lines.record.notes
        if study.lines.address(study.line, note.index) == Address(note.line, note.index)
    }
    lines = [words.say(match.game.title), tr(", ").join(words.players), ""]
    lines += transcript(match, words, study.viewer, notes)
    if result := match.state.outcome:
        lines += ["", words.say(result.reason)]
        if not match.game.cooperative:
            lines += [f"  {name}: {score}" for name, score in zip(words.players, result.scores, strict=True)]
    text = "\n".join([*lines, ""]).encode()
    _save(ask_where(parent, tr("Save as text"), f"{match.game.id}.txt", tr("Text files (*.txt)")), text, failed)


def _save(path: Path | None, contents: bytes, failed: Callable[[Message], None]) -> None:
    if path:
        try:
            write_atomically(path, contents)
        except OSError as error:
            failed(in_file(path, cause_of(error)))
