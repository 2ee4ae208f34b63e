"""Importing and listing 10,000 games, in a folder of their own: `python -m tests.benchmarks.library [COUNT]`."""

import json
import shutil
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.library.arrivals import Arrivals
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.storage import library
from boardgames_qt.storage.records import load
from tests.support.bgstats import saved, years_of_plays
from tests.support.folders import move_home

RECORDS = Path(__file__).parents[1] / "records"
NAMES = ["Ann", "Ben", "Chloé", "Dev", "Emi", "花子", "太郎", "さくら", "健", *(f"Guest {n}" for n in range(30))]


def stock(count):
    """Whole games of every kind, with different players and dates."""
    rng, today = Random(1), datetime.now(UTC)
    games = [json.loads(load(path).to_bytes()) for path in sorted(RECORDS.glob("*.bgq"))]
    library.folder().mkdir(parents=True, exist_ok=True)
    for number in range(count):
        game = rng.choice(games)
        when = (today - timedelta(hours=rng.randrange(1, 30_000))).isoformat(timespec="seconds")
        seats = [{"name": name} for name in rng.sample(NAMES, len(game["seats"]))]
        changed = {**game, "seats": seats, "created": when, "updated": when}
        (library.folder() / f"{number}.bgq").write_text(json.dumps(changed), "utf-8")


def painted(window, action):
    """Seconds until the window shows what the action did."""
    start = perf_counter()
    action()
    QApplication.sendPostedEvents()
    window.repaint()
    return perf_counter() - start


def measure(count):
    stock(count)
    window = MainWindow(Preferences("en"))
    window.showNormal()
    window.resize(1366, 768)
    start, first = perf_counter(), painted(window, window.open_library)
    pauses = []
    while window.page.indexer.index.waiting:
        before = perf_counter()
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        pauses.append(perf_counter() - before)
    print(f"{count} games with no index: first rows {first:.2f} s, all {perf_counter() - start:.1f} s")
    print(f"  pauses meanwhile: median {median(pauses) * 1000:.0f} ms, longest {max(pauses) * 1000:.0f} ms")
    home, listed = zip(
        *((painted(window, window.go_home), painted(window, window.open_library)) for _ in range(5)), strict=True
    )
    screen = window.page
    assert len(screen.games.table.rows) == count
    print(
        f"once indexed: listed in {median(listed):.2f} s (slowest of 5: {max(listed):.2f} s); home {median(home):.2f} s"
    )
    for name, action in {
        "sort by players": lambda: screen.games.table.horizontalHeader().setSortIndicator(
            2, Qt.SortOrder.AscendingOrder
        ),
        "first letter of a search": lambda: screen.games.search.setText("a"),
        "next letter": lambda: screen.games.search.setText("an"),
        "roster": lambda: screen.turn_to("roster"),
        "statistics, loading pyqtgraph": lambda: screen.turn_to("statistics"),
    }.items():
        print(f"  {name}: {painted(window, action):.2f} s")
    window.go_home()


def measure_import(count, scratch):
    source = saved(scratch, years_of_plays(count))
    window = MainWindow(Preferences("en"))
    window.showNormal()
    window.open_library()
    screen, beats, pulse = window.page, [perf_counter()], QTimer(interval=5)
    pulse.timeout.connect(lambda: beats.append(perf_counter()))
    pulse.start()
    reading = painted(window, lambda: screen.bring_in([source]))
    QApplication.processEvents()
    adding = painted(window, screen.findChild(Arrivals).yes.click)
    pauses = [later - earlier for earlier, later in pairwise([*beats, perf_counter()])]
    assert len(screen.games.table.rows) == count
    print(f"{count} plays from BG Stats ({source.stat().st_size / 1e6:.0f} MB): shown in {reading:.1f} s, ", end="")
    print(f"added and listed in {adding:.1f} s more")
    print(f"  pauses meanwhile: median {median(pauses) * 1000:.0f} ms, longest {max(pauses) * 1000:.0f} ms")
    print(f"  the same file again: {painted(window, lambda: screen.bring_in([source])):.1f} s")
    window.go_home()
    shutil.rmtree(library.folder())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        move_home(scratch)
        start_qt(offscreen=True)
        size = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
        measure_import(size, Path(scratch))
        measure(size)
