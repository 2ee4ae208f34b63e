"""The game that a window has open: its file, the line being played, and the screens that show it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Build, Screen
from boardgames_qt.app.shell.saving import Saver
from boardgames_qt.app.table.session import Session
from boardgames_qt.app.widgets.questions import confirm
from boardgames_qt.core.aid.following import HeadStart
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.match import MAX_SEED, Match
from boardgames_qt.core.messages import Message, Verbatim, msg
from boardgames_qt.games import GAMES
from boardgames_qt.host.flow import AskPerson
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.own_box import own_pack
from boardgames_qt.storage.parties import Party, recall_party
from boardgames_qt.storage.records import Record
from boardgames_qt.storage.sittings import AidRecord
from boardgames_qt.tabletop.language import tr, wording

if TYPE_CHECKING:
    from boardgames_qt.app.aid.screen import Bookmark
    from boardgames_qt.app.phones.venues import Venue
    from boardgames_qt.app.shell.hosting import Hosting

QUEUED = Qt.ConnectionType.QueuedConnection


class OpenGame(QObject):
    """It is read-only until it is told to `autosave`."""

    notice = Signal(object)
    mended = Signal(object)
    """With a notice that no longer holds."""
    follow = Signal(str, object, object)
    """The people at the table aid want their game followed on the board. With its id, seats and head start."""
    branched = Signal(object)
    """With a match that plays on from the review, as a game of its own."""
    _aid_changed = Signal(str)
    _entered_elsewhere = Signal()

    def __init__(
        self, record: Record | AidRecord, preferences: Preferences, show: Callable[[Build], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.saver: Saver | None = None
        self.session: Session | None = None
        self._record, self._preferences, self._show = record, preferences, show
        self._line, self._window = MAIN, parent
        self.hosting: Hosting | None = None
        self._head_start: HeadStart | None = None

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

    def give(self, start: HeadStart) -> None:
        """Its moves are made as one gesture, as soon as they are due."""
        assert self.session
        self._head_start = start
        self.session.changed.connect(self._make_head_start, QUEUED)

    def _make_head_start(self) -> None:
        start, session = self._head_start, self.session
        if start and session and isinstance(session.asking, AskPerson) and start.due(session.match.state):
            self._head_start = None
            if moves := start.playable(session.match):
                session.make(moves)
            if len(moves) < len(start.moves):
                self.notice.emit(msg("Some of the table aid's entries do not fit this game, and were left out."))
            elif start.left_to_do:
                said = Verbatim(wording(session.match.game.id).say(start.left_to_do))
                self.notice.emit(Message("{said}", (("said", said),)))

    @property
    def may_host(self) -> bool:
        if isinstance(self._record, AidRecord):
            return self.saver is not None
        session = self.session
        return bool(
            self.saver and session and session.running and self._line == MAIN and not session.match.follows_table
        )

    @property
    def finished(self) -> bool:
        return self._record.summary() is not None

    @property
    def dealt(self) -> Match | None:
        """The game, if it is over and a dealer had its cards."""
        match = self._record.match if isinstance(self._record, Record) else None
        return (
            match if match and match.state.outcome and match.seed is not None and 0 <= match.seed <= MAX_SEED else None
        )

    @property
    def aided(self) -> str | None:
        """The game whose table aid it is, if that is one of ours."""
        record = self._record
        return record.game if isinstance(record, AidRecord) and record.game in GAMES and self.saver else None

    def use_own_pack(self) -> None:
        """The table aid goes on with the owner's pack as it is now."""
        if isinstance(self._record, AidRecord):
            sitting = self._record.sitting
            with suppress(PackError):
                if (pack := own_pack(sitting.game)) != sitting.pack:
                    sitting.pack = pack
                    self._save()
                    self._aid_changed.emit(self._bookmark.tool)

    def show_link(self) -> None:
        from boardgames_qt.app.desk.play_link import show_play_link

        show_play_link(self._window, self._record.to_bytes())

    def use_phones(self, party: Party | None = None) -> None:
        """With a party that is already seated, there is no dialog."""
        from boardgames_qt.app.shell.hosting import Hosting

        if self.hosting is None and self.saver:
            known = party or recall_party(self.saver.path) or Party()
            self.hosting = Hosting(self._venue(), self.saver.path, known, self._preferences, self._window)
            self.hosting.gathering.failed.connect(self.notice)
            self.hosting.stopped.connect(self._stop_hosting)
        if self.hosting and party is None:
            self.hosting.show()

    def _venue(self) -> "Venue":
        from boardgames_qt.app.phones.venues import AidVenue, GameVenue

        if self.session:
            return GameVenue(self.session)
        assert isinstance(self._record, AidRecord)
        venue = AidVenue(self._record.sitting)
        venue.follow(self._bookmark.tool)
        venue.entered.connect(self._save)
        venue.entered.connect(self._entered_elsewhere)
        self._aid_changed.connect(venue.follow)
        return venue

    def ask_phones_back(self) -> None:
        """Nothing listens until someone says so, even for a game that was being played from phones."""
        party = recall_party(self.saver.path) if self.saver else None
        if party and party.guests and self.may_host and not self.finished:
            self._share_desk(shared=True)
            detail = tr("Each phone gets its seat back by itself.")
            question = tr("This game was being played from phones. Let them back in?")
            box = confirm(
                self._window, question, detail, tr("Play from phones"), lambda: self.use_phones(party), "phones"
            )
            box.finished.connect(self._after_asking, QUEUED)

    def _after_asking(self) -> None:
        self._share_desk(shared=self.hosting is not None)

    def _share_desk(self, *, shared: bool) -> None:
        if self.session:
            self.session.host.desk.shared = shared
            self.session.refresh()

    def _stop_hosting(self) -> None:
        self.hosting = None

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

    @cached_property
    def _bookmark(self) -> "Bookmark":
        from boardgames_qt.app.aid.screen import Bookmark

        return Bookmark()

    def _save(self) -> None:
        if self.saver:
            self.saver.save()
            if self.hosting:
                self.hosting.gathering.move_to(self.saver.path)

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
        if self.hosting:
            self.hosting.close()
        self.hosting = None
        if self.session:
            self.session.stop()
            self.session.deleteLater()
        self.session = None

    def _review_game(self) -> None:
        from boardgames_qt.app.review.screen import ReviewScreen
        from boardgames_qt.app.review.study import Study

        study = Study(self._lines, self._line, writable=self.saver is not None, shared=self.hosting is not None)

        def share(screen: ReviewScreen, spoil: Callable[[Callable[[], object]], None]) -> None:
            from boardgames_qt.app.sharing.dialog import ShareDialog

            ShareDialog(study, screen.analyst, spoil, self.saver.path if self.saver else None, screen).open()

        def build(menus: Menus) -> Screen:
            screen = ReviewScreen(study, self._preferences, menus)
            screen.resumed.connect(self._play_line, QUEUED)
            screen.branched.connect(self.branched)
            screen.sharing.connect(lambda spoil: share(screen, spoil))
            screen.trouble.connect(self.notice)
            screen.edited.connect(self._save)
            return screen

        if self.session:
            self.session.stop()
        self._show(build)

    def _aid(self, record: AidRecord) -> None:
        from boardgames_qt.app.aid.screen import AidScreen

        sitting, bookmark = record.sitting, self._bookmark

        def build(menus: Menus) -> Screen:
            screen = AidScreen(sitting, bookmark, self._preferences, menus)
            screen.entered.connect(self._save)
            for changed in (screen.entered, screen.turned):
                changed.connect(lambda: self._aid_changed.emit(bookmark.tool))
            self._entered_elsewhere.connect(screen.take_in)
            screen.follow.connect(
                lambda: self.follow.emit(
                    sitting.game.id, sitting.seats, sitting.aid.head_start(sitting.page(lambda page: None))
                )
            )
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
