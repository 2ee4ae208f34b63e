import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage import library
from boardgames_qt.storage.library import Autosave
from boardgames_qt.storage.records import FaultyMove, Record
from tests.support.playing import random_match

MATCH = random_match("pandemic", 2, 1)
GOOD = Record(MATCH).to_bytes()


def edited(**changes):
    return json.dumps({**json.loads(GOOD), **changes}).encode()


@pytest.fixture
def load(tmp_path):
    def load_bytes(data):
        path = tmp_path / "対局.bgq"
        path.write_bytes(data)
        try:
            return bg.load(str(path))
        finally:
            assert path.read_bytes() == data

    return load_bytes


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n"),
        json.dumps(json.loads(GOOD), sort_keys=True).encode(),
        edited(moves=[f" {move.upper().replace('0', '０')}" for move in json.loads(GOOD)["moves"]]),
        edited(seed=987, something_later=[1]),
    ],
    ids=["Notepad", "reordered keys", "case and full-width digits", "another seed"],
)
def test_a_record_saved_another_way_is_the_same_game(load, data):
    assert load(data).state() == MATCH.state


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (GOOD[:900], "damaged"),
        (b"[1]", "not a saved game"),
        (GOOD.decode().encode("utf-16"), "UTF-8"),
        (edited(format=2, moves=None), "newer version"),
        (edited(kind="aid"), "Entry 1"),
        (edited(rules=2), "newer version"),
        (edited(game="chess"), "chess"),
        (edited(seats=[]), "2 to 4 players"),
        (edited(options={"epidemics": 9}), "epidemics"),
        (edited(moves=[1]), r"moves\[0\]"),
        (edited(pack={"format": 1}), "pack"),
        (edited(moves=["pass"] * 100_001), "100,000"),
        (b" " * 10_000_001, "10 MB"),
        (b'{"x":' + b"[" * 100 + b"]" * 100 + b"}", "100 levels"),
        (b"[" * 2_000_000, "100 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_name_and_the_cause(load, data, cause):
    with pytest.raises(bg.RecordError, match=f"対局.bgq: .*{cause}"):
        load(data)


def test_a_missing_file_or_a_folder_is_a_record_error(tmp_path):
    for path, cause in ((tmp_path / "none.bgq", "no such file"), (tmp_path, "not a file")):
        with pytest.raises(bg.RecordError, match=cause):
            bg.load(path)


def test_an_illegal_move_is_named_and_the_moves_before_it_are_kept(load):
    moves = json.loads(GOOD)["moves"]
    with pytest.raises(FaultyMove, match="Move 21: “cure purple” is not legal") as caught:
        load(edited(moves=[*moves[:20], "cure purple", *moves[21:]]))
    assert caught.value.sound.state() == MATCH.state_at(20)


def test_brackets_in_a_name_are_not_nesting(load):
    assert load(edited(seats=[{"name": '\\"' + "[" * 200, "bot": None}] * 2)).match.seats[0].name.endswith("[[")


def test_a_record_is_played_with_its_own_pack(load):
    pack = json.loads(GOOD)["pack"]
    pack["diseases"]["items"][0]["cubes"] = 30
    assert load(edited(pack=pack, moves=[])).state().supply["blue"] == 30


def test_notes_variations_and_undo_marks_survive_saving(load):
    extras = {
        "notes": [{"line": 1, "index": 3, "text": "<b>要検討</b>"}],
        "undos": [{"line": 0, "index": 21}],
        "variations": [
            {"id": 1, "parent": 0, "index": 19, "seats": json.loads(GOOD)["seats"], "seed": 4, "moves": ["pass"]}
        ],
    }
    saved = json.loads(load(edited(**extras)).to_bytes())
    assert {key: saved[key] for key in extras} == extras


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8), lambda inner: st.lists(inner, max_size=3)
)


@given(st.sampled_from(list(json.loads(GOOD))), JSON)
def test_any_value_in_any_field_opens_or_is_a_record_error(tmp_path_factory, field, value):
    path = tmp_path_factory.getbasetemp() / "fuzzed.bgq"
    path.write_bytes(edited(**{field: value}))
    try:
        outcome = bg.load(path).state()
    except bg.RecordError as error:
        outcome = str(error)
    assert outcome


def fresh(name="A"):
    return Record(Match(bg.GAMES["pandemic"], [Seat(name), Seat("B")]))


def test_a_save_that_fails_half_way_leaves_the_last_one_whole(monkeypatch):
    autosave = Autosave(fresh())
    autosave.save()
    before = autosave.path.read_bytes()
    autosave.record.match.play("role medic")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        autosave.save()
    assert [path.read_bytes() for path in library.folder().iterdir()] == [before]


def test_two_writers_of_one_file_both_keep_their_game():
    first = Autosave(fresh("../x"))
    first.save()
    second = Autosave(bg.load(first.path), first.path)
    first.record.match.play("role medic")
    second.record.match.play("role scientist")
    assert (first.save(), second.save()) == (False, True)
    assert [bg.load(each.path).state().roles[0] for each in (first, second)] == ["medic", "scientist"]
    assert first.path.parent == second.path.parent == library.folder()
