"""The day: each hero in turn moves, presses its rivals and spends its actions."""

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.steps import Automatic, SeatChoice
from boardgames_qt.games.outlive.cities import city_actions, peek, peeks, renew_city_rooms, salvage, search, search_aids
from boardgames_qt.games.outlive.goods import Goods, amount, some
from boardgames_qt.games.outlive.hunting import describe_hunt, hunt, hunts
from boardgames_qt.games.outlive.notation import COLLECT, MOVE, SEARCH, SEARCH_UNAIDED, SEAWEED, STAY
from boardgames_qt.games.outlive.pressure import Threaten, threats
from boardgames_qt.games.outlive.shelter import Welcome, irradiate, produce, vacancies
from boardgames_qt.games.outlive.ship import Embark, open_slots
from boardgames_qt.games.outlive.state import Outlive


def destinations(s: Outlive, seat: int, start: str) -> list[str]:
    pack, own = s.pack, s.shelters[seat].heroes
    return [
        end
        for end in (pack.location if s.ready(seat, "roam") else pack.within_stride[start])
        if end not in own and (pack.location[end].kind != "ship" or open_slots(s, seat, s.strength(seat, start)))
    ]


def actions_for(s: Outlive, seat: int, strength: int) -> int:
    return min([strength, *s.harms(seat, "weaken")])


def dam_toll(s: Outlive, seat: int, place: str) -> int:
    """The microchips that the first collection here costs."""
    return int(s.pack.location[place].kind == "dam" and not s.ready(seat, "free_dam"))


def haul(s: Outlive, seat: int, place: str, count: int) -> int:
    """What `count` actions bring in, with any bonus that the location can still cover."""
    return min(s.stock[place], count + s.power(s.ready_at(seat, "bonus", place)))


def _describe_peek(move: Move) -> Message:
    return msg("Look through the search tiles of {city}", city=move.place)


class Turn(Automatic[Outlive], frozen=True):
    seat: int

    def run(self, s: Outlive) -> None:
        s.turns += 1
        s.active, s.actions, s.allowance = self.seat, 0, 0
        s.tell("Day {round} · {seat}", "footprints", Kind.PHASE, tone=Tone.HEADING, round=s.round, seat=self.seat)
        s.push(Walk(self.seat))


class Walk(SeatChoice[Outlive], frozen=True):
    """Only when none of a seat's waiting heroes can move does one stand up where it is, and do nothing."""

    topic = "moving"
    deliberate = True

    def moves(self, s: Outlive) -> list[Move]:
        shelter = s.shelters[self.seat]
        waiting = [place for place in shelter.heroes if place not in shelter.standing]
        walks = [MOVE[start, end] for start in waiting for end in destinations(s, self.seat, start)]
        return (walks or STAY.each(waiting)) + peeks(s, self.seat)

    def play(self, s: Outlive, move: Move) -> None:
        seat, start = self.seat, move.place
        if move.verb == "peek":
            s.push(self)
            peek(s, seat, move.place)
            return
        end = move.to if move.verb == "move" else start
        shelter, strength = s.shelters[seat], s.strength(seat, start)
        heroes = tuple(end if place == start else place for place in shelter.heroes)
        s.change(seat, heroes=heroes, standing=tuple(sorted((*shelter.standing, end))))
        if start == end:
            s.tell("{seat}'s hero {n} had nowhere to go", "hourglass", Kind.NOTE, at=end, seat=seat, n=strength)
            return
        if s.pack.distance[start][end] > s.pack.figures.stride:
            s.use(seat, s.ready(seat, "roam")[:1])
        s.tell("{seat}'s hero {n} went to {place}", "footprints", Kind.MOVE, at=end, seat=seat, n=strength, place=end)
        s.push(Arrive(seat, end))
        if caused := threats(s, seat, strength, end):
            s.push(Threaten(seat, end, caused))

    def prompt(self, s: Outlive) -> Message:
        return msg("Move a hero that is lying down to a new location.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move.verb == "peek":
            return _describe_peek(move)
        strength = s.strength(self.seat, move.place)
        if move.verb == "stay":
            return msg("Stand hero {n} up at {place}, with no actions", n=strength, place=move.place)
        return msg("Hero {n} from {start} to {end}", n=strength, start=move.place, end=move.to)


class Arrive(Automatic[Outlive], frozen=True):
    seat: int
    place: str

    def run(self, s: Outlive) -> None:
        seat, place, kind = self.seat, self.place, s.pack.location[self.place].kind
        if kind == "ship":
            s.push(Embark(seat, place))
        else:
            s.actions = s.allowance = actions_for(s, seat, s.strength(seat, place))
            s.push(Visit(seat, place))
        if kind == "city":
            renew_city_rooms(s, seat)
        for key in s.ready_at(seat, "find", place):
            s.use(seat, [key])
            produce(s, seat, key)
        if (lights := s.ready_at(seat, "rescue", place)) and vacancies(s, seat):
            s.push(*[Welcome(seat)] * s.use(seat, lights))


class Visit(SeatChoice[Outlive], frozen=True):
    """Actions are spent in any order, and those left over are lost."""

    topic = "locations"
    place: str
    collected: bool = False
    hunted: bool = False

    def waits(self, s: Outlive) -> bool:
        return s.actions > 0

    def toll(self, s: Outlive) -> int:
        return 0 if self.collected else dam_toll(s, self.seat, self.place)

    def moves(self, s: Outlive) -> list[Move]:
        seat, place, kind = self.seat, self.place, s.pack.location[self.place].kind
        if kind == "city":
            return [*city_actions(s, seat, place), *peeks(s, seat), PASS]
        moves = []
        if s.shelters[seat].goods.chip >= self.toll(s):
            moves = COLLECT.each(range(1, min(s.actions, s.stock[place]) + 1))
        if kind == "base" and s.seaweed:
            moves.append(SEAWEED)
        if kind == "wilds" and not self.hunted:
            moves += hunts(s, seat, place, s.actions)
        return [*moves, PASS]

    def play(self, s: Outlive, move: Move) -> None:
        seat, place, verb = self.seat, self.place, move.verb
        if move == PASS:
            s.actions = 0
            return
        s.push(Visit(seat, place, self.collected or verb == "collect", self.hunted or verb == "hunt"))
        if verb == "collect":
            self._collect(s, move.number)
        elif verb == "hunt":
            hunt(s, seat, place, move)
        elif verb == "salvage":
            salvage(s, seat, place, move.card)
        elif verb == "search":
            search(s, seat, place, aided=move == SEARCH)
        elif verb == "peek":
            peek(s, seat, move.place)
        else:
            s.actions, s.seaweed = s.actions - 1, False
            s.tell("{seat} took the seaweed", "leaf", Kind.GAIN, at=place, seat=seat)
            irradiate(s, seat, -1)

    def _collect(self, s: Outlive, count: int) -> None:
        seat, place, resource = self.seat, self.place, str(s.pack.location[self.place].resource)
        taken = haul(s, seat, place, count)
        if self.toll(s):
            s.spend(seat, Goods(chip=1))
            s.tell("{seat} spent a microchip to start the filter", "package", Kind.PAY, at=place, seat=seat)
        s.use(seat, s.ready_at(seat, "bonus", place))
        s.gain(seat, some(resource, taken))
        s.stock[place] -= taken
        s.actions -= count
        s.tell("{seat} took {goods}", "hand", Kind.GAIN, at=place, seat=seat, goods=amount(resource, taken))

    def forfeits(self, s: Outlive, move: Move) -> Message | None:
        useful = move == PASS and any(other.verb not in ("pass", "peek") for other in self.moves(s))
        return msg("End the turn with %n action(s) unused?", n=s.actions) if useful else None

    def prompt(self, s: Outlive) -> Message:
        kind = s.pack.location[self.place].kind
        if kind == "city":
            return msg("Salvage equipment, or search the ruins.")
        if kind == "wilds" and not self.hunted:
            return msg("Take resources, or hunt the prey.")
        return msg("Choose the resources to take.")

    def describe(self, s: Outlive, move: Move) -> Message:
        match move.verb:
            case "collect":
                count = move.number
                goods = amount(str(s.pack.location[self.place].resource), haul(s, self.seat, self.place, count))
                price = (msg("%n action(s)", n=count), *[amount("chip")] * self.toll(s))
                return msg("Take {goods} · {price}", goods=goods, price=price)
            case "hunt":
                return describe_hunt(s, self.seat, move)
            case "salvage":
                return msg("Salvage the broken {item} · 1 action", item=move.card)
            case "search" if aids := search_aids(s, self.seat, self.place):
                rooms = tuple(map(s.title, aids))
                if move == SEARCH_UNAIDED:
                    return msg("Search without the {rooms} · 1 action", rooms=rooms)
                return msg("Search with the {rooms} · 1 action", rooms=rooms)
            case "search":
                return msg("Search the ruins · 1 action")
            case "peek":
                return _describe_peek(move)
            case "seaweed":
                return msg("Seaweed: radiation -1 · 1 action")
        return msg("End turn")
