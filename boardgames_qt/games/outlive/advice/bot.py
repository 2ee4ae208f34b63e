"""The `normal` bot: it takes whatever adds most to its stores, and fills rooms no faster than it can feed them."""

from collections.abc import Sequence
from random import Random

from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.games.outlive.advice.evaluation import Outlook, income, item_worth, rounds_left
from boardgames_qt.games.outlive.day import Visit, actions_for, dam_toll, haul
from boardgames_qt.games.outlive.equipment import repair_price
from boardgames_qt.games.outlive.goods import Goods, some
from boardgames_qt.games.outlive.hunting import hunt_cost, hunts, meat_from
from boardgames_qt.games.outlive.night import needs, spoilage
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.pressure import owed, threats
from boardgames_qt.games.outlive.rooms import Build, build_price
from boardgames_qt.games.outlive.setup import Settle
from boardgames_qt.games.outlive.ship import cans_from, open_slots
from boardgames_qt.games.outlive.state import UNBUILT, Outlive

MOST_UPKEEP = (99, 10, 7, 6, 4, 3, 3)
"""The upkeep that it takes on, by the rounds left to pay it."""
A_SEARCH = 0.6
AN_ACTION = 0.55
"""What a point of strength could earn elsewhere, so that strong heroes are not wasted on small hauls."""
SALVAGE_SHARE = 0.35
"""How much of an item's promise counts before it is repaired."""
RESERVE = 1
"""Survivors kept in the airlock against the next night's radiation."""
BACKLOG = 0.4
"""How much less an item is worth for each one already waiting to be repaired."""


def normal(view: Outlive, seat: int, moves: Sequence[Move], rng: Random) -> Move:
    return advice(view, seat, moves)


def advice(view: Outlive, seat: int, moves: Sequence[Move]) -> Move:
    """The move that it would make. The table offers these as defaults."""
    return moves[0] if len(moves) == 1 else max(moves, key=_Judge(view, seat).merit)


class _Judge:
    """Gives each move a merit. Passing has none."""

    def __init__(self, s: Outlive, seat: int) -> None:
        self.s, self.seat, self.shelter = s, seat, s.shelters[seat]
        self.goods, self.left = self.shelter.goods, rounds_left(s)
        self.outlook = Outlook(s, seat)
        self.now = self.outlook.worth(self.goods)
        self.project = self._project() if isinstance(s.step, Build | Settle) else None
        self._visits: dict[tuple[str, int], float] = {}

    def gain(self, goods: Goods) -> float:
        return self.outlook.worth(self.goods + goods) - self.now

    def merit(self, move: Move) -> float:
        if move == PASS:
            return 0
        if not self.s.round:
            return self._setting_up(move)
        match move.verb:
            case "pay" | "give":
                return self.gain(some(move.kind, -1)) - 0.3 * (move.verb == "give")
            case "resist":
                return self.gain(some("ammo", -1))
            case "seize":
                return self.gain(some(move.kind))
            case "lose":
                return self._losing(move.place)
        return self._by_night(move) if self.s.night else self._by_day(move)

    def _setting_up(self, move: Move) -> float:
        pack = self.s.pack
        match move.verb:
            case "keep" | "build":
                return income(pack.room[move.card])
            case "lead":
                card = pack.leader[move.card]
                brings = self.gain(card.gives) + len(card.searches) + 2 * income(pack.item[card.equipment])
                return brings - card.age / 30  # the oldest goes first, and the first to go wins least
            case "place":
                return sum(pack.location[near].kind in ("wilds", "ship") for near in pack.within_stride[move.place])
        return 1 if move.place == self.project else -1

    # Day

    def _by_day(self, move: Move) -> float:
        s, step = self.s, self.s.step
        match move.verb:
            case "move":
                strength = s.strength(self.seat, move.place)
                return self._arriving(move.to, strength) - AN_ACTION * strength
            case "house":
                return self._housing(move.place)
            case "slot":
                return move.number
            case "peek" | "stay":
                return -9
        return self._acting(step, move) if isinstance(step, Visit) else 1

    def _arriving(self, place: str, strength: int) -> float:
        if (place, strength) not in self._visits:
            s, seat = self.s, self.seat
            worth = 0.6 * sum(owed(s, t.defender, t.points) for t in threats(s, seat, strength, place))
            worth += sum(self.gain(s.pack.card[key].gives) for key in s.ready_at(seat, "find", place))
            worth += len(s.ready_at(seat, "rescue", place))
            self._visits[place, strength] = worth + self._visiting(place, strength)
        return self._visits[place, strength]

    def _visiting(self, place: str, strength: int) -> float:
        s, seat, kind = self.s, self.seat, self.s.pack.location[place].kind
        actions = actions_for(s, seat, strength)
        if kind == "ship":
            return 1.3 + self.gain(some("can", cans_from(s, seat, open_slots(s, seat, strength)[-1])))
        if kind == "city":
            items = sorted(map(self._salvaging, s.displays[place]), reverse=True)
            options = [A_SEARCH] * s.searches[place].size + [worth - BACKLOG * n for n, worth in enumerate(items)]
            return sum(sorted(options, reverse=True)[:actions])
        toll = dam_toll(s, seat, place)
        best = self.gain(self._collected(place, actions, toll))
        if kind == "base" and s.seaweed:
            best = max(best, self._seaweed() + self.gain(self._collected(place, actions - 1, 0)))
        return max([best, *(self._hunting(place, actions, move) for move in hunts(s, seat, place, actions))])

    def _collected(self, place: str, actions: int, toll: int) -> Goods:
        if not actions or self.goods.chip < toll or not self.s.stock[place]:
            return Goods()
        resource = str(self.s.pack.location[place].resource)
        return some(resource, haul(self.s, self.seat, place, actions)).plus("chip", -toll)

    def _hunting(self, place: str, actions: int, move: Move) -> float:
        rest = self._collected(place, actions - hunt_cost(self.s, self.seat, move), 0)
        bag = Goods(meat=meat_from(self.s, self.seat, move.card), ammo=-move.number)
        return self.gain(rest + bag) + 0.15 * self.left

    def _salvaging(self, item: str) -> float:
        if self.shelter.owns(item):
            return 0
        return SALVAGE_SHARE * (item_worth(self.s, self.seat, item) - 2) - BACKLOG * len(self.shelter.broken) + 0.3

    def _seaweed(self) -> float:
        return float(self.shelter.radiation > self.s.pack.shelter.best_level)

    def _acting(self, step: Visit, move: Move) -> float:
        s = self.s
        match move.verb:
            case "collect":
                return self.gain(self._collected(step.place, move.number, step.toll(s))) + 0.001 * move.number
            case "hunt":
                return self._hunting(step.place, s.actions, move)
            case "salvage":
                worth = self._salvaging(move.card)
                return worth if s.searches[step.place].layers else max(0.01, worth)
            case "seaweed":
                return self._seaweed() + self.gain(self._collected(step.place, s.actions - 1, 0))
        return A_SEARCH

    def _housing(self, place: str) -> float:
        if place == AIRLOCK:
            return 1
        crew = self.shelter.crew(place)
        if crew:
            return 2 + crew
        fed = self.s.copy()
        fed.add_crew(self.seat, place, 1)
        starved = needs(fed, self.seat).meal.missing - needs(self.s, self.seat).meal.missing
        return -1 if starved > 1 else 0.1

    def _losing(self, place: str) -> float:
        shelter = self.shelter
        if place == AIRLOCK:
            return -1
        room, crew = self.s.pack.room[place], shelter.crew(place)
        return -2 - income(room) - room.upkeep if crew == room.seats else 1 / crew

    # Night

    def _by_night(self, move: Move) -> float:
        s, seat, plain = self.s, self.seat, self.outlook.plain_worth
        match move.verb:
            case "solve":
                card = s.pack.event[move.card]
                price = plain(self.goods) - plain(self.goods - (card.cost & self.goods))
                return card.points + 0.2 * self.left + len(move.rest) - price
            case "recruit":
                return self._recruiting(move.kind)
            case "build" | "house":
                room = move.card if move.verb == "build" else move.place
                return 1 if room == self.project else self._spare_move(move)
            case "use":
                return 5  # a draw costs nothing, and all that follows can allow for it
            case "recycle":
                return 3 - 0.1 * item_worth(s, seat, move.card) if move.card in self.shelter.broken else -1
            case "repair":
                price = repair_price(s, move.card, move.rest)
                scarce = self.goods.materials - price < self.outlook.timber / 2
                return item_worth(s, seat, move.card) - price * (0.01 if not self.left else 0.7 if scarce else 0.3)
        return 0

    def _recruiting(self, resource: str) -> float:
        if spoilage(self.s, self.seat)[resource]:
            return 3 if resource == "meat" else 2
        if not self.left:
            return 1
        airlock = self.shelter.airlock
        wanted = airlock < 2 or (resource == "can" and self.left <= 2)
        return (1 if resource == "can" else 0.5) if wanted else -1

    def _spare_move(self, move: Move) -> float:
        """With no room to fill, it builds ahead from spare materials, and tops up rooms that it feeds already."""
        if self.project:
            return -1
        if move.verb == "house":
            return 0.5 if self.shelter.crew(move.place) and self.shelter.airlock > 2 else -1
        ahead = self.shelter.crews.count(0)
        cheap = build_price(self.s, self.seat) < self.s.pack.figures.room_cost
        wanted = self.left and ahead < 2 and (cheap or self.goods.materials >= 6)
        return 0.4 + 0.05 * income(self.s.pack.room[move.card]) if wanted else -1

    def _project(self) -> str | None:
        """The room to fill next, if one can be filled now and fed afterwards."""
        s, shelter, left = self.s, self.shelter, self.left
        upkeep, most = needs(s, self.seat).upkeep, MOST_UPKEEP[min(left, len(MOST_UPKEEP) - 1)]
        spare = shelter.airlock - (0 if not left or not s.round else RESERVE)
        can_build = s.round and self.goods.materials >= build_price(s, self.seat)
        best, choice = -99.0, None
        for key, crew in zip(shelter.rooms, shelter.crews, strict=True):
            room = s.pack.room[key]
            missing = room.seats - max(0, crew)
            fed = crew > 0 or upkeep + room.upkeep <= most
            if 0 < missing <= spare and fed and (crew != UNBUILT or can_build):
                merit = left * income(room) + 9 * (crew > 0) - 0.5 * missing - (crew == UNBUILT)
                if merit > best:
                    best, choice = merit, key
        return choice
