"""Bringing files into the library, and taking the last import back."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from time import time
from typing import TypeVar

from PySide6.QtCore import QDate, QLocale, QTimer
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.indexer import Indexer
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.library.arrivals import Arrivals
from boardgames_qt.app.library.clerk import Clerk, joined
from boardgames_qt.app.library.dialogs import Question, form
from boardgames_qt.app.widgets.style import column, label
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage import library
from boardgames_qt.storage.exchange.dates import DoubtfulDates
from boardgames_qt.storage.exchange.intake import Intake
from boardgames_qt.storage.exchange.receipt import Receipt
from boardgames_qt.tabletop.language import say, tr, wording

T = TypeVar("T")
UNDO_HOURS = 24
"""How long the window offers to undo an import."""


class _Stopped(Exception):
    pass


class Importing:
    def __init__(self, screen: QWidget, clerk: Clerk, indexer: Indexer) -> None:
        self._screen, self._clerk, self._indexer = screen, clerk, indexer

    @property
    def can_undo(self) -> bool:
        return time() - Receipt.last().made < UNDO_HOURS * 3600

    def bring_in(self, paths: Sequence[Path], dates: dict[Path, str] | None = None) -> None:
        """Saved games come straight in. Plays from elsewhere are shown first."""
        if (listings := self._clerk.everything()) is None:
            return
        intake, faults, dates = Intake(listings, wording), [], dates or {}
        for path in paths:
            try:
                intake.read(path, self._pace, dates.get(path, ""))
            except _Stopped:
                return
            except DoubtfulDates as doubt:
                self._ask_dates(doubt, path, paths, dates)
                return
            except UserError as error:
                faults.append(error.message)
        if intake.plays:
            left_out = " ".join(map(say, [*_passed_over(intake), *faults[:1]]))
            Arrivals(self._screen, intake, left_out, lambda: self._add(intake, faults)).open()
        else:
            self._add(intake, faults)

    def undo(self) -> None:
        receipt = Receipt.last()
        title = tr("Take back the %n game(s) last imported?", n=len(receipt.files))
        body = label(tr("They are removed from the library. Any that have been changed since are kept."), wrap=True)
        question = Question(self._screen, title, body, tr("Undo the import"), lambda: None)
        question.accepted.connect(lambda: self._take_back(receipt))
        question.open()
        question.yes.setFocus()

    def _pace(self, items: Sequence[T], /) -> Iterator[T]:
        done = 0
        for item in self._clerk.slowly(items, tr("Reading the file…")):
            done += 1
            yield item
        if done < len(items):
            raise _Stopped

    def _ask_dates(self, doubt: DoubtfulDates, path: Path, paths: Sequence[Path], dates: dict[Path, str]) -> None:
        days = {order: QLocale().toString(QDate(day.year, day.month, day.day)) for order, day in doubt.ways.items()}
        order = combo(tr("Date"), days)
        body = column(label(say(doubt.message), wrap=True), form(order))

        def go_on() -> None:
            known = dates | {path: order.currentData()}
            QTimer.singleShot(0, self._screen, lambda: self.bring_in(paths, known))

        Question(self._screen, tr("Which date is it?"), body, tr("Continue"), go_on).open()

    def _add(self, intake: Intake, faults: list[Message]) -> None:
        try:
            _, more = self._clerk.each(intake.arrivals, intake.add)
        finally:
            intake.receipt.save()
        for listing in intake.added:
            self._indexer.index.add(listing)
        self._clerk.saved(*(listing.path for listing in intake.added))
        self._clerk.report(
            joined(msg("Imported %n game(s).", n=len(intake.added)), *_passed_over(intake)), faults + more
        )

    def _take_back(self, receipt: Receipt) -> None:
        paths = [library.folder() / name for name in receipt.files]
        removed, faults = self._clerk.each(paths, lambda path: receipt.take_back(path.name))
        receipt.settle()
        self._indexer.refresh()
        report = [msg("Took back %n game(s).", n=removed.count(True))]
        if kept := removed.count(False):
            report.append(msg("%n had been changed, and (is|are) kept.", n=kept))
        self._clerk.report(joined(*report), faults)


def _passed_over(intake: Intake) -> Iterator[Message]:
    if intake.skipped:
        yield msg("%n (was|were) in the library already.", n=intake.skipped)
    if intake.unfinished:
        yield msg("%n (is|are) unfinished, and so cannot be logged.", n=intake.unfinished)
