"""BG Stats files and CSV, in and out."""

import csv
import io
import json
import re
from urllib.parse import unquote

import pytest

from boardgames_qt.app.library.spreadsheet import rows_of
from boardgames_qt.cli import main
from boardgames_qt.core.match import Seat
from boardgames_qt.storage import library
from boardgames_qt.storage.edits import amend
from boardgames_qt.storage.exchange import intake
from boardgames_qt.storage.exchange.bgstats_out import LINK, play_file, play_link
from boardgames_qt.storage.record_format import decode
from boardgames_qt.storage.roster import Renaming, Who
from boardgames_qt.storage.spreadsheet import to_csv
from boardgames_qt.storage.statistics import Filter, showings
from boardgames_qt.tabletop.language import set_language
from tests.support.bgstats import awkward, export, game, play, player, resolved, saved, score
from tests.support.library import aid_session, indexed, logged, played


@pytest.fixture
def run(capsys):
    """Gives the counts, or the error."""

    def command(*arguments):
        status = main(["import", *map(str, arguments), "--json"])
        out, error = capsys.readouterr()
        return error if status else tuple(json.loads(out).values())

    return command


def in_order():
    return sorted(indexed(), key=lambda each: (each.played, each.subject, each.scores[:1]))


def documents():
    return [decode(each.path.read_text("utf-8")) for each in in_order()]


def names(listing):
    return [seat.name for seat in listing.seats]


def clear():
    for path in library.folder().iterdir():
        path.unlink()


# BG Stats


def test_an_export_comes_in_whole_and_only_once(run, tmp_path, capsys):
    source = saved(tmp_path, awkward())
    assert (run(source), run(source)) == ((8, 0, 8), (0, 8, 8))
    fair, team, crowd, sides, ignored, namesake, solo, empty = in_order()
    assert (names(fair), fair.scores) == (["Ann", "Ann (2)", "健太", "=Ben"], (140, 13.5, None, None))
    assert (fair.place, fair.details.minutes, fair.details.expansions) == ("Café Meeple", 95, ("Lantern Fair: Rain",))
    assert (team.game, names(team), team.scores[0]) == ("pandemic", ["Ann", "健太", "", "", "Sam"], 3)
    assert (team.options["epidemics"], team.options["roles"][0], team.details.roles[1]) == (
        ("6",),
        "medic",
        "Virologist",
    )
    assert (len(crowd.seats), crowd.details.scoring, sides.details.teams) == (11, "lowest", ("1", "2", "1"))
    assert (namesake.subject, solo.game, empty.seats, fair.details.teams) == ("other:maya", "outlive", (), ())
    assert {each.listing.file for each in showings([crowd, ignored], Filter("other:low tide"))} == {crowd.file}
    assert main(["replay", str(fair.path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [140, 13.5, None, None]


def test_what_came_in_goes_out_with_every_field_and_a_new_name(run, tmp_path):
    run(saved(tmp_path, data := awkward()))
    assert resolved(json.loads(play_file(documents()))) == resolved(data)
    renaming = Renaming(Who("健太"), "Kenta")
    for listing in renaming.affected(indexed()):
        renaming.rewrite(listing.path)
    data["players"][2]["name"] = "Kenta"
    assert resolved(json.loads(play_file(documents()))) == resolved(data)


def test_someone_imported_before_keeps_the_name_that_they_have_now(run, tmp_path):
    people, games = [player(1, "ann"), player(2, "Ann")], [game(1, "Low Tide")]
    logged("ANN", "Ben", day="2020-01-01")
    run(saved(tmp_path, export(people, games, [play(0, 1, score(1), score(2))])))
    first = in_order()[1]
    assert names(first) == ["ANN", "Ann (2)"]
    Renaming(Who("ann (2)"), "Annie").rewrite(first.path)
    run(saved(tmp_path, export(people, games, [play(1, 1, score(2), score(1))])))
    assert names(in_order()[2]) == ["Annie", "ANN"]


def test_a_cut_down_play_file_needs_no_uuids(run, tmp_path):
    twice = [{"gameRefId": 1, "playDate": "2024-05-03", "playerScores": [{"playerRefId": 1, "score": 7}]}] * 2
    data = {"games": [{"id": 1, "name": "パンデミック"}], "players": [{"id": 1, "name": "Ann"}], "plays": twice}
    source = saved(tmp_path, data, "two.bgsplay")
    assert (run(source), run(source)) == ((2, 0, 2), (0, 2, 2))
    assert [(each.listing.game, each.score) for each in showings(indexed(), Filter())] == [("pandemic", 7)] * 2


def test_our_own_games_go_out_and_do_not_come_back_twice(run, tmp_path):
    on_screen = played("Ann", Seat("", "easy"), created="2024-01-01T12:00:00+00:00")
    logged("Ann", "Ben", scores=(50, 40), place="Club")
    aid_session("cures=4 finished=1")
    (source := tmp_path / "plays.bgsplay").write_bytes(play_file(documents()))
    Renaming(Who("ann"), "Anna").rewrite(on_screen)
    before = in_order()
    assert run(source) == (0, 3, 3)
    clear()
    assert run(source) == (3, 0, 3)
    for old, new in zip(before, in_order(), strict=True):
        assert (new.game, new.winners, new.points, new.options) == (old.game, old.winners, old.points, old.options)


def test_the_link_holds_the_play_with_its_scores_as_numbers(run, tmp_path):
    run(saved(tmp_path, awkward()))
    link = play_link(documents()[0])
    assert re.fullmatch(r"[\w%:,.~-]+", link.removeprefix(LINK), re.ASCII)
    data = json.loads(unquote(link.removeprefix(LINK)))
    assert [each.get("score") for each in data["players"]] == [140, 13.5, None, None]
    assert (data["game"]["bggId"], data["durationMin"], data["comments"][-3:]) == (900001, 95, "雨の夜")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "It is empty"),
        (b'{"plays": [', "is not JSON"),
        (b"[1]", "not a BG Stats file"),
        (b'{"games": [], "plays": [{"playDate": "2024-01-01"}, {"playDate": "soon"}]}', "Play 2: “soon” is not a date"),
        (b'{"games": [], "plays": [{"playerScores": 3}]}', "Play 1: .*playerScores"),
        (b'{"games": [{"a": ' + b"[" * 900_000, "nested more deeply"),
        (b" " * 1_000_001, "larger than the limit"),
        ("プレイ番号,日付".encode("shift_jis"), "not UTF-8"),
        (b"a,b\n1,2", "has the columns Play, Date"),
        (b"Play,Date,Game,Name,Result\n1,2024-01-01,Go,Ann,Drew", "Row 2: The result “Drew”"),
        (b'Play,Date,Game,Name,Result\n1,2024-01-01,Go,"Ann,Won', "Row 2: "),
        (b"Play,Date,Game,Name,Result,Players\n1,2024-01-01,Go,Ann,Won,2", "Row 2: Its play has 1 row, but"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused_with_the_cause_and_adds_nothing(run, tmp_path, monkeypatch, contents, cause):
    monkeypatch.setattr(intake, "MAX_IMPORT_BYTES", 1_000_000)
    (tmp_path / "bad").write_bytes(contents)
    assert re.search(cause, run(tmp_path / "bad"))
    assert indexed() == []


def test_undoing_removes_what_the_last_import_added_but_not_what_was_changed_since(run, tmp_path):
    mine, source = logged("Ann", "Ben"), saved(tmp_path, awkward())
    run(source)
    run(source)
    amend(changed := in_order()[0].path, title="The final")
    assert run("--undo") == (7, 1, 2)
    assert {each.path for each in indexed()} == {mine, changed}
    assert "no import to undo" in run("--undo")


# CSV


def table(language="en"):
    set_language(language)
    try:
        return list(csv.reader(io.StringIO(to_csv(rows_of(in_order())).decode("utf-8-sig"), newline="")))
    finally:
        set_language("en")


def sheet(folder, rows, delimiter=","):
    with (folder / "plays.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return folder / "plays.csv"


def but_for_files(rows):
    return sorted([cell.replace("\r", "") for cell in row[1:15] + row[16:]] for row in rows)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_csv_brings_back_all_that_it_says(qt, run, tmp_path, language):
    run(saved(tmp_path, awkward()))
    logged("'007", "", title="1-2")
    source = sheet(tmp_path, rows := table(language))
    assert run(source) == (0, 9, 9)
    clear()
    assert (run(source), run(source)) == ((9, 0, 9), (0, 9, 9))
    assert but_for_files(table(language)) == but_for_files(rows)
    assert names(in_order()[-1]) == ["'007", ""]


@pytest.mark.parametrize("day", ["23/05/2024", "5/23/24", "23.5.2024", "2024/5/23 0:00", "23-May-24", "45435"])
def test_the_first_release_s_csv_after_a_spreadsheet(run, tmp_path, day):
    head = "Play,Date,Game,Title,Place,How played,Options,Players,Turns taken,Seat,Name,Bot,Role,Score,Result,File"
    rows = [
        f"1,{day},MAYA,,,With bots,,2,30,2,Rob,Bot: Easy,,-4,Lost,a.bgq",
        f"2,{day},MAYA,,,On screen,,2,3,1,Ann,,,,Unfinished,b.bgq",
        f"2,{day},MAYA,,,On screen,,2,3,2,Ben,,,,Unfinished,b.bgq",
        f"1,{day},MAYA,,,With bots,,2,30,1,'=Ann,,,50,WON,a.bgq",
    ]
    source = sheet(tmp_path, [line.split(",") for line in ("Our plays", head, *rows, ",,,")], ";")
    assert (run(source), run(source)) == ((1, 1, 1), (0, 2, 1))
    (listing,) = indexed()
    assert (listing.began, listing.seats, listing.setting) == ("2024-05-23", (Seat("=Ann"), Seat("Rob", "easy")), "bot")
    assert (listing.scores, listing.winners, listing.turns) == ((50, -4), (0,), 30)


def test_a_date_that_reads_two_ways_is_settled_by_the_library_or_asked_about(qt, run, tmp_path):
    logged("Ann", "Ben")
    source = sheet(tmp_path, [[cell.replace("2024-05-03", "5/3/2024") for cell in row] for row in table()])
    assert run(source) == (0, 1, 1)
    clear()
    assert re.search("Row 2: .*2024-03-05, 2024-05-03.*--dates", run(source))
    run(source, "--dates", "mdy")
    assert indexed()[0].began == "2024-05-03"


def test_rows_are_known_without_their_marks_and_copied_ones_are_a_new_play(qt, run, tmp_path):
    logged("Ann", "Ben")
    head, *rows = table()
    assert run(sheet(tmp_path, [row[:15] for row in (head, *rows)])) == (0, 1, 1)
    source = sheet(tmp_path, [head, *(["2", "2024-06-01", *row[2:]] for row in rows), *rows])
    assert (run(source), run(source)) == ((1, 1, 2), (0, 2, 2))
    assert [each.began for each in in_order()] == ["2024-05-03", "2024-06-01"]


def test_a_pattern_that_the_shell_has_left_alone_imports_each_file_that_fits(run, tmp_path):
    (folder := tmp_path / "結果 [1]").mkdir()
    for name in ("Ann", "Ben"):
        (folder / f"{name}.csv").write_text(f"Play,Date,Game,Name,Result\n1,2024-01-01,Go,{name},Won")
    assert run(folder / "*.csv") == (2, 0, 2)
    assert "*.json: There is no such file" in run(folder / "*.json")
