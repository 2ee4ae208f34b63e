"""Being killed in the middle of a save, and files as Windows, editors and other hands leave them."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import pytest
import tomlkit
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication

import boardgames_qt as bg
from boardgames_qt.core.match import Seat
from boardgames_qt.data import FOLDERS
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.files import write_atomically
from boardgames_qt.storage.own_box import keep_figure, own_pack, own_path
from boardgames_qt.storage.packs import read_pack
from boardgames_qt.storage.records import Record, read
from boardgames_qt.storage.settings import Settings, load_settings, save_settings, settings_path
from boardgames_qt.storage.sittings import AidRecord
from tests.support.exercising import sit_through
from tests.support.playing import EVERY_GAME, random_match

LONG_AGO = (10**9, 10**9)
DIE_WHILE_SAVING = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from boardgames_qt.app.shell.saving import Saver
from boardgames_qt.storage.records import load
path = Path(sys.argv[1])
app = QCoreApplication()
saver = Saver(record := load(path), path, app)
record.match.play(record.match.state.moves()[0])
os.fsync = lambda descriptor: (os.ftruncate(descriptor, 100), os._exit(9))
saver.save()
"""


@pytest.mark.parametrize("lock", ["whole", "empty", "from before the computer was renamed"])
def test_a_death_in_the_middle_of_a_save_loses_one_move_and_the_game_carries_on_in_its_file(person, tmp_path, lock):
    match, path = random_match("maya", 2, 0, stop=30), tmp_path / "対局.bgq"
    path.write_bytes(Record(match).to_bytes())
    done = subprocess.run([sys.executable, "-c", DIE_WHILE_SAVING, path], cwd=Path(__file__).parents[2], check=False)
    (partial,), (lock_file,) = set(tmp_path.iterdir()) - {path}, (FOLDERS.user_cache_path / "locks").iterdir()
    assert (done.returncode, bg.load(path).state()) == (9, match.state)
    if lock != "whole":
        lock_file.write_text("" if lock == "empty" else "99999999\nboardgames\nold-name\n")
    for leftover in (partial, lock_file):
        os.utime(leftover, LONG_AGO)
    person.window.open_file(path)
    person.window.saver.save()
    assert (person.window.saver.path, list(tmp_path.iterdir())) == (path, [path])


def test_an_old_lock_that_a_window_still_holds_is_respected(sit_down):
    first, second = sit_down(), sit_down()
    first.start("maya", [None, None])
    for lock in (FOLDERS.user_cache_path / "locks").iterdir():
        os.utime(lock, LONG_AGO)
    second.window.open_file(first.window.saver.path)
    assert second.window.saver.path != first.window.saver.path


def test_tidying_spares_a_save_in_progress_and_other_programs_files(tmp_path):
    ours, theirs = tmp_path / f".boardgames-{'0' * 12}.partial", tmp_path / ".film.partial"
    ours.touch()
    theirs.touch()
    os.utime(theirs, LONG_AGO)
    write_atomically(tmp_path / "game.bgq", b"{}")
    assert ours.exists()
    assert theirs.exists()


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return list(map(backwards, value)) if isinstance(value, list) else value


def as_windows_saves(text, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    return path


def resaved(data, path):
    return as_windows_saves(json.dumps(backwards(json.loads(data)), indent="\t"), path)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_kind_of_file_means_the_same_with_a_bom_crlf_and_its_keys_reversed(game, tmp_path):
    folder, shipped = tmp_path / "マイ　ドキュメント", bg.GAMES[game].shipped_pack()
    match = random_match(game, bg.GAMES[game].players[-1], 0, stop=120)
    assert bg.load(resaved(Record(match).to_bytes(), folder / "対局.BGQ")).state() == match.state
    session = sit_through(bg.GAMES[game], shipped, Random(0), entries=3)
    again = read(resaved(AidRecord(session).to_bytes(), folder / "卓上.bgq")).sitting
    for tool in session.aid.tools():
        assert again.page(tool.fill).blocks == session.page(tool.fill).blocks
    text = tomlkit.dumps(backwards(tomllib.loads(pack_path(game).read_text("utf-8"))))
    assert read_pack(as_windows_saves(text, folder / "パック.toml")) == shipped


def test_settings_and_the_owner_s_pack_are_kept_up_after_windows_has_saved_them():
    save_settings(language="ja", seats={"maya": (Seat("花子"), Seat("", "hard"))})
    before = load_settings()
    resaved(settings_path().read_bytes(), settings_path())
    assert load_settings() == before
    as_windows_saves(pack_path("maya").read_text("utf-8"), own_path("maya"))
    keep_figure(bg.GAMES["maya"], "figures.draw", 1)
    assert own_pack(bg.GAMES["maya"]).figures.draw == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_whose_name_is_still_in_shift_jis_opens_and_saves(person, tmp_path):
    path = tmp_path / os.fsdecode("対局.bgq".encode("shift_jis"))
    path.write_bytes(Record(random_match("maya", 2, 0, stop=30)).to_bytes())
    person.window.open_file(path)
    person.window.saver.save()
    assert person.window.saver.path == path
    person.window.go_home()
    path.write_text("{")
    person.window.open_file(path)
    assert "damaged" in person.window.notices.text.text()


TEXT = st.sampled_from(["", "\0", "maya", "red", "green", "hard", "/", "~", "x" * 5000, "pandemic.odds"])
SEATS = st.lists(st.fixed_dictionaries({"name": TEXT, "bot": st.none() | TEXT, "colour": TEXT}), max_size=8)
BY_GAME = st.fixed_dictionaries({"pandemic": SEATS | st.lists(TEXT, max_size=3)})


def test_the_window_opens_whatever_the_settings_hold(sit_down):
    @settings(max_examples=5, phases=[Phase.generate])
    @given(st.fixed_dictionaries({field: st.lists(TEXT, max_size=3) | BY_GAME for field in Settings.__struct_fields__}))
    @example({"opened": ["\0"], "packs": {"pandemic": ["\0"]}})
    @example({"opened": ["x" * 5000, "/"], "packs": {"pandemic": ["x" * 5000]}})
    @example({"seats": {"pandemic": [{"name": "", "colour": "green", "bot": "later"}] * 4}})
    def check(stored):
        write_atomically(settings_path(), json.dumps(stored).encode())
        window = sit_down().window
        for go in (window.new_game, window.open_aid):
            go("pandemic")
            QApplication.processEvents()
        assert len(window.page.sitting.seats) in bg.GAMES["pandemic"].players
        window.close()

    check()
