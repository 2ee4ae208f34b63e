"""What devices gather round: a game on screen, or the table aid."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.aid.players import colours_of, name_of
from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.phones.feeder import Feeder
from boardgames_qt.app.phones.notes import AidFed, Deed, Entered, Roster
from boardgames_qt.app.table.session import Session
from boardgames_qt.bots.levels import levels
from boardgames_qt.core.aid.sitting import Sitting
from boardgames_qt.core.match import Seat
from boardgames_qt.host.flow import Await
from boardgames_qt.host.screens import Screen
from boardgames_qt.storage.parties import Party
from boardgames_qt.tabletop.theme import Player

Send = Callable[[object], None]


class Feeding(Protocol):
    def serve(self, seats: Collection[int | None]) -> None: ...
    def act(self, seat: int, deed: Deed, version: int) -> None: ...
    def close(self) -> None: ...


class Venue(QObject):
    reseated = Signal()
    """Its roster may have changed."""

    def roster(self, party: Party) -> Roster:
        raise NotImplementedError

    def players(self) -> list[Player]:
        raise NotImplementedError

    def feeder(self, send: Send) -> Feeding:
        raise NotImplementedError

    def hand_over(self, seat: int, holder: Seat) -> None:
        raise NotImplementedError

    def place(self, seats: Collection[int] | None) -> None:
        """These seats are on devices. None when devices are no longer in use."""

    def miss(self, seats: frozenset[int]) -> None:
        """These seats' devices are not connected."""

    @property
    def bots(self) -> Sequence[str]:
        """The levels that a seat could be given to."""
        return ()

    @property
    def waiting(self) -> bool:
        """Whether it has yet to begin."""
        return False

    def begin(self) -> None:
        pass


class GameVenue(Venue):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._screens: dict[int, Screen] = {}
        self._over = session.match.state.outcome is not None
        session.reseated.connect(self.reseated)
        session.moved.connect(self._follow_end)

    def roster(self, party: Party) -> Roster:
        return Roster(self.session.match.game.id, self.session.match.seats, party, self._over)

    def players(self) -> list[Player]:
        return players_of(self.session.match.seats)

    def feeder(self, send: Send) -> Feeding:
        return Feeder(self.session, send, self)

    def hand_over(self, seat: int, holder: Seat) -> None:
        seats = self.session.match.seats
        self.session.hand_over([*seats[:seat], replace(holder, colour=seats[seat].colour), *seats[seat + 1 :]])

    def place(self, seats: Collection[int] | None) -> None:
        host, moving = self.session.host, self._screens.keys() ^ set(seats or ())
        for seat in moving:
            if seat in self._screens:
                host.part(self._screens.pop(seat))
            else:
                self._screens[seat] = host.join([seat])
        if moving or host.desk.shared != (seats is not None):
            host.desk.shared = seats is not None
            self.session.refresh()

    def miss(self, seats: frozenset[int]) -> None:
        before, self.session.absent = self.session.absent, seats
        if seats != before and isinstance(self.session.asking, Await):
            self.session.changed.emit(None)

    @property
    def bots(self) -> Sequence[str]:
        return () if self._over else levels(self.session.match.game)

    @property
    def waiting(self) -> bool:
        return not self.session.match.entries

    def begin(self) -> None:
        self.session.set_paused(False)

    def _follow_end(self) -> None:
        if self._over != (self.session.match.state.outcome is not None):
            self._over = not self._over
            self.reseated.emit()


class AidVenue(Venue):
    entered = Signal()
    """From a device."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._tool = sitting, ""
        self._send: Send | None = None
        self._fed: AidFed | None = None
        self._seated = self.roster(Party())

    def follow(self, tool: str) -> None:
        """The desktop has this tool open, and anything may have been entered there."""
        self._tool, before = tool, self._seated
        self._seated = self.roster(before.party)
        if self._seated != before:
            self.reseated.emit()
        self.serve(())

    def roster(self, party: Party) -> Roster:
        sitting = self._sitting
        return Roster(sitting.game.id, sitting.seats, party, False, getattr(sitting.pack, "title", ""), aid=True)

    def players(self) -> list[Player]:
        seats = self._sitting.seats
        return [Player(name_of(seats[at], at), colour, False) for at, colour in enumerate(colours_of(seats))]

    def feeder(self, send: Send) -> Feeding:
        self._send, self._fed = send, None
        return self

    def hand_over(self, seat: int, holder: Seat) -> None:
        seats = self._sitting.seats
        self._sitting.seats = (*seats[:seat], replace(seats[seat], name=holder.name), *seats[seat + 1 :])
        self.entered.emit()

    def serve(self, seats: Collection[int | None]) -> None:
        """An aid has no secrets, so all are fed alike."""
        sitting, before = self._sitting, self._fed
        self._fed = AidFed(sitting.pack, sitting.seed, sitting.so_far(), self._tool)
        if self._send and self._fed != before:
            self._send(self._fed._replace(pack=None) if before and before.pack is sitting.pack else self._fed)

    def act(self, seat: int, deed: Deed, version: int) -> None:
        if isinstance(deed, Entered) and self._sitting.enter(deed.changes):
            self.entered.emit()
            self.serve(())

    def close(self) -> None:
        self._send = None
