"""What the window has said so far, and the devices that are connected."""

from collections import defaultdict
from collections.abc import Callable
from hmac import compare_digest
from itertools import count
from typing import Any, Protocol

from boardgames_qt.app.phones.notes import AidFed, Answer, Fed, Feed, Knock, Presence, Refusal, Roster
from boardgames_qt.core.aid.any_game import OTHER
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.game import Game
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message
from boardgames_qt.core.packs import Pack
from boardgames_qt.games import GAMES
from boardgames_qt.storage.parties import Guest
from boardgames_qt.storage.sittings import sit_down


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
        self.aid: AidFed | None = None
        self.visitors: list[Visitor] = []
        self.knock_numbers = count()

    def guest(self, token: str) -> Guest | None:
        return next((guest for guest in self.roster.party.guests if _same(guest.token, token)), None)

    def is_key(self, key: str) -> bool:
        return _same(self.roster.party.key, key)

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES.get(self.roster.game, OTHER)

    def sitting(self) -> Sitting | None:
        if self.aid is None or self.aid.pack is None:
            return None
        return sit_down(self.game, self.roster.seats, self.aid.pack, self.aid.seed, carried=self.aid.values)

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
            case AidFed(pack):
                self.aid = note._replace(pack=pack or (self.aid.pack if self.aid else None))
                for visitor in self.visitors:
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
