"""The game that a window has open: its file, the line being played, and the screens that show it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Build, Screen
from boardgames_qt.app.shell.saving import Saver
from boardgames_qt.app.table.session import Session
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.sittings import AidRecord

QUEUED = Qt.ConnectionType.QueuedConnection


class OpenGame(QObject):
    """It is read-only until it is told to `autosave`."""

    notice = Signal(object)
    mended = Signal(object)
    """With a notice that no longer holds."""
    follow = Signal(str, object)
    """The people at the table aid want their game followed on the board. With its id and their seats."""
    branched = Signal(object)
    """With a match that plays on from the review, as a game of its own."""

    def __init__(
        self, record: Record | AidRecord, preferences: Preferences, show: Callable[[Build], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.saver: Saver | None = None
        self.session: Session | None = None
        self._record, self._preferences, self._show = record, preferences, show
        self._line = MAIN

    def autosave(self, path: Path | None) -> None:
        """In that file, or with none, in a new one in the library."""
        self.saver = Saver(self._record, path, self)
        self.saver.notice.connect(self.notice)
        if self.saver.forked:
            self.notice.emit(msg("This game is open in another window, so moves made here are saved as a copy."))

    def resume(self) -> None:
        if isinstance(self._record, AidRecord):
            self._aid(self._record)
        else:
            self._play_line(MAIN)

    def review(self) -> None:
        if isinstance(self._record, AidRecord):
            self._review_aid(self._record)
        else:
            self._review_game()

    def close(self) -> None:
        if self.saver:
            self.saver.release()
        self._end_session()
        self.deleteLater()

    @cached_property
    def _lines(self) -> Lines:
        assert isinstance(self._record, Record)
        return Lines(self._record)

    def _save(self) -> None:
        if self.saver:
            self.saver.save()

    def _play_line(self, line: int) -> None:
        from boardgames_qt.app.play.screen import PlayScreen

        if self.session is None or line != self._line:
            self._end_session()
            self.session, self._line = Session(self._lines.match(line), self._preferences, self), line
            self.session.moved.connect(lambda: self._lines.keep(line))
            self.session.moved.connect(self._save)
            self.session.thinking.trouble.connect(self.notice)
            self.session.thinking.mended.connect(self.mended)
            self.session.reseated.connect(lambda: self._play_line(line))
        session = self.session
        self._show(lambda menus: PlayScreen(session, self._preferences, menus))
        session.start()

    def _end_session(self) -> None:
        if self.session:
            self.session.stop()
            self.session.deleteLater()
        self.session = None

    def _review_game(self) -> None:
        from boardgames_qt.app.review.screen import ReviewScreen
        from boardgames_qt.app.review.study import Study

        study = Study(self._lines, self._line, writable=self.saver is not None)

        def build(menus: Menus) -> Screen:
            screen = ReviewScreen(study, self._preferences, menus)
            screen.resumed.connect(self._play_line, QUEUED)
            screen.branched.connect(self.branched)
            screen.trouble.connect(self.notice)
            screen.edited.connect(self._save)
            return screen

        if self.session:
            self.session.stop()
        self._show(build)

    def _aid(self, record: AidRecord) -> None:
        from boardgames_qt.app.aid.screen import AidScreen, Bookmark

        sitting, bookmark = record.sitting, Bookmark()

        def build(menus: Menus) -> Screen:
            screen = AidScreen(sitting, bookmark, self._preferences, menus)
            screen.entered.connect(self._save)
            screen.follow.connect(lambda: self.follow.emit(sitting.game.id, sitting.seats))
            screen.review.connect(self.review)
            return screen

        self._show(build)

    def _review_aid(self, record: AidRecord) -> None:
        from boardgames_qt.app.review.aid import AidReviewScreen

        def build(menus: Menus) -> Screen:
            screen = AidReviewScreen(record, self._preferences, menus)
            screen.edited.connect(self._save)
            screen.trouble.connect(self.notice)
            screen.resumed.connect(self.resume)
            return screen

        self._show(build)
