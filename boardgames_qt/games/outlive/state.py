"""An Outlive position. The only secrets are the cards dealt at set-up, and search piles that someone has looked at."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import HIDDEN, Pile
from boardgames_qt.core.state import State
from boardgames_qt.games.outlive.goods import NOTHING, Goods
from boardgames_qt.games.outlive.notation import AIRLOCK, TWIN
from boardgames_qt.games.outlive.pack import HEROES, Effect, Harm, OutlivePack

UNBUILT = -1


class Night(IntEnum):
    """The steps of the night, numbered as in the rulebook. By day it is `NOT_YET`, which alone is false."""

    NOT_YET = 0
    EVENTS = 1
    FEEDING = 2
    RADIATION = 3
    RECRUITING = 4
    ROOMS = 5
    REPAIRS = 6
    CLEANING_UP = 7


class Shelter(Struct, frozen=True):
    """Everything that is one seat's."""

    rooms: tuple[str, ...]
    crews: tuple[int, ...]
    """The survivors in each room, or UNBUILT."""
    airlock: int = 0
    radiation: int = 0
    goods: Goods = NOTHING
    fleeting: int = 0
    """How much of the water is the cistern's, which is spent first and cannot be kept."""
    broken: tuple[str, ...] = ()
    repaired: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    """The full rooms and the repaired equipment."""
    used: tuple[str, ...] = ()
    """Those that have had their use this round."""
    drawn: tuple[str, ...] = ()
    """The Workshops that have drawn their item this round. Their discount is a use of its own."""
    kills: tuple[str, ...] = ()
    solved: tuple[str, ...] = ()
    leader: str = ""
    heroes: tuple[str, ...] = ("",) * HEROES
    """Where each is, in the order of the pack's strengths."""
    standing: tuple[str, ...] = ()
    """The locations of those that have acted today."""
    room_hand: tuple[str, ...] = ()
    leader_hand: tuple[str, ...] = ()

    @property
    def survivors(self) -> int:
        return self.airlock + sum(self.crews) + self.crews.count(UNBUILT)

    @property
    def full_rooms(self) -> int:
        return len(self.working) - len(self.repaired)

    def crew(self, place: str) -> int:
        return self.airlock if place == AIRLOCK else self.crews[self.rooms.index(place)]

    def owns(self, item: str) -> bool:
        return item in self.broken or item in self.repaired


class Outlive(State, kw_only=True):
    pack: OutlivePack
    shelters: list[Shelter]
    round: int = 0
    night: Night = Night.NOT_YET
    token: int = 0
    """Who holds the first player token. It counts from the night after it is taken."""
    actions: int = 0
    allowance: int = 0
    """The actions that the hero now out began with."""

    stock: dict[str, int]
    seaweed: bool = True
    berths: tuple[tuple[int, int], ...] = ()
    """Today's arrivals on the ship: slot and seat."""
    herds: dict[str, Pile]
    quarry: dict[str, str]
    """The prey on top of each herd; no entry once it is hunted out."""
    searches: dict[str, Pile]
    searched: dict[str, tuple[str, ...]]
    displays: dict[str, tuple[str, ...]]
    calendar: tuple[str, ...] = ()
    """Each round's event so far."""
    events: tuple[str, ...] = ()
    """Those not yet solved, oldest first."""

    room_deck: Pile
    leader_deck: Pile
    prey_deck: Pile
    event_deck: Pile
    equipment_deck: Pile
    scrap: tuple[str, ...] = ()
    """Discarded equipment."""

    def strength(self, seat: int, place: str) -> int:
        return self.pack.figures.heroes[self.shelters[seat].heroes.index(place)]

    def title(self, key: str) -> Message | str:
        """The airlock, a room or an item, for a message."""
        if key == AIRLOCK:
            return msg("Airlock")
        return msg("{room} II", room=key.removesuffix(TWIN)) if key.endswith(TWIN) else key

    # Effects

    def ready(self, seat: int, effect: Effect) -> list[str]:
        """The seat's rooms and equipment that can have this effect now."""
        shelter, cards = self.shelters[seat], self.pack.with_effect[effect]
        if cards.isdisjoint(shelter.working):
            return []
        return [key for key in shelter.working if key in cards and key not in shelter.used]

    def ready_at(self, seat: int, effect: Effect, place: str) -> list[str]:
        return [key for key in self.ready(seat, effect) if place in self.pack.card[key].at]

    def power(self, keys: list[str]) -> int:
        return sum(self.pack.card[key].amount for key in keys) if keys else 0

    def use(self, seat: int, keys: list[str]) -> int:
        """Use these up for the round, and return their amounts added together."""
        if keys:
            self.change(seat, used=tuple(sorted((*self.shelters[seat].used, *keys))))
        return self.power(keys)

    def harms(self, seat: int, effect: Harm) -> list[int]:
        """The amount of each standing event of this kind that touches the seat."""
        cards = self.pack.event
        found = [cards[event].amounts[self.players - 2] for event in self.events if cards[event].effect == effect]
        return [] if found and self.ready(seat, "immunity") else found

    # Changing a shelter

    def change(self, seat: int, **fields: Any) -> None:
        self.shelters[seat] = replace(self.shelters[seat], **fields)

    def gain(self, seat: int, goods: Goods) -> None:
        self.change(seat, goods=self.shelters[seat].goods + goods)

    def spend(self, seat: int, goods: Goods) -> None:
        shelter = self.shelters[seat]
        self.change(seat, goods=shelter.goods - goods, fleeting=max(0, shelter.fleeting - goods.water))

    def add_crew(self, seat: int, place: str, count: int) -> None:
        """One more for an unbuilt room makes it built and empty."""
        shelter = self.shelters[seat]
        if place == AIRLOCK:
            self.change(seat, airlock=shelter.airlock + count)
        else:
            crews = list(shelter.crews)
            crews[shelter.rooms.index(place)] += count
            self.refit(seat, crews=tuple(crews))

    def refit(self, seat: int, **fields: Any) -> None:
        """Change rooms or equipment, and with them what works."""
        shelter, rooms = replace(self.shelters[seat], **fields), self.pack.room
        full = [key for key, crew in zip(shelter.rooms, shelter.crews, strict=True) if crew >= rooms[key].seats]
        self.shelters[seat] = replace(shelter, working=(*full, *shelter.repaired))

    # Secrets

    def hide(self, seat: int | None) -> None:
        for city, pile in self.searches.items():
            self.searches[city] = pile.seen_by(seat)
        for other, shelter in enumerate(self.shelters):
            rooms, leaders = shelter.room_hand, shelter.leader_hand
            if other != seat and (rooms or leaders) and HIDDEN not in rooms + leaders:
                self.room_deck = self.room_deck.forgetting(rooms)
                self.leader_deck = self.leader_deck.forgetting(leaders)
                self.change(other, room_hand=(HIDDEN,) * len(rooms), leader_hand=(HIDDEN,) * len(leaders))

    def fill(self, rng: Random) -> None:
        for city, pile in self.searches.items():
            self.searches[city] = pile.guess(rng)
        for seat, shelter in enumerate(self.shelters):
            if HIDDEN in shelter.room_hand + shelter.leader_hand:
                rooms, self.room_deck = self.room_deck.guessing(len(shelter.room_hand), rng)
                leaders, self.leader_deck = self.leader_deck.guessing(len(shelter.leader_hand), rng)
                self.change(seat, room_hand=tuple(sorted(rooms)), leader_hand=tuple(sorted(leaders)))

    def components(self) -> Mapping[str, int]:
        decks = self.room_deck, self.leader_deck, self.prey_deck, self.event_deck, self.equipment_deck
        cards = [card for pile in (*decks, *self.herds.values(), *self.searches.values()) for card in pile.unseen()]
        cards += [card for group in (*self.searched.values(), *self.displays.values()) for card in group]
        cards += [*self.quarry.values(), *self.events, *self.scrap]
        for shelter in self.shelters:
            cards += [self.pack.room[key].id for key in shelter.rooms]
            cards += shelter.room_hand + shelter.leader_hand + shelter.broken + shelter.repaired
            cards += [*shelter.kills, *shelter.solved, *filter(None, [shelter.leader])]
        return Counter(cards)
