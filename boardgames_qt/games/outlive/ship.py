"""The cargo ship: cans, a survivor and the first player token."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.goods import amount, some
from boardgames_qt.games.outlive.notation import SLOT
from boardgames_qt.games.outlive.shelter import Welcome
from boardgames_qt.games.outlive.state import Outlive


def open_slots(s: Outlive, seat: int, strength: int) -> list[int]:
    """A hero takes the slot of its own strength. Only today's arrivals fill one."""
    reach = range(strength, strength + s.power(s.ready(seat, "higher_slot")) + 1)
    taken = [] if s.ready(seat, "any_slot") else [slot for slot, _ in s.berths]
    return [slot for slot in reach if slot in s.pack.cans and slot not in taken]


def _can_rooms(s: Outlive, seat: int) -> list[str]:
    return s.ready(seat, "ship_cans") + s.ready(seat, "any_slot")


def cans_from(s: Outlive, seat: int, slot: int) -> int:
    return s.pack.cans[slot] + s.power(_can_rooms(s, seat))


class Embark(SeatChoice[Outlive], frozen=True):
    topic = "ship"
    place: str

    def moves(self, s: Outlive) -> list[Move]:
        return SLOT.each(open_slots(s, self.seat, s.strength(self.seat, self.place)))

    def play(self, s: Outlive, move: Move) -> None:
        seat, slot = self.seat, move.number
        cans = cans_from(s, seat, slot)
        s.use(seat, _can_rooms(s, seat) + (s.ready(seat, "higher_slot") if slot > s.strength(seat, self.place) else []))
        s.gain(seat, some("can", cans))
        s.tell("{seat} took {goods}", "ship", Kind.GAIN, at=self.place, seat=seat, goods=amount("can", cans))
        if not s.berths:
            s.token = seat
            s.tell("{seat} is first player from tonight", "flag", Kind.GAIN, at=self.place, seat=seat)
        s.berths += ((slot, seat),)
        s.push(Welcome(seat))

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose a slot on the ship.")

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Slot {slot}: %n can(s) and a survivor", slot=move.number, n=cans_from(s, self.seat, move.number))
