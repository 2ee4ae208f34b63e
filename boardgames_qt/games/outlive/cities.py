"""The cities: salvaging equipment, searching the ruins, and looking through a search pile."""

from boardgames_qt.core.log import Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.piles import Pile, without
from boardgames_qt.core.steps import Draw
from boardgames_qt.games.outlive.equipment import receive
from boardgames_qt.games.outlive.goods import NOTHING
from boardgames_qt.games.outlive.notation import FIND, PEEK, SALVAGE, SEARCH, SEARCH_UNAIDED, SEE
from boardgames_qt.games.outlive.revisions import search_rooms_work_in_each_city
from boardgames_qt.games.outlive.shelter import irradiate, produce
from boardgames_qt.games.outlive.state import Outlive


def city_actions(s: Outlive, seat: int, city: str) -> list[Move]:
    shelter = s.shelters[seat]
    items = [item for item in dict.fromkeys(s.displays[city]) if not shelter.owns(item)]
    may_save = bool(search_aids(s, seat, city)) and not search_rooms_work_in_each_city(s)
    return SALVAGE.each(items) + [SEARCH] * bool(s.searches[city].layers) + [SEARCH_UNAIDED] * may_save


def salvage(s: Outlive, seat: int, city: str, item: str) -> None:
    s.actions -= 1
    s.displays[city] = without(s.displays[city], item)
    receive(s, seat, item)
    s.tell("{seat} salvaged a broken {item}", "package-open", Kind.GAIN, at=city, seat=seat, item=item)


def search_aids(s: Outlive, seat: int, city: str) -> list[str]:
    """The rooms that add tiles to a search. One is not used up when the pile has none left for it to add."""
    rooms = s.ready(seat, "extra_search")
    if search_rooms_work_in_each_city(s):
        return rooms
    return [key for before, key in enumerate(rooms) if 1 + s.power(rooms[:before]) < s.searches[city].size]


def search(s: Outlive, seat: int, city: str, *, aided: bool) -> None:
    s.actions -= 1
    s.push(*[Find(seat, city)] * (1 + s.use(seat, search_aids(s, seat, city) if aided else [])))


def renew_city_rooms(s: Outlive, seat: int) -> None:
    s.change(seat, used=tuple(key for key in s.shelters[seat].used if spent_for_the_round(s, key)))


def spent_for_the_round(s: Outlive, key: str) -> bool:
    """Of a room or an item that has been used."""
    return not (search_rooms_work_in_each_city(s) and s.pack.card[key].effect in ("extra_search", "scavenge"))


class Find(Draw[Outlive], frozen=True):
    topic = "cities"
    verb = FIND
    seat: int
    city: str

    def pile(self, s: Outlive) -> Pile:
        return s.searches[self.city]

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        seat, tile = self.seat, s.pack.tile[card]
        s.searches[self.city] = rest
        s.searched[self.city] += (card,)
        s.gain(seat, tile.gives)
        s.tell(
            "{seat} searched and found: {tile}", "search", Kind.DRAW, at=self.city, reveals=True, seat=seat, tile=card
        )
        if tile.cures:
            irradiate(s, seat, -tile.cures)
        elif tile.gives == NOTHING and s.round:
            for key in s.ready(seat, "scavenge")[:1]:
                s.use(seat, [key])
                produce(s, seat, key)


def peeks(s: Outlive, seat: int) -> list[Move]:
    return PEEK.each(city for city in s.pack.cities if s.searches[city].layers) if s.ready(seat, "peek") else []


def peek(s: Outlive, seat: int, city: str) -> None:
    s.use(seat, s.ready(seat, "peek")[:1])
    s.searches[city] = s.searches[city].looking(seat)
    s.push(See(seat, city))


class See(Draw[Outlive], frozen=True):
    """The tiles are fixed from the top down, and only those who look know them."""

    topic = "cities"
    verb = SEE
    seat: int
    city: str

    def pile(self, s: Outlive) -> Pile:
        return s.searches[self.city].below_looked_at()

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.searches[self.city] = s.searches[self.city].looking(self.seat, card)
        s.push(self)

    def run(self, s: Outlive) -> None:
        s.tell(
            "{seat} looked through {city}: {tiles}",
            "binoculars",
            Kind.REVEAL,
            at=self.city,
            reveals=True,
            only=(self.seat,),
            public=msg("{seat} looked through the search tiles of {city}", seat=self.seat, city=self.city),
            seat=self.seat,
            city=self.city,
            tiles=tuple(card for layer in s.searches[self.city].layers for card in layer.cards),
        )
