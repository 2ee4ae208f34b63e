"""The table of saved games, and what can be done with those selected."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from boardgames_qt.app.desk.assessor import Assessor
from boardgames_qt.app.desk.covers import cover
from boardgames_qt.app.desk.file_dialogs import ask_copy, ask_folder, ask_play_file, ask_where
from boardgames_qt.app.desk.play_link import show_play_link
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.bookmark import Bookmark
from boardgames_qt.app.library.clerk import Clerk
from boardgames_qt.app.library.dialogs import Question, field, form, narrow, refill
from boardgames_qt.app.library.finder import Finder
from boardgames_qt.app.library.preview import Preview
from boardgames_qt.app.library.sieve import Sieve
from boardgames_qt.app.library.tables import DATE, Column, Table
from boardgames_qt.app.library.words import Words, game_titles
from boardgames_qt.app.widgets.style import button, column, label, named, panel, restyle, row
from boardgames_qt.core.messages import Message
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import MAX_TITLE, Listing
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import say, tr
from boardgames_qt.tabletop.paint import qicon

PREVIEW_WIDTH = 330


@cache
def _icon(game: str) -> QIcon:
    if not game:
        return qicon("triangle-alert", theme.COSTLY)
    if game not in GAMES:
        return qicon("dices", theme.MUTED, room=36)
    return QIcon(cover(game).scaledToHeight(48, Qt.TransformationMode.SmoothTransformation))


def _result_colour(listing: Listing) -> str | None:
    if not listing.game:
        return theme.COSTLY
    return theme.MUTED if listing.winners is None else None


class GamesPage(QWidget):
    opened = Signal(object)
    reviewed = Signal(object)
    edited = Signal(object)

    def __init__(self, bookmark: Bookmark, clerk: Clerk, assessor: Assessor, scale: float) -> None:
        super().__init__()
        self._bookmark, self._clerk = bookmark, clerk
        self._listings: Sequence[Listing] = ()
        self._problem: Message | None = None
        words = Words()
        self._finder = Finder(words)
        columns: list[Column[Listing]] = [
            Column(tr("Game"), 24, words.title, icon=lambda each: _icon(each.game)),
            Column(tr("Date"), 0, words.date, lambda each: (each.played, each.saved), whole=DATE),
            Column(tr("Who played"), 22, words.players),
            Column(tr("Result"), 22, words.result, colour=_result_colour),
            Column(
                tr("Length"),
                12,
                words.length,
                lambda each: (each.details.minutes, each.turns if words.length(each) else 0),
            ),
            Column(tr("How played"), 15, words.kind, colour=lambda each: theme.MUTED),
        ]
        self.table: Table[Listing] = Table(tr("Saved games"), columns, lambda each: each.file, bookmark.sorting)
        self.table.setIconSize(QSize(36, 24))
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.search = named(QLineEdit(bookmark.search, clearButtonEnabled=True), spoken=tr("Search"))
        self.search.setPlaceholderText(tr("Search by player, title, place, date or result"))
        self.game = narrow(combo(tr("Game"), {bookmark.game: ""}), 16)
        self.count = label(style="muted")
        self.preview = Preview(words, round(PREVIEW_WIDTH * min(scale, 1.15)))
        self._buttons = {
            "continue": button(tr("Continue"), self._continue, primary=True),
            "review": button(tr("Review"), self._review, primary=True),
            "correct": button(tr("Open the aid"), self._continue),
            "edit": button(tr("Edit…"), self._edit, primary=True),
            "rename": button(tr("Rename…"), self._rename),
            "export": button(tr("Export…"), self._export),
            "delete": button(tr("Delete…"), self._delete),
            "link": button(tr("Send to BG Stats…"), self._send, icon="smartphone"),
            "plays": button(tr("Export for BG Stats…"), self._export_plays, icon="smartphone"),
        }
        buttons = list(self._buttons.values())
        rows = row(*buttons[:4]), row(*buttons[4:7], spacing=6), row(*buttons[7:])
        side = panel("card", column(self.preview, *rows, margins=(12, 12)))
        side.setFixedWidth(self.preview.width() + 24)
        self._csv = button(tr("Export CSV…"), self._tabulate, icon="file-spreadsheet")
        self.sieve = Sieve(bookmark.sifting, words, assessor)
        self._sift = button(tr("Filter"), self._toggle_sieve, icon="funnel")
        self._sift.setCheckable(True)
        self._sift.setChecked(bookmark.sifting.open)
        top = row(self.search, self.game, self._sift, self.count, self._csv)
        self.setLayout(column(top, self.sieve, row(self.table, side, spacing=14)))
        self.sieve.setVisible(bookmark.sifting.open)
        self.sieve.changed.connect(self._search)
        assessor.progressed.connect(self._follow_analysis)
        self.setFocusProxy(self.table)
        self._connect()

    def present(self, listings: Sequence[Listing]) -> None:
        self._listings = sorted(listings, key=lambda each: each.played, reverse=True)
        self._finder.forget()
        refill(self.game, {"": tr("All games"), **game_titles(listings)}, self.game.currentData())
        if self.sieve.wanted.open:
            self.sieve.offer(listings)
        self._filter(self._bookmark.chosen)
        self._bookmark.chosen = []

    def explain(self, problem: Message | None) -> None:
        """Why there are no games to show, if the folder cannot be read."""
        if problem != self._problem:
            self._problem = problem
            self._offer()

    def leave(self) -> None:
        mark = self._bookmark
        mark.search, mark.game, mark.sorting = self.search.text(), self.game.currentData(), self.table.sorting
        mark.chosen = [listing.file for listing in self.table.chosen()] or mark.chosen
        self.preview.leave()

    def reveal(self, paths: Sequence[Path]) -> None:
        """Select these games, dropping a search that hides them."""
        files = [bytes(path) for path in paths]
        if not set(files) <= {listing.file for listing in self.table.rows}:
            self.search.clear()
            self.game.setCurrentIndex(0)
            self._sift.setChecked(False)
            self._toggle_sieve()
        self._filter(files)

    def _connect(self) -> None:
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self.table.setFocus)
        self.game.currentIndexChanged.connect(self._search)
        self.table.picked.connect(self._offer)
        self.table.doubleClicked.connect(self._do_the_usual)
        self.table.customContextMenuRequested.connect(self._pop_up)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        for keys, slot in (
            (("Return", "Enter"), self._do_the_usual),
            (("F2",), self._rename),
            (("Del",), self._delete),
        ):
            for key in keys:
                QShortcut(QKeySequence(key), self.table, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(
                    slot
                )

    def _toggle_sieve(self) -> None:
        self.sieve.wanted.open = self._sift.isChecked()
        self.sieve.setVisible(self.sieve.wanted.open)
        if self.sieve.wanted.open:
            self.sieve.offer(self._listings)
        self._search()

    def _follow_analysis(self) -> None:
        if (
            self.sieve.wanted.open
            and self.sieve.wanted.blundered
            and len(self._matching(self._listings)) != len(self.table.rows)
        ):
            self._filter()

    def _search(self) -> None:
        self._filter()
        self.table.scrollTo(self.table.currentIndex())

    def _filter(self, choose: Sequence[bytes] = ()) -> None:
        shown = self._matching(self._listings)
        total = len(self._listings)
        some = tr("{shown} of {total}", shown=len(shown), total=total)
        self.count.setText(tr("%n game(s)", n=total) if len(shown) == total else some)
        self._csv.setEnabled(bool(shown))
        self.table.fill(shown, choose)

    def _matching(self, listings: Sequence[Listing]) -> list[Listing]:
        game = self.game.currentData()
        sifted = self.sieve.sift([each for each in listings if game in ("", each.subject)])
        return self._finder.find(self.search.text(), sifted)

    # What can be done

    def _one(self) -> Listing | None:
        chosen = self.table.chosen()
        return chosen[0] if len(chosen) == 1 and chosen[0].game else None

    def _offer(self) -> None:
        chosen, one = self.table.chosen(), self._one()
        offered = {"export", "delete"} if chosen else set()
        if any(listing.winners is not None for listing in chosen):
            offered.add("link" if one else "plays")
        if one:
            offered |= {"rename", "edit" if one.kind == "logged" else "review"}
            if one.winners is None:
                offered.add("continue")
            elif one.kind == "aid":
                offered.add("correct")
        for name, widget in self._buttons.items():
            widget.setHidden(name not in offered)
        restyle(self._buttons["review"], "" if "continue" in offered else "primary")
        if len(chosen) == 1:
            self.preview.present(chosen[0])
        elif chosen:
            self.preview.say(tr("%n game(s) selected", n=len(chosen)))
        elif self._listings:
            self.preview.say(tr("Select a game") if self.table.rows else tr("No game matches"))
        elif self._problem:
            self.preview.say(tr("The library cannot be read"), say(self._problem))
        else:
            about = tr(
                "Every game and table-aid session is kept here. You can also log any game, or import from BG Stats."
            )
            self.preview.say(tr("No games yet"), about)

    def _do_the_usual(self) -> None:
        for name in ("continue", "review", "edit"):
            if not self._buttons[name].isHidden():
                self._buttons[name].click()
                return

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for widget in self._buttons.values():
            if not widget.isHidden():
                menu.addAction(widget.text()).triggered.connect(widget.click)
        menu.popup(self.table.viewport().mapToGlobal(at))

    def _continue(self) -> None:
        self.opened.emit(self.table.chosen()[0].path)

    def _review(self) -> None:
        self.reviewed.emit(self.table.chosen()[0].path)

    def _edit(self) -> None:
        self.edited.emit(self.table.chosen()[0].path)

    def _send(self) -> None:
        show_play_link(self, self.table.chosen()[0])

    def _export_plays(self) -> None:
        finished = [listing for listing in self.table.chosen() if listing.winners is not None]
        if target := ask_play_file(self):
            self._clerk.export_plays(finished, target)

    def _rename(self) -> None:
        if listing := self._one():
            title = field(tr("Title"), listing.title, MAX_TITLE)
            place = field(tr("Place"), listing.place, MAX_TITLE, (each.place for each in self._listings))

            def save() -> None:
                self._clerk.retitle(listing.path, title.text().strip(), place.text().strip())

            Question(self, tr("Rename this game"), form(title, place), tr("Save"), save).open()
            title.setFocus()
            title.selectAll()

    def _delete(self) -> None:
        if paths := [listing.path for listing in self.table.chosen()]:
            title = tr("Move %n game(s) to the trash?", n=len(paths))
            body = label(tr("You can restore a game from your system's trash."), wrap=True)
            question = Question(self, title, body, tr("Move to the trash"), lambda: self._clerk.trash(paths))
            question.open()
            question.yes.setFocus()

    def _export(self) -> None:
        paths = [listing.path for listing in self.table.chosen()]
        if len(paths) > 1:
            if folder := ask_folder(self, tr("Export to a folder")):
                self._clerk.export_into(paths, folder)
        elif target := ask_copy(self, paths[0]):
            self._clerk.export(paths[0], target)

    def _tabulate(self) -> None:
        target = ask_where(self, tr("Export as CSV"), "plays.csv", tr("Spreadsheets (*.csv)"))
        if target and self._clerk.everything() is not None:
            self._clerk.tabulate(self.table.rows, target)
