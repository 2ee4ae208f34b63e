"""Setting up: each shelter's rooms, survivors and leader, the prey, and the heroes' places."""

from collections.abc import Mapping
from typing import Any

from boardgames_qt.core.log import Kind, Tone
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import PASS, Move
from boardgames_qt.core.piles import Pile, replaced, without
from boardgames_qt.core.steps import Automatic, Draw, SeatChoice
from boardgames_qt.games.outlive.cities import Find
from boardgames_qt.games.outlive.equipment import receive
from boardgames_qt.games.outlive.hunting import NextPrey
from boardgames_qt.games.outlive.notation import BUILD, DEAL, HERD, HOUSE, KEEP, LEAD, PLACE, TWIN
from boardgames_qt.games.outlive.pack import HEROES, ROOMS, OutlivePack
from boardgames_qt.games.outlive.rooms import build, move_in
from boardgames_qt.games.outlive.rounds import Dawn
from boardgames_qt.games.outlive.shelter import describe_housing, open_rooms
from boardgames_qt.games.outlive.state import UNBUILT, Outlive, Shelter


def set_up(players: int, options: Mapping[str, Any], pack: OutlivePack) -> Outlive:
    figures, standard, seats = pack.figures, pack.standard_rooms, range(players)
    s = Outlive(
        players=players,
        pack=pack,
        shelters=[Shelter(standard, (UNBUILT,) * len(standard), figures.survivors)] * players,
        stock={place.id: 0 for place in pack.locations.items if place.resource},
        herds={place: Pile(place) for place in pack.wilds},
        quarry={},
        searches={city: Pile.of(city, pack.search_tiles) for city in pack.cities},
        searched=dict.fromkeys(pack.cities, ()),
        displays=dict.fromkeys(pack.cities, ()),
        room_deck=Pile.of("rooms", [r.id for r in pack.rooms.items if not r.standard for _ in range(r.copies)]),
        leader_deck=Pile.of("leaders", pack.leader),
        prey_deck=Pile.of("prey", [prey.id for prey in pack.prey.items for _ in range(prey.copies)]),
        event_deck=Pile.of("events", pack.event),
        equipment_deck=Pile.of("equipment", [item.id for item in pack.equipment.items for _ in range(item.copies)]),
    )
    keeps = ROOMS - len(standard)
    s.push(
        *[step for seat in seats for step in [DealRoom(seat)] * figures.rooms_dealt + [DealLeader(seat)] * 2],
        *[step for seat in seats for step in [*[Keep(seat)] * keeps, FreeRoom(seat), Settle(seat), Lead(seat)]],
        *[Herd(place) for place in pack.wilds] * figures.prey[players - 2],
        *map(NextPrey, pack.wilds),
        Muster(),
        Dawn(),
    )
    return s


class Herd(Draw[Outlive], frozen=True):
    """Prey lies face up, so what a pile holds is known. Its order is not."""

    topic = "setup"
    verb = HERD
    brisk = True
    place: str

    def pile(self, s: Outlive) -> Pile:
        return s.prey_deck

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.prey_deck = rest
        s.herds[self.place] = Pile.of(self.place, [*s.herds[self.place].unseen(), card])


class DealRoom(Draw[Outlive], frozen=True):
    topic = "setup"
    verb = DEAL
    brisk = True
    seat: int

    def pile(self, s: Outlive) -> Pile:
        return s.room_deck

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.room_deck = rest
        s.change(self.seat, room_hand=tuple(sorted((*s.shelters[self.seat].room_hand, card))))


class DealLeader(DealRoom, frozen=True):
    def pile(self, s: Outlive) -> Pile:
        return s.leader_deck

    def drawn(self, s: Outlive, card: str, rest: Pile) -> None:
        s.leader_deck = rest
        s.change(self.seat, leader_hand=tuple(sorted((*s.shelters[self.seat].leader_hand, card))))


class Draft(SeatChoice[Outlive], frozen=True):
    """A choice made with the dealt rooms and leaders in hand."""

    topic = "setup"
    secret = True


class Keep(Draft, frozen=True):
    def moves(self, s: Outlive) -> list[Move]:
        return KEEP.each(dict.fromkeys(s.shelters[self.seat].room_hand))

    def play(self, s: Outlive, move: Move) -> None:
        shelter, room = s.shelters[self.seat], move.card
        rooms = (*shelter.rooms, room + TWIN if room in shelter.rooms else room)
        s.change(self.seat, rooms=rooms, crews=(*shelter.crews, UNBUILT), room_hand=without(shelter.room_hand, room))
        if len(rooms) == ROOMS:
            kept = tuple(map(s.title, rooms[len(s.pack.standard_rooms) :]))
            s.tell("{seat} kept {rooms}", "layout-grid", Kind.GAIN, seat=self.seat, rooms=kept)

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose %n more room(s) to keep.", n=ROOMS - len(s.shelters[self.seat].rooms))

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Keep the {room}", room=move.card)


class FreeRoom(Draft, frozen=True):
    def moves(self, s: Outlive) -> list[Move]:
        return BUILD.each(s.shelters[self.seat].rooms)

    def play(self, s: Outlive, move: Move) -> None:
        build(s, self.seat, move.card)

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose one room of your shelter to build for free.")

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Build the {room} for free", room=s.title(move.card))


class Settle(Draft, frozen=True):
    def waits(self, s: Outlive) -> bool:
        return bool(s.shelters[self.seat].airlock and open_rooms(s, self.seat))

    def moves(self, s: Outlive) -> list[Move]:
        return [*HOUSE.each(open_rooms(s, self.seat)), PASS]

    def play(self, s: Outlive, move: Move) -> None:
        if move != PASS:
            move_in(s, self.seat, move.place)
            s.push(self)

    def prompt(self, s: Outlive) -> Message:
        return msg("Put survivors in the room, or leave them in the airlock.")

    def describe(self, s: Outlive, move: Move) -> Message:
        if move == PASS:
            return msg("Leave the rest in the airlock")
        return msg("Put a survivor in the {place}", place=s.title(move.place))

    def describe_run(self, s: Outlive, move: Move, times: int) -> Message:
        return describe_housing(s, move, times) if move != PASS else super().describe_run(s, move, times)


class Lead(Draft, frozen=True):
    def moves(self, s: Outlive) -> list[Move]:
        return LEAD.each(s.shelters[self.seat].leader_hand)

    def play(self, s: Outlive, move: Move) -> None:
        leader = s.pack.leader[move.card]
        s.change(self.seat, leader=leader.id, leader_hand=without(s.shelters[self.seat].leader_hand, leader.id))
        s.gain(self.seat, leader.gives)
        s.equipment_deck = s.equipment_deck.take(leader.equipment)
        receive(s, self.seat, leader.equipment)
        s.tell("{seat} is led by {leader}", "user", Kind.REVEAL, seat=self.seat, leader=leader.id)

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose your leader.")

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Follow {leader}", leader=move.card)


class Muster(Automatic[Outlive], frozen=True):
    """The cards not kept go back in the box, and the oldest leader goes first."""

    def run(self, s: Outlive) -> None:
        for seat, shelter in enumerate(s.shelters):
            s.room_deck = s.room_deck.forgetting(shelter.room_hand)
            s.leader_deck = s.leader_deck.forgetting(shelter.leader_hand)
            s.change(seat, room_hand=(), leader_hand=())
        leaders = [s.pack.leader[shelter.leader] for shelter in s.shelters]
        s.first = s.token = max(range(s.players), key=lambda seat: leaders[seat].age)
        s.tell("{seat} has the oldest leader and goes first", "flag", Kind.NOTE, tone=Tone.GOOD, seat=s.first)
        order = s.from_seat(s.first)
        s.push(
            *[Find(seat, city) for seat in order for city in leaders[seat].searches],
            *[Deploy(seat, hero) for seat in order for hero in reversed(range(HEROES))],
        )


class Deploy(SeatChoice[Outlive], frozen=True):
    topic = "setup"
    hero: int

    def moves(self, s: Outlive) -> list[Move]:
        shelter = s.shelters[self.seat]
        return PLACE.each(place for place in s.pack.leader[shelter.leader].starts if place not in shelter.heroes)

    def play(self, s: Outlive, move: Move) -> None:
        heroes = replaced(s.shelters[self.seat].heroes, self.hero, move.place)
        s.change(self.seat, heroes=heroes)
        if all(heroes):
            s.tell("{seat} placed four heroes", "footprints", Kind.PLACE, at=heroes, seat=self.seat)

    def prompt(self, s: Outlive) -> Message:
        return msg("Choose the location where hero {n} starts.", n=s.pack.figures.heroes[self.hero])

    def describe(self, s: Outlive, move: Move) -> Message:
        return msg("Start hero {n} at {place}", n=s.pack.figures.heroes[self.hero], place=move.place)
