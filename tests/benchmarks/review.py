"""The review in a real window at 1600x900: `python -m tests.benchmarks.review [GAME ...]`. Linux only.

Each game is played by `normal` bots at a full table. A jump is laying out and painting a move picked at random.
"""

import gc
import re
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.records import Record
from tests.benchmarks.table import timed
from tests.support.folders import move_home

JUMPS, OPENINGS = 100, 100


def measure(app, window, path):
    start = perf_counter()
    window.review_file(path)
    screen = window.page
    analysis = screen.analyst.analysis
    while not analysis.sketch:
        QTest.qWait(10)
    chart = perf_counter() - start
    while analysis.waiting():
        QTest.qWait(50)
    whole = perf_counter() - start
    indexes = Random(1).sample(range(analysis.length), JUMPS)
    jumps = sorted(timed(app, lambda index=index: screen.transport.go(index)) for index in indexes)
    window.go_home()
    return (
        f"{analysis.length} moves: chart {chart:.1f} s, analysis {whole:.0f} s; "
        f"jump median {median(jumps):.0f} ms, 95th percentile {jumps[JUMPS * 95 // 100]:.0f}, longest {jumps[-1]:.0f}"
    )


def megabytes_after(openings, app, window, path):
    for _ in range(openings):
        for show in (lambda: window.review_file(path), window.go_home):
            timed(app, show)
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    return int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def main(games, folder):
    app = start_qt()
    window = MainWindow(Preferences("en"))
    window.showNormal()
    window.resize(1600, 900)
    for game in games:
        path = folder / f"{game.id}.bgq"
        path.write_bytes(Record(play_out(Match(game, [Seat("", "normal")] * game.players[-1], seed=1))).to_bytes())
        print(f"{game.id:16}{measure(app, window, path)}", flush=True)
    for opened in range(OPENINGS, 4 * OPENINGS, OPENINGS):
        print(f"{megabytes_after(OPENINGS, app, window, path):.1f} MB after {opened} openings", flush=True)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        move_home(scratch)
        main([bg.GAMES[name] for name in sys.argv[1:] or bg.GAMES], Path(scratch))
