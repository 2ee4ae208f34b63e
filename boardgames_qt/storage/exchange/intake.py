"""One import: reading files of any kind, and then adding the plays that the library lacks."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from zlib import crc32

from boardgames_qt.core.errors import RecordError, UserError
from boardgames_qt.core.messages import Wording, msg
from boardgames_qt.storage.edits import Importer, unused
from boardgames_qt.storage.exchange.arrivals import Pace
from boardgames_qt.storage.exchange.bgstats_in import read_bgstats
from boardgames_qt.storage.exchange.csv_in import read_csv
from boardgames_qt.storage.exchange.dates import DoubtfulDates
from boardgames_qt.storage.exchange.matching import Matching
from boardgames_qt.storage.exchange.receipt import Receipt
from boardgames_qt.storage.exchange.titles import Vocabulary
from boardgames_qt.storage.files import cause_of, in_file, read_text, text_of, write_new
from boardgames_qt.storage.index import Listing, listed
from boardgames_qt.storage.library import folder
from boardgames_qt.storage.record_format import SUFFIX, Document, decode, encode

MAX_IMPORT_BYTES = 100_000_000


class Intake:
    def __init__(self, listings: Iterable[Listing], wording: Callable[..., Wording]) -> None:
        self._listings = [listing for listing in listings if listing.game]
        self._known = {listing.details.uuid for listing in self._listings}
        self._vocabulary, self._importer = Vocabulary(wording), Importer(self._listings)
        self._folder = folder()
        self.matching = Matching(self._listings)
        self.plays: list[Document] = []
        """From BG Stats and CSV files: those that the library lacks."""
        self.records: list[Path] = []
        """Saved games, which are checked as they are added."""
        self.skipped = 0
        """Those that the library has."""
        self.unfinished = 0
        """Those in a CSV that have no result to log."""
        self.added: list[Listing] = []
        self.receipt = Receipt()

    @property
    def arrivals(self) -> list[Document | Path]:
        return [*self.records, *self.plays]

    def read(self, path: Path, pace: Pace = iter, dates: str = "") -> None:
        """Changes nothing in the library. Raises UserError, and then none of the file is taken."""
        suffix = path.suffix.lower()
        try:
            text = "" if suffix == SUFFIX else read_text(path, MAX_IMPORT_BYTES)
            if suffix == SUFFIX or _is_record(text):
                self.records.append(path)
                return
            if not text.strip():
                raise UserError(msg("It is empty."))
            if suffix in (".json", ".bgsplay") or re.match(r"\s*[{\[]", text):
                plays, unfinished = read_bgstats(text, self._vocabulary, pace), 0
            else:
                plays, unfinished = read_csv(text, self._vocabulary, self._listings, pace, dates)
        except DoubtfulDates as doubt:
            raise DoubtfulDates(in_file(path, doubt.message), doubt.ways) from None
        except UserError as error:
            raise RecordError(in_file(path, error.message)) from None
        fresh = []
        for play in plays:
            if play.details.uuid not in self._known:
                self._known.add(play.details.uuid)
                fresh.append(play)
        self.matching.meet(plays, fresh)
        self.plays += fresh
        self.skipped += len(plays) - len(fresh)
        self.unfinished += unfinished

    def add(self, arrival: Document | Path) -> None:
        """One of the `arrivals`. Raises RecordError. Save the receipt afterwards, however it went."""
        if isinstance(arrival, Path):
            if (listing := self._importer.take(arrival)) is None:
                self.skipped += 1
                return
        else:
            listing = self._write(arrival)
        self.added.append(listing)
        self.receipt.note(listing)

    def _write(self, play: Document) -> Listing:
        play.seats = self.matching.seats(play)
        play.seed = 1 + crc32(play.details.uuid.encode())  # tells it from a like play on the same day
        data, day = encode(play), play.created[:10].replace("-", "")
        path = self._folder / f"{play.game}-{day}-{play.seed:08x}{SUFFIX}"
        try:
            decode(text_of(data))
            if not self.added:
                self._folder.mkdir(parents=True, exist_ok=True)
            write_new(path := unused(path), data)
            return listed(play, path, path.stat())
        except UserError as error:
            raise RecordError(msg("The play of {date}: {cause}", date=play.created[:10], cause=error.message)) from None
        except OSError as error:
            raise RecordError(in_file(path, cause_of(error))) from None


def _is_record(text: str) -> bool:
    """Whatever its file is called."""
    return bool(re.match(r"\s*{", text)) and '"moves"' in text and '"playerScores"' not in text
