"""The players in the library. There is no list of them but the names in the files."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import MAX_NAME, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import plain
from boardgames_qt.storage.edits import fields_of, write_fields
from boardgames_qt.storage.index import Listing


class Who(NamedTuple):
    """A person, whatever the case or width of their name, or a bot's level. People with no name count as one."""

    name: str
    bot: str = ""


@lru_cache(4096)
def who(seat: Seat) -> Who:
    return Who("", seat.bot) if seat.bot else Who(plain(excerpt(seat.name, MAX_NAME)))


def spellings(listings: Iterable[Listing]) -> dict[Who, str]:
    """Everyone who has played, each with their name as it was last written."""
    by_date = sorted(listings, key=lambda listing: listing.played)
    return {who(seat): "" if seat.bot else seat.name for listing in by_date for seat in listing.seats}


def _lines(fields: dict[str, Any]) -> list[tuple[object, list[dict[str, Any]]]]:
    """The seats of the main line, and of each variation by its id."""
    return [(None, fields["seats"]), *((line["id"], line["seats"]) for line in fields.get("variations", ()))]


class Renaming:
    """Giving one person a new name, which merges them with whoever has it already."""

    def __init__(self, old: Who, name: str) -> None:
        self.old, self.name = old, name.strip()
        self.new = who(Seat(self.name))
        self.replaced: dict[Path, dict[tuple[object, int], str]] = {}
        """For each file rewritten, the names that were there, by line and seat."""
        if not self.new.name:
            raise UserError(msg("Type a name."))

    def affected(self, listings: Iterable[Listing]) -> list[Listing]:
        """The files to rewrite. Raises UserError if the two have shared a table, as a merge would confuse them.

        A seat with no name is given one only where it is the only such seat, and that player is not there already.
        """
        found = [listing for listing in listings if self.old in map(who, listing.seats)]
        if not self.old.name:
            return [listing for listing in found if self._one_stranger(listing.seats)]
        together = sum(self.new in map(who, listing.seats) for listing in found) if self.new != self.old else 0
        if together:
            raise UserError(msg("These two played together in %n game(s), so they cannot be one player.", n=together))
        return found

    def seats(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        seats = tuple(seats)
        if not self.old.name and not self._one_stranger(seats):
            return seats
        return tuple(Seat(self.name, None, seat.colour) if who(seat) == self.old else seat for seat in seats)

    def rewrite(self, path: Path) -> None:
        """Change the name in the main line and the variations, and nothing else. Raises RecordError."""
        fields, replaced = fields_of(path), {}
        for line, seats in _lines(fields):
            before = [Seat(seat["name"], seat.get("bot")) for seat in seats]
            for number, (written, seat) in enumerate(zip(seats, self.seats(before), strict=True)):
                if written["name"] != seat.name:
                    replaced[line, number], written["name"] = written["name"], seat.name
        write_fields(path, fields)
        self.replaced[path] = replaced

    def restore(self, path: Path) -> None:
        """Put back each name that `rewrite` changed, unless it has been changed again since. Raises RecordError."""
        fields = fields_of(path)
        for line, seats in _lines(fields):
            for number, written in enumerate(seats):
                if written["name"] == self.name:
                    written["name"] = self.replaced[path].get((line, number), self.name)
        write_fields(path, fields)
        del self.replaced[path]

    def _one_stranger(self, seats: Iterable[Seat]) -> bool:
        present = list(map(who, seats))
        return present.count(self.old) == 1 and self.new not in present
