"""One table's devices: who is admitted to which seat, and the server that runs for as long as they may join."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.phones.addresses import link_to
from boardgames_qt.app.phones.link import Link
from boardgames_qt.app.phones.notes import Act, Answer, Failure, Knock, Listening, Presence
from boardgames_qt.app.phones.venues import Feeding, Venue
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Message
from boardgames_qt.storage.parties import Guest, Party, keep_party


class Gathering(QObject):
    changed = Signal()
    knocked = Signal()
    failed = Signal(object)

    def __init__(self, venue: Venue, file: Path, party: Party, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.venue, self.party, self._file = venue, party, file
        self.address, self.listening = "", False
        self.problem: Message | None = None
        self.presence = Presence(frozenset(), ())
        self._server: tuple[Link, Feeding] | None = None
        venue.setParent(self)
        venue.reseated.connect(self._settle)
        self.changed.connect(self._count_heads)

    def link(self, secret: str = "") -> str:
        """To ask for a seat with, or with a guest's token, to take theirs."""
        return link_to(self.address, self.party.port, secret or self.party.key)

    def listen(self, address: str, *, exactly: bool = False) -> None:
        """In place of wherever it was listening."""
        self._hang_up()
        self.address, self.problem = address, None
        link = Link(address, self.party.port, self, exactly=exactly)
        link.heard.connect(self._hear)
        self._server = link, self.venue.feeder(link.send)
        self._settle()

    def close(self) -> None:
        """Its guests are remembered."""
        self._hang_up()
        self.venue.reseated.disconnect(self._settle)
        self.deleteLater()

    def disband(self) -> None:
        """Everyone comes back to the desktop, and no link works again."""
        self.close()
        keep_party(self._file, None)
        self.venue.place(None)

    def move_to(self, file: Path) -> None:
        """The game is now saved there."""
        if file != self._file:
            self._file = file
            self._settle()

    def answer(self, knock: Knock, *, admitted: bool) -> None:
        """A seat that another device has taken meanwhile is refused."""
        taken = knock.seat is not None and knock.seat not in self.venue.roster(self.party).free_seats
        guest = Guest(knock.seat, knock.name) if admitted and not taken and knock in self.presence.knocks else None
        self.presence = self.presence._replace(knocks=tuple(each for each in self.presence.knocks if each != knock))
        if guest:
            if guest.seat is not None:
                self.venue.hand_over(guest.seat, Seat(guest.name))
            self._seat((*self.party.guests, guest))
        self._send(Answer(knock.number, guest.token if guest else ""))
        self.changed.emit()

    def dismiss(self, guest: Guest, bot: str | None = None) -> None:
        """Its seat is free again, and is played at the desktop or by that bot."""
        self._seat(tuple(each for each in self.party.guests if each != guest))
        if bot and guest.seat is not None:
            self.venue.hand_over(guest.seat, Seat("", bot))

    def _seat(self, guests: tuple[Guest, ...]) -> None:
        self.party = replace(self.party, guests=guests)
        self._settle()

    def _settle(self) -> None:
        """Whoever's seat has gone, or gone to a bot, is left watching."""
        people = [at for at, seat in enumerate(self.venue.roster(self.party).seats) if not seat.bot]
        guests = tuple(guest if guest.seat in people else replace(guest, seat=None) for guest in self.party.guests)
        self.party, seats = replace(self.party, guests=guests), {guest.seat for guest in guests}
        keep_party(self._file, self.party)
        self._send(self.venue.roster(self.party))
        if self._server:
            self._server[1].serve(())
        self.venue.place({seat for seat in seats if seat is not None})
        if self._server:
            self._server[1].serve(seats)
        self.changed.emit()

    def _count_heads(self) -> None:
        away = (guest.seat for guest in self.party.guests if guest.token not in self.presence.tokens)
        self.venue.miss(frozenset(seat for seat in away if seat is not None))

    def _send(self, note: object) -> None:
        if self._server:
            self._server[0].send(note)

    def _hang_up(self) -> None:
        for part in self._server or ():
            part.close()
        self._server, self.listening, self.presence = None, False, Presence(frozenset(), ())

    def _hear(self, note: object) -> None:
        match note:
            case Act(token, deed, version):
                seat = next((guest.seat for guest in self.party.guests if guest.token == token), None)
                if seat is not None and self._server:
                    self._server[1].act(seat, deed, version)
            case Listening(port):
                self.party, self.listening = replace(self.party, port=port), True
                self._settle()
            case Presence(_, knocks):
                before, self.presence = self.presence, note
                self.changed.emit()
                if set(knocks) - set(before.knocks):
                    self.knocked.emit()
            case Failure(cause):
                self._hang_up()
                self.problem = cause
                self.changed.emit()
                self.failed.emit(cause)
