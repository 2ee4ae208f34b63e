"""Pressure: an arriving hero leans on every weaker rival who has already acted there."""

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import SeatChoice
from boardgames_qt.games.outlive.arithmetic import pressure, tribute
from boardgames_qt.games.outlive.goods import TRIBUTE, amount, some
from boardgames_qt.games.outlive.notation import AIM, GIVE, RESIST, SEIZE, USE
from boardgames_qt.games.outlive.state import Outlive


class Threat(Struct, frozen=True):
    defender: int
    points: int
    extorted: bool = False
    """Whether the attacker picks the tribute."""


def threats(s: Outlive, seat: int, strength: int, place: str) -> tuple[Threat, ...]:
    """What a hero of this strength causes by arriving, clockwise from its owner."""
    return tuple(
        Threat(rival, points)
        for rival in s.from_seat(seat)[1:]
        if place in s.shelters[rival].standing and (points := pressure(strength, s.strength(rival, place)))
    )


def owed(s: Outlive, defender: int, points: int) -> int:
    goods = s.shelters[defender].goods
    return tribute(points, 0, goods.supplies + goods.materials)


def _hand_over(s: Outlive, defender: int, attacker: int, resource: str) -> None:
    s.spend(defender, some(resource))
    s.gain(attacker, some(resource))
    s.tell(
        "{seat} gave up {goods} to {seat2}", "hand", Kind.TRADE, seat=defender, seat2=attacker, goods=amount(resource)
    )


class Threaten(SeatChoice[Outlive], frozen=True):
    """The attacker may aim a room or an item at one defender, before any of them answers."""

    topic = "pressure"
    place: str
    threats: tuple[Threat, ...]

    def waits(self, s: Outlive) -> bool:
        return len(self.moves(s)) > 1

    def run(self, s: Outlive) -> None:
        for rival, points in ((threat.defender, threat.points) for threat in self.threats):
            s.tell(
                "{seat} put {points} pressure on {seat2}",
                "swords",
                Kind.TALK,
                at=self.place,
                tone=Tone.ALERT,
                beat=True,
                seat=self.seat,
                seat2=rival,
                points=points,
            )
        s.push(*(Defend(each.defender, self.seat, self.place, each.points, each.extorted) for each in self.threats))

    def moves(self, s: Outlive) -> list[Move]:
        worthwhile = [threat for threat in self.threats if owed(s, threat.defender, threat.points)]
        moves = [AIM[key, threat.defender] for key in s.ready(self.seat, "press") for threat in worthwhile]
        moves += [AIM[key, t.defender] for key in s.ready(self.seat, "extort") for t in worthwhile if not t.extorted]
        return [*moves, PASS]

    def play(self, s: Outlive, move: Move) -> None:
        if move == PASS:
            self.run(s)
            return
        key, rival = move.card, move.seat
        extra = s.use(self.seat, [key])
        s.tell("{seat} used the {card}", "sparkles", Kind.PLAY, seat=self.seat, card=s.title(key))

        def sharpened(threat: Threat) -> Threat:
            if s.pack.card[key].effect == "press":
                return replace(threat, points=threat.points + extra)
            return replace(threat, extorted=True)

        s.push(replace(self, threats=tuple(sharpened(t) if t.defender == rival else t for t in self.threats)))

    def prompt(self, s: Outlive) -> Message:
        return msg("Add to your pressure? Choose the rival hero.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Add nothing")
        return msg("Use the {card} on {seat}", card=s.title(move.card), seat=move.seat)


class Defend(SeatChoice[Outlive], frozen=True):
    """The defender answers a point at a time, out of turn."""

    topic = "pressure"
    attacker: int
    place: str
    points: int
    extorted: bool = False

    def waits(self, s: Outlive) -> bool:
        return owed(s, self.seat, self.points) > 0

    def moves(self, s: Outlive) -> list[Move]:
        goods, shields = s.shelters[self.seat].goods, s.ready(self.seat, "armour")
        if s.strength(self.seat, self.place) == min(s.pack.figures.heroes):
            shields += s.ready(self.seat, "guard")
        yielding = [PASS] if self.extorted else GIVE.each(goods.kinds(TRIBUTE))
        return USE.each(shields) + [RESIST] * (goods.ammo > 0) + yielding

    def play(self, s: Outlive, move: Move) -> None:
        settled = 1
        if move == PASS:
            s.push(Seize(self.attacker, self.seat, self.points))
            return
        if move == RESIST:
            s.spend(self.seat, some("ammo"))
            s.tell("{seat} resisted with 1 ammo", "shield", Kind.PAY, at=self.place, seat=self.seat)
        elif move.verb == "use":
            cancelled = s.use(self.seat, [move.card])
            settled = self.points if s.pack.card[move.card].effect == "guard" else cancelled
            s.tell("{seat} used the {card}", "shield", Kind.PLAY, seat=self.seat, card=s.title(move.card))
        else:
            _hand_over(s, self.seat, self.attacker, move.kind)
        s.push(replace(self, points=self.points - settled))

    def prompt(self, s: Outlive) -> Message:
        if self.extorted:
            return msg("{seat} puts {n} pressure on you and picks the tribute.", seat=self.attacker, n=self.points)
        return msg("{seat} puts {n} pressure on you. Choose what to give up.", seat=self.attacker, n=self.points)

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Let {seat} choose", seat=self.attacker)
        if move == RESIST:
            return msg("Resist with 1 ammo")
        if move.verb == "use":
            return msg("Use the {card}", card=s.title(move.card))
        return msg("Give up {goods}", goods=amount(move.kind))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        if move == RESIST:
            return msg("Resist with {goods}", goods=amount("ammo", times))
        if move.verb == "give":
            return msg("Give up {goods}", goods=amount(move.kind, times))
        return super().describe_run(s, move, times)


class Seize(SeatChoice[Outlive], frozen=True):
    topic = "pressure"
    defender: int
    points: int

    def waits(self, s: Outlive) -> bool:
        return owed(s, self.defender, self.points) > 0

    def moves(self, s: Outlive) -> list[Move]:
        return SEIZE.each(s.shelters[self.defender].goods.kinds(TRIBUTE))

    def play(self, s: Outlive, move: Move) -> None:
        _hand_over(s, self.defender, self.seat, move.kind)
        s.push(Seize(self.seat, self.defender, self.points - 1))

    def prompt(self, s: Outlive) -> Message:
        return msg("Take {n} from {seat}'s stores.", n=self.points, seat=self.defender)

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Seize {goods}", goods=amount(move.kind))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return msg("Seize {goods}", goods=amount(move.kind, times))
