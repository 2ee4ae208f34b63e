"""A record's main line and its variations, each as a match."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.storage.record_format import Address, Variation
from boardgames_qt.storage.records import Record

MAIN = 0


class Lines:
    def __init__(self, record: Record) -> None:
        self.record = record
        self._matches = {MAIN: record.match}
        self._noted = {MAIN: _notation(record.match)}
        """Each line's moves when the record was last brought up to date."""

    @property
    def variations(self) -> dict[int, Variation]:
        return {each.id: each for each in self.record.variations if each.id != MAIN}

    def match(self, line: int) -> Match:
        """Raises UserError for a variation that cannot be played. It stays in the record."""
        variations, ancestors, at = self.variations, {}, line
        while at not in self._matches:
            if at in ancestors or at not in variations:
                raise UserError(msg("Variation {number} does not branch from this game.", number=line))
            ancestors[at] = variations[at]
            at = variations[at].parent
        for variation in reversed(ancestors.values()):
            parent = self._matches[variation.parent]
            if variation.index > len(parent.entries) or len(variation.seats) != len(parent.seats):
                raise UserError(msg("Variation {number} does not branch from this game.", number=line))
            match = parent.fork(variation.index, variation.seats, variation.seed)
            try:
                for move in variation.moves:
                    match.play(move, deliberate=match.a_person_decides())
            except UserError as error:
                raise UserError(msg("Variation {number}: {cause}", number=variation.id, cause=error.message)) from None
            self._matches[variation.id], self._noted[variation.id] = match, _notation(match)
        return self._matches[line]

    def address(self, line: int, index: int) -> Address:
        """A position before a variation parts from its parent is the parent's."""
        variations = self.variations
        while line != MAIN and index <= variations[line].index:
            line = variations[line].parent
        return Address(line, index)

    def branch(self, line: int, index: int, seats: Sequence[Seat], seed: int) -> int:
        """Begin a variation, with no moves yet."""
        return self._add(self.address(line, index), seats, seed, ())

    def follow(self, line: int, index: int, moves: Sequence[Move], seed: int) -> Address:
        """Make these moves along a line that has them already, at the end of this variation, or in a new one."""
        match, wanted = self.match(line), tuple(map(str, moves))
        same = in_common(self._noted[line][index:], wanted)
        end, index, wanted = index + len(moves), index + same, wanted[same:]
        if not wanted:
            return Address(line, end)
        if line == MAIN or index < len(match.entries):
            here = self.address(line, index)
            for other in self.variations.values():
                if Address(other.parent, other.index) == here and other.moves[: len(wanted)] == wanted:
                    return Address(other.id, end)
            line = self.branch(line, index, match.seats, seed)
        branch = self.match(line)
        for move in wanted:
            branch.play(move, deliberate=branch.a_person_decides())
        self.keep(line)
        return Address(line, end)

    def keep(self, line: int) -> None:
        """Bring the record up to date with a match. Undone moves that have notes or variations become a variation."""
        record, match, before = self.record, self._matches[line], self._noted[line]
        self._noted[line] = _notation(match)
        same = in_common(before, self._noted[line])
        notes = [note for note in record.notes if note.line == line and note.index > same]
        children = [each for each in record.variations if each.parent == line and each.index > same]
        if same < len(before) and (notes or children):
            kept = self._add(Address(line, same), match.seats, match.seed or 0, before[same:])
            record.notes = tuple(replace(note, line=kept) if note in notes else note for note in record.notes)
            record.variations = tuple(replace(v, parent=kept) if v in children else v for v in record.variations)
        if line != MAIN:
            record.variations = tuple(
                replace(v, seats=match.seats, moves=self._noted[line][v.index :]) if v.id == line else v
                for v in record.variations
            )

    def family(self, line: int) -> set[int]:
        """A variation, and those that grow out of it."""
        found = {line}
        while more := {each.id for each in self.record.variations if each.parent in found} - found:
            found |= more
        return found

    def rename(self, line: int, name: str) -> None:
        self.record.variations = tuple(replace(v, name=name) if v.id == line else v for v in self.record.variations)

    def parting(self, line: int, index: int) -> int:
        """How much of the way to a position the main line shares."""
        variations = self.variations
        while line != MAIN:
            line, index = variations[line].parent, min(index, variations[line].index)
        return index

    def delete(self, line: int) -> None:
        gone, record = self.family(line), self.record
        record.variations = tuple(each for each in record.variations if each.id not in gone)
        record.notes = tuple(note for note in record.notes if note.line not in gone)
        self._matches = {number: match for number, match in self._matches.items() if number not in gone}

    def _add(self, start: Address, seats: Sequence[Seat], seed: int, moves: tuple[str, ...]) -> int:
        number = max(self.variations, default=MAIN) + 1
        self.record.variations += (Variation(number, start.line, start.index, tuple(seats), seed, moves),)
        return number


def _notation(match: Match) -> tuple[str, ...]:
    return tuple(str(entry.move) for entry in match.entries)


def in_common(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (left, right) in pairs if left != right), min(len(one), len(other)))
