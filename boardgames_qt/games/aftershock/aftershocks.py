"""Aftershocks: the die, the choice of victims, and their flight."""

from collections.abc import Sequence

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Automatic, Roll, SeatChoice
from boardgames_qt.games.aftershock.notation import FLEE, LEAVE, ROLL, SHAKE, SHOCK, TREMORS
from boardgames_qt.games.aftershock.routes import Route, route_of, routes
from boardgames_qt.games.aftershock.state import AfterShock


def shock_size(die: int, bonus: int, population: int) -> int:
    """How many meeples an aftershock shakes loose."""
    return min(die + bonus, population)


def can_all_flee(s: AfterShock, seat: int, way: Route) -> bool:
    """Whether the seat can pay for all its shocked meeples to go this way."""
    return way.price * s.shocked[seat] <= s.money[seat]


class Aftershocks(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        if any(s.plans):
            s.begin("shake", msg("Aftershocks"))
            s.push(*map(Shake, s.order))


class Shake(SeatChoice[AfterShock], frozen=True):
    topic = "aftershocks"

    def waits(self, s: AfterShock) -> bool:
        return bool(s.plans[self.seat])

    def moves(self, s: AfterShock) -> list[Move]:
        return [SHAKE[area, TREMORS.index(piece)] for piece, area in dict.fromkeys(s.plans[self.seat])]

    def play(self, s: AfterShock, move: Move) -> None:
        seat = self.seat
        s.epicentre, s.bonus = move.place, move.number
        s.plans[seat] = without(s.plans[seat], (TREMORS[s.bonus], s.epicentre))
        s.push(RollDie(seat), *map(Flee, s.from_seat(seat + 1)), Calm(), self)

    def prompt(self, s: AfterShock) -> Message:
        return msg("Choose the aftershock to set off next.")

    def describe(self, s: AfterShock, move: Move) -> Message:
        return msg("Set off the +{bonus} aftershock in {area}", bonus=move.number, area=move.place)


class RollDie(Roll[AfterShock], frozen=True):
    topic = "aftershocks"
    verb = ROLL
    seat: int

    def faces(self, s: AfterShock) -> Sequence[int]:
        return s.pack.supplies.die

    def number(self, s: AfterShock) -> int:
        return s.rolls

    def play(self, s: AfterShock, move: Move) -> None:
        s.die = move.number
        s.rolls += 1
        size = shock_size(move.number, s.bonus, sum(s.population[s.epicentre]))
        s.tell(
            "{seat} shook {area}: {die} + {bonus} shocks %n meeple(s)",
            "activity",
            Kind.DISASTER if size else Kind.ROLL,
            at=s.epicentre,
            tone=Tone.ALERT,
            beat=True,
            seat=self.seat,
            area=s.epicentre,
            die=s.die,
            bonus=s.bonus,
            n=size,
        )
        s.push(Shock(self.seat, size))


class Shock(SeatChoice[AfterShock], frozen=True):
    topic = "aftershocks"
    left: int

    def waits(self, s: AfterShock) -> bool:
        counts = s.population[s.epicentre]
        return 0 < self.left < sum(counts) and max(counts) < sum(counts)

    def run(self, s: AfterShock) -> None:
        """With no choice left: everyone is shocked, or only one colour is there."""
        for seat, count in enumerate(s.population[s.epicentre]):
            _shock(s, seat, min(count, self.left))
        for seat in (seat for seat in s.order if s.shocked[seat]):
            s.tell(
                "{seat} had %n meeple(s) shocked by {seat2}",
                "zap",
                Kind.LOSS,
                at=s.epicentre,
                seat=seat,
                seat2=self.seat,
                n=s.shocked[seat],
            )

    def moves(self, s: AfterShock) -> list[Move]:
        return [SHOCK[seat] for seat, count in enumerate(s.population[s.epicentre]) if count]

    def play(self, s: AfterShock, move: Move) -> None:
        _shock(s, move.seat, 1)
        s.push(Shock(self.seat, self.left - 1))

    def prompt(self, s: AfterShock) -> Message:
        return msg("Choose %n more meeple(s) in {area} to shock.", area=s.epicentre, n=self.left)

    def describe(self, s: AfterShock, move: Move) -> Message:
        return msg("Shock one of {seat}'s meeples", seat=move.seat)

    def describe_run(self, s: AfterShock, move: Move, times: int) -> Message:
        return msg("Shock {count} of {seat}'s meeples", count=times, seat=move.seat)


def _shock(s: AfterShock, seat: int, count: int) -> None:
    s.add_meeples(s.epicentre, seat, -count)
    s.shocked[seat] += count


class Flee(SeatChoice[AfterShock], frozen=True):
    topic = "fleeing"

    def waits(self, s: AfterShock) -> bool:
        return s.shocked[self.seat] > 0

    def moves(self, s: AfterShock) -> list[Move]:
        money = s.money[self.seat]
        return [*(FLEE[way.stops] for way in routes(s, self.seat, s.epicentre) if way.price <= money), LEAVE]

    def play(self, s: AfterShock, move: Move) -> None:
        seat = self.seat
        s.shocked[seat] -= 1
        s.push(self)
        if move == LEAVE:
            s.tell(
                "{seat} lost a meeple from {area}", "user-minus", Kind.LOSS, at=s.epicentre, seat=seat, area=s.epicentre
            )
            return
        way = route_of(s, seat, move)
        area, route = way.refuge, (s.epicentre, *way.stops)
        s.add_meeples(area, seat, 1)
        s.money[seat] -= way.price
        for owner, due in enumerate(way.tolls):
            s.money[owner] += due
        if not way.price:
            s.tell("{seat} fled to {area}", "footprints", Kind.MOVE, at=route, seat=seat, area=area)
            return
        s.tell(
            "{seat} fled to {area}, paying {bill}",
            "footprints",
            Kind.MOVE,
            at=route,
            seat=seat,
            area=area,
            bill=_bill(way),
        )

    def prompt(self, s: AfterShock) -> Message:
        return msg("Move your %n shocked meeple(s) to another area, or back to your supply.", n=s.shocked[self.seat])

    def describe(self, s: AfterShock, move: Move) -> Message:
        if move == LEAVE:
            return msg("Return a meeple to your supply")
        way = route_of(s, self.seat, move)
        if not way.price:
            return msg("Flee to {area} for free", area=way.refuge)
        return msg("Flee to {area} · toll: {bill}", area=way.refuge, bill=_bill(way))

    def describe_run(self, s: AfterShock, move: Move, times: int) -> Message:
        if move == LEAVE:
            return msg("Return {count} meeples to your supply", count=times)
        way = route_of(s, self.seat, move)
        if not way.price:
            return msg("{count} meeples flee to {area} for free", count=times, area=way.refuge)
        return msg(
            "{count} meeples flee to {area} · toll: {bill}", count=times, area=way.refuge, bill=_bill(way, times)
        )


def _bill(way: Route, meeples: int = 1) -> tuple[Message, ...]:
    dues = ((owner, due * meeples) for owner, due in enumerate(way.tolls) if due)
    return tuple(msg("${price}M to {seat}", price=due, seat=owner) for owner, due in dues)


class Calm(Automatic[AfterShock], frozen=True):
    def run(self, s: AfterShock) -> None:
        s.epicentre, s.bonus, s.die = "", 0, None
