"""Kill the application while bots play at full speed: `python -m tests.benchmarks.kills [KILLS]`. POSIX only.

Each kill waits for a save's temporary file to appear. Afterwards the game's file must load, must still hold every move
that it held before, and must be the only game; the next launch carries on with it.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.settings import save_settings
from tests.support.folders import move_home


def moves_in(path):
    return [entry.move for entry in bg.load(path).match.entries]


def kill_in_a_save(path, env, saves):
    """Whether the kill left a temporary file, and so came in the middle of the save."""
    seen = set(path.parent.glob(".*"))
    before, deadline = len(seen), time.monotonic() + 30
    with subprocess.Popen([sys.executable, "-m", "boardgames_qt", path], env=env) as app:
        while len(seen) < before + saves and time.monotonic() < deadline:
            seen.update(path.parent.glob(".*"))
            time.sleep(0.0003)
        app.kill()
    return len(list(path.parent.glob(".*"))) > before


def main(kills=30):
    rng, cut_short = Random(0), 0
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        move_home(home)
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        save_settings(speed="instant")
        for _, game in zip(range(kills), cycle(bg.GAMES.values())):
            path = home / f"{game.id}.bgq"
            if not path.exists() or bg.load(path).state().actor is None:
                path.write_bytes(Record(Match(game, [Seat("", "random")] * 3)).to_bytes())
            before = moves_in(path)
            cut_short += kill_in_a_save(path, env, rng.randint(2, 5))
            after = moves_in(path)
            assert after[: len(before)] == before != after, game.id
            assert all(file.parent == home for file in home.rglob("*.bgq")), "a stale lock forked the game"
    print(f"{kills} kills, {cut_short} of them in the middle of a save; every game loaded and carried on")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
