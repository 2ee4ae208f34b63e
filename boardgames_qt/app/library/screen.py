"""The library's three pages, kept in step with the folder of saved games."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFileSystemWatcher, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout

from boardgames_qt.app.desk.assessor import Assessor
from boardgames_qt.app.desk.file_dialogs import ask_imports
from boardgames_qt.app.desk.group import tonight
from boardgames_qt.app.desk.indexer import Indexer
from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.library.bookmark import Bookmark
from boardgames_qt.app.library.clerk import Clerk
from boardgames_qt.app.library.games import GamesPage
from boardgames_qt.app.library.importing import Importing
from boardgames_qt.app.library.log_form import LogForm
from boardgames_qt.app.library.roster import RosterPage
from boardgames_qt.app.widgets.style import button, column, label, panel, restyle, row, tool_button
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message
from boardgames_qt.storage import library
from boardgames_qt.storage.files import cause_of, in_file
from boardgames_qt.storage.index import Listing, listing_of
from boardgames_qt.storage.roster import Who
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr
from boardgames_qt.tabletop.paint import CENTRE

if TYPE_CHECKING:
    from boardgames_qt.app.library.statistics import StatisticsPage

SHEET = f"""
QScrollBar:horizontal {{ background: transparent; height: 9px; }}
QScrollBar::handle:horizontal {{ background: {theme.LINE}; border-radius: 4px; min-width: 30px; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
"""
REPORT_MS = 8000
QUIET_MS = 500
"""The folder is looked at again once it has stopped changing for this long."""


class LibraryScreen(Screen):
    notice = Signal(object)

    def __init__(self, bookmark: Bookmark, preferences: Preferences, menus: Menus) -> None:
        super().__init__()
        self._bookmark, self._scale = bookmark, preferences.text_scale
        self.indexer, self.assessor = Indexer(self), Assessor(self)
        self.clerk = Clerk(self, self.indexer, preferences)
        self._preferences, self._importing = preferences, Importing(self, self.clerk, self.indexer)
        self.games, self.roster = GamesPage(bookmark, self.clerk, self.assessor, self._scale), RosterPage(self.clerk)
        self._pages: dict[str, GamesPage | RosterPage | StatisticsPage] = {"games": self.games, "roster": self.roster}
        self._presented: dict[str, list[Listing]] = {}
        self._stack = QStackedLayout()
        for page in self._pages.values():
            self._stack.addWidget(page)
        titles = {"games": tr("Games"), "roster": tr("Roster"), "statistics": tr("Statistics")}
        self._tabs = {tab: button(title, partial(self.turn_to, tab)) for tab, title in titles.items()}
        self.progress, self.report = label(style="muted"), label(wrap=True)
        self.report.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.report.setAlignment(CENTRE)
        self.report.setStyleSheet(f"color: {theme.GOOD}")
        self._fade = QTimer(self, singleShot=True, interval=REPORT_MS)
        self._fade.timeout.connect(self.report.clear)
        self._undo = button(tr("Undo the import"), self._importing.undo, icon="undo-2")
        top = row(
            tool_button(menus.actions["home"], named=False),
            label(tr("Library"), "title"),
            label(" "),
            *self._tabs.values(),
            self.report,
            self.progress,
            self._undo,
            button(tr("Import…"), self._ask_import, icon="download"),
            button(tr("Log a play…"), self._log, icon="plus"),
            margins=(10, 6),
        )
        top.setStretchFactor(self.report, 1)
        self.setLayout(column(panel("top", top), column(self._stack, margins=(14, 12)), spacing=0))
        self.setStyleSheet(SHEET)
        self.setAcceptDrops(True)
        self.clerk.told.connect(self.notice)
        self.clerk.told.connect(self._offer_undo)
        self.games.edited.connect(self.edit)
        self.clerk.finished.connect(self._report)
        self.clerk.filed.connect(self._reveal)
        self.roster.studied.connect(self._study)
        self.indexer.progressed.connect(self._show_progress)
        self.assessor.progressed.connect(self._show_progress)
        self._watch()
        self.indexer.changed.connect(self._present)
        self._offer_undo()
        self.turn_to(bookmark.tab)

    @property
    def page(self) -> "GamesPage | RosterPage | StatisticsPage":
        return self._pages[self._bookmark.tab]

    def handlers(self) -> Handlers:
        if self.page is self.roster and self.clerk.renamings:
            return {"undo": self.roster.undo}
        return {"undo": self._importing.undo} if self.page is self.games and not self._undo.isHidden() else {}

    def bring_in(self, paths: Sequence[Path]) -> None:
        """Import saved games, BG Stats files and CSV files."""
        self._importing.bring_in(paths)

    def turn_to(self, tab: str) -> None:
        if tab not in self._pages:
            from boardgames_qt.app.library.statistics import StatisticsPage

            self._pages[tab] = StatisticsPage(self._bookmark, self._scale)
            self._stack.addWidget(self._pages[tab])
        self._bookmark.tab = tab
        for name, widget in self._tabs.items():
            restyle(widget, "lit" if name == tab else "")
        self._present()
        self._stack.setCurrentWidget(self.page)
        self.setFocusProxy(self.page)
        self.setFocus()
        self.commands_changed.emit()

    def edit(self, path: Path) -> None:
        """Open a logged play in its form, wherever its file is."""
        try:
            LogForm(self, self.indexer.index.listings, self.clerk.saved, listing_of(path)).open()
        except OSError as error:
            self.notice.emit(in_file(path, cause_of(error)))
        except UserError as error:
            self.notice.emit(in_file(path, error.message))

    def leave(self) -> None:
        self._watcher.blockSignals(True)
        self._quiet.stop()
        self.indexer.stop()
        self.assessor.stop()
        for page in self._pages.values():
            if not isinstance(page, RosterPage):
                page.leave()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.bring_in([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _watch(self) -> None:
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self._look_again)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(lambda folder: self._quiet.start())
        with suppress(OSError):
            library.folder().mkdir(parents=True, exist_ok=True)
        self._look_again()

    def _look_again(self) -> None:
        """A watch ends with its folder, so the folder above is watched too, for one that takes its place."""
        if watched := self._watcher.directories():
            self._watcher.removePaths(watched)
        there = [str(each) for each in (library.folder(), *library.folder().parents) if os.access(each, os.R_OK)]
        self._watcher.addPaths(there[:2])
        self.indexer.refresh()

    def _present(self) -> None:
        """Only the page in view is brought up to date."""
        listings = self.indexer.index.listings
        self.assessor.follow(listings)
        self.games.explain(self.indexer.index.problem)
        if self._presented.get(self._bookmark.tab) != listings:
            self._presented[self._bookmark.tab] = listings
            self.page.present(listings)

    def _report(self, done: Message) -> None:
        """Beside the tabs, where it moves nothing under the pointer. Whatever went wrong before is past."""
        self.notice.emit(None)
        self.report.setText(say(done))
        self._fade.start()
        self._offer_undo()

    def _offer_undo(self) -> None:
        self._undo.setVisible(self._importing.can_undo)
        self.commands_changed.emit()

    def _show_progress(self) -> None:
        waiting = self.indexer.index.waiting
        self.progress.setText(tr("%n file(s) still to read…", n=waiting) if waiting else self.assessor.status)

    def _reveal(self, paths: Sequence[Path]) -> None:
        if paths:
            self.turn_to("games")
            self.games.reveal(paths)

    def _study(self, player: Who) -> None:
        self._bookmark.counted = replace(self._bookmark.counted, player=player)
        self._presented.pop("statistics", None)
        self.turn_to("statistics")

    def _log(self) -> None:
        LogForm(self, self.indexer.index.listings, self.clerk.saved, group=tonight(self._preferences.settings)).open()

    def _ask_import(self) -> None:
        if paths := ask_imports(self):
            self.bring_in(paths)
