"""Frame times and memory in a real window at 1600x900: `python -m tests.benchmarks.table [GAME ...]`.

People hold every seat and play the `normal` bot's moves. A redraw is laying a new position out, with its gestures, log
and prompt, and painting it. A drag frame is one mouse move with a piece in hand, and its painting. Times are the
processor's, for the window's thread. Linux only.
"""

import multiprocessing
import os
import re
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import thread_time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.bots.levels import Question
from boardgames_qt.bots.workers import Thinker
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import AskPerson, Curtain
from tests.support.folders import move_home

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
MOST_FRAMES = 400
LOOKING_MS = 8000
"""The players look at the table before they begin, and the window paints its pictures meanwhile."""


def timed(app, action):
    start = thread_time()
    action()
    for _ in range(2):  # the scene's update, then the paint that it asks for
        app.sendPostedEvents()
    return (thread_time() - start) * 1000


def drag_frames(app, view, piece):
    def mouse(kind, point, button):
        event = QMouseEvent(kind, point, point, button, LEFT, Qt.KeyboardModifier.NoModifier)
        return lambda: app.sendEvent(view.viewport(), event)

    start, end = view.stage.centre(piece), QPointF(900, 300)
    mouse(QEvent.Type.MouseButtonPress, start, LEFT)()
    frames = [
        timed(app, mouse(QEvent.Type.MouseMove, start + (end - start) * (step / 40), NONE)) for step in range(1, 41)
    ]
    view.cancel()
    return frames


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def play(app, window, game):
    """Drag frames, the redraws that end in a question to a person, and the other redraws."""
    thinker, rng, times = Thinker(), Random(1), {"drag frame": [], "question": [], "other redraw": []}
    window.play(Match(game, [Seat("")] * game.players[-1], seed=1))
    QTest.qWait(LOOKING_MS)
    session, page = window.session, window.page

    def redraw(beat):
        times["other redraw" if session.decider is None else "question"].append(timed(app, lambda: page._follow(beat)))

    session.changed.disconnect(page._follow)
    session.changed.connect(redraw)
    while session.match.state.actor is not None:
        app.processEvents()
        asking = session.asking
        if isinstance(asking, Curtain):
            session.lift_curtain()
        elif isinstance(asking, AskPerson) and not asking.moves:
            session.end_turn()
        elif isinstance(asking, AskPerson):
            view = page.frame.view
            pieces = [key for g in view.gestures if g.targets for key in g.pieces if key in view.stage.pieces]
            if pieces and len(times["drag frame"]) < MOST_FRAMES:
                times["drag frame"] += drag_frames(app, view, rng.choice(pieces))
            asked = Question(game.id, "normal", session.match.state.seen_by(asking.seat), asking.seat, asking.moves, 1)
            session.make(thinker.ask(asked, lambda future: None).result().moves[:1])
    bots = sum(peak_megabytes(child.pid) for child in multiprocessing.active_children())
    thinker.close()
    session.changed.connect(page._follow)
    cells = (f"{name} {median(each):.1f}; {quantiles(each, n=20)[-1]:.1f} ms" for name, each in times.items())
    print(f"{game.id}: {', '.join(cells)}, {peak_megabytes(os.getpid()):.0f} + {bots:.0f} MB", flush=True)


def main(games):
    app = start_qt()
    window = MainWindow(Preferences("en"))
    window.preferences.change(speed="instant")
    window.showNormal()
    window.resize(1600, 900)
    print("The median and the 95th percentile, then the peak memory of the window and of the bots' process")
    for game in games:
        play(app, window, game)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        move_home(scratch)
        main([bg.GAMES[name] for name in sys.argv[1:] or bg.GAMES])
