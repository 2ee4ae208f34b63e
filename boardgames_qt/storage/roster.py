"""The players in the library. There is no list of them but the names in the files."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import MAX_NAME, Seat
from boardgames_qt.core.messages import msg, unmarked
from boardgames_qt.core.moves import plain
from boardgames_qt.storage.edits import fields_of, write_fields
from boardgames_qt.storage.index import Listing


class Who(NamedTuple):
    """A person, whatever the case or width of their name, or a bot's level."""

    name: str
    bot: str = ""
    default: str = ""
    """What a person with no name went by: a colour, or where seats have none, a number from 1."""


@lru_cache(4096)
def who_sat(seats: tuple[Seat, ...]) -> tuple[Who, ...]:
    return tuple(_who(seat, number) for number, seat in enumerate(seats, 1))


@lru_cache(4096)
def known_as(name: str) -> str:
    return plain(unmarked(excerpt(name, MAX_NAME)))


def _who(seat: Seat, number: int) -> Who:
    if seat.bot:
        return Who("", seat.bot)
    name = known_as(seat.name)
    return Who(name) if name else Who("", "", seat.colour or str(number))


def spellings(listings: Iterable[Listing]) -> dict[Who, str]:
    """Everyone who has played, each with their name as it was last written."""
    return {
        player: seat.name if player.name else ""
        for listing in sorted(listings, key=lambda listing: listing.played)
        for player, seat in zip(who_sat(listing.seats), listing.seats, strict=True)
    }


def _lines(fields: dict[str, Any]) -> list[tuple[object, list[dict[str, Any]]]]:
    """The seats of the main line, of each variation by its id, and as they were before each handover."""
    lines = [(None, fields["seats"]), *((line["id"], line["seats"]) for line in fields.get("variations", ()))]
    return [*lines, *((("before", at), [each["before"]]) for at, each in enumerate(fields.get("handovers", ())))]


class Renaming:
    """Giving one person a new name, which merges them with whoever has it already."""

    def __init__(self, old: Who, name: str) -> None:
        self.old, self.name = old, name.strip()
        self.new = _who(Seat(self.name), 1)
        self.replaced: dict[Path, dict[tuple[object, int], str]] = {}
        """For each file rewritten, the names that were there, by line and seat."""
        if not self.new.name:
            raise UserError(msg("Type a name."))

    def affected(self, listings: Iterable[Listing]) -> list[Listing]:
        """The files to rewrite. Raises UserError if the two have shared a table, as a merge would confuse them.

        A default name may have been anyone's, so it is left in the games where the new name is at the table already.
        """
        found = [listing for listing in listings if self.old in who_sat(listing.seats)]
        if not self.old.name:
            return [listing for listing in found if self.new not in who_sat(listing.seats)]
        together = sum(self.new in who_sat(listing.seats) for listing in found) if self.new != self.old else 0
        if together:
            raise UserError(msg("These two played together in %n game(s), so they cannot be one player.", n=together))
        return found

    def seats(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        seats = tuple(seats)
        if not self.old.name and self.new in who_sat(seats):
            return seats
        pairs = zip(seats, who_sat(seats), strict=True)
        return tuple(Seat(self.name, None, seat.colour) if player == self.old else seat for seat, player in pairs)

    def rewrite(self, path: Path) -> None:
        """Change the name in the main line and the variations, and nothing else. Raises RecordError."""
        fields, replaced = fields_of(path), {}
        for line, seats in _lines(fields):
            before = [Seat(seat["name"], seat.get("bot"), seat.get("colour", "")) for seat in seats]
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
