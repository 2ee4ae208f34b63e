"""Matching the people in an import to the roster."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.match import MAX_NAME, Seat
from boardgames_qt.core.messages import Verbatim, msg
from boardgames_qt.storage.index import Listing
from boardgames_qt.storage.record_format import Document
from boardgames_qt.storage.roster import known_as, spellings
from boardgames_qt.storage.scores import by_seat


@dataclass
class Person:
    written: str
    """Their name in the file."""
    name: str
    """Their name in the library."""
    plays: int = 0
    """Of those that are coming in."""


def _keys(play: Document) -> Iterator[tuple[str, Seat]]:
    """For each seat, what its person is known by, or nothing for a bot or someone with no name."""
    for seat, person in zip(play.seats, by_seat(play.details.people, len(play.seats)), strict=True):
        yield "" if seat.bot or not known_as(seat.name) else person or f"name:{known_as(seat.name)}", seat


class Matching:
    """Someone who has been imported before keeps the name that they have now. Namesakes in one file are numbered."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.roster = {who.name: spelling for who, spelling in spellings(listings).items() if who.name}
        self.people: dict[str, Person] = {}
        self._before = {
            person: seat.name
            for listing in listings
            for person, seat in zip(listing.details.people, listing.seats, strict=False)
            if seat.name
        }

    def meet(self, plays: Iterable[Document], fresh: Iterable[Document]) -> None:
        """All the plays of one file, and those of them that are coming in."""
        sat = [(key, seat.name) for play in plays for key, seat in _keys(play) if key]
        written, frequency = dict(sat), Counter(key for key, _ in sat)
        for key in written.keys() & self._before.keys() - self.people.keys():
            self.people[key] = Person(written[key], self._before[key])
        taken = {known_as(self.people[key].name) for key in written if key in self.people}
        spoken_for = {*self.roster, *map(known_as, written.values())}
        for key in (key for key, _ in frequency.most_common() if key not in self.people):
            name = written[key]
            if known_as(name) in taken and not key.startswith("name:"):
                numbered = (f"{excerpt(name, MAX_NAME - 8)} ({number})" for number in count(2))
                name = next(
                    each for each in numbered if known_as(each) not in taken and known_as(each) not in spoken_for
                )
            taken.add(known_as(name))
            self.people[key] = Person(written[key], self.roster.get(known_as(name), name))
        for play in fresh:
            for key in {key for key, _ in _keys(play) if key}:
                self.people[key].plays += 1

    def check(self, plays: Iterable[Document]) -> None:
        """Raises UserError if someone has no name, or two who sat together have one."""
        known: Mapping[str, str] = {key: known_as(person.name) for key, person in self.people.items()}
        if not all(known.values()):
            raise UserError(msg("Type a name."))
        for play in plays:
            table: dict[str, str] = {}
            for key, _ in _keys(play):
                if key and (other := table.setdefault(known[key], key)) != key:
                    first, second = (Verbatim(self.people[each].written) for each in (other, key))
                    raise UserError(
                        msg("{first} and {second} played together, so they need two names.", first=first, second=second)
                    )

    def seats(self, play: Document) -> tuple[Seat, ...]:
        return tuple(Seat(self.people[key].name) if key else seat for key, seat in _keys(play))
