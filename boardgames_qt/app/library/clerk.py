"""Everything that the library does to files, with progress, and a word on how it went."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import QFile, QObject, Qt, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from boardgames_qt.app.desk.indexer import Indexer
from boardgames_qt.app.desk.locks import Claim
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.library.spreadsheet import rows_of
from boardgames_qt.core.errors import RecordError, UserError
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.edits import amend, copy_out, unused, write
from boardgames_qt.storage.exchange.bgstats_out import play_file
from boardgames_qt.storage.files import cause_of, in_file, missing, portable, read_text
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.record_format import decode
from boardgames_qt.storage.roster import Renaming
from boardgames_qt.storage.settings import Settings
from boardgames_qt.storage.spreadsheet import to_csv
from boardgames_qt.tabletop.language import tr

T = TypeVar("T")
S = TypeVar("S")
BREATH_SECONDS = 0.03
"""How often long work lets the window draw and listen."""


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keeps other windows off the file. Raises RecordError if one has it, since its next save would undo an edit."""
    claim = Claim(path)
    if claim.refused:
        raise RecordError(in_file(path, msg("It is open in another window. Close it there, and try again.")))
    try:
        yield
    finally:
        claim.release()


class Clerk(QObject):
    told = Signal(object)
    """With what went wrong."""
    finished = Signal(object)
    """With what was done, when all went well."""
    filed = Signal(object)
    """With the paths of games that have just been added or edited."""

    def __init__(self, screen: QWidget, indexer: Indexer, preferences: Preferences) -> None:
        super().__init__(screen)
        self._screen, self._indexer, self._preferences = screen, indexer, preferences
        self.renamings: list[tuple[Renaming, Settings]] = []
        """Those that can be undone, each with the settings from before it."""

    def everything(self) -> list[Listing] | None:
        """The whole library as it is now, or None if the wait for it was cancelled."""
        index = self._indexer.index
        index.scan()
        for _ in self.slowly(range(index.waiting), tr("Reading the library…")):
            if index.waiting:
                index.read_next()
        self._indexer.refresh()
        return None if index.waiting else index.listings

    def retitle(self, path: Path, title: str, place: str) -> None:
        """Raises UserError."""
        with claimed(path):
            amend(path, title=title, place=place)
        self.saved(path)

    def saved(self, *paths: Path) -> None:
        self._indexer.refresh()
        self.filed.emit(paths)

    def trash(self, paths: Sequence[Path]) -> None:
        def discard(path: Path) -> None:
            with claimed(path):
                if not QFile(str(path)).moveToTrash():
                    raise RecordError(in_file(path, msg("The system could not move it to the trash, so it is kept.")))

        done, faults = self.each(paths, discard)
        self._indexer.refresh()
        self.report(msg("Moved %n game(s) to the trash.", n=len(done)), faults)

    def export(self, source: Path, target: Path) -> None:
        done, faults = self.each([source], lambda path: copy_out(path, target))
        self.report(msg("Exported %n game(s).", n=len(done)), faults)

    def export_into(self, paths: Sequence[Path], folder: Path) -> None:
        done, faults = self.each(paths, lambda path: copy_out(path, unused(folder / portable(path.name))))
        self.report(msg("Exported %n game(s).", n=len(done)), faults)

    def export_plays(self, listings: Sequence[Listing], target: Path) -> None:
        """As one BG Stats play file. A game that is in two files goes once."""
        paths = list({listing.details.uuid: listing.path for listing in listings}.values())
        plays, faults = self.each(paths, lambda path: decode(read_text(path)))
        if len(plays) + len(faults) < len(paths):
            return
        plays = [play for play in plays if play.result]
        try:
            write(target, play_file(plays))
        except UserError as error:
            self.told.emit(error.message)
        else:
            self.report(msg("Exported %n game(s).", n=len(plays)), faults)

    def tabulate(self, listings: Sequence[Listing], target: Path) -> None:
        try:
            write(target, to_csv(rows_of(listings)))
        except UserError as error:
            self.told.emit(error.message)
        else:
            self.finished.emit(msg("Exported %n game(s).", n=sum(bool(listing.game) for listing in listings)))

    def rename(self, renaming: Renaming, listings: Sequence[Listing]) -> None:
        def rewrite(path: Path) -> None:
            with claimed(path):
                renaming.rewrite(path)

        done, faults = self.each([listing.path for listing in listings], rewrite)
        if done:
            settings = self._preferences.settings
            self.renamings.append((renaming, settings))
            self._preferences.change(
                seats={game: renaming.seats(seats) for game, seats in settings.seats.items()},
                aid_seats={game: renaming.seats(seats) for game, seats in settings.aid_seats.items()},
                group=renaming.seats(settings.group),
            )
        self._indexer.refresh()
        self.report(msg("Changed the name in %n game(s).", n=len(done)), faults)

    def undo_renaming(self) -> None:
        """A file that could not be put back waits for another try."""
        renaming, settings = self.renamings[-1]

        def restore(path: Path) -> None:
            with claimed(path):
                renaming.restore(path)

        done, faults = self.each([path for path in renaming.replaced if not missing(path)], restore)
        self._preferences.change(seats=settings.seats, aid_seats=settings.aid_seats, group=settings.group)
        if all(map(missing, renaming.replaced)):
            self.renamings.pop()
        self._indexer.refresh()
        self.report(msg("Put the old name back in %n game(s).", n=len(done)), faults)

    def each(self, paths: Sequence[S], work: Callable[[S], T]) -> tuple[list[T], list[Message]]:
        """One file's fault does not stop the others."""
        done, faults = [], []
        for path in self.slowly(paths, tr("Working on the files…")):
            try:
                done.append(work(path))
            except UserError as error:
                faults.append(error.message)
            except OSError as error:
                faults.append(in_file(path, cause_of(error)) if isinstance(path, Path) else cause_of(error))
        return done, faults

    def slowly(self, items: Sequence[T], doing: str) -> Iterator[T]:
        dialog = QProgressDialog(doing, tr("Stop"), 0, len(items), self._screen, minimumDuration=250)
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        due = 0.0
        try:
            for number, item in enumerate(items):
                if monotonic() > due:
                    dialog.setValue(number)
                    due = monotonic() + BREATH_SECONDS
                if dialog.wasCanceled():
                    return
                yield item
        finally:
            dialog.reset()
            dialog.deleteLater()

    def report(self, report: Message, faults: Sequence[Message]) -> None:
        if faults:
            left_out = msg("%n file(s) (was|were) left out. {cause}", n=len(faults), cause=faults[0])
            self.told.emit(joined(report, left_out))
        else:
            self.finished.emit(report)


def joined(*sentences: Message) -> Message:
    return reduce(lambda first, second: msg("{sentence} {next}", sentence=first, next=second), sentences)
