"""The form for a past play of any game."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDate, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QCompleter, QDateEdit, QPlainTextEdit, QScrollArea, QSpinBox, QWidget

from boardgames_qt.app.library.clerk import claimed
from boardgames_qt.app.library.dialogs import Question, field, form, typed_combo
from boardgames_qt.app.library.log_sheet import Line, Sheet
from boardgames_qt.app.library.words import day_of, game_title
from boardgames_qt.app.widgets.style import column, label, named, row
from boardgames_qt.core.aid.any_game import OTHER
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.games import GAMES
from boardgames_qt.storage.exchange.titles import Vocabulary, folded
from boardgames_qt.storage.files import read_text
from boardgames_qt.storage.index import MAX_TITLE, Listing, subject_of
from boardgames_qt.storage.plays import Play
from boardgames_qt.storage.record_format import Details, Document, decode
from boardgames_qt.storage.roster import spellings
from boardgames_qt.storage.scores import by_seat, written_scores
from boardgames_qt.tabletop.language import tr, wording

MOST_MINUTES = 9999
TALLEST_SHEET = 500


class LogForm(Question):
    def __init__(
        self,
        parent: QWidget,
        listings: Sequence[Listing],
        saved: Callable[[Path], None],
        editing: Listing | None = None,
        group: Sequence[Seat] = (),
    ) -> None:
        """A new play starts from the last one at a real table, with tonight's group if there is one.

        Raises UserError if the play to edit cannot be read.
        """
        self._old = old = decode(read_text(editing.path)) if editing else None
        body = column(spacing=10)
        super().__init__(
            parent, tr("Edit a logged play") if editing else tr("Log a play"), body, tr("Save"), self._save
        )
        self._saved, self._path, self._vocabulary = saved, editing.path if editing else None, Vocabulary(wording)
        self._traitor = bool(editing and editing.cooperative and 0 < len(editing.winners or ()) < len(editing.seats))
        physical = (each for each in listings if each.game and each.physical)
        like = editing or max(physical, key=lambda each: (each.saved, each.played), default=None)
        self._roster = list(spellings(listings).values())
        self._others = {each.subject: each for each in sorted(listings, key=lambda each: each.played) if each.game_name}
        self._ask_game(like)
        self._ask_the_rest(listings, like, day_of(editing) if editing else date.today())
        self._holder = QScrollArea(widgetResizable=True)
        self._holder.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._holder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        facts = form(self.game, self.day, self.minutes, self.place, self.title, self.variant, self.comments)
        facts.insertRow(1, "", label(tr("Choose one, or type any game's name."), "muted"))
        facts.addRow("", self.ignored)
        both = row(facts, self._holder, spacing=28)
        both.setStretchFactor(self._holder, 1)
        body.addLayout(both)
        self.page.setStretchFactor(body, 100)
        self._lay_sheet(_lines(old) if old else [Line(seat.name) for seat in group or (like.seats if like else ())])
        if editing:
            self.sheet.recall(editing.options)
            self.sheet.score_by(editing.details.scoring)
            self._fit()
        self.game.currentTextChanged.connect(self._change_game)
        self.setMinimumWidth(0)
        self.resize(self.sizeHint().expandedTo(QSize(1060, 540)))
        self.game.setFocus()

    def explain(self, error: UserError) -> str:
        return wording(self.sheet.game.id).say(error.message)

    def _ask_game(self, like: Listing | None) -> None:
        others = sorted((each.game_name for each in self._others.values()), key=folded)
        self._first_title = self._old.details.name.strip() if self._old else like.game_name if like else ""
        self._began_as_other = bool(like and like.game == OTHER.id)
        shown = self._first_title if self._began_as_other else game_title(like.game if like else next(iter(GAMES)))
        self.game = typed_combo(tr("Game"), [*map(game_title, GAMES), *others], shown, MAX_TITLE)
        if completer := self.game.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)

    def _ask_the_rest(self, listings: Sequence[Listing], like: Listing | None, day: date) -> None:
        old = self._old
        details = old.details if old else Details()
        self.day = named(QDateEdit(), spoken=tr("Date"))
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat("yyyy-MM-dd")
        self.day.setDate(QDate(day.year, day.month, day.day))
        self.day.setDateRange(min(self.day.date(), QDate(1970, 1, 2)), max(self.day.date(), QDate.currentDate()))
        self.minutes = named(QSpinBox(), spoken=tr("Minutes"))
        self.minutes.setRange(0, min(max(MOST_MINUTES, details.minutes), 10**9))
        self.minutes.setSpecialValueText(tr("Not recorded"))
        self.minutes.setSingleStep(5)
        self.minutes.setValue(min(details.minutes, 10**9))
        place = old.place if old else like.place if like else ""
        self.place = field(tr("Place"), place, MAX_TITLE, (each.place for each in listings))
        self.title = field(tr("Title"), old.title if old else "", MAX_TITLE)
        self.variant = field(tr("Variant"), details.variant, MAX_TITLE)
        self.comments = named(QPlainTextEdit(details.comments, tabChangesFocus=True), spoken=tr("Comments"))
        self._first_comments = self.comments.toPlainText()  # which has lost its carriage returns
        self.comments.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 12)
        for optional in (self.place, self.title, self.variant, self.comments):
            optional.setPlaceholderText(tr("Optional"))
        self.ignored = QCheckBox(tr("Leave it out of the statistics"))
        self.ignored.setChecked(details.ignored)

    def _chosen(self) -> Game[Any, Any]:
        """A play of a namesake of one of our games stays what it was."""
        title = self.game.currentText().strip()
        if self._began_as_other and title == self._first_title:
            return OTHER
        return GAMES.get(self._vocabulary.game(title), OTHER)

    def _change_game(self) -> None:
        if self._chosen() is not self.sheet.game:
            self._lay_sheet(self.sheet.everyone())
        else:
            self._score_as_before()

    def _score_as_before(self) -> None:
        if before := self._others.get(subject_of(self.sheet.game.id, self.game.currentText())):
            self.sheet.score_by(before.details.scoring)
            self._fit()

    def _lay_sheet(self, lines: Sequence[Line]) -> None:
        self.problem.clear()
        self.sheet = Sheet(self._chosen(), lines, self._roster, past=bool(self._old), traitor=self._traitor)
        self.sheet.grown.connect(self._fit)
        self._holder.setWidget(self.sheet)
        self.sheet.setAutoFillBackground(False)
        self._score_as_before()
        self._fit()

    def _fit(self) -> None:
        self.sheet.ensurePolished()
        if layout := self.sheet.layout():
            layout.activate()
        self._holder.setMinimumHeight(min(self.sheet.sizeHint().height(), TALLEST_SHEET))
        self._holder.setMinimumWidth(self.sheet.minimumSizeHint().width() + 10)
        facts = self.game, self.day, self.minutes, self.place, self.title, self.variant, self.comments, self.ignored
        for earlier, later in pairwise([*facts, *self.sheet.inputs(), self.yes]):
            self.setTabOrder(earlier, later)

    def _save(self) -> None:
        sheet, title, day = self.sheet, self.game.currentText().strip(), self.day.date()
        if not title and not (self._old and self._began_as_other):
            raise UserError(msg("Choose a game, or type its name."))
        comments = self.comments.toPlainText()
        details = Details(
            name=title if sheet.game is OTHER else "",
            minutes=self.minutes.value(),
            comments=self._old.details.comments if self._old and comments == self._first_comments else comments.strip(),
            variant=self.variant.text().strip(),
            ignored=self.ignored.isChecked(),
        )
        winners, scores, details = sheet.result(details)
        play = Play(
            sheet.game,
            date(day.year(), day.month(), day.day()),
            tuple(line.name for line in sheet.lines()),
            winners,
            scores,
            sheet.options(),
            self.title.text().strip(),
            self.place.text().strip(),
            details,
        )
        with claimed(self._path) if self._path else nullcontext():
            path = play.save(self._path)
        self._saved(path)


def _lines(play: Document) -> list[Line]:
    scores = written_scores(play, team=GAMES.get(play.game, OTHER).cooperative)
    teams, roles, scores = (by_seat(each, len(play.seats)) for each in (play.details.teams, play.details.roles, scores))
    winners = play.result.winners if play.result else ()
    return [Line(seat.name, teams[at], roles[at], scores[at], at in winners) for at, seat in enumerate(play.seats)]
