"""The main window: one screen at a time, and the commands that go from one to another.

Every screen but the home screen is imported when it is first shown, which keeps the launch short.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox

from boardgames_qt.app.desk.file_dialogs import ask_copy, ask_game
from boardgames_qt.app.desk.group import offered
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Build, Screen
from boardgames_qt.app.home.screen import HomeScreen
from boardgames_qt.app.shell.notices import NoticeBar
from boardgames_qt.app.widgets.slips import SlipGuard
from boardgames_qt.app.widgets.style import column, panel
from boardgames_qt.core.errors import PackError, RecordError
from boardgames_qt.core.match import Match, Seat, fresh_seed
from boardgames_qt.core.messages import msg
from boardgames_qt.games import GAMES
from boardgames_qt.storage import library
from boardgames_qt.storage.records import FaultyMove, LoggedPlay, Record, read
from boardgames_qt.tabletop.language import tr

if TYPE_CHECKING:
    from boardgames_qt.app.library.bookmark import Bookmark as LibraryBookmark
    from boardgames_qt.app.shell.editing import Editing
    from boardgames_qt.app.shell.open_game import OpenGame
    from boardgames_qt.app.shell.progressing import Progressing
    from boardgames_qt.app.shell.saving import Saver
    from boardgames_qt.app.table.session import Session
    from boardgames_qt.core.aid.following import HeadStart
    from boardgames_qt.storage.sittings import AidRecord

PREFERRED_SIZE = (1600, 900)
SMALLEST_SIZE = (960, 540)
REMEMBERED_FILES = 20
EXCHANGED = (".json", ".bgsplay", ".csv")
PACKS = (".bgpack", ".toml")
QUEUED = Qt.ConnectionType.QueuedConnection


class MainWindow(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._game: OpenGame | None = None
        self._editing: Editing | None = None
        self._in_library: LibraryBookmark | None = None
        self.notices = NoticeBar()
        self.page = Screen()
        self.menus = Menus(self, preferences, self._handlers)
        self._build: Build = _blank
        self._stack = column(self.notices, self.page, spacing=0)
        self.setCentralWidget(panel("", self._stack))
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_SIZE)
        room = self.screen().availableSize()
        self.resize(min(PREFERRED_SIZE[0], room.width()), min(PREFERRED_SIZE[1], room.height()))
        if room.width() <= PREFERRED_SIZE[0] or room.height() <= PREFERRED_SIZE[1]:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        preferences.reworded.connect(self._reword, QUEUED)
        preferences.failed.connect(self.notices.post)
        self.go_home()
        self.notices.post(preferences.problem)

    @property
    def session(self) -> "Session | None":
        return self._game.session if self._game else None

    @property
    def saver(self) -> "Saver | None":
        return self._game.saver if self._game else None

    def report_crash(self, error: BaseException) -> None:
        from boardgames_qt.app.shell.crashes import CrashReporter

        def save() -> bool | None:
            if self.saver is None:
                return None
            self.saver.save()
            return not self.saver.unsaved

        reporter = self.findChild(CrashReporter) or CrashReporter(self, save, self.notices.post, self.go_home)
        reporter.report(error)

    # Where to go

    def go_home(self) -> None:
        def build(menus: Menus) -> Screen:
            home = HomeScreen(self.preferences, menus)
            home.game_picked.connect(self.new_game, QUEUED)
            home.aid_picked.connect(self.open_aid, QUEUED)
            home.file_picked.connect(self.open_file, QUEUED)
            return home

        if self._close_game():
            self._show(build)

    def open_library(self, logged: Path | None = None, *, imported: Path | None = None) -> None:
        """With `logged`, that play's form is opened over it. With `imported`, that file is brought in."""
        from boardgames_qt.app.library.bookmark import Bookmark
        from boardgames_qt.app.library.screen import LibraryScreen

        bookmark = self._in_library = self._in_library or Bookmark()

        def build(menus: Menus) -> Screen:
            screen = LibraryScreen(bookmark, self.preferences, menus)
            screen.games.opened.connect(self.open_file, QUEUED)
            screen.games.reviewed.connect(self.review_file, QUEUED)
            screen.notice.connect(self.notices.post)
            return screen

        if self._close_game():
            self._show(build)
            if logged and isinstance(self.page, LibraryScreen):
                self.page.edit(logged)
            if imported and isinstance(self.page, LibraryScreen):
                self.page.bring_in([imported])

    def open_progress(self, game: str = "") -> None:
        if self._close_game():
            self._progressing.bookmark.game = game or self._progressing.bookmark.game
            self._progressing.open()

    def new_game(
        self, game: str, following: tuple[Seat, ...] = (), start: "HeadStart | None" = None, *, seed: str = ""
    ) -> None:
        """`following` are the people at a real table, if the game is to follow theirs."""
        from boardgames_qt.app.home.new_game import Form, NewGameScreen

        form = Form(GAMES[game], following, seed=seed, following=bool(following))
        if start:
            form.options, form.notes = dict(start.options), start.notes

        def begin(match: Match) -> None:
            self.play(match)
            if start and self._game and self.session and self.session.match is match:
                self._game.give(start)

        def build(menus: Menus) -> Screen:
            screen = NewGameScreen(form, self.preferences, menus)
            screen.started.connect(lambda match: QTimer.singleShot(0, self, lambda: begin(match)))
            screen.hosted.connect(self.gather, QUEUED)
            screen.studied.connect(self.open_progress, QUEUED)
            screen.editing.connect(lambda path: QTimer.singleShot(0, self, lambda: self.edit_pack(game, path)))
            return screen

        if self._close_game():
            self._show(build)

    def edit_pack(self, game: str, path: Path | None = None) -> None:
        """Over the screen that is open, which comes back afterwards."""
        from boardgames_qt.app.shell.editing import Editing

        back = self._build

        def close() -> None:
            if self._close_editor():
                if self._game:
                    self._game.use_own_pack()
                self._show(back)

        try:
            self._editing = Editing(GAMES[game], path, self.preferences, self)
        except PackError as error:
            self.notices.post(error.message)
            return
        self._editing.bench.notice.connect(self.notices.post)
        self._editing.done.connect(close, QUEUED)
        self._show(self._editing.build)

    def open_pack(self, path: Path) -> None:
        """At its game's new-game screen."""
        from boardgames_qt.storage.pack_gifts import open_pack_file

        try:
            self.new_game(open_pack_file(path).game.id)
        except PackError as error:
            self.notices.post(error.message)
        else:
            self.page.take_file(path)

    def open_aid(self, name: str) -> None:
        from boardgames_qt.core.aid.any_game import BLANK_PAD, OTHER
        from boardgames_qt.storage.own_box import own_pack
        from boardgames_qt.storage.sittings import AidRecord, legacy_of, sit_down

        game, problem, settings = OTHER if name == OTHER.id else GAMES[name], None, self.preferences.settings
        seats = offered(settings, settings.aid_seats.get(name, ()), game.players, Seat(""))
        try:
            pack = BLANK_PAD if game is OTHER else own_pack(game)
        except PackError as error:
            pack, problem = game.shipped_pack(), msg("Your own pack is set aside. {cause}", cause=error.message)
        if self._close_game():
            self._begin(AidRecord(sit_down(game, seats, pack, fresh_seed(), carried=legacy_of(game))), None)
            self.notices.post(problem)

    def play(self, match: Match) -> None:
        if self._close_game():
            self._begin(Record(match), None)

    def gather(self, match: Match) -> None:
        """Begin a game that waits for phones to join."""
        self.play(match)
        if self._game and self.session and self.session.match is match:
            self.session.set_paused(True)
            self._game.use_phones()

    def rematch(self, match: Match) -> None:
        """Phones keep their seats."""
        party = self._game.hosting.gathering.party if self._game and self._game.hosting else None
        self.play(again := match.rematch())
        if party and self._game and self.session and self.session.match is again:
            self._game.use_phones(party)

    def open_file(self, path: Path, *, reviewing: bool = False) -> None:
        if path.suffix.lower() in PACKS:
            self.open_pack(path)
            return
        try:
            record = read(path)
        except FaultyMove as fault:
            if self._close_game():
                self._open(fault.sound).review()
                self.notices.post(msg("{cause} The moves before it are shown, read-only.", cause=fault.message))
        except LoggedPlay:
            self.open_library(path)
        except RecordError as error:
            self.notices.post(error.message)
        else:
            if self._close_game():
                self._begin(record, path.resolve(), reviewing=reviewing)
                self._remember(path.resolve())

    def review_file(self, path: Path, index: int = -1) -> None:
        """After so many moves, or else at its end."""
        self.open_file(path, reviewing=True)
        if index >= 0:
            self.page.turn_to_move(index)

    def watch(self, match: Match) -> None:
        """Review a game that is not kept."""
        if self._close_game():
            self._open(Record(match)).review()

    def save_copy(self, path: Path) -> None:
        assert self.saver is not None
        if self.saver.save_copy(path):
            self._remember(path.resolve())

    # Qt's events

    def showEvent(self, event: QShowEvent) -> None:
        if not self.findChild(SlipGuard, options=Qt.FindChildOption.FindDirectChildrenOnly):
            SlipGuard(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_game())
        if event.isAccepted():
            self._show(_blank)  # a screen ends its worker processes as it leaves

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = _dropped_file(event.mimeData())
        if path and path.suffix.lower() in EXCHANGED:
            self.open_library(imported=path)
        elif path and not self.page.take_file(path):
            self.open_file(path)

    @cached_property
    def _progressing(self) -> "Progressing":
        from boardgames_qt.app.shell.progressing import Doors, Progressing

        def deal(game: str, code: str) -> None:
            self.new_game(game, seed=code)

        doors = Doors(self._show, self.notices.post, self.play, deal, self.review_file, self.watch)
        return Progressing(doors, self.preferences, self)

    # The game that is open

    def _open(self, record: "Record | AidRecord") -> "OpenGame":
        from boardgames_qt.app.shell.open_game import OpenGame

        self._game = OpenGame(record, self.preferences, self._show, self)
        self._game.notice.connect(self.notices.post)
        self._game.mended.connect(self.notices.withdraw)
        self._game.follow.connect(self.new_game)
        self._game.branched.connect(self.play, QUEUED)
        return self._game

    def _begin(self, record: "Record | AidRecord", path: Path | None, *, reviewing: bool = False) -> None:
        game = self._open(record)
        game.autosave(path)
        (game.review if reviewing else game.resume)()
        if path and not reviewing:
            game.ask_phones_back()

    def _close_game(self) -> bool:
        """False if the game could not be saved and its players would rather stay."""
        self.page.finish_typing()
        if not self._close_editor():
            return False
        if self.saver and self.saver.unsaved:
            self.saver.save()
            if self.saver.unsaved and not self._may_lose_game():
                return False
        self.notices.post(None)
        if self._game:
            self._show(_blank)
            self._game.close()
        self._game = None
        return True

    def _close_editor(self) -> bool:
        if self._editing and self._editing.close():
            self._editing = None
            self.notices.post(None)
        return self._editing is None

    def _may_lose_game(self) -> bool:
        choices = QMessageBox.StandardButton
        question = tr("The latest moves could not be saved. Save a copy somewhere else before leaving?")
        answer = QMessageBox.warning(self, tr("Not saved"), question, choices.Save | choices.Discard | choices.Cancel)
        if answer == choices.Save:
            self._ask_save_copy()
        return answer == choices.Discard or not (self.saver and self.saver.unsaved)

    def _remember(self, path: Path) -> None:
        opened = self.preferences.settings.opened
        is_text = bytes(path).decode(errors="ignore") == str(path)  # settings cannot hold a name in another encoding
        if is_text and path.parent != library.folder().resolve() and str(path) not in opened:
            self.preferences.change(opened=(str(path), *opened)[:REMEMBERED_FILES])

    # Screens and commands

    def _show(self, build: Build) -> None:
        old = self.page
        old.finish_typing()
        old.leave()
        old.hide()
        old.deleteLater()
        self.menus.offer_overlays("", {})
        self._build, self.page = build, build(self.menus)
        self._stack.replaceWidget(old, self.page)
        self._stack.setStretchFactor(self.page, 1)
        self.page.commands_changed.connect(self._refresh)
        self.page.show()
        self.page.setFocus()
        self.setWindowTitle(tr("Board Games"))
        self._refresh()

    def _refresh(self) -> None:
        self.menus.refresh()

    def _reword(self) -> None:
        self.menus.discard()
        self.menus = Menus(self, self.preferences, self._handlers)
        self.notices.reword()
        self._show(self._build)

    def _handlers(self) -> Handlers:
        handlers: dict[str, Callable[[], object]] = {
            "new": self.go_home,
            "home": self.go_home,
            "open": self._ask_open,
            "library": self.open_library,
            "progress": self.open_progress,
            "quit": self.close,
            "full_screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "about": self._about,
        }
        if self.saver:
            handlers["save_copy"] = self._ask_save_copy
        if self._game and (aided := self._game.aided) and not self._editing:
            handlers["my_box"] = lambda: self.edit_pack(aided)
        if self._game and self._game.finished:
            handlers["bg_stats"] = self._game.show_link
        if self._game and (dealt := self._game.dealt):
            handlers["same_deal"] = lambda: self._progressing.same_deal(dealt)
        if self._game and self._game.may_host:
            handlers["phones"] = self._game.use_phones
        if self._game and (session := self._game.session):
            match = session.match
            handlers["new"] = lambda: self.new_game(match.game.id)
            if session.running:
                handlers["review"] = self._game.review
            if match.state.outcome:
                handlers["rematch"] = lambda: self.rematch(match)
        return {**handlers, **self.page.handlers()}

    def _ask_open(self) -> None:
        if path := ask_game(self):
            self.open_file(path)

    def _ask_save_copy(self) -> None:
        assert self.saver is not None
        if path := ask_copy(self, self.saver.path):
            self.save_copy(path)

    def _about(self) -> None:
        from boardgames_qt.app.shell.about import AboutDialog

        AboutDialog(self).open()


def _blank(menus: Menus) -> Screen:
    return Screen()


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
