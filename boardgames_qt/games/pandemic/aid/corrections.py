"""Putting the position right when a real table has drifted from it. A correction triggers no rule."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import without
from boardgames_qt.core.steps import Chance
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import EventWindow, HandLimit
from boardgames_qt.games.pandemic.turn import Turn

MOST_TURNS = 100


def correctable(s: Pandemic) -> bool:
    """Not while setting up, nor in the middle of a payment or an event, where undo serves."""
    return s.turns > 0 and isinstance(s.step, Act | EventWindow | HandLimit | Chance)


def correct(s: Pandemic, words: Sequence[str]) -> Message | None:
    """Make the correction and say what it was, or return None if it cannot be made."""
    pack, seats = s.pack, [str(seat) for seat in range(s.players)]
    if not correctable(s):
        return None
    match words:
        case ["add" | "remove" as verb, city, colour] if city in pack.city and colour in s.supply:
            return _cube(s, city, colour, 1 if verb == "add" else -1)
        case ["pawn", seat, city] if seat in seats and city in pack.city:
            s.pawns[int(seat)] = city
            return msg("Put {seat} in {city}", seat=int(seat), city=city)
        case ["build", city] if (
            city in pack.city and city not in s.stations and len(s.stations) < pack.figures.stations
        ):
            s.stations = tuple(sorted((*s.stations, city)))
            return msg("Put a station in {city}", city=city)
        case ["raze", city] if city in s.stations and len(s.stations) > 1:
            s.stations = without(s.stations, city)
            return msg("Take the station off {city}", city=city)
        case ["card", card, place] if place in (*seats, "discards", "deck"):
            return _player_card(s, card, place)
        case ["infection", city, "top" | "bottom" | "discards" | "box" as place] if (
            city in pack.city and city not in s.forecast
        ):
            return _infection_card(s, city, place)
        case ["layer", *cities] if cities and len((pack.city.keys() - s.forecast) & set(cities)) == len(cities):
            return _layer(s, cities)
        case ["epidemics", count] if count in map(str, range(s.epidemics + 1, s.difficulty + 1)):
            return _epidemics(s, int(count))
        case ["turn", number, seat] if number in map(str, range(1, MOST_TURNS)) and seat in seats:
            return _turn(s, int(number), int(seat))
        case ["outbreaks", count] if count in map(str, range(pack.figures.outbreak_limit)):
            s.outbreaks = int(count)
            return msg("Set outbreaks to {count}", count=s.outbreaks)
        case ["cure", colour, "none" | "cured" | "eradicated" as level] if colour in s.supply:
            return _cure(s, colour, level)
    return None


def _cube(s: Pandemic, city: str, colour: str, change: int) -> Message | None:
    count = s.cubes.get((city, colour), 0) + change
    if not 0 <= count <= FULL or s.supply[colour] < change:
        return None
    s.supply[colour] -= change
    s.cubes[city, colour] = count
    if not count:
        del s.cubes[city, colour]
    s.eradicated = tuple(other for other in s.eradicated if other != colour)
    return msg("Leave %n {colour} cube(s) in {city}", n=count, colour=colour, city=city)


def _player_card(s: Pandemic, card: str, place: str) -> Message | None:
    if card in s.deck.unseen() and (card != EPIDEMIC or place == "deck"):
        s.deck = s.deck.pulled(card)
    elif card in s.discards:
        s.discards = without(s.discards, card)
    elif holders := [seat for seat, hand in enumerate(s.hands) if card in hand]:
        s.hands[holders[0]] = without(s.hands[holders[0]], card)
    else:
        return None
    if place == "deck":
        s.deck = s.deck.stacked([card])
        return msg("Put {card} on top of the player deck", card=msg("Epidemic") if card == EPIDEMIC else card)
    if place == "discards":
        s.discards += (card,)
        return msg("Put {card} in the discard pile", card=card)
    s.receive(int(place), card)
    return msg("Put {card} in {seat}'s hand", card=card, seat=int(place))


def _take_infection(s: Pandemic, city: str) -> None:
    if city in s.infected:
        s.infected = without(s.infected, city)
    elif city in s.boxed:
        s.boxed = without(s.boxed, city)
    else:
        s.infections = s.infections.pulled(city)


def _infection_card(s: Pandemic, city: str, place: str) -> Message:
    _take_infection(s, city)
    if place == "box":
        s.boxed += (city,)
        return msg("Remove {city} from the game", city=city)
    if place == "discards":
        s.infected += (city,)
        return msg("Put {city} among the infection discards", city=city)
    s.infections = s.infections.stacked([city], bottom=place == "bottom")
    if place == "top":
        return msg("Put {city} on top of the infection deck", city=city)
    return msg("Put {city} under the infection deck", city=city)


def _layer(s: Pandemic, cities: Sequence[str]) -> Message:
    for city in cities:
        _take_infection(s, city)
    s.infections = s.infections.shuffled_on_top(cities)
    return msg("Shuffle {cities} onto the infection deck", cities=tuple(cities))


def _epidemics(s: Pandemic, count: int) -> Message | None:
    """Their cards leave the player deck from the top down."""
    if not isinstance(s.step, Act) or s.deck.unseen().count(EPIDEMIC) < count - s.epidemics:
        return None
    for _ in range(count - s.epidemics):
        s.deck = s.deck.pulled(EPIDEMIC)
    s.epidemics = count
    return msg("Set epidemics to {count}", count=count)


def _turn(s: Pandemic, number: int, seat: int) -> Message | None:
    if not isinstance(s.step, Act):
        return None
    s.turns, s.first = number - 1, (seat - number + 1) % s.players
    s.agenda.clear()
    s.push(Turn(seat))
    return msg("Go to turn {number}, which is {seat}'s", number=number, seat=seat)


def _cure(s: Pandemic, colour: str, level: str) -> Message | None:
    """The last cure is not a correction: it wins the game, and so must be played."""
    cured = {*s.cured, colour} if level != "none" else set(s.cured) - {colour}
    if len(cured) == len(s.supply) or (level == "eradicated" and any(kind == colour for _, kind in s.cubes)):
        return None
    s.cured = tuple(sorted(cured))
    s.eradicated = tuple(sorted({*s.eradicated, colour} if level == "eradicated" else set(s.eradicated) - {colour}))
    return {
        "none": msg("Mark {colour} as not cured", colour=colour),
        "cured": msg("Mark {colour} as cured", colour=colour),
        "eradicated": msg("Mark {colour} as eradicated", colour=colour),
    }[level]
