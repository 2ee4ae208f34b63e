"""From the rules' packs, states and moves to the kernel's numbers."""

from collections.abc import Iterable
from math import sqrt
from typing import Any, get_args

from msgspec.structs import astuple

from boardgames_qt.contest.kernel.terms import CHANCE
from boardgames_qt.core.moves import Move
from boardgames_qt.games.outlive import cities, day, equipment, events, night, pressure, rooms, rounds, setup, shelter
from boardgames_qt.games.outlive.advice.kernel import position as k
from boardgames_qt.games.outlive.advice.worth import daily
from boardgames_qt.games.outlive.arithmetic import airlock_water
from boardgames_qt.games.outlive.goods import GROUPS, RESOURCES
from boardgames_qt.games.outlive.hunting import NextPrey
from boardgames_qt.games.outlive.notation import AIRLOCK, TWIN
from boardgames_qt.games.outlive.pack import Card, Effect, Equipment, Harm, OutlivePack, Room
from boardgames_qt.games.outlive.revisions import (
    rooms_draw_at_will,
    search_rooms_work_in_each_city,
    survivors_may_be_declined,
)
from boardgames_qt.games.outlive.ship import Embark
from boardgames_qt.games.outlive.state import Outlive, Shelter

EFFECTS, HARMS, KINDS = get_args(Effect), get_args(Harm), ("wilds", "base", "dam", "ship", "city")
A_BYTE = 127
STEPS: dict[type, int] = {
    setup.Keep: k.KEEPING, setup.FreeRoom: k.FREE_ROOM, setup.Settle: k.SETTLING, setup.Lead: k.LEADING,
    setup.Deploy: k.DEPLOYING, setup.Herd: k.HERDING, setup.Muster: k.MUSTER, rounds.Dawn: k.DAWN,
    rounds.Convoy: k.CONVOY, events.Reveal: k.REVEALING, events.Strike: k.STRIKE, events.Suffer: k.SUFFER,
    events.Solve: k.SOLVING, day.Turn: k.TURN, day.Walk: k.WALKING, day.Arrive: k.ARRIVE, day.Visit: k.VISITING,
    Embark: k.EMBARKING, NextPrey: k.NEXT_PREY, cities.Find: k.FINDING, cities.See: k.SEEING,
    pressure.Threaten: k.THREATENING, pressure.Defend: k.DEFENDING, pressure.Seize: k.SEIZING,
    shelter.Welcome: k.WELCOMING, shelter.Pay: k.PAYING, shelter.Lose: k.LOSING, night.Nightfall: k.NIGHTFALL,
    night.Feed: k.FEED, night.Irradiate: k.IRRADIATE, night.Recruit: k.RECRUITS, night.Enlist: k.ENLISTING,
    night.CleanUp: k.CLEAN_UP, rooms.RunRooms: k.RUN_ROOMS, rooms.Build: k.BUILDING, equipment.Display: k.DISPLAYING,
    equipment.DrawItem: k.DRAWING, equipment.OpenWorkshop: k.OPEN_WORKSHOP, equipment.Repair: k.REPAIRING,
}  # fmt: skip


def _numbered(names: Iterable[str], first: int = 0) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, first)}


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def _fill(array: Any, values: Iterable[float]) -> None:
    for at, value in enumerate(values):
        array[at] = value


class Encoding:
    def __init__(self, pack: OutlivePack, players: int) -> None:
        self._pack, self._players = pack, players
        self._place, self._prey, self._tile = _numbered(pack.location), _numbered(pack.animal), _numbered(pack.tile)
        self._leader, self._event, self._kind = _numbered(pack.leader), _numbered(pack.event), _numbered(RESOURCES)
        plain = _numbered((room.id for room in pack.rooms.items), k.FIRST_ROOM)
        twins = {room + TWIN: key + k.ROOM_KINDS for room, key in plain.items()}
        self._key = {AIRLOCK: k.AIRLOCK, **_numbered(pack.item, k.FIRST_ITEM), **plain, **twins}
        self._boxes: dict[int, k.Box] = {}

    def fits(self) -> bool:
        pack = self._pack
        herds = len(pack.wilds) * pack.figures.prey[self._players - 2]
        stacked = (
            sum(card.amount * card.copies for card in (*pack.rooms.items, *pack.item.values()) if card.effect == effect)
            for effect in ("rescue", "extra_search", "press", "draw")
        )
        repeated = any(len(set(event.at)) < len(event.at) for event in pack.events.items)
        return len(pack.rooms.items) <= k.ROOM_KINDS and max(herds, 16 + max(stacked)) <= A_BYTE and not repeated

    def covers(self, s: Outlive) -> bool:
        return not isinstance(s.step, setup.DealRoom)

    def move(self, move: Move) -> int:
        verb, *words = str(move).split()
        drawn = {"herd": self._prey, "prey": self._prey, "event": self._event, "draw": self._key}
        match verb:
            case "herd" | "prey" | "event" | "draw" | "find" | "see":
                return k.simple(k.TURN_UP, drawn.get(verb, self._tile)[move.card])
            case "repair":
                item, first, second, third = [*(self._key[word] for word in words), 0, 0, 0][:4]
                return k.repair_of(item, first, second, third)
            case "search":
                numbers = [len(words)]
            case "solve":
                numbers = [self._event[move.card], *(1 + list(GROUPS).index(group) for group in move.rest)]
            case "hunt":
                numbers = [self._prey[move.card], move.number, move.extra]
            case "aim":
                numbers = [self._key[move.card], move.seat]
            case "lead":
                numbers = [self._leader[move.card]]
            case "collect" | "slot":
                numbers = [move.number]
            case "place" | "move" | "stay" | "peek":
                numbers = [self._place[word] for word in words]
            case "give" | "seize" | "recruit" | "pay":
                numbers = [self._kind[move.kind]]
            case _:
                numbers = [self._key[word] for word in words]
        first, second, third = [*numbers, 0, 0, 0][:3]
        return k.move_of(getattr(k, verb.upper()), first, second, third)

    # The box

    def box(self, s: Outlive) -> k.Box:
        if s.rules not in self._boxes:
            box = self._boxes[s.rules] = k.Box()
            box.at_will, box.each_city = rooms_draw_at_will(s), search_rooms_work_in_each_city(s)
            box.may_decline = survivors_may_be_declined(s)
            self._put_figures(box)
            self._put_map(box)
            self._put_cards(box)
        return k.Box.from_buffer_copy(self._boxes[s.rules])

    def _put_figures(self, box: k.Box) -> None:
        pack, figures, board = self._pack, self._pack.figures, self._pack.shelter
        box.rounds, box.room_cost, box.display = pack.rounds, figures.room_cost, figures.display
        box.search_tiles = min(figures.search_tiles[self._players - 2], len(pack.search_tiles))
        box.water_kept, box.airlock, box.weakest = figures.water_kept, sum(board.airlock), min(figures.heroes)
        box.best_level, box.worst_level, box.tile_kinds = board.best_level, board.worst_level, len(pack.tile)
        _fill(box.strength, figures.heroes)
        _fill(box.radiation, figures.radiation)
        _fill(box.room_points, (0, *figures.room_points))
        _fill(box.gauge, board.gauge)
        _fill(box.thirst, (airlock_water(count, board.airlock) for count in range(len(box.thirst))))
        _fill(box.cans, (pack.cans.get(slot, k.NONE) for slot in range(len(box.cans))))
        _fill(box.spread, (sqrt(3 + 1.8 * left) for left in range(len(box.spread))))

    def _sort(self, place: str) -> int:
        location = self._pack.location[place]
        return self._kind[location.resource] if location.resource else k.KINDS + (location.kind == "city")

    def _places(self, places: Iterable[str]) -> int:
        return _bits(self._place[place] for place in places)

    def _put_map(self, box: k.Box) -> None:
        pack = self._pack
        limits = {limit.location: limit.counts[self._players - 2] for limit in pack.limits.items}
        for place, location in zip(box.places, pack.locations.items, strict=True):
            place.near, place.kind = self._places(pack.within_stride[location.id]), KINDS.index(location.kind)
            place.sort, place.limit = self._sort(location.id), limits.get(location.id, 0)
        box.ship, box.wild_count = [place.kind for place in box.places].index(k.SHIP), len(pack.wilds)
        _fill(box.wilds, (self._place[place] for place in pack.wilds))
        for prey, animal in zip(box.prey, pack.prey.items, strict=False):
            prey.endurance = animal.endurance
            _fill(prey.meat, (animal.meat + animal.meat[-1:] * 10)[:10])
        for tile, source in zip(box.tiles, pack.tiles.items, strict=False):
            tile.copies, tile.cures, tile.empty = source.copies, source.cures, not (source.cures or source.gives.total)
            _fill(tile.gives, astuple(source.gives))

    def _put_cards(self, box: k.Box) -> None:
        pack = self._pack
        for name, card in pack.card.items():
            self._put_card(box.cards[self._key[name]], card)
        for item in pack.equipment.items:
            box.items_with[EFFECTS.index(item.effect)] |= 1 << self._key[item.id]
        dealt = (room for room in pack.rooms.items if not room.standard)
        ranked = sorted(dealt, key=lambda room: 0.7 * room.upkeep - 0.35 * room.seats - daily(pack, room))
        for rank, room in enumerate(ranked, 1):
            box.cards[self._key[room.id]].rank = box.cards[self._key[room.id + TWIN]].rank = rank
        for leader, person in zip(box.leaders, pack.leaders.items, strict=False):
            leader.starts, leader.age, leader.item = (
                self._places(person.starts),
                person.age,
                self._key[person.equipment],
            )
            leader.searches = len(person.searches)
            _fill(leader.cities, (self._place[city] for city in person.searches))
            _fill(leader.gives, astuple(person.gives))
        for event, source in zip(box.events, pack.events.items, strict=False):
            event.at, event.harm, event.points = self._places(source.at), HARMS.index(source.effect), source.points
            event.takes = _bits(self._kind[kind] for group in source.takes for kind in GROUPS[group])
            event.amount = source.amounts[self._players - 2]
            _fill(event.cost, astuple(source.cost))

    def _put_card(self, card: k.Card, source: Card) -> None:
        card.worth, card.at, card.amount = daily(self._pack, source), self._places(source.at), source.amount
        card.effect = card.trait = EFFECTS.index(source.effect)
        if card.effect in (k.FINDS, k.BONUS):
            card.trait = k.EFFECTS + k.SORTS * (card.effect == k.BONUS) + self._sort(source.at[0])
        _fill(card.gives, astuple(source.gives))
        if isinstance(source, Room):
            card.seats, card.upkeep = source.seats, source.upkeep
        elif isinstance(source, Equipment):
            alike = (item for item in self._pack.equipment.items if item.symbol == source.symbol and item != source)
            card.price, card.partners = source.cost.total, _bits(self._key[item.id] for item in alike)
            _fill(card.cost, astuple(source.cost))

    # A position

    def position(self, s: Outlive) -> k.Position:
        p = k.Position(turn=s.turns, actor=s.actor if isinstance(s.actor, int) else CHANCE, players=s.players)
        p.round, p.night, p.token, p.active, p.actions = s.round, s.night, s.token, s.active, s.actions
        p.seaweed, p.unsolved, p.berths = s.seaweed, len(s.events), _bits(slot for slot, _ in s.berths)
        p.event_deck = _bits(self._event[event] for event in s.event_deck.unseen())
        _fill(p.events, (self._event[event] for event in s.events))
        for counts, cards, numbers in (
            (p.prey_deck, s.prey_deck.unseen(), self._prey),
            (p.deck, s.equipment_deck.unseen(), self._key),
            (p.scrap, s.scrap, self._key),
        ):
            for card in cards:
                counts[numbers[card]] += 1
        for home, source in zip(p.homes, s.shelters, strict=False):
            self._put_home(home, source)
        for site, place in zip(p.sites, self._place, strict=True):
            self._put_site(site, s, place)
        for step in s.agenda:
            k.push(p, STEPS[type(step)], getattr(step, "seat", 0), *self._details(p, step))
        return p

    def _put_home(self, home: k.Home, source: Shelter) -> None:
        pack = self._pack

        def slots(keys: Iterable[str]) -> int:
            return _bits(source.rooms.index(key) if key in source.rooms else self._key[key] for key in keys)

        home.broken, home.working, home.used, home.drawn = map(
            slots, (source.broken, source.working, source.used, source.drawn)
        )
        home.fleeting, home.airlock, home.radiation = source.fleeting, source.airlock, source.radiation
        home.solved, home.size = sum(pack.event[event].points for event in source.solved), len(source.rooms)
        home.standing = _bits(source.heroes.index(place) for place in source.standing)
        home.leader = self._leader.get(source.leader, k.NONE)
        _fill(home.goods, astuple(source.goods))
        _fill(home.rooms, (self._key[room] for room in source.rooms))
        _fill(home.crews, source.crews)
        _fill(home.heroes, (self._place.get(place, k.NONE) for place in source.heroes))
        _fill(home.room_hand, (self._key[room] for room in source.room_hand))
        _fill(home.leader_hand, [*(self._leader[card] for card in source.leader_hand), k.NONE, k.NONE][:2])
        for slot, room in enumerate(source.rooms):
            home.rooms_with[EFFECTS.index(pack.room[room].effect)] |= 1 << slot
        effects = [pack.item[item].effect for item in source.repaired]
        for at, item in enumerate(source.repaired):
            if effects[at] not in ("find", "bonus"):
                home.seniority[self._key[item]] = effects[:at].count(effects[at])
        for prey in source.kills:
            home.kills[self._prey[prey]] += 1

    def _put_site(self, site: k.Site, s: Outlive, place: str) -> None:
        site.stock, site.quarry = s.stock.get(place, 0), self._prey.get(s.quarry.get(place, ""), k.NONE)
        if place in s.herds:
            for prey in s.herds[place].unseen():
                site.pool[self._prey[prey]] += 1
        if place in s.searches:
            pile = s.searches[place]
            known = [layer for layer in pile.layers if layer.known_to]
            site.stock, site.fixed, site.seen_by = pile.size, len(known), _bits(known[0].known_to if known else ())
            _fill(site.order, (self._tile[layer.cards[0]] for layer in known))
            _fill(site.shown, (self._key[item] for item in s.displays[place]))
            for tile in pile.pool.cards:
                site.pool[self._tile[tile]] += 1

    def _details(self, p: k.Position, step: Any) -> tuple[int, int]:
        """A step's `what` and `count`. What does not fit in them goes into the position."""
        match step:
            case shelter.Pay():
                kinds = [self._kind[kind] for kind in step.offered.kinds()]
                for kind in kinds:
                    p.offered[kind] = step.offered[RESOURCES[kind]]
                return _bits(kinds), step.count
            case pressure.Threaten():
                for threat in step.threats:
                    p.threats[threat.defender] = threat.points
                    p.extorted |= threat.extorted << threat.defender
            case pressure.Defend():
                return self._place[step.place] + k.EXTORTED * step.extorted, step.points
            case pressure.Seize():
                return step.defender, step.points
            case day.Visit():
                return self._place[step.place], k.COLLECTED * step.collected + k.HUNTED * step.hunted
            case events.Strike() | events.Suffer():
                return self._event[step.event], 0
            case events.Solve():
                return 0, step.passes
            case shelter.Lose():
                return 0, step.count
            case setup.Deploy():
                return step.hero, 0
            case setup.Herd():
                return 0, 0
        return self._place.get(getattr(step, "place", getattr(step, "city", "")), 0), 0
