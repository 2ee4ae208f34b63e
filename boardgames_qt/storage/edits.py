"""Changing a few fields of a saved file, and bringing files into the library."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from boardgames_qt.core.errors import RecordError, UserError, excerpt
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.files import cause_of, in_file, read_text, write_atomically
from boardgames_qt.storage.index import Listing, listing_of, moment
from boardgames_qt.storage.library import new_path, write_record
from boardgames_qt.storage.record_format import Document, decode, encode
from boardgames_qt.storage.records import LoggedPlay, read


def fields_of(path: Path) -> dict[str, Any]:
    """A sound record as plain JSON, so that what this version does not know of survives an edit."""
    try:
        text = read_text(path)
        decode(text)
        return msgspec.json.decode(text, type=dict[str, Any])
    except UserError as error:
        raise RecordError(in_file(path, error.message)) from None
    except msgspec.DecodeError as error:
        cause = msg("It is damaged, or is not JSON: {detail}", detail=excerpt(error, 200))
        raise RecordError(in_file(path, cause)) from None


def write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise RecordError(in_file(path, cause_of(error))) from None


def write_fields(path: Path, fields: dict[str, Any]) -> None:
    try:
        write_record(path, encode(fields))
    except UserError as error:
        raise RecordError(in_file(path, error.message)) from None
    except OSError as error:
        raise RecordError(in_file(path, cause_of(error))) from None


def amend(path: Path, **changes: object) -> None:
    write_fields(path, fields_of(path) | changes)


def copy_out(source: Path, target: Path) -> None:
    """Byte for byte, so that even a damaged file can be taken away for repair. Raises OSError or RecordError."""
    write(target, source.read_bytes())


def unused(path: Path) -> Path:
    """That path, or if it is taken, the first with a number added that is not."""
    if not path.exists():
        return path
    numbered = (path.with_stem(f"{path.stem}-{copy}") for copy in count(2))
    return next(each for each in numbered if not each.exists())


class Importer:
    """Copies files into the library, but none twice."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        self._alike: dict[tuple[str, float | None], list[Listing]] = {}
        for listing in listings:
            self._note(listing)

    def take(self, source: Path) -> Listing | None:
        """The copy, or None if the library has that game. Every move is checked, and a fault raises RecordError."""
        fields = fields_of(source)
        with suppress(LoggedPlay):
            worked_out = decode(read(source).to_bytes().decode())
            fields |= msgspec.to_builtins({"turns": worked_out.turns, "result": worked_out.result})
        arrival = msgspec.convert(fields, Document)
        alike = self._alike.get((arrival.game, moment(arrival.created)), ())
        if any(_same_game(listing.path, arrival) for listing in alike):
            return None
        copy = new_path(arrival.game)
        write_fields(copy, fields)
        return self._note(listing_of(copy))

    def _note(self, listing: Listing) -> Listing:
        """An arrival with no date could be any play of its game."""
        for played in (listing.played, None):
            self._alike.setdefault((listing.game, played), []).append(listing)
        return listing


def _same_game(path: Path, arrival: Document) -> bool:
    """Whatever it and its players have been renamed to since."""

    def essence(document: Document) -> object:
        lines = [line.moves for line in document.variations]
        # A logged play has no moves to know it by: it has a seed, or failing that its players.
        logged = (document.result, document.seed or document.seats) if document.logged else None
        return document.created, document.seed, document.moves, document.notes, lines, logged

    try:
        return essence(decode(read_text(path))) == essence(arrival)
    except UserError:
        return False
