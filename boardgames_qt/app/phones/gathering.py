"""One game's devices: who is admitted to which seat, and the server that runs for as long as they may join."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_qt.app.phones.addresses import link_to
from boardgames_qt.app.phones.feeder import Feeder
from boardgames_qt.app.phones.link import Link
from boardgames_qt.app.phones.notes import Act, Answer, Failure, Knock, Listening, Presence, Roster
from boardgames_qt.app.table.session import Session
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Message
from boardgames_qt.host.screens import Screen
from boardgames_qt.storage.parties import Guest, Party, keep_party


class Gathering(QObject):
    changed = Signal()
    knocked = Signal()
    failed = Signal(object)

    def __init__(self, session: Session, file: Path, party: Party, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session, self.party, self._file = session, party, file
        self.address, self.listening = "", False
        self.problem: Message | None = None
        self.presence = Presence(frozenset(), ())
        self._server: tuple[Link, Feeder] | None = None
        self._screens: dict[int, Screen] = {}
        session.host.desk.shared = True
        session.reseated.connect(self._settle)
        session.moved.connect(self._follow_end)
        self._over = session.match.state.outcome is not None

    def link(self, secret: str = "") -> str:
        """To ask for a seat with, or with a guest's token, to take theirs."""
        return link_to(self.address, self.party.port, secret or self.party.key)

    def listen(self, address: str, *, exactly: bool = False) -> None:
        """In place of wherever it was listening."""
        self._hang_up()
        self.address, self.problem = address, None
        link = Link(address, self.party.port, self, exactly=exactly)
        link.heard.connect(self._hear)
        self._server = link, Feeder(self.session, link.send, self)
        self._settle()

    def close(self) -> None:
        """Its guests are remembered."""
        self._hang_up()
        self.session.reseated.disconnect(self._settle)
        self.session.moved.disconnect(self._follow_end)
        self.deleteLater()

    def disband(self) -> None:
        """Everyone comes back to the desktop, and no link works again."""
        self._seat(())
        self.close()
        keep_party(self._file, None)
        self.session.host.desk.shared = False
        self.session.refresh()

    def move_to(self, file: Path) -> None:
        """The game is now saved there."""
        if file != self._file:
            self._file = file
            self._settle()

    def answer(self, knock: Knock, *, admitted: bool) -> None:
        """A seat that another device has taken meanwhile is refused."""
        taken = knock.seat is not None and (knock.seat in self._screens or self._over)
        guest = Guest(knock.seat, knock.name) if admitted and not taken and knock in self.presence.knocks else None
        self.presence = self.presence._replace(knocks=tuple(each for each in self.presence.knocks if each != knock))
        if guest:
            if guest.seat is not None:
                self._hand_over(guest.seat, Seat(guest.name))
            self._seat((*self.party.guests, guest))
        self._send(Answer(knock.number, guest.token if guest else ""))
        self.changed.emit()

    def dismiss(self, guest: Guest, bot: str | None = None) -> None:
        """Its seat is free again, and is played at the desktop or by that bot."""
        self._seat(tuple(each for each in self.party.guests if each != guest))
        if bot and guest.seat is not None:
            self._hand_over(guest.seat, Seat("", bot))

    def _hand_over(self, seat: int, holder: Seat) -> None:
        seats = self.session.match.seats
        self.session.hand_over([*seats[:seat], replace(holder, colour=seats[seat].colour), *seats[seat + 1 :]])

    def _seat(self, guests: tuple[Guest, ...]) -> None:
        self.party = replace(self.party, guests=guests)
        self._settle()

    def _settle(self) -> None:
        """Whoever's seat has gone to a bot is left watching."""
        session, host, people = self.session, self.session.host, self.session.match.people
        guests = tuple(guest if guest.seat in people else replace(guest, seat=None) for guest in self.party.guests)
        self.party, seats = replace(self.party, guests=guests), {guest.seat for guest in guests}
        moving = self._screens.keys() ^ (seats - {None})
        for seat in moving:
            if seat in self._screens:
                host.part(self._screens.pop(seat))
            elif seat is not None:
                self._screens[seat] = host.join([seat])
        keep_party(self._file, self.party)
        self._send(Roster(session.match.game.id, session.match.seats, self.party, self._over))
        if self._server:
            self._server[1].serve(seats)
        if moving:
            session.refresh()
        self.changed.emit()

    def _follow_end(self) -> None:
        if self._over != (self.session.match.state.outcome is not None):
            self._over = not self._over
            self._send(Roster(self.session.match.game.id, self.session.match.seats, self.party, self._over))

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
