"""Frame times while moments play: `python -m tests.benchmarks.moments [GAME ...] [--strips FOLDER] [--lang ja]`.

`normal` bots play a game, and a person in the top seat watches it in a window of 1600x900. Each kind of beat is stepped
through at 60 frames a second, and so is the ending. Times are the processor's, for the window's thread. With `--strips`
the window is 1366x768, and six frames of each staged moment are saved as one picture. Linux only.
"""

import argparse
import re
import tempfile
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.app.table.beats import beats_since
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from tests.benchmarks.table import timed
from tests.support.folders import move_home

FRAME_MS = 16
FILMED = (0.1, 0.25, 0.4, 0.55, 0.72, 0.9)
CELL = QSize(900, 506)


def played(game, players, seed):
    match = play_out(Match(game, [Seat("", "normal")] * players, seed=seed))
    match.seats = (Seat(""), *match.seats[1:])
    return match


def step_through(app, window, clocks, strip):
    """The time of each frame of these animations, the first of which sets the length."""
    running = [clock for clock in clocks if clock.state() == clock.State.Running]
    for clock in running:
        clock.pause()
    length, times, shots = running[0].duration() if running else 0, [], []
    for now in range(FRAME_MS, length, FRAME_MS):
        times.append(timed(app, lambda now=now: [each.setCurrentTime(now) for each in running]))
        if strip and len(shots) < len(FILMED) and now >= length * FILMED[len(shots)]:
            shots.append(window.grab())
    if shots:
        sheet = QPixmap(2 * CELL.width(), 3 * CELL.height())
        with QPainter(sheet) as p:
            p.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for at, shot in enumerate(shots):
                p.drawPixmap(QRect(at % 2 * CELL.width(), at // 2 * CELL.height(), *CELL.toTuple()), shot)
        sheet.save(str(strip))
    return times


def watch(app, window, match, strips):
    window.play(match)
    QTest.qWait(300)
    session, view, met = window.session, window.page.frame.view, set()
    frames, openings, beats = [], [], beats_since(match, 0, ())
    session._beats += beats
    session.told = []
    session.hold(True)
    while session._beats:
        beat, session.wait = session._beats.popleft(), None
        kind = tuple(event.message.source for event in beat.events[-1:])
        opening = timed(app, lambda beat=beat: session._show(beat))
        moment = view.performer.moment
        staged = bool(moment and moment.props)
        if kind and (variety := (kind, staged, staged and moment.sound)) not in met:
            met.add(variety)
            name = re.sub(r"\W+", "_", kind[0]).strip("_")[:40]
            strip = strips / f"{match.game.id}-{name}-{moment.sound}.png" if strips and staged else None
            frames += step_through(app, window, (view.performer.clock, view.stage._motion), strip)
            openings += [opening] * staged
        view.stage.land()
    frames += step_through(app, window, [window.page.veil.clock], strips and strips / f"{match.game.id}-count.png")
    if strips:
        window.page.veil.finish()
        window.grab().save(str(strips / f"{match.game.id}-ending.png"))
    print(
        f"{match.game.id}: {len(frames)} frames, median {median(frames):.1f} ms, 95th percentile "
        f"{quantiles(frames, n=20)[-1]:.1f} ms, longest {max(frames):.1f} ms; {len(openings)} staged moments, "
        f"whose first frames take {median(openings or [0]):.0f} ms and at most {max(openings or [0]):.0f} ms",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(bg.GAMES))
    parser.add_argument("--strips", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, help="by default, a full table")
    asked, app = parser.parse_args(), start_qt()
    window = MainWindow(Preferences(asked.lang))
    window.preferences.change(mute=True)
    window.showNormal()
    window.resize(*((1366, 768) if asked.strips else (1600, 900)))
    if asked.strips:
        asked.strips.mkdir(parents=True, exist_ok=True)
    for game in map(bg.GAMES.__getitem__, asked.games):
        watch(app, window, played(game, asked.players or game.players[-1], asked.seed), asked.strips)
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        move_home(scratch)
        main()
