"""Pandemic's components."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.options import RANDOM
from boardgames_qt.core.packs import (
    Coordinate,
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
from boardgames_qt.core.places import Arrangement, Ground, Patch

EPIDEMIC = "epidemic"
MAX_CITIES = 100
MAP = Ground((1300, 606), (36, 36), (Patch(78, 498, 132, 192), Patch(570, 571, 220, 48), Patch(900, 571, 220, 48)))
"""With the supply, the outbreaks and the infection rate."""
MIDDLE = (650, 300)

Ability = Literal["treat_all", "dispatch", "build_free", "cure_cheaply", "give_any_card", "store_event", "quarantine"]
Effect = Literal["move_pawn", "build_station", "skip_infection", "reorder_infections", "remove_infection"]
Small = Annotated[int, Meta(ge=1, le=12)]


class Disease(Named, frozen=True):
    cubes: Annotated[int, Meta(ge=1, le=99)]


class City(Named, frozen=True):
    colour: Id
    population: Annotated[int, Meta(ge=0, le=10**10)]


class Spot(Part, frozen=True):
    city: Id
    x: Coordinate
    y: Coordinate


class Role(Named, frozen=True):
    ability: Ability
    text: Prose


class EventCard(Named, frozen=True):
    effect: Effect
    text: Prose


class Figures(Table, frozen=True):
    start: Id
    actions: Annotated[int, Meta(ge=1, le=6)]
    hand_limit: Annotated[int, Meta(ge=1, le=9)]
    starting_hands: tuple[Small, Small, Small]
    """For 2, 3 and 4 players."""
    cure_cards: Annotated[int, Meta(ge=2, le=9)]
    stations: Small
    outbreak_limit: Small
    infection_rates: Annotated[tuple[Small, ...], Meta(min_length=7, max_length=7)]
    first_infections: Annotated[tuple[Annotated[int, Meta(ge=1, le=3)], ...], Meta(max_length=24)]
    forecast_cards: Annotated[int, Meta(ge=1, le=8)]


class PandemicPack(Pack, frozen=True):
    RESERVED = (EPIDEMIC, RANDOM)
    MAP_TABLES = ("figures", "diseases", "cities", "connections", "positions")

    figures: Figures
    diseases: Items[Disease]
    cities: Items[City]
    connections: Items[tuple[Id, Id]]
    positions: Items[Spot]
    roles: Items[Role]
    events: Items[EventCard]

    @cached_property
    def colours(self) -> tuple[str, ...]:
        return tuple(disease.id for disease in self.diseases.items)

    @cached_property
    def city_ids(self) -> tuple[str, ...]:
        return tuple(self.city)

    @cached_property
    def city(self) -> Mapping[str, City]:
        return {city.id: city for city in self.cities.items}

    @cached_property
    def colour(self) -> Mapping[str, str]:
        """By city, and so by city card."""
        return {city.id: city.colour for city in self.cities.items}

    @cached_property
    def role(self) -> Mapping[str, Role]:
        return {role.id: role for role in self.roles.items}

    @cached_property
    def event(self) -> Mapping[str, EventCard]:
        return {event.id: event for event in self.events.items}

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """In alphabetical order, which is the order in which an outbreak spreads."""
        linked: dict[str, set[str]] = {city: set() for city in self.city}
        for one, other in self.connections.items:
            if one in linked and other in linked:
                linked[one].add(other)
                linked[other].add(one)
        return {city: tuple(sorted(others)) for city, others in linked.items()}

    @cached_property
    def distance(self) -> Mapping[str, Mapping[str, int]]:
        """Drives from one city to another."""
        return {city: self._drives_from(city) for city in self.city}

    @cached_property
    def places(self) -> Arrangement:
        """In My box a city can lack a position, and is then drawn in the middle."""
        wanted = {spot.city: (spot.x, spot.y) for spot in self.positions.items if spot.city in self.city}
        return MAP.arrange(wanted | {city: MIDDLE for city in self.city if city not in wanted})

    def warnings(self) -> tuple[Message, ...]:
        return self.places.warnings

    def _drives_from(self, start: str) -> dict[str, int]:
        drives, queue = {start: 0}, [start]
        for city in queue:
            for neighbour in self.neighbours[city]:
                if neighbour not in drives:
                    drives[neighbour] = drives[city] + 1
                    queue.append(neighbour)
        return drives

    def check(self) -> Faults:
        yield from self._check_counts()
        yield from self._check_figures()
        for index, city in enumerate(self.cities.items):
            yield from require_known(f"cities.items[{index}].colour", [city.colour], self.colours)
        for index, ends in enumerate(self.connections.items):
            for side, end in enumerate(ends):
                yield from require_known(f"connections.items[{index}][{side}]", [end], self.city)
            if ends[0] == ends[1]:
                yield fault(f"connections.items[{index}][1]", msg("A city cannot be connected to itself."))
        for index, spot in enumerate(self.positions.items):
            yield from require_known(f"positions.items[{index}].city", [spot.city], self.city)
        yield from self._check_map()

    def _check_counts(self) -> Faults:
        figures = self.figures
        dealt = max((players * cards for players, cards in enumerate(figures.starting_hands, 2)), default=0)
        fewest = max(dealt, len(figures.first_infections)) + 6
        yield from require_count("diseases.items", len(self.diseases.items), 1, 4)
        yield from require_count("cities.items", len(self.cities.items), fewest, MAX_CITIES)
        yield from require_count("roles.items", len(self.roles.items), 4, 20)
        yield from require_count("events.items", len(self.events.items), 0, 12)
        for index, colour in enumerate(self.colours):
            if (count := sum(city.colour == colour for city in self.cities.items)) < figures.cure_cards:
                cause = msg(
                    "A cure takes {cards} cards, so it needs as many cities. It has {count}.",
                    cards=figures.cure_cards,
                    count=count,
                )
                yield fault(f"diseases.items[{index}]", cause)

    def _check_figures(self) -> Faults:
        figures = self.figures
        yield from require_known("figures.start", [figures.start], self.city)
        if max((figures.cure_cards, *figures.starting_hands)) > figures.hand_limit:
            yield fault("figures.hand_limit", msg("It must be at least a starting hand and the cards for a cure."))

    def _check_map(self) -> Faults:
        start, placed = self.figures.start, [spot.city for spot in self.positions.items]
        reached = self._drives_from(start) if start in self.city else self.city
        for index, city in enumerate(self.cities.items):
            if placed.count(city.id) != 1:
                yield fault(f"cities.items[{index}]", msg("It needs exactly one position. Drag it on the map."))
            if city.id not in reached:
                cause = msg("No connections lead here from {city}. Draw one on the map.", city=start)
                yield fault(f"cities.items[{index}]", cause)
