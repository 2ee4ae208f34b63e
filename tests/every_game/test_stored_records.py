"""Any saved game dropped into tests/records must always open and replay to the result it states."""

import json

import pytest

import boardgames_qt as bg
from boardgames_qt.storage.records import Record
from tests.released.reading import lost, plain
from tests.support.library import RECORDS
from tests.support.playing import random_match

STORED = sorted(RECORDS.glob("*.bgq"))


def departures(path):
    return lost(json.loads(path.read_bytes())["result"], plain(bg.load(path).summary()))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_game_replays_to_its_recorded_result(path):
    assert departures(path) == []


@pytest.mark.parametrize("stop", [30, 1000], ids=["unfinished", "finished"])
def test_a_game_can_be_stored_just_as_it_is_saved(stop, tmp_path):
    (tmp_path / "new.bgq").write_bytes(Record(random_match("pandemic", 2, 1, stop)).to_bytes())
    assert departures(tmp_path / "new.bgq") == []


def test_every_game_has_a_stored_record():
    assert {json.loads(path.read_bytes())["game"] for path in STORED} == set(bg.GAMES)
