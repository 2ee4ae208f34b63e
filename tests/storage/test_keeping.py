"""A game is never doubled, never saved in a form that will not open, and keeps its permissions."""

import json
import os
import stat
import sys
import time
from datetime import date

import pytest

import boardgames_qt as bg
from boardgames_qt.core.errors import UserError
from boardgames_qt.storage import files, library, record_format
from boardgames_qt.storage.edits import amend
from boardgames_qt.storage.index import Index
from boardgames_qt.storage.library import Autosave
from boardgames_qt.storage.record_format import Note, Variation
from boardgames_qt.storage.spreadsheet import to_csv
from boardgames_qt.storage.statistics import Filter, showings
from tests.support.library import fields, indexed, logged, played, put

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and time zones")


@pytest.fixture
def autosave():
    path = played("Ann", "Ben", stop=20)
    return Autosave(bg.load(path), path)


def replaced(path):
    data = path.read_bytes()
    path.unlink()
    path.write_bytes(data)


def resaved(path):
    path.write_bytes(json.dumps(fields(path) | {"updated": "later"}, indent="\t").encode("utf-8-sig"))


@pytest.mark.parametrize("sync", [lambda path: os.utime(path, (1, 1)), replaced, resaved])
def test_a_file_that_still_holds_the_same_game_is_saved_in_place(autosave, sync):
    path = autosave.path
    for text in ("first", "second"):
        sync(path)
        autosave.record.notes = (Note(0, 0, text),)
        autosave.save()
    assert (list(library.folder().iterdir()), bg.load(path).notes[0].text) == ([path], "second")


def test_a_game_in_two_files_counts_once_and_two_like_plays_count_twice():
    path = played("Ann", "Ben")
    put(fields(path) | {"notes": [{"line": 0, "index": 0, "text": "elsewhere"}]}, "conflicted copy.bgq")
    assert len(showings(indexed(), Filter())) == 2
    logged("Ann", "Ben")
    logged("Ann", "Ben")
    assert len(showings(indexed(), Filter())) == 6


@pytest.mark.parametrize("limit", ["10 MB", "100,000"])
def test_a_save_that_would_not_open_is_refused_and_the_last_one_stays(autosave, limit):
    record, before = autosave.record, autosave.path.read_bytes()
    if limit == "10 MB":
        record.notes = (Note(0, 0, "x" * files.MAX_BYTES),)
    else:
        record.variations = (Variation(1, 0, 0, record.match.seats, 1, ("pass",) * record_format.MAX_MOVES),)
    with pytest.raises(UserError, match=limit):
        autosave.save()
    assert [path.read_bytes() for path in library.folder().iterdir()] == [before]


def test_a_file_that_fits_only_without_indentation_is_still_saved(autosave):
    room = files.MAX_BYTES - len(autosave.record.to_bytes())
    autosave.record.notes = (Note(0, 0, "x" * room),)
    autosave.save()
    assert len(bg.load(autosave.path).notes[0].text) == room


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_keeps_its_permissions_and_passes_them_to_a_copy_that_it_forces(autosave, mode):
    path = autosave.path
    path.chmod(mode)
    autosave.save()
    amend(path, title="Changed elsewhere")
    assert autosave.save()
    assert [stat.S_IMODE(each.stat().st_mode) for each in library.folder().iterdir()] == [mode, mode]


def test_a_read_only_file_is_not_replaced(autosave, monkeypatch):
    before = autosave.path.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # a mode would not stop the superuser
    with pytest.raises(PermissionError):
        autosave.save()
    assert autosave.path.read_bytes() == before


@posix
def test_a_logged_day_is_the_same_in_every_time_zone(monkeypatch):
    logged("Ann", "Ben", day="2024-06-01")
    try:
        with monkeypatch.context() as patch:
            for zone in ("JST-9", "EST5", "LINT-14"):
                patch.setenv("TZ", zone)
                time.tzset()
                (listing,) = Index().listings or indexed()
                assert date.fromtimestamp(listing.played) == date(2024, 6, 1)
    finally:
        time.tzset()


def test_only_a_game_that_can_follow_a_table_may_have_no_seed():
    with pytest.raises(bg.RecordError, match="“seed” is null"):
        bg.load(put(fields(played("Ann", "Ben", game="maya", stop=5)) | {"seed": None}))
    assert bg.load(put(fields(played("Ann", "Ben", stop=5)) | {"seed": None})).match.follows_table


@pytest.mark.parametrize("text", ["May 5", "5-Sep-24", "march 2024", "3 PM", "令和6年5月5日", "R6.5.5", "5時30分"])
def test_text_that_a_spreadsheet_would_take_for_a_date_is_kept_as_text(text):
    assert to_csv([[text]]).decode("utf-8-sig") == f"'{text}\r\n"


@pytest.mark.parametrize("text", ["May", "Maya 5", "Round 2", "R2"])
def test_other_text_is_written_as_it_is(text):
    assert to_csv([[text]]).decode("utf-8-sig") == f"{text}\r\n"


def test_a_file_that_cannot_be_written_is_named_and_not_its_temporary_twin(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken") as raised:
        files.write_atomically(tmp_path / "taken", b"")
    assert raised.value.filename == str(tmp_path.resolve() / "taken")
