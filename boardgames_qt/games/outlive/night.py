"""The night's seven steps. After the events, each shelter in turn goes through the other six."""

from typing import NamedTuple

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.outlive.arithmetic import Meal, airlock_water, exposure, feeding
from boardgames_qt.games.outlive.equipment import OpenWorkshop
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import NOTHING, SUPPLIES, Goods, amount, in_words, some
from boardgames_qt.games.outlive.notation import AIRLOCK, RECRUIT
from boardgames_qt.games.outlive.rooms import RunRooms
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.shelter import Lose, Pay, airlock_space, irradiate
from boardgames_qt.games.outlive.state import Night, Outlive

STEPS = {
    Night.EVENTS: msg("Events"),
    Night.FEEDING: msg("Feeding"),
    Night.RADIATION: msg("Radiation"),
    Night.RECRUITING: msg("Recruiting"),
    Night.ROOMS: msg("Rooms"),
    Night.REPAIRS: msg("Repairs"),
    Night.CLEANING_UP: msg("Cleaning up"),
}


class Needs(NamedTuple):
    upkeep: int
    thirst: int
    meal: Meal
    exposure: int


def needs(s: Outlive, seat: int) -> Needs:
    """What the next feeding and radiation steps will cost, as the shelter stands."""
    shelter, pack, goods = s.shelters[seat], s.pack, s.shelters[seat].goods
    upkeep = sum(pack.room[key].upkeep for key, crew in zip(shelter.rooms, shelter.crews, strict=True) if crew > 0)
    thirst = airlock_water(shelter.airlock, pack.shelter.airlock)
    water = goods.water + s.power(s.ready(seat, "cistern"))
    coming = pack.figures.radiation[max(0, min(s.round - (s.night <= Night.RADIATION), pack.rounds - 1))]
    exposed = exposure(coming, shelter.airlock, s.power(s.ready(seat, "ventilation")))
    return Needs(upkeep, thirst, feeding(upkeep, thirst, water, goods.meat + goods.can), exposed)


class Nightfall(Automatic[Outlive], frozen=True):
    def run(self, s: Outlive) -> None:
        s.night, s.actions, s.allowance, s.active, s.berths = Night.EVENTS, 0, 0, s.token, ()
        s.turns += 1
        for seat in range(s.players):
            water = s.use(seat, s.ready(seat, "cistern"))
            s.change(seat, standing=(), fleeting=water, goods=s.shelters[seat].goods.plus("water", water))
        s.tell("Night {round}", "moon", Kind.PHASE, tone=Tone.HEADING, beat=True, round=s.round)
        steps = Feed, Irradiate, Recruit, RunRooms, OpenWorkshop, CleanUp
        s.push(Solve(s.token), *(step(seat) for seat in s.from_seat(s.token) for step in steps))


class Feed(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        seat, s.night, s.active = self.seat, Night.FEEDING, self.seat
        s.tell("Night {round} · {seat}", "house", Kind.PHASE, tone=Tone.HEADING, beat=True, round=s.round, seat=seat)
        meal = needs(s, seat).meal
        water = some("water", meal.water)
        s.spend(seat, water)
        offered = s.shelters[seat].goods.only(SUPPLIES)
        s.push(Pay(seat, meal.supplies, offered, msg("feeding"), water), Lose(seat, meal.missing))


class Irradiate(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        s.night = Night.RADIATION
        exposed = needs(s, self.seat).exposure
        irradiate(s, self.seat, exposed)


class Recruit(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        s.night = Night.RECRUITING
        s.push(Enlist(self.seat))


class Enlist(SeatChoice[Outlive], frozen=True):
    topic = "recruiting"
    paid: Goods = NOTHING

    def waits(self, s: Outlive) -> bool:
        return airlock_space(s, self.seat) > 0 and s.shelters[self.seat].goods.supplies > 0

    def run(self, s: Outlive) -> None:
        if count := self.paid.total:
            goods = in_words(self.paid)
            s.tell(
                "{seat} recruited %n survivor(s) for {goods}",
                "user-plus",
                Kind.GAIN,
                seat=self.seat,
                n=count,
                goods=goods,
            )

    def moves(self, s: Outlive) -> list[Move]:
        return [*RECRUIT.each(s.shelters[self.seat].goods.kinds(SUPPLIES)), PASS]

    def play(self, s: Outlive, move: Move) -> None:
        if move == PASS:
            self.run(s)
            return
        s.spend(self.seat, some(move.kind))
        s.add_crew(self.seat, AIRLOCK, 1)
        s.push(Enlist(self.seat, self.paid.plus(move.kind, 1)))

    def prompt(self, s: Outlive) -> Message:
        return msg("Each supply you spend recruits a survivor.")

    def describe(self, s: Outlive, move: Move) -> Message:
        return (
            msg("Recruit no more") if move == PASS else msg("Recruit a survivor for {goods}", goods=amount(move.kind))
        )

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        if move == PASS:
            return self.describe(s, move)
        return msg("Recruit %n survivor(s) for {goods}", n=times, goods=amount(move.kind, times))


def spoilage(s: Outlive, seat: int) -> Goods:
    shelter = s.shelters[seat]
    kept = min(s.pack.figures.water_kept, shelter.goods.water - shelter.fleeting)
    return Goods(meat=shelter.goods.meat, water=shelter.goods.water - kept)


class CleanUp(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        s.night, spoiled = Night.CLEANING_UP, spoilage(s, self.seat)
        s.spend(self.seat, spoiled)
        s.change(self.seat, used=(), drawn=())
        if spoiled != NOTHING:
            s.tell("{seat} threw out {goods}", "brush-cleaning", Kind.PAY, seat=self.seat, goods=in_words(spoiled))
        s.tell(
            "{seat} ends the night on {n} SP", "bed", Kind.NOTE, beat=True, seat=self.seat, n=sum(score(s, self.seat))
        )
