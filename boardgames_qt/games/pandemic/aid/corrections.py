"""Putting the position right when a real table has drifted from it, or building one. A correction triggers no rule."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.piles import Layer, Pile, without
from boardgames_qt.core.steps import Chance
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.arranging import Arrange, arrange, begin, full_deck, heap
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.pack import EPIDEMIC
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import EventWindow, HandLimit
from boardgames_qt.games.pandemic.turn import Turn

MOST_TURNS = 100


def correctable(s: Pandemic) -> bool:
    """Not while setting up, nor in the middle of a payment or an event, where undo serves."""
    return isinstance(s.step, Arrange) or (s.turns > 0 and isinstance(s.step, Act | EventWindow | HandLimit | Chance))


def correct(s: Pandemic, words: Sequence[str]) -> Message | None:
    """Make the correction and say what it was, or return None if it cannot be made."""
    pack, seats = s.pack, [str(seat) for seat in range(s.players)]
    if list(words) == ["arrange"] and (
        isinstance(s.step, Act) or not (correctable(s) or any(s.hands) or s.infected or s.outcome)
    ):
        return arrange(s)
    if not correctable(s):
        return None
    if isinstance(s.step, Arrange) and (done := _while_arranging(s, words)):
        return done
    match words:
        case ["add" | "remove" as verb, city, colour] if city in pack.city and colour in s.supply:
            return _cube(s, city, colour, 1 if verb == "add" else -1)
        case ["cubes", city, colour, count] if city in pack.city and colour in s.supply and count in _upto(FULL):
            return _cube(s, city, colour, int(count) - s.cubes.get((city, colour), 0))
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
        case ["card", card, place] if place in (*seats, "discards", "deck", "stored", "box"):
            return _player_card(s, card, place)
        case ["infection", city, "top" | "layer" | "deck" | "bottom" | "discards" | "box" as place] if (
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


def _upto(most: int) -> list[str]:
    return [str(count) for count in range(most + 1)]


def _while_arranging(s: Pandemic, words: Sequence[str]) -> Message | None:
    """What cannot be changed under the rules' feet."""
    match words:
        case ["begin"]:
            return begin(s)
        case ["role", seat, role] if seat in _upto(s.players - 1) and role in s.pack.role:
            return _role(s, int(seat), role)
        case ["active", seat] if seat in _upto(s.players - 1):
            s.active, s.flown = int(seat), s.flown and s.active == int(seat)
            return msg("Give the turn to {seat}", seat=s.active)
        case ["actions", count] if count in _upto(s.pack.figures.actions):
            s.actions = int(count)
            return msg("Leave %n action(s)", n=s.actions)
        case ["flown", "yes" | "no" as used] if s.can(s.active, "build_free"):
            s.flown = used == "yes"
            return msg("Mark this turn's flight as used") if s.flown else msg("Mark this turn's flight as unused")
        case ["quiet", "yes" | "no" as quiet]:
            s.quiet = quiet == "yes"
            return msg("Skip the next infection step") if s.quiet else msg("Do not skip the next infection step")
        case ["epidemics", count] if count in _upto(s.difficulty):
            s.epidemics = int(count)
            return msg("Set epidemics to {count}, and the infection rate to {rate}", count=s.epidemics, rate=s.rate)
        case ["deck", "rest"]:
            s.agenda[-1] = Arrange()
            return msg("Count the deck from the cards entered")
        case ["deck", count] if count in _upto(full_deck(s)):
            s.agenda[-1] = Arrange(int(count))
            return msg("Leave %n card(s) in the player deck", n=int(count))
    return None


def _role(s: Pandemic, seat: int, role: str) -> Message:
    """Whoever has it takes this seat's in exchange. An event that was stored under either goes to the discards."""
    if role != s.roles[seat]:
        changed = {seat, s.roles.index(role) if role in s.roles else seat}
        s.roles = [s.roles[seat] if each == role else each for each in s.roles]
        s.roles[seat], s.flown = role, s.flown and s.active not in changed
        s.discards += tuple(card for keeper, card in s.stored if keeper in changed)
        s.stored = tuple(each for each in s.stored if each[0] not in changed)
    return msg("Make {seat} the {role}", seat=seat, role=role)


def _cube(s: Pandemic, city: str, colour: str, change: int) -> Message | None:
    count = s.cubes.get((city, colour), 0) + change
    if not 0 <= count <= FULL or s.supply[colour] < change:
        return None
    s.supply[colour] -= change
    s.cubes[city, colour] = count
    if not count:
        del s.cubes[city, colour]
    s.eradicated = tuple(other for other in s.eradicated if other != colour or not count)
    return msg("Leave %n {colour} cube(s) in {city}", n=count, colour=colour, city=city)


def _take_player_card(s: Pandemic, card: str, place: str) -> bool:
    pool, blanks = s.deck.pool, sum(layer.blanks for layer in s.deck.layers)
    if card in pool.cards and blanks < len(pool.cards) and (place != "deck" or not blanks):
        # It is one of those that a position which was set up left unaccounted for.
        s.deck = replace(s.deck, pool=replace(pool, cards=without(pool.cards, card)))
    elif card in s.deck.unseen() and (card != EPIDEMIC or place == "deck"):
        s.deck = s.deck.pulled(card)
    elif card in s.discards:
        s.discards = without(s.discards, card)
    elif holders := [seat for seat, hand in enumerate(s.hands) if card in hand]:
        s.hands[holders[0]] = without(s.hands[holders[0]], card)
    elif card in s.pack.event:
        s.stored = tuple(each for each in s.stored if each[1] != card)
        s.boxed = tuple(other for other in s.boxed if other != card)
    else:
        return False
    return True


def _player_card(s: Pandemic, card: str, place: str) -> Message | None:
    keepers = [seat for seat in range(s.players) if s.can(seat, "store_event")]
    free = [seat for seat in keepers if seat not in dict(s.stored)]
    if not {"stored": free, "box": keepers}.get(place, True) or (
        place in ("stored", "box") and card not in s.pack.event
    ):
        return None
    if not _take_player_card(s, card, place):
        return None
    match place:
        case "deck":
            s.deck = s.deck.stacked([card])
            if isinstance(s.step, Arrange):
                heap(s)
                return msg("Shuffle {card} into the player deck", card=card)
            return msg("Put {card} on top of the player deck", card=msg("Epidemic") if card == EPIDEMIC else card)
        case "discards":
            s.discards += (card,)
            return msg("Put {card} in the discard pile", card=card)
        case "stored":
            s.stored += ((free[0], card),)
            return msg("Store {card} on {seat}'s role card", card=card, seat=free[0])
        case "box":
            s.boxed += (card,)
            return msg("Put {card} back in the box", card=card)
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
    if place == "deck":
        s.infections = _among_unseen(s.infections, city)
        return msg("Put {city} back among the unseen infection cards", city=city)
    if place == "layer":
        known = [card for layer in s.infections.layers[:1] for card in layer.cards]
        s.infections = replace(s.infections, layers=s.infections.layers[bool(known) :]).shuffled_on_top([city, *known])
        return msg("Shuffle {city} into the infection deck's top layer", city=city)
    s.infections = s.infections.stacked([city], bottom=place == "bottom")
    if place == "top":
        return msg("Put {city} on top of the infection deck", city=city)
    return msg("Put {city} under the infection deck", city=city)


def _among_unseen(pile: Pile, city: str) -> Pile:
    """They are one layer, which lies at the bottom if it has to be begun again."""
    layers = pile.layers if pile.pool.cards else (*pile.layers, Layer())
    return replace(
        pile,
        layers=tuple(layer if layer.cards else replace(layer, blanks=layer.blanks + 1) for layer in layers),
        pool=replace(pile.pool, cards=tuple(sorted((*pile.pool.cards, city)))),
    )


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
