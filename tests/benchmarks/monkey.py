"""Random clicks, double clicks, drags and keys on every screen: `python -m tests.benchmarks.monkey [SEED [STEPS]]`.

Bots think and animations run meanwhile. Afterwards the error log must be empty and every file must load. A seed fixes
the tour and the monkey's dice, but not how far a bot has got at each step, so a fault is printed with the steps before
it.

It runs off screen, with a temporary folder as its home. It never operates a file dialog, but cancels it or gives it a
file in that folder, and links lead nowhere. Linux only, since elsewhere the trash does not follow the home folder.
"""

import faulthandler
import json
import os
import signal
import sys
import tempfile
import traceback
from collections import Counter, deque
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, QPoint, QPointF, Qt, QThread, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QWidget

import boardgames_qt as bg
from boardgames_qt.app.desk.menus import MENUS
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Seat
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.packs import read_pack
from boardgames_qt.storage.records import LoggedPlay, read
from boardgames_qt.storage.settings import load_settings
from boardgames_qt.tabletop.view import TableView
from tests.support.folders import move_home
from tests.support.library import RECORDS, aid_session, logged, played, put

Button, NO_KEY = Qt.MouseButton, Qt.KeyboardModifier.NoModifier
VISIT = 40
"""The most steps after which the monkey is taken to the next screen of its tour, wherever it has wandered."""
EVENT_MS = 8
THOUGHT_MS = (0, 0, 0, 30, 30, 120, 500)
APART_MS = 1000
"""Between the time stamps of two presses that are not to make a double click."""
STUCK_SECONDS = 20
"""A step that takes this long ends the run."""
SCREEN = {"name": "screen", "x": 0, "y": 0, "width": 1680, "height": 960}
KEYS = "Return Return Return Space Space Tab Tab Shift+Tab Esc Up Down Left Right PgUp PgDown Backspace Del P F2 Menu"
MORE_KEYS = "Ctrl+Z Ctrl+A Ctrl+V Ctrl+F Ctrl+PgDown Ctrl+PgDown Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6"
TEXTS = (
    "0",
    "1",
    "2",
    "3",
    "5",
    "12",
    "12 5",
    "7+4",
    "-1",
    "9" * 20,
    "３",
    "li",
    "Ann",
    "Ann won",
    "とう",
    "<b>{0}%n",
    "דנה\u202e",
)
LEAVING = ("new", "open", "library", "home", "quit", "rules", "about", "review")
SUFFIXES = (".bgq", ".toml")


class Nowhere(QObject):
    @Slot(QUrl)
    def follow(self, url):
        print(f"a link was not followed: {url.toString()}")


def kind(widget):
    return widget.metaObject().className()


def front(window):
    """The menu, dialog or window that takes input."""
    dialogs = (each for each in window.findChildren(QDialog) if each.isVisible())
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or next(dialogs, window)


def choosing_a_file():
    return next(
        (each for each in QApplication.topLevelWidgets() if isinstance(each, QFileDialog) and each.isVisible()), None
    )


class Monkey:
    """Each gesture is a generator of single events, so that the application runs between any two of them."""

    def __init__(self, seed, home):
        self.rng, self.home = Random(seed), home
        self.window = None
        self.step, self.trail, self.reached, self.faults = 0, deque(maxlen=6), Counter(), {}
        self._busy = []

    def run(self, steps):
        self._events = self._live(steps)
        sys.excepthook = self._crashed
        sys.unraisablehook = lambda lost: self._crashed(None, lost.exc_value, None)
        signal.signal(signal.SIGALRM, self._stuck)
        QTimer.singleShot(0, self._tick)
        QApplication.exec()
        signal.alarm(0)
        faulthandler.cancel_dump_traceback_later()

    def _tick(self):
        """The next tick is booked first, since an event may run a dialog's own loop until that closes."""
        level = QThread.currentThread().loopLevel()
        QTimer.singleShot(EVENT_MS, self._tick)
        if level in self._busy:
            return
        self._busy.append(level)
        try:
            if dialog := choosing_a_file():
                self._choose_file(dialog)
            else:
                next(self._events, partial(QApplication.exit, 0))()
        finally:
            self._busy.pop()

    def _stuck(self, number, frame):
        traceback.print_stack(frame)
        print(f"Stuck, with its files left in {self.home}", *self.trail, sep="\n    ", flush=True)
        os._exit(1)

    def _crashed(self, kind, error, trace):
        place = traceback.extract_tb(error.__traceback__)[-1:]
        self.faults.setdefault(f"{error!r} at {place}", list(self.trail))
        self.window.report_crash(error)

    # The tour

    def _live(self, steps):
        tour = self._tour()
        stay = max(1, min(VISIT, steps // len(tour)))
        for self.step in range(steps):
            signal.alarm(STUCK_SECONDS)
            faulthandler.dump_traceback_later(STUCK_SECONDS + 5, exit=True)  # for a loop that runs no Python
            if self.window is None or not self.window.isVisible():
                yield self._launch
            if self.step % stay == 0:
                tour = tour or self._tour()
                yield from self._close_dialogs()
                yield from tour.pop()
            gestures = {self._click: 8, self._double_click: 3, self._drag: 2, self._wheel: 1, self._key: 3}
            gestures |= {self._command: 2, self._type: 3, self._resize: 0.1, self._move: 12 * bool(self._moves())}
            gestures[self._close_dialogs] = 2 * (front(self.window) is not self.window)
            self.reached[self._where()] += 1
            yield from self.rng.choices(list(gestures), list(gestures.values()))[0]()
            yield from [lambda: None] * (self.rng.choice(THOUGHT_MS) // EVENT_MS)
        yield from self._close_dialogs()
        yield self.window.close

    def _launch(self):
        if self.window:
            self.window.deleteLater()
        self.window = MainWindow(Preferences())
        self.window.showNormal()
        self.window.resize(1280, 720)

    def _tour(self):
        rng, games = self.rng, list(bg.GAMES)
        stops = [self._visit("go_home"), self._visit("new_game", rng.choice(games), then="rules")]
        stops += [self._visit("new_game", rng.choice(games)), self._visit("go_home", then="about")]
        stops += [self._visit("open_library") for _ in range(3)]
        stops += [self._visit("open_file", logged("Ann", "健太", game=rng.choice(games)))]
        stops += [self._visit("review_file", aid_session("setup.0=1", "tracker.taps+=infect:lima"))]
        stops += [
            self._visit("review_file", self._game(game), then=then)
            for game, then in zip(rng.sample(games, 3), (None, "try_move", "play_on"), strict=True)
        ]
        stops += [self._visit("open_file", self._game(game)) for game in games]
        stops += [self._visit("open_aid", game, tool=rng.randint(2, 7)) for game in games]
        rng.shuffle(stops)
        return stops

    def _game(self, game):
        """Part way through, with a person and any mix of others."""
        rng = self.rng
        bots = [None, *rng.choices([None, "random", "easy", "normal"], k=rng.choice(bg.GAMES[game].players) - 1)]
        rng.shuffle(bots)
        return played(*(Seat("", bot) for bot in bots), game=game, seed=rng.randrange(1000), stop=rng.randrange(200))

    def _visit(self, method, *arguments, then=None, tool=None):
        settings = {
            "language": self.rng.choice(["en", "ja"]),
            "speed": self.rng.choice(["normal", "fast", "fast", "instant"]),
            "text_size": self.rng.choice(["normal", "normal", "larger"]),
        }
        self._note(f"is taken to {method}{arguments} with {settings}")
        yield partial(self.window.preferences.change, **settings)
        yield partial(getattr(self.window, method), *arguments)
        if then == "play_on":
            yield self.window.menus.actions["previous_turn"].trigger
        if then:
            yield self.window.menus.actions[then].trigger
        if tool:
            yield partial(self._strike, f"Ctrl+{tool}")

    def _close_dialogs(self):
        while (top := front(self.window)) is not self.window:
            self._note("closes it")
            yield top.close

    def _where(self):
        window = self.window
        if (top := front(window)) is not window:
            return kind(top)
        page = kind(window.page)
        return f"{page} {window.saver.record.game}" if window.saver else page

    def _note(self, deed):
        self.trail.append(f"step {self.step}, {self._where()}: {deed}")

    def _choose_file(self, dialog):
        self.reached[kind(dialog)] += 1
        suffix = next((each for each in (*SUFFIXES, ".csv", ".png", ".txt") if each in dialog.selectedNameFilter()), "")
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            paths = [self.home / f"saved-{self.reached.total()}{suffix}"]  # a new name, so nothing asks to overwrite
        else:
            paths = sorted(self.home.rglob(f"*{suffix}")) if suffix else [self.home]
        if paths and self.rng.random() < 0.8:
            dialog.findChild(QWidget, "fileNameEdit").setText(str(self.rng.choice(paths)))
            dialog.accept()
        if choosing_a_file():
            dialog.reject()

    # Gestures

    def _spot(self):
        """On the screen: mostly within some control, and now and then anywhere."""
        rng, top = self.rng, front(self.window)
        controls = [
            each
            for each in top.findChildren(QWidget)
            if each.isVisible() and each.window() is top and not each.findChild(QWidget)
            if each.isEnabled() and kind(each) != "QLabel" and not each.visibleRegion().isEmpty()
        ]
        weights = [(each.width() * each.height()) ** 0.4 for each in controls]
        widget = rng.choices(controls, weights)[0] if controls and rng.random() < 0.92 else top
        area = widget.rect() if widget is top else widget.visibleRegion().boundingRect()
        return widget.mapToGlobal(
            QPoint(rng.randint(area.left(), area.right()), rng.randint(area.top(), area.bottom()))
        )

    def _moves(self):
        """The ways to make a move on the table, which random points would seldom find."""
        if front(self.window) is not self.window:
            return []
        views = (view for view in self.window.page.findChildren(TableView) if view.isVisible())
        return [(view, each) for view in views for each in view.gestures if set(each.pieces) & view.stage.pieces.keys()]

    def _move(self):
        view, gesture = self.rng.choice(self._moves())
        start, end = (
            view.viewport().mapToGlobal(view.stage.centre(self.rng.choice(there)).toPoint()) if there else self._spot()
            for keys in (gesture.pieces, gesture.targets)
            for there in [[key for key in keys if key in view.stage.pieces]]
        )
        if gesture.targets:
            yield from self._drag(start, end)
        else:
            yield from self.rng.choice([self._click, self._click, self._double_click])(start)

    def _click(self, at=None, *, gap=APART_MS):
        button = Button.RightButton if at is None and self.rng.random() < 0.08 else Button.LeftButton
        at = self._spot() if at is None else at
        self._note(f"clicks {self._under(at)} with {button.name}, {gap} ms after the last")
        yield partial(self._mouse, None, at)
        yield partial(self._mouse, QTest.mousePress, at, button, gap)
        yield partial(self._mouse, QTest.mouseRelease, at, button)

    def _double_click(self, at=None):
        at = self._spot() if at is None else at
        yield from self._click(at)
        yield from self._click(at, gap=50)

    def _drag(self, start=None, end=None):
        start, end = (self._spot() if at is None else at for at in (start, end))
        self._note(f"drags from {self._under(start)} to {self._under(end)}")
        yield partial(self._mouse, QTest.mousePress, start, Button.LeftButton, APART_MS)
        yield partial(self._mouse, None, (start + end) / 2)
        if self.rng.random() < 0.15:
            yield from self.rng.choice([self._command, self._key, self._wheel])()
        yield partial(self._mouse, None, end)
        yield partial(self._mouse, QTest.mouseRelease, end)

    def _wheel(self):
        at, turn = self._spot(), QPoint(0, self.rng.choice([-360, -120, 120, 360]))
        self._note(f"turns the wheel over {self._under(at)}")
        top = front(self.window)
        yield partial(QTest.wheelEvent, top.windowHandle(), QPointF(top.mapFromGlobal(at)), turn)

    def _key(self, keys=None):
        keys = keys or self.rng.choice(f"{KEYS} {MORE_KEYS}".split())
        repeats = self.rng.choice([0, 0, 0, 0, 4])
        self._note(f"presses {keys}, held for {repeats} repeats")
        for count in range(repeats + 1):
            yield partial(self._strike, keys, repeat=count > 0, release=count == repeats)

    def _command(self):
        """Mostly one that is on offer and stays on this screen. One without a shortcut is picked from its menu."""
        actions, anything = self.window.menus.actions, self.rng.random() < 0.12
        names = [command.name for menu in MENUS.values() for command in menu if command]
        name = self.rng.choice(
            [each for each in names if anything or (actions[each].isEnabled() and each not in LEAVING)]
        )
        if keys := actions[name].shortcut().toString():
            yield from self._key(keys)
        elif front(self.window) is self.window:
            self._note(f"picks {name}")
            yield actions[name].trigger

    def _type(self):
        text = self.rng.choice(TEXTS)
        self._note(f"types {text!r}")
        for letter in text:
            yield partial(
                self._send_key, Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown, NO_KEY, letter
            )
        if self.rng.random() < 0.6:
            yield partial(self._strike, "Return")

    def _resize(self):
        size = self.rng.randint(960, 1600), self.rng.randint(540, 900)
        self._note(f"resizes to {size}")
        yield self.window.showNormal
        yield partial(self.window.resize, *size)

    # Single events, each to whatever is in front by then

    def _under(self, at):
        top = front(self.window)
        widget = top.childAt(top.mapFromGlobal(at)) or top
        words = widget.actionAt(widget.mapFromGlobal(at)) if isinstance(widget, QMenu) else widget
        return f"{kind(widget)} {words.property('text') if words else None!r} at {at.toTuple()}"

    def _mouse(self, send, at, button=Button.LeftButton, gap=10):
        top = front(self.window)
        if send:
            send(top.windowHandle(), button, NO_KEY, top.mapFromGlobal(at), gap)
        else:
            QTest.mouseMove(top.windowHandle(), top.mapFromGlobal(at), gap)

    def _strike(self, keys, **manner):
        combination = QKeySequence(keys)[0]
        text = {"Space": " ", "Return": "\r"}.get(keys, keys.lower() if len(keys) == 1 else "")
        self._send_key(combination.key(), combination.keyboardModifiers(), text, **manner)

    def _send_key(self, key, modifiers, text, *, repeat=False, release=True):
        for press in (True, False)[: 1 + release]:
            top = front(self.window)
            if not (top.isActiveWindow() or QApplication.activePopupWidget()):
                top.activateWindow()
                QApplication.processEvents()
            if not choosing_a_file():
                QTest.simulateEvent(front(self.window).windowHandle(), press, key, modifiers, text, repeat and press)


def unreadable(home):
    """What is wrong with any record or pack, or with the settings, and how many files were tried."""
    paths, faults = [path for suffix in SUFFIXES for path in home.rglob(f"*{suffix}")], []
    for path in paths:
        try:
            with suppress(LoggedPlay):
                (read if path.suffix == ".bgq" else read_pack)(path)
        except UserError as error:
            faults.append(str(error))
    return [*faults, *filter(None, load_settings()[1:])], len(paths) + 1


def main(home, seed=0, steps=1000):
    start_qt()
    QApplication.setQuitOnLastWindowClosed(False)
    nowhere = Nowhere()
    for scheme in ("http", "https", "ftp", "file", "mailto"):
        QDesktopServices.setUrlHandler(scheme, nowhere, "follow")
    for path in sorted(RECORDS.glob("*.bgq")):
        put(path.read_bytes(), path.name)
    monkey = Monkey(seed, home)
    monkey.run(steps)
    for screen, count in sorted(monkey.reached.items()):
        print(f"{count:6}  {screen}")
    for fault, trail in monkey.faults.items():
        print(fault, *trail, sep="\n    ")
    log = "".join(path.read_text("utf-8") for path in FOLDERS.user_log_path.glob("*.log"))
    faults, files = unreadable(home)
    print(*filter(None, (log, *faults)), sep="\n")
    print(
        f"seed {seed}, {monkey.step + 1} steps: {len(monkey.faults)} errors; {len(faults)} of {files} files do not load"
    )
    return bool(log or faults or monkey.faults)


if __name__ == "__main__":
    if sys.platform != "linux":
        sys.exit("The monkey runs on Linux only.")
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        move_home(scratch)
        os.environ.update(
            HOME=scratch, QT_QPA_PLATFORM=f"offscreen:configfile={scratch}/screens.json", QT_QPA_PLATFORMTHEME=""
        )
        Path("screens.json").write_text(json.dumps({"screens": [SCREEN]}))
        sys.exit(main(Path(scratch), *map(int, sys.argv[1:])))
