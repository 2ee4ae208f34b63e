"""The index, and what the library does to files."""

import codecs
import csv
import io
import json
import os
import sys
from datetime import date

import pytest

import boardgames_qt as bg
from boardgames_qt.cli import main
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.storage import library
from boardgames_qt.storage.edits import Importer, amend
from boardgames_qt.storage.index import Index, index_path, listing_of, unfinished
from boardgames_qt.storage.library import Autosave
from boardgames_qt.storage.records import read
from boardgames_qt.storage.roster import Renaming, Who, spellings
from boardgames_qt.storage.spreadsheet import to_csv
from boardgames_qt.storage.statistics import Filter, by_month, showings, tally, value_of
from tests.support.library import RECORDS, aid_session, fields, indexed, logged, names_in, played, put

PANDEMIC = bg.GAMES["pandemic"]


def waiting():
    index = Index()
    index.scan()
    return index.waiting


def record_of(tallies):
    return {key: (total.wins, total.plays) for key, total in tallies.items()}


# The index


def test_only_files_that_changed_are_read_again():
    kept, edited, removed = (logged("Ann", "Ben") for _ in range(3))
    assert (waiting(), len(indexed()), waiting()) == (3, 3, 0)
    amend(edited, title="Final")
    removed.unlink()
    assert waiting() == 1
    assert {listing.path: listing.title for listing in indexed()} == {kept: "", edited: "Final"}


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"?" + data[41:]])
def test_a_damaged_index_is_built_again(spoil):
    played("Ann", "Ben", stop=30)
    before = indexed()
    index_path().write_bytes(spoil(index_path().read_bytes()))
    assert (waiting(), indexed(), waiting()) == (1, before, 0)


def test_the_library_is_listed_where_no_index_can_be_kept():
    logged("Ann", "Ben")
    index_path().mkdir(parents=True)
    assert len(indexed()) == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"game": "chess"},
        {"format": 2},
        {"rules": 99},
        {"seats": []},
        {"result": None},
        {"result": {"winners": [2], "scores": []}},
        {"result": {"winners": [0], "scores": [1]}},
        {"result": {"winners": [0], "scores": [10**400, 1]}},
    ],
)
def test_a_damaged_file_is_marked_and_spoils_nothing_else(fault):
    good = logged("Ann", "Ben")
    bad, torn = put(fields(good) | fault), put(b"{")
    assert {listing.path: listing.game for listing in indexed()} == {good: "maya", bad: "", torn: ""}
    assert len(showings(indexed(), Filter())) == 2


@pytest.mark.parametrize("written", ["", "yesterday", "0001-01-01", "9999-12-31T23:59:59-23:00"])
def test_an_impossible_date_gives_way_to_the_file_s_own(written):
    path = put(fields(logged("Ann", "Ben")) | {"created": written, "updated": written})
    assert listing_of(path).played == path.stat().st_mtime


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_need_not_be_utf_8_or_lower_case():
    path = put(b"", os.fsdecode("対局.BGQ".encode("shift_jis")))
    assert ([listing.path for listing in indexed()], waiting()) == ([path], 0)


def test_unfinished_games_are_in_the_order_they_were_last_played_whatever_was_renamed_since():
    older = played("Ann", "Ben", stop=30, updated="2020-01-01T00:00:00+00:00")
    newer = played("Ann", "Ben", stop=30, updated="2021-01-01T00:00:00+00:00")
    played("Ann", "Ben")
    damaged = put(b"{")
    amend(older, title="Renamed")
    assert [listing.path for listing in unfinished(indexed())] == [damaged, newer, older]


# Records


@pytest.mark.parametrize("make", [lambda: played("Ann", "Ben", stop=30), lambda: aid_session("cures=1")])
def test_a_title_and_a_place_survive_later_saves(make):
    path = make()
    amend(path, title="初戦", place="Café")
    Autosave(read(path), path).save()
    assert (listing_of(path).title, listing_of(path).place) == ("初戦", "Café")


def test_an_edit_that_would_make_a_file_too_large_to_open_is_refused(monkeypatch):
    path = logged("Ann", "Ben")
    before = path.read_bytes()
    monkeypatch.setattr("boardgames_qt.storage.files.MAX_BYTES", len(before))
    with pytest.raises(bg.RecordError, match="larger than the limit"):
        amend(path, title="Longer")
    assert path.read_bytes() == before


def test_a_summary_has_the_options_as_they_turned_out():
    path = played("Ann", "Ben")
    assert fields(path)["options"]["roles"] == ["random", "random"]
    assert listing_of(path).options == {"epidemics": ("4",), "roles": tuple(bg.load(path).state().roles)}
    assert listing_of(aid_session("epidemics=6 cures=4 finished=1")).options == {"epidemics": ("6",)}
    assert listing_of(aid_session("cures=4 finished=1")).options == {"epidemics": ("4",)}


def test_a_logged_play_replays_to_its_result_and_has_no_position(capsys):
    path = logged("Ann", "Ben", winners=(1,), scores=(40, 52))
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "game": "maya",
        "moves": 0,
        "finished": True,
        "winners": [1],
        "scores": [40, 52],
    }
    assert main(["replay", str(path)]) == 0
    assert "Scores by seat: 40, 52" in capsys.readouterr().out
    with pytest.raises(bg.RecordError, match="logged play"):
        bg.load(path)


# Importing


def test_importing_works_out_the_summary_and_takes_a_game_only_once(tmp_path):
    source = tmp_path / "from a friend.bgq"
    bare = {
        key: value for key, value in fields(RECORDS / "pandemic-win.bgq").items() if key not in ("result", "created")
    }
    source.write_bytes(codecs.BOM_UTF8 + json.dumps(bare, indent=1).replace("\n", "\r\n").encode())
    copy = Importer([]).take(source)
    assert (copy.path.parent, bool(copy.winners), "random" in copy.options["roles"]) == (library.folder(), True, False)
    amend(copy.path, title="Renamed")
    assert Importer(indexed()).take(source) is None


def test_like_plays_on_one_day_are_not_taken_for_each_other(tmp_path):
    sources = [logged("Ann", "Ben").rename(tmp_path / f"{number}.bgq") for number in range(2)]
    importer = Importer([])
    assert [importer.take(source) is not None for source in sources * 2] == [True, True, False, False]


def test_a_file_with_an_illegal_move_is_not_imported(tmp_path):
    (tmp_path / "bad.bgq").write_text(json.dumps(fields(RECORDS / "pandemic-win.bgq") | {"moves": ["fly mars"]}))
    with pytest.raises(bg.RecordError, match="Move 1"):
        Importer([]).take(tmp_path / "bad.bgq")
    assert indexed() == []


# The roster


def test_one_player_is_one_whatever_the_case_or_width_of_the_name():
    logged("ann", "Ben", day="2024-01-01")
    logged("Ａｎｎ ", "Ben", day="2024-02-01")
    logged("Ann", "BEN", day="2024-03-01")
    assert spellings(indexed()) == {Who("ann"): "Ann", Who("ben"): "BEN"}


def test_renaming_changes_the_name_everywhere_in_a_file_and_nothing_else():
    seats = [{"name": "ANN", "bot": None, "colour": "pink", "later": 1}, {"name": "Ann", "bot": "easy", "colour": ""}]
    line = {"id": 1, "parent": 0, "index": 3, "seats": seats, "seed": 2**53 - 1, "moves": []}
    notes = [{"line": 0, "index": 1, "text": "Ann"}]
    path = played("", "", stop=30, seats=seats, variations=[line], notes=notes, from_a_later_version=[1.5])
    before = json.dumps(fields(path))
    Renaming(Who("ann"), " 杏 ").rewrite(path)
    assert fields(path) == json.loads(before.replace("ANN", "杏"))


def test_two_who_shared_a_table_cannot_be_merged():
    logged("Ann", "Anne")
    with pytest.raises(UserError, match="together in 1 game"):
        Renaming(Who("anne"), "Ann").affected(indexed())


def test_a_default_name_is_replaced_except_where_the_new_name_is_at_the_table():
    both = played(Seat("", None, "pink"), Seat("", None, "orange"), stop=5)
    played(Seat("", None, "orange"), "Ann", stop=5)
    played(Seat("", "easy", "orange"), "", stop=5)
    renaming = Renaming(Who("", default="orange"), "Ann")
    assert [listing.path for listing in renaming.affected(indexed())] == [both]
    renaming.rewrite(both)
    assert names_in(both) == ["", "Ann"]


# Statistics


def test_plays_wins_and_scores_by_player_and_month():
    logged("Ann", "Ben", scores=(50, 40), day="2024-01-31")
    logged("Ben", "Ann", scores=(45, 45), winners=(0, 1), day="2024-02-01")
    logged("Ann", "Ben", winners=(1,), day="2024-02-29")
    logged("Ann", "Ben", game="outlive", scores=(9, 1))
    played("Ann", "Ben", game="maya", stop=5)
    players = tally(showings(indexed(), Filter("maya")), lambda showing: showing.who.name)
    assert (record_of(players), players["ann"].scores) == ({"ann": (2, 3), "ben": (2, 3)}, [50, 45])
    months = by_month(showings(indexed(), Filter("maya", Who("ann"))))
    assert record_of(months) == {2024 * 12: (1, 1), 2024 * 12 + 1: (1, 2)}


def test_physical_human_and_bot_games_are_told_apart():
    physical = {
        logged("Ann", "Ben"),
        aid_session("cures=4 finished=1"),
        put(fields(RECORDS / "pandemic-win.bgq") | {"seed": None}),
    }
    wanted = {"physical": physical, "human": {played("Ann", "Ben")}, "bot": {played("Ann", Seat("", "hard"))}}
    for setting, paths in wanted.items():
        assert {each.listing.path for each in showings(indexed(), Filter(settings=frozenset({setting})))} == paths


def test_a_team_s_games_by_role_and_difficulty():
    for winners, options in (
        ((0, 1), {"epidemics": 4, "roles": ["medic", "scientist"]}),
        ((), {"epidemics": 6, "roles": ["medic", "random"]}),
        ((0, 1), {"roles": ["dispatcher", "medic"]}),
    ):
        logged("Ann", "Ben", game="pandemic", winners=winners, options=options)

    def by(option, **wanted):
        return record_of(tally(showings(indexed(), Filter("pandemic", **wanted)), lambda each: value_of(option, each)))

    difficulty, role = PANDEMIC.options
    assert by(difficulty) == {"4": (1, 1), "6": (0, 1)}
    assert by(role) == {"medic": (2, 3), "scientist": (1, 1), "dispatcher": (1, 1)}
    assert by(role, player=Who("ben")) == {"scientist": (1, 1), "medic": (1, 1)}
    assert by(role, options={"epidemics": "6"}) == {"medic": (0, 1)}


# CSV


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    "name", ["=1+1", "+Ann", "-Ann", "@SUM(A1)", "＝1", " \t=1\n+2", "007", "1-2", "1E5", "3月4日", "TRUE"]
)
def test_text_that_a_spreadsheet_would_work_out_stays_text(name):
    assert cells(to_csv([[name]])) == [[f"'{name}"]]


def test_csv_is_marked_as_utf_8_and_leaves_names_numbers_and_dates_alone():
    data = to_csv([["花子", 'A "B", C', "Eve 2", "e", -3, date(2024, 5, 3), None]])
    assert (data[:3], data[-2:]) == (codecs.BOM_UTF8, b"\r\n")
    assert cells(data) == [["花子", 'A "B", C', "Eve 2", "e", "-3", "2024-05-03", ""]]
