"""Outlive's components, and the vocabulary of their effects."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.packs import (
    Faults,
    Id,
    Items,
    Named,
    Pack,
    Part,
    Prose,
    Table,
    fault,
    require_count,
    require_known,
)
from boardgames_qt.games.outlive.arithmetic import ring_distance
from boardgames_qt.games.outlive.goods import NOTHING, Count, Goods, Group, Resource
from boardgames_qt.games.outlive.notation import AIRLOCK, TWIN

LOCATIONS, HEROES, ROOMS, MOST_PLAYERS = 8, 4, 7, 4

Effect = Literal[
    # On moving and arriving
    "roam", "find", "rescue", "bonus", "free_dam", "higher_slot", "ship_cans", "any_slot",
    # Hunting and searching
    "hunt_strength", "hunt_meat", "track", "peek", "extra_search", "scavenge",
    # Pressure
    "press", "extort", "armour", "guard",
    # In the shelter
    "immunity", "event_discount", "cistern", "ventilation", "build_discount", "decontaminate", "produce", "nursery",
    "draw", "recycle", "workshop", "repair_discount",
]  # fmt: skip
Harm = Literal["shortage", "toll", "death", "radiation", "weaken", "less_meat", "tough_prey"]
Small = Annotated[int, Meta(ge=1, le=8)]
Stock = Annotated[int, Meta(ge=0, le=30)]
Places = Annotated[tuple[Id, ...], Meta(max_length=LOCATIONS)]
ByPlayers = tuple[Stock, Stock, Stock]
"""For 2, 3 and 4 players."""


def as_written(text: str) -> Message:
    """A card's own words, to go inside a sentence."""
    return Message(text.replace("{", "{{").replace("}", "}}"))


class Location(Named, frozen=True):
    kind: Literal["wilds", "base", "dam", "ship", "city"]
    resource: Resource | None = None


class Limit(Part, frozen=True):
    """How much of its resource a location holds after dawn."""

    location: Id
    counts: ByPlayers

    @property
    def label(self) -> Message | None:
        return msg("{place}", place=self.location) if self.location else None


class Slot(Part, frozen=True):
    strength: Small
    cans: Count

    @property
    def label(self) -> Message:
        return msg("Slot {slot}", slot=self.strength)


class Prey(Named, frozen=True):
    endurance: Small
    meat: Annotated[tuple[Stock, ...], Meta(min_length=1, max_length=10)]
    copies: Stock
    printed: Count = 0
    """How many of the yields, from the left, are printed though the table is a stand-in."""


class Tile(Named, frozen=True):
    copies: Small = 1
    gives: Goods = NOTHING
    cures: Count = 0


class Card(Named, frozen=True, kw_only=True):
    """A room or a piece of equipment."""

    text: Prose
    effect: Effect
    amount: Small = 1
    at: Places = ()
    gives: Goods = NOTHING
    copies: Annotated[int, Meta(ge=1, le=2)] = 2


class Room(Card, frozen=True, kw_only=True):
    seats: Annotated[int, Meta(ge=1, le=6)]
    upkeep: Count
    standard: bool = False


class Equipment(Card, frozen=True, kw_only=True):
    cost: Goods
    symbol: Id


class Leader(Named, frozen=True):
    age: Annotated[int, Meta(ge=1, le=120)]
    starts: tuple[Id, Id, Id, Id]
    equipment: Id
    gives: Goods = NOTHING
    searches: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()


class EventCard(Named, frozen=True):
    text: Prose
    """Without its figure, which is in `amounts`."""
    effect: Harm
    amounts: ByPlayers
    cost: Goods
    points: Stock
    at: Places = ()
    takes: Annotated[tuple[Group, ...], Meta(max_length=8)] = ()


class Figures(Table, frozen=True):
    heroes: tuple[Small, Small, Small, Small]
    stride: Annotated[int, Meta(ge=1, le=4)]
    radiation: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=6)]
    """By round, which fixes the number of rounds."""
    survivors: Small
    rooms_dealt: Annotated[int, Meta(ge=0, le=6)]
    room_cost: Count
    room_points: Annotated[tuple[Annotated[int, Meta(ge=0, le=99)], ...], Meta(min_length=ROOMS, max_length=ROOMS)]
    prey: ByPlayers
    search_tiles: ByPlayers
    display: Annotated[int, Meta(ge=0, le=3)]
    water_kept: Count


class ShelterBoard(Table, frozen=True):
    airlock: Annotated[tuple[Annotated[int, Meta(ge=1, le=8)], ...], Meta(min_length=1, max_length=4)]
    """The size of each row."""
    best_level: Annotated[int, Meta(ge=-6, le=0)]
    gauge: Annotated[tuple[Annotated[int, Meta(ge=-99, le=99)], ...], Meta(min_length=2, max_length=20)]
    """Points at each level, from the best."""

    @property
    def worst_level(self) -> int:
        return self.best_level + len(self.gauge) - 1


class OutlivePack(Pack, frozen=True):
    RESERVED = (AIRLOCK,)

    figures: Figures
    shelter: ShelterBoard
    locations: Items[Location]
    """Clockwise round the ring."""
    limits: Items[Limit]
    slots: Items[Slot]
    prey: Items[Prey]
    tiles: Items[Tile]
    rooms: Items[Room]
    equipment: Items[Equipment]
    leaders: Items[Leader]
    events: Items[EventCard]

    @cached_property
    def rounds(self) -> int:
        return len(self.figures.radiation)

    @cached_property
    def location(self) -> Mapping[str, Location]:
        return {place.id: place for place in self.locations.items}

    @cached_property
    def cities(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.locations.items if place.kind == "city")

    @cached_property
    def wilds(self) -> tuple[str, ...]:
        return tuple(place.id for place in self.locations.items if place.kind == "wilds")

    @cached_property
    def distance(self) -> Mapping[str, Mapping[str, int]]:
        ring = list(enumerate(self.location))
        return {start: {end: ring_distance(i, j, len(ring)) for j, end in ring} for i, start in ring}

    @cached_property
    def within_stride(self) -> Mapping[str, tuple[str, ...]]:
        return {
            start: tuple(end for end, steps in ends.items() if 0 < steps <= self.figures.stride)
            for start, ends in self.distance.items()
        }

    @cached_property
    def cans(self) -> Mapping[int, int]:
        """By the strength of a slot on the ship."""
        return {slot.strength: slot.cans for slot in self.slots.items}

    @cached_property
    def animal(self) -> Mapping[str, Prey]:
        return {prey.id: prey for prey in self.prey.items}

    @cached_property
    def tile(self) -> Mapping[str, Tile]:
        return {tile.id: tile for tile in self.tiles.items}

    @cached_property
    def search_tiles(self) -> tuple[str, ...]:
        return tuple(tile.id for tile in self.tiles.items for _ in range(tile.copies))

    @cached_property
    def room(self) -> Mapping[str, Room]:
        """By id, and by the name of a second copy."""
        return {room.id + suffix: room for suffix in ("", TWIN) for room in self.rooms.items}

    @cached_property
    def standard_rooms(self) -> tuple[str, ...]:
        return tuple(room.id for room in self.rooms.items if room.standard)

    @cached_property
    def item(self) -> Mapping[str, Equipment]:
        return {item.id: item for item in self.equipment.items}

    @cached_property
    def card(self) -> Mapping[str, Card]:
        return {**self.room, **self.item}

    @cached_property
    def with_effect(self) -> Mapping[str, frozenset[str]]:
        return {
            effect: frozenset(key for key, card in self.card.items() if card.effect == effect)
            for effect in get_args(Effect)
        }

    @cached_property
    def leader(self) -> Mapping[str, Leader]:
        return {leader.id: leader for leader in self.leaders.items}

    @cached_property
    def event(self) -> Mapping[str, EventCard]:
        return {event.id: event for event in self.events.items}

    def check(self) -> Faults:
        yield from self._check_counts()
        yield from self._check_map()
        yield from self._check_events()
        yield from self._check_cards()
        yield from self._check_leaders()

    def _check_counts(self) -> Faults:
        figures = self.figures
        advanced = sum(room.copies for room in self.rooms.items if not room.standard)
        if (places := len(self.locations.items)) != LOCATIONS:
            yield fault(
                "locations.items", msg("The ring has {size} locations, not {count}.", size=LOCATIONS, count=places)
            )
        yield from require_count("slots.items", len(self.slots.items), 1, 4)
        yield from require_count("prey.items", len(self.prey.items), 1, 8)
        if not 1 <= len(self.search_tiles) <= 12:
            cause = msg(
                "A city needs 1 to 12 search tiles, counting copies, not {count}.", count=len(self.search_tiles)
            )
            yield fault("tiles.items", cause)
        standard, fewest, dealt = len(self.standard_rooms), max(1, ROOMS - figures.rooms_dealt), figures.rooms_dealt
        if not fewest <= standard <= ROOMS:
            cause = msg(
                "{low} to {high} rooms must be in every shelter, not {count}.", low=fewest, high=ROOMS, count=standard
            )
            yield fault("rooms.items", cause)
        if not MOST_PLAYERS * dealt <= advanced <= 200:
            cause = msg(
                "There must be {low} to 200 rooms to deal, counting copies, not {count}.",
                low=MOST_PLAYERS * dealt,
                count=advanced,
            )
            yield fault("rooms.items", cause)
        yield from require_count("equipment.items", len(self.equipment.items), 1, 24)
        yield from require_count("leaders.items", len(self.leaders.items), 2 * MOST_PLAYERS, 40)
        yield from require_count("events.items", len(self.events.items), self.rounds, 40)
        if sum(self.shelter.airlock) < figures.survivors:
            yield fault("shelter.airlock", msg("The airlock must hold the starting survivors."))
        if self.shelter.worst_level < 0:
            yield fault("shelter.gauge", msg("The gauge must reach level 0."))
        for index, slot in enumerate(self.slots.items):
            if any(other.strength == slot.strength for other in self.slots.items[:index]):
                yield fault(f"slots.items[{index}].strength", msg("Each slot needs a different strength."))

    def _check_map(self) -> Faults:
        limited = [limit.location for limit in self.limits.items]
        if [place.kind for place in self.locations.items].count("ship") != 1:
            yield fault("locations.items", msg("The map needs exactly one cargo ship."))
        for index, place in enumerate(self.locations.items):
            if (place.resource is None) != (place.kind in ("ship", "city")):
                cause = msg("The ship and the cities have no resource, and every other location has one.")
                yield fault(f"locations.items[{index}].resource", cause)
            elif place.resource and place.id not in limited:
                yield fault("limits.items", msg("Add a stock for {place}.", place=place.id))
        for index, name in enumerate(limited):
            field = f"limits.items[{index}].location"
            yield from require_known(field, [name], self.location)
            if name in self.location and (name in limited[:index] or self.location[name].kind in ("ship", "city")):
                yield fault(field, msg("Only a location with a resource has a stock, and just one."))

    def _check_places(
        self, field: str, places: Sequence[str], kinds: Sequence[str] = (), cause: Message | None = None
    ) -> Faults:
        """Each must be a location. `cause` refuses one of these kinds."""
        for index, name in enumerate(places):
            yield from require_known(f"{field}[{index}]", [name], self.location)
            if cause and name in self.location and self.location[name].kind in kinds:
                yield fault(f"{field}[{index}]", cause)

    def _check_events(self) -> Faults:
        for index, event in enumerate(self.events.items):
            field = f"events.items[{index}]"
            yield from self._check_places(f"{field}.at", event.at, ["ship"], msg("The ship has no stock to lose."))
            if event.effect == "shortage" and not event.at:
                yield fault(f"{field}.at", msg("This effect needs a location."))
            if event.effect == "toll" and not event.takes:
                yield fault(f"{field}.takes", msg("Add what everyone loses."))

    def _check_cards(self) -> Faults:
        for field, part in self.parts():
            if isinstance(part, Card):
                yield from self._check_places(f"{field}.at", part.at)
                if part.effect in ("find", "rescue", "bonus") and not part.at:
                    yield fault(f"{field}.at", msg("This effect needs a location."))
            if isinstance(part, Equipment):
                if part.cost.total != part.cost.materials or not 1 <= part.cost.total <= 4:
                    yield fault(f"{field}.cost", msg("A repair costs one to four materials and nothing else."))
                if part.effect == "nursery":
                    yield fault(f"{field}.effect", msg("Only a room can have this effect."))

    def _check_leaders(self) -> Faults:
        for index, leader in enumerate(self.leaders.items):
            field, elsewhere = f"leaders.items[{index}]", ("wilds", "base", "dam", "ship")
            yield from self._check_places(f"{field}.starts", leader.starts)
            yield from require_known(f"{field}.equipment", [leader.equipment], self.item)
            cause = msg("Only a city has search tiles.")
            yield from self._check_places(f"{field}.searches", leader.searches, elsewhere, cause)
            for hero, place in enumerate(leader.starts):
                if place in leader.starts[:hero]:
                    yield fault(f"{field}.starts[{hero}]", msg("Each hero needs a different location."))
            sharing = sum(other.equipment == leader.equipment for other in self.leaders.items)
            if leader.equipment in self.item and sharing > self.item[leader.equipment].copies:
                yield fault(f"{field}.equipment", msg("More leaders start with it than there are copies."))
