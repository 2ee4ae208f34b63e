"""The form for a past play."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QGridLayout, QLineEdit, QWidget

from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.clerk import claimed
from boardgames_qt.app.library.dialogs import Question, align, field, form
from boardgames_qt.app.library.words import day_of, game_titles, value_name
from boardgames_qt.app.widgets.style import column, empty, label, named, panel, row
from boardgames_qt.core.aid.entries import add_up
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import MAX_NAME
from boardgames_qt.core.messages import msg
from boardgames_qt.core.options import RANDOM, OneOf, PerSeat
from boardgames_qt.games import GAMES
from boardgames_qt.storage.index import MAX_TITLE, Listing
from boardgames_qt.storage.plays import Play
from boardgames_qt.storage.roster import spellings
from boardgames_qt.tabletop.language import tr, wording

SCORES = (-999, 9999)


class Sheet(QWidget):
    """The part of the form that depends on the game."""

    def __init__(self, game: Game[Any, Any], names: Sequence[str], roster: Sequence[str]) -> None:
        super().__init__()
        self.game, words, seats = game, wording(game.id), range(game.players[-1])
        count = min(max(len(names) or 2, game.players[0]), game.players[-1])
        self.count = combo(tr("Players"), {each: str(each) for each in game.players}, count)
        self.outcome = combo(tr("Result"), {"": tr("Choose…"), "won": tr("Won"), "lost": tr("Lost")})
        self.choices = {
            option.key: combo(
                words.say(option.label),
                {"": tr("Not recorded"), **{str(value): words.say(text) for value, text in option.values.items()}},
            )
            for option in game.options
            if isinstance(option, OneOf)
        }
        self.names = [field(tr("Name"), names[seat] if seat < len(names) else "", MAX_NAME, roster) for seat in seats]
        for seat, name in enumerate(self.names):
            name.setPlaceholderText(tr("Player {number}", number=seat + 1))
            name.setMinimumWidth(200)
        self.picks: dict[str, list[QComboBox]] = {}
        for option in game.options:
            if isinstance(option, PerSeat):
                ids = option.ids(game.shipped_pack())
                offered = {RANDOM: tr("Not recorded"), **{each: value_name(game.id, option, each) for each in ids}}
                self.picks[option.key] = [combo(words.say(option.label), offered) for _ in seats]
        rivals = () if game.cooperative else seats
        self.scores = [named(QLineEdit(maxLength=60), spoken=tr("Score")) for _ in rivals]
        self.winners = [named(QCheckBox(), spoken=tr("Won")) for _ in rivals]
        for score in self.scores:
            score.setMaximumWidth(120)
            score.textEdited.connect(self._crown_the_highest)
        every: list[Sequence[QWidget]] = [self.names, *self.picks.values(), self.scores, self.winners]
        self._columns = [widgets for widgets in every if widgets]
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.setColumnStretch(0, 1)
        for seat in seats:
            for place, widgets in enumerate(self._columns):
                if seat == 0:
                    grid.addWidget(label(widgets[0].accessibleName(), "muted"), 0, place)
                grid.addWidget(widgets[seat], seat + 1, place)
        self._shared = [self.count, *self.choices.values(), *([self.outcome] if game.cooperative else [])]
        self.form = form(*self._shared)
        self.setLayout(column(self.form, grid, spacing=14))
        self.count.currentIndexChanged.connect(self._recount)
        self._show_seats()

    @property
    def seats(self) -> range:
        return range(self.count.currentData())

    def inputs(self) -> list[QWidget]:
        """In reading order."""
        return [*self._shared, *(widget for seat in zip(*self._columns, strict=True) for widget in seat)]

    def recall(self, listing: Listing) -> None:
        won = listing.winners or ()
        self.outcome.setCurrentIndex(self.outcome.findData("won" if won else "lost"))
        for key, values in listing.options.items():
            for box, value in zip(self.picks.get(key) or [self.choices[key]], values, strict=False):
                if key in self.picks and box.findData(value) < 0:
                    box.addItem(value, value)
                box.setCurrentIndex(max(0, box.findData(value)))
        for entry, score in zip(self.scores, listing.scores, strict=False):
            entry.setText(str(score))
        for seat, tick in enumerate(self.winners):
            tick.setChecked(seat in won)

    def play(self, day: date, title: str, place: str) -> Play:
        """Raises UserError."""
        game, seats = self.game, self.seats
        if not game.cooperative:
            winners = tuple(seat for seat in seats if self.winners[seat].isChecked())
        elif self.outcome.currentData():
            winners = tuple(seats) if self.outcome.currentData() == "won" else ()
        else:
            raise UserError(msg("Choose whether the team won or lost."))
        options: dict[str, Any] = {
            key: [boxes[seat].currentData() for seat in seats] for key, boxes in self.picks.items()
        }
        for option in game.options:
            if option.key in self.choices and (chosen := self.choices[option.key].currentData()):
                options[option.key] = option.parse(chosen, len(seats), None)
        names = tuple(self.names[seat].text().strip() for seat in seats)
        return Play(game, day, names, winners, self._scores(), options, title, place)

    def _scores(self) -> tuple[int, ...]:
        typed = [box.text().strip() for box in self.scores[: len(self.seats)]]
        if any(typed) and not all(typed):
            raise UserError(msg("Give every player a score, or leave them all empty."))
        return tuple(add_up(text, *SCORES) for text in typed if text)

    def _crown_the_highest(self) -> None:
        """A tie-break, or a solo game, is left to the ticks."""
        try:
            scores = self._scores()
        except UserError:
            return
        if len(scores) > 1:
            for tick, score in zip(self.winners, scores, strict=False):
                tick.setChecked(score == max(scores))

    def _recount(self) -> None:
        self._show_seats()
        self._crown_the_highest()

    def _show_seats(self) -> None:
        for widgets in self._columns:
            for seat, widget in enumerate(widgets):
                widget.setHidden(seat not in self.seats)


class LogForm(Question):
    def __init__(
        self,
        parent: QWidget,
        listings: Sequence[Listing],
        saved: Callable[[Path], None],
        editing: Listing | None = None,
    ) -> None:
        """A new play starts from the game, place and people of the last one at a real table."""
        body = column(spacing=10)
        super().__init__(
            parent, tr("Edit a logged play") if editing else tr("Log a play"), body, tr("Save"), self._save
        )
        self._saved, self._path = saved, editing.path if editing else None
        like = editing or max((each for each in listings if each.physical), key=lambda each: each.saved, default=None)
        self._roster = list(spellings(listings).values())
        self.game = combo(tr("Game"), game_titles(), like.game if like else None)
        self.day = named(QDateEdit(), spoken=tr("Date"))
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat("yyyy-MM-dd")
        day = day_of(editing) if editing else date.today()
        self.day.setDate(QDate(day.year, day.month, day.day))
        self.day.setDateRange(QDate(1970, 1, 2), max(self.day.date(), QDate.currentDate()))
        self.place = field(tr("Place"), like.place if like else "", MAX_TITLE, (each.place for each in listings))
        self.title = field(tr("Title"), editing.title if editing else "", MAX_TITLE)
        for optional in (self.place, self.title):
            optional.setPlaceholderText(tr("Optional"))
        self._holder = column()
        self._form = form(self.game, self.day)
        body.addLayout(row(self._form, form(self.place, self.title), spacing=22))
        body.addWidget(panel("", self._holder))
        self._lay_sheet([seat.name for seat in like.seats] if like else [])
        if editing:
            self.sheet.recall(editing)
        self.game.currentIndexChanged.connect(self._change_game)
        self.setMinimumWidth(680)
        self.game.setFocus()

    def explain(self, error: UserError) -> str:
        return wording(self.sheet.game.id).say(error.message)

    def _change_game(self) -> None:
        self._lay_sheet([self.sheet.names[seat].text() for seat in self.sheet.seats])

    def _lay_sheet(self, names: Sequence[str]) -> None:
        empty(self._holder)
        self.problem.clear()
        self.sheet = Sheet(GAMES[self.game.currentData()], names, self._roster)
        self._holder.addWidget(self.sheet)
        align(self._form, self.sheet.form)
        order = [self.game, self.day, self.place, self.title, *self.sheet.inputs(), self.yes]
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def _save(self) -> None:
        day = self.day.date()
        play = self.sheet.play(
            date(day.year(), day.month(), day.day()), self.title.text().strip(), self.place.text().strip()
        )
        with claimed(self._path) if self._path else nullcontext():
            path = play.save(self._path)
        self._saved(path)
