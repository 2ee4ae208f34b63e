import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import boardgames_qt as bg
from boardgames_qt.bots.arena import play_one
from boardgames_qt.cli import main
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.records import Record

ROOT = Path(__file__).parents[1]
WON = str(ROOT / "tests" / "records" / "pandemic-win.bgq")
SIMULATE = ["simulate", "pandemic", "--seats", "random,random", "--games", "3"]


def boardgames(*arguments, **environment):
    command = [sys.executable, "-m", "boardgames_qt", *map(str, arguments)]
    variables = {name: value for name, value in {**os.environ, **environment}.items() if value is not None}
    return subprocess.run(
        command, cwd=ROOT, env=variables, capture_output=True, encoding="utf-8", timeout=120, check=False
    )


def test_importing_the_package_loads_no_qt():
    code = "import sys, boardgames_qt, boardgames_qt.cli; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_simulate_rotates_seats_and_its_counts_agree_with_its_records(tmp_path, capsys):
    options = ["--option", "roles=medic,scientist", "--option", "epidemics=５"]
    assert (
        main(
            [
                "simulate",
                "Pandemic",
                "--seats",
                "normal,random",
                "--games",
                "２",
                *options,
                "--save",
                str(tmp_path),
                "--json",
            ]
        )
        == 0
    )
    matches = [bg.load(path).match for path in sorted(tmp_path.iterdir())]
    won = sum(bool(match.state.result().winners) for match in matches)
    assert json.loads(capsys.readouterr().out) == {"games": 2, "wins": [won, won], "wins_by_turn_order": [won, won]}
    assert [[seat.bot for seat in match.seats] for match in matches] == [["normal", "random"], ["random", "normal"]]
    assert (matches[1].state.roles, matches[1].state.difficulty) == (["medic", "scientist"], 5)


@pytest.mark.parametrize("game", bg.GAMES.values(), ids=list(bg.GAMES))
def test_a_seed_gives_the_same_games_under_any_hash_seed_and_any_number_of_jobs(game, tmp_path):
    seats = ",".join(["normal"] + ["random"] * max(1, game.players[0] - 1))
    played = []
    for run in ("1", "2"):
        command = [
            "simulate",
            game.id,
            "--seats",
            seats,
            "--games",
            2,
            "--jobs",
            run,
            "--save",
            tmp_path / run,
            "--json",
        ]
        report = json.loads(boardgames(*command, PYTHONHASHSEED=run).stdout)
        played.append((report, [json.loads(path.read_bytes())["moves"] for path in sorted((tmp_path / run).iterdir())]))
    assert played[0] == played[1]
    assert len(played[0][1]) == 2
    assert game.cooperative or sum(report["wins"]) == pytest.approx(sum(report["wins_by_turn_order"])) == pytest.approx(
        2
    )


@pytest.mark.parametrize(
    ("game", "rows"), [("pandemic", ["the team"]), ("maya", ["random", "random", "turn order 1", "turn order 2"])]
)
def test_simulate_prints_a_row_for_each_side(game, rows, capsys):
    main(["simulate", game, "--seats", "random,random", "--games", "1"])
    assert [line[:16].strip() for line in capsys.readouterr().out.splitlines()[1:]] == rows


def test_simulate_never_writes_over_an_earlier_record(tmp_path):
    for _ in range(2):
        main([*SIMULATE, "--save", str(tmp_path)])
    assert len(list(tmp_path.iterdir())) == 6


def test_replay_prints_the_log_or_a_summary(capsys):
    assert main(["replay", WON]) == 0
    assert "Every disease has its cure." in capsys.readouterr().out
    main(["replay", WON, "--json"])
    count = len(json.loads(Path(WON).read_bytes())["moves"])
    summary = {"game": "pandemic", "moves": count, "finished": True, "winners": [0, 1, 2], "scores": [1, 1, 1]}
    assert json.loads(capsys.readouterr().out) == summary


def test_analyse_gives_every_move_its_chances_and_the_same_again_from_what_it_kept(tmp_path, capsys, monkeypatch):
    match = Match(bg.GAMES["space_park"], [Seat("", "random")] * 2, seed=3)
    while match.state.turns < 9:
        play_one(match)
    (path := tmp_path / "a.bgq").write_bytes(Record(match).to_bytes())
    assert main(["analyse", str(path), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    actors = [None if entry.actor is bg.CHANCE else entry.actor for entry in match.entries]
    assert [(move["index"], move["actor"]) for move in moves] == list(enumerate(actors))
    assert all(sum(move["win_chance"]) == pytest.approx(1) for move in moves)
    assert all(("luck" in move) == (move["actor"] is None) for move in moves)
    assert {move["actor"] for move in moves if "loss" in move} == {0, 1}
    judged = [move for move in moves if "loss" in move]
    assert all(("grade" in move) == ("better" in move) == (move in judged) for move in moves)
    assert any(move["better"] for move in judged)
    for move in judged:
        assert move["grade"] == "good" or move["better"] or move["grade"] == "better"
        assert match.state_at(move["index"]).after(*move["better"]).turns >= match.state_at(move["index"]).turns
    monkeypatch.delattr("boardgames_qt.bots.analysis.report.pool")
    assert main(["analyse", str(path), "--json"]) == main(["analyse", str(path)]) == 0
    again, summary = capsys.readouterr().out.split("\n", 1)
    assert json.loads(again)["moves"] == moves
    assert "Turning points:" in summary


def test_render_needs_no_screen(tmp_path):
    done = boardgames("render", WON, "-o", tmp_path / "盤.png", DISPLAY=None, QT_QPA_PLATFORM=None)
    assert (done.returncode, done.stderr) == (0, "")
    assert QImage(str(tmp_path / "盤.png")).size().toTuple() == (1600, 900)


def test_render_follows_move_size_and_language(qt, tmp_path):
    images = []
    for extra in ([], ["--move", "0"], ["--lang", "ja"]):
        assert main(["render", WON, "-o", str(tmp_path / "a.png"), "--size", "640X400", "--lang", "en", *extra]) == 0
        images.append(QImage(str(tmp_path / "a.png")))
    assert images[0].size().toTuple() == (640, 400)
    assert images[1] != images[0] != images[2]


def test_pack_export_then_check_and_an_edited_file_is_not_overwritten(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    assert main(["pack", "export", "pandemic", "-o", str(path)]) == main(["pack", "check", str(path)]) == 0
    assert "stand-in" in capsys.readouterr().out
    path.write_text("my work")
    assert (main(["pack", "export", "pandemic", "-o", str(path)]), path.read_text()) == (1, "my work")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "chess", "--seats", "random"], "chess"),
        (["simulate", "pandemic", "--seats", "random"], "2 to 4 players"),
        (["simulate", "pandemic", "--seats", "random,genius"], "genius"),
        ([*SIMULATE, "--option", "epidemics=9"], "epidemics"),
        ([*SIMULATE, "--option", "epidemics"], "KEY=VALUE"),
        ([*SIMULATE, "--games", "0"], "--games"),
        ([*SIMULATE, "--save", WON], "pandemic-win.bgq"),
        (["replay", "no\nsuch.bgq"], "no such.bgq: " if os.name == "nt" else "no such file"),  # Windows forbids it
        (["render", WON, "-o", "x.png", "--move", "99999"], "--move"),
        (["render", WON, "-o", "x.png", "--seat", "3"], "--seat"),
        (["render", WON, "-o", "x.png", "--size", "99999x9"], "--size"),
        (["analyse", "no such.bgq"], "no such file"),
        (["pack", "check", WON], "TOML"),
        (["--lang", "fr"], "--lang"),
    ],
)
def test_an_error_is_one_line_that_names_the_cause(arguments, cause, capsys):
    try:
        status = main(arguments)
    except SystemExit as stop:
        status = stop.code
    out, error = capsys.readouterr()
    assert (bool(status), out, error.count("\n")) == (True, "", 1)
    assert cause in error


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize(
    "setting", [{"DISPLAY": None}, {"DISPLAY": "no such display"}, {"QT_QPA_PLATFORM": "nonsense"}]
)
def test_without_a_screen_the_application_says_so_and_does_not_abort(setting):
    done = boardgames(**{"QT_QPA_PLATFORM": None, "WAYLAND_DISPLAY": None, **setting})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("boardgames: ")
