"""`boardgames host`."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import boardgames_qt as bg
from boardgames_qt.cli import main
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.library import write_record
from boardgames_qt.storage.records import Record
from tests.support.phones import until


def test_the_host_command_prints_links_that_last_and_saves_each_move(qt, tmp_path, tap_wire):
    path, match = tmp_path / "夜.bgq", Match(bg.GAMES["maya"], [Seat("Ann"), Seat("", "random")], seed=1)
    write_record(path, Record(match).to_bytes())
    command, printed = [sys.executable, "-m", "boardgames_qt", "host", path, "--bind", "127.0.0.1"], []
    for more in (["--port", "0"], []):
        with subprocess.Popen(
            [*command, *more], stdout=subprocess.PIPE, encoding="utf-8", cwd=Path(bg.__file__).parents[1]
        ) as run:
            try:
                printed.append([run.stdout.readline().strip() for _ in range(2)])
                place, _, token = printed[-1][0].removeprefix("Ann: http://127.0.0.1:").partition("/#")
                if more:
                    client = tap_wire(int(place)).connect(token)
                    client.next("scene", lambda scene: scene["asked"])
                    before = bg.load(path).state()
                    client.do()
                    # On Windows a file cannot be replaced while it is being read.
                    until(lambda before=before: time.sleep(0.1) or bg.load(path).state() != before)
                    assert main(list(map(str, command[3:]))) == 1
            finally:
                run.terminate()
        assert run.returncode == (1 if sys.platform == "win32" else 0)  # there, `terminate` gives no warning
    assert printed[0] == printed[1]
    assert printed[0][1].startswith("Spectator: http://")


def test_the_host_command_names_a_port_that_is_taken(tmp_path):
    write_record(path := tmp_path / "game.bgq", Record(Match(bg.GAMES["maya"], [Seat("")] * 2)).to_bytes())
    with socket.create_server(("127.0.0.1", 0)) as taken:
        words = ["host", path, "--bind", "１２７.0.0.1", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(
            [sys.executable, "-m", "boardgames_qt", *words],
            capture_output=True,
            encoding="utf-8",
            check=False,
            cwd=Path(bg.__file__).parents[1],
        )
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.endswith("Another program is using that port.\n")
