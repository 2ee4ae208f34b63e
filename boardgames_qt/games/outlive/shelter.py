"""What can happen in a shelter by day or night: paying, taking survivors in, losing them, and radiation."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.arithmetic import gauge_after
from boardgames_qt.games.outlive.goods import NOTHING, Goods, in_words, some
from boardgames_qt.games.outlive.notation import AIRLOCK, HOUSE, LOSE, PAY
from boardgames_qt.games.outlive.revisions import survivors_may_be_declined
from boardgames_qt.games.outlive.state import Outlive


class Pay(SeatChoice[Outlive], frozen=True):
    """`count` of the `offered` goods, one at a time, until what is left to pay leaves no choice."""

    topic = "paying"
    count: int
    offered: Goods
    reason: Message
    paid: Goods = NOTHING
    toll: bool = False
    """Whether an event takes the goods, and nothing is had for them."""

    def waits(self, s: Outlive) -> bool:
        return 0 < self.count < self.offered.total and len(self.offered.kinds()) > 1

    def forced(self) -> Goods:
        """What is paid once there is no choice."""
        return some(self.offered.kinds()[0], self.count) if self.count < self.offered.total else self.offered

    def less(self, s: Outlive, resource: str) -> "Pay":
        """Pay one, and return the rest of the bill."""
        one = some(resource)
        s.spend(self.seat, one)
        return replace(self, count=self.count - 1, offered=self.offered - one, paid=self.paid + one)

    def run(self, s: Outlive) -> None:
        rest = self.forced()
        s.spend(self.seat, rest)
        if (paid := self.paid + rest) == NOTHING:
            return
        seat, goods = self.seat, in_words(paid)
        if self.toll:
            s.tell("{seat} lost {goods} ({reason})", "package", Kind.LOSS, seat=seat, goods=goods, reason=self.reason)
        else:
            s.tell("{seat} paid {goods} ({reason})", "package", Kind.PAY, seat=seat, goods=goods, reason=self.reason)

    def moves(self, s: Outlive) -> list[Move]:
        return PAY.each(self.offered.kinds())

    def play(self, s: Outlive, move: Move) -> None:
        s.push(self.less(s, move.kind))

    def prompt(self, s: Outlive) -> Message:
        if self.toll and self.offered.supplies == self.offered.total:
            return msg("{reason}: choose %n (supply|supplies) to lose.", n=self.count, reason=self.reason)
        if self.toll:
            return msg("{reason}: choose %n resource(s) to lose.", n=self.count, reason=self.reason)
        return msg("Pay %n more ({reason}): choose from your stores.", n=self.count, reason=self.reason)

    def describe(self, s: Outlive, move: Move) -> Message:
        return self.settling(some(move.kind))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return self.settling(some(move.kind, times))

    def describe_after(self, s: Outlive, lead: Message, moves: Sequence[Move]) -> Message:
        goods = sum((some(move.kind) for move in moves), NOTHING)
        return msg("{step} · {payment}", step=lead, payment=self.settling(goods))

    def settling(self, goods: Goods) -> Message:
        return msg("Lose {goods}", goods=in_words(goods)) if self.toll else msg("Pay {goods}", goods=in_words(goods))


def open_rooms(s: Outlive, seat: int) -> list[str]:
    """Built rooms with an empty seat."""
    shelter, rooms = s.shelters[seat], s.pack.room
    return [key for key, crew in zip(shelter.rooms, shelter.crews, strict=True) if 0 <= crew < rooms[key].seats]


def airlock_space(s: Outlive, seat: int) -> int:
    return sum(s.pack.shelter.airlock) - s.shelters[seat].airlock


def vacancies(s: Outlive, seat: int) -> list[str]:
    return [AIRLOCK] * (airlock_space(s, seat) > 0) + open_rooms(s, seat)


def describe_housing(s: Outlive, move: Move, times: int) -> Message:
    return msg("Put %n survivor(s) in the {place}", n=times, place=s.title(move.place))


class Welcome(SeatChoice[Outlive], frozen=True):
    """A survivor met by day may go straight into the airlock or a built room. Otherwise they stay behind."""

    topic = "ship"

    def waits(self, s: Outlive) -> bool:
        return bool(vacancies(s, self.seat))

    def run(self, s: Outlive) -> None:
        s.tell("{seat} has no space for a survivor", "user-minus", Kind.NOTE, seat=self.seat)

    def moves(self, s: Outlive) -> list[Move]:
        return HOUSE.each(vacancies(s, self.seat)) + [PASS] * survivors_may_be_declined(s)

    def play(self, s: Outlive, move: Move) -> None:
        if move == PASS:
            s.tell("{seat} left a survivor behind", "user-minus", Kind.NOTE, seat=self.seat)
            return
        s.add_crew(self.seat, move.place, 1)
        s.tell("{seat} took in a survivor: {place}", "user-plus", Kind.GAIN, seat=self.seat, place=s.title(move.place))

    def prompt(self, s: Outlive) -> Message:
        return msg("You meet a survivor. Choose the airlock or a built room to take them in.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Leave the survivor behind")
        return msg("Put a survivor in the {place}", place=s.title(move.place))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return describe_housing(s, move, times) if move != PASS else super().describe_run(s, move, times)


class Lose(SeatChoice[Outlive], frozen=True):
    topic = "feeding"
    count: int

    def waits(self, s: Outlive) -> bool:
        return self.count > 0 and s.shelters[self.seat].survivors > 0

    def moves(self, s: Outlive) -> list[Move]:
        shelter = s.shelters[self.seat]
        return LOSE.each(place for place in (AIRLOCK, *shelter.rooms) if shelter.crew(place) > 0)

    def play(self, s: Outlive, move: Move) -> None:
        s.add_crew(self.seat, move.place, -1)
        s.tell(
            "{seat} lost a survivor: {place}",
            "skull",
            Kind.LOSS,
            tone=Tone.ALERT,
            seat=self.seat,
            place=s.title(move.place),
        )
        s.push(Lose(self.seat, self.count - 1))

    def prompt(self, s: Outlive) -> Message:
        return msg("You lose %n survivor(s). Choose where from.", n=self.count)

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Lose a survivor from the {place}", place=s.title(move.place))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return msg("Lose %n survivor(s) from the {place}", n=times, place=s.title(move.place))


def irradiate(s: Outlive, seat: int, change: int) -> None:
    board, before = s.pack.shelter, s.shelters[seat].radiation
    level, deaths = gauge_after(before, change, board.best_level, board.worst_level)
    s.change(seat, radiation=level)
    if level > before:
        s.tell("{seat}'s radiation rose to {level}", "radiation", Kind.LOSS, tone=Tone.ALERT, seat=seat, level=level)
    elif level < before:
        s.tell("{seat}'s radiation fell to {level}", "leaf", Kind.GAIN, tone=Tone.GOOD, seat=seat, level=level)
    if deaths:
        s.push(Lose(seat, deaths))


def produce(s: Outlive, seat: int, key: str) -> None:
    """What a room or an item gives, from the general stock."""
    goods = s.pack.card[key].gives
    s.gain(seat, goods)
    s.tell("{seat}'s {card} gave {goods}", "sparkles", Kind.GAIN, seat=seat, card=s.title(key), goods=in_words(goods))
