"""Any saved game dropped into tests/records must always open and replay to the result it states."""

import json
from pathlib import Path

import pytest

import boardgames_qt as bg

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("*.bgq"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_game_replays_to_its_recorded_result(path):
    result = bg.load(path).state().result()
    assert json.loads(path.read_bytes())["result"] == {"winners": list(result.winners), "scores": list(result.scores)}


def test_every_game_has_a_stored_record():
    assert {json.loads(path.read_bytes())["game"] for path in RECORDS} == set(bg.GAMES)
