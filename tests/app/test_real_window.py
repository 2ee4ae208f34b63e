"""The application as its own process, on a real X server, with a real pointer."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.records import Record

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"), reason="needs Xvfb and xdotool"
)
SCREEN = (1366, 768)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*SCREEN)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        server.terminate()


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_a_pawn_is_dragged_the_move_survives_a_kill_and_the_bots_end_too(display, person, tmp_path):
    match = Match(bg.GAMES["pandemic"], [Seat("花子"), Seat("", "normal")], {"roles": "medic,scientist"})
    for card in ["jakarta", "paris", "essen", "milan", "london", "madrid", "lima", "lagos"]:
        match.play(f"deal {card}")
    while match.state.actor is bg.CHANCE:
        match.play(match.dealt())
    path = tmp_path / "対局.bgq"
    path.write_bytes(Record(match).to_bytes())
    # The same window off screen says where the pieces will be.
    person.window.play(match)
    person.wait()
    start, end = (
        person.view.viewport().mapTo(person.window, person.at(key)).toTuple() for key in ("pawn:0", "washington")
    )
    end_turn = person.buttons()["End turn"].mapTo(person.window, person.buttons()["End turn"].rect().center()).toTuple()

    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=display, capture_output=True, text=True, check=False
        ).stdout

    def moves():
        return [str(entry.move) for entry in bg.load(path).match.entries[len(match.entries) :]]

    def children():
        return [pid for task in Path(f"/proc/{app.pid}/task").glob("*/children") for pid in task.read_text().split()]

    def drag():
        xdotool(
            "mousemove",
            *start,
            "mousedown",
            1,
            "mousemove_relative",
            20,
            5,
            "mousemove",
            *end,
            "mouseup",
            1,
            "sleep",
            1,
        )
        return moves()

    command = [sys.executable, "-m", "boardgames_qt", path, "--lang", "en"]
    with subprocess.Popen(
        command, env=display, cwd=Path(__file__).parents[2], stderr=subprocess.PIPE, text=True
    ) as app:
        try:
            until(lambda: xdotool("search", "--onlyvisible", "--name", "Board Games"))
            assert until(drag) == ["drive 0 washington"]
            xdotool("mousemove", *end_turn, "click", "--repeat", 2, 1)
            (question,) = until(lambda: xdotool("search", "--onlyvisible", "--name", "End turn")).split()
            xdotool("windowfocus", "--sync", question, "key", "Return")
            until(lambda: any(entry.actor == 1 for entry in bg.load(path).match.entries))
            workers = until(lambda: len(children()) > 1 and children())
        finally:
            app.kill()
        until(lambda: not any(map(alive, workers)))
        assert "Traceback" not in app.stderr.read()
    assert moves()[:2] == ["drive 0 washington", "pass"]
