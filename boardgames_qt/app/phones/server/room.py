"""What the window has said so far, and the devices that are connected."""

from collections import defaultdict
from collections.abc import Callable
from hmac import compare_digest
from itertools import count
from typing import Any, Protocol

from boardgames_qt.app.phones.notes import Answer, Fed, Feed, Knock, Presence, Refusal, Roster
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message
from boardgames_qt.core.packs import Pack
from boardgames_qt.storage.parties import Guest


class Visitor(Protocol):
    token: str
    knock: Knock | None

    def refresh(self) -> None: ...
    def answered(self, token: str) -> None: ...
    def warn(self, why: Message) -> None: ...
    def give_way(self) -> None: ...


class Room:
    def __init__(self, roster: Roster, tell_window: Callable[[object], None]) -> None:
        self.roster, self.tell_window = roster, tell_window
        self.feeds: dict[int | None, Feed] = {}
        self.packs: dict[int | None, Pack] = {}
        self.logs: dict[int | None, list[Event | None]] = defaultdict(list)
        self.visitors: list[Visitor] = []
        self.knock_numbers = count()

    def guest(self, token: str) -> Guest | None:
        return next((guest for guest in self.roster.party.guests if _same(guest.token, token)), None)

    def is_key(self, key: str) -> bool:
        return _same(self.roster.party.key, key)

    def free_seats(self) -> list[int]:
        taken = {guest.seat for guest in self.roster.party.guests}
        return [] if self.roster.over else [seat for seat in range(len(self.roster.seats)) if seat not in taken]

    def report(self) -> None:
        tokens = frozenset(visitor.token for visitor in self.visitors if visitor.token)
        self.tell_window(Presence(tokens, tuple(visitor.knock for visitor in self.visitors if visitor.knock)))

    def hear(self, note: object) -> None:
        match note:
            case Roster():
                self.roster = note
                for visitor in self.visitors:
                    visitor.refresh()
            case Fed(seat, feed, pack, kept, lines):
                view: Any = feed.view
                view.pack = self.packs[seat] = pack or self.packs[seat]
                self.feeds[seat], self.logs[seat][kept:] = feed, lines
                for visitor in self._at(seat):
                    visitor.refresh()
            case Answer(number, token):
                for visitor in [each for each in self.visitors if each.knock and each.knock.number == number]:
                    visitor.answered(token)
            case Refusal(seat, why):
                for visitor in self._at(seat):
                    visitor.warn(why)

    def _at(self, seat: int | None) -> list[Visitor]:
        return [visitor for visitor in self.visitors if (guest := self.guest(visitor.token)) and guest.seat == seat]


def _same(secret: str, given: str) -> bool:
    return compare_digest(secret.encode(), given.encode())
