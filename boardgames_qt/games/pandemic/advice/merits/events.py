"""What an event does where it is played, and what it is to have spent it."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg, percent
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.advice.merits.cubes import LIKELY
from boardgames_qt.games.pandemic.advice.merits.danger import CUBE, Danger
from boardgames_qt.games.pandemic.advice.merits.story import SLIGHT, Story
from boardgames_qt.games.pandemic.events import playable
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import EventWindow

EVENT = 1.2
"""The worth of one in hand."""


def merits(story: Story) -> Iterator[Merit]:
    yield from _holding(story)
    for s, move in story.made("event"):
        yield from _played(s, move.card)
    for s, move in story.made("airlift"):
        drives = s.pack.distance[s.pawns[move.seat]][move.place]
        role = s.roles[move.seat]
        says = msg("It flies the {role} to {city} for free, %n drive(s) away.", role=role, city=move.place, n=drives)
        yield Merit(("airlift", move.seat, move.place), 0.1 + 0.05 * drives, says)
    for s, move in story.made("remove"):
        yield _removed(s, move.card)
    if stacking := list(story.made("stack")):
        s, last = stacking[-1]
        order = s.forecast[: len(s.forecast) - len(s.moves())]
        yield from _ordered(s, (*order, last.card))


def _holding(story: Story) -> Iterator[Merit]:
    before = story.before
    spent = [move.card for _, move in story.made("event", "discard") if move.card in before.pack.event]
    for card in spent:
        yield Merit(("event", card), -EVENT, msg("It saves {card} for later.", card=card))
    if isinstance(before.step, EventWindow) and not spent:
        for move in playable(before):
            yield Merit(("event", move.card), SLIGHT, msg("It saves {card} for later.", card=move.card))
    for _, move in story.made("discard"):
        if move.card in spent:
            says = msg("It does not throw {card} away unplayed.", card=move.card)
            yield Merit(("wasted", move.card), -1.5 * EVENT, says)
    for _, move in story.made("store"):
        says = msg("It takes back {card}, to be played a second time.", card=move.card)
        yield Merit(("store", move.card), EVENT, says)


def _played(s: Pandemic, card: str) -> Iterator[Merit]:
    topic = ("played", card)
    match s.pack.event[card].effect:
        case "skip_infection":
            yield Merit(topic, CUBE * s.rate, msg("{card} skips a whole step of infections.", card=card))
            if not s.flips:
                yield from _skipped(s, card)
        case "reorder_infections":
            count = s.pack.figures.forecast_cards
            yield Merit(topic, CUBE, msg("{card} lets you order the next %n infection card(s).", card=card, n=count))
            danger, seen = Danger(s), s.infections.chances(count)
            for city in (city for city in _full(s) if city in seen and danger.chance(city) >= LIKELY):
                chance = danger.chance(city)
                says = msg(
                    "{card} may put off an outbreak in {city}, now {percent} likely.",
                    card=card,
                    city=city,
                    percent=percent(chance),
                )
                yield Merit(("forecast", city), 0.7 * float(chance) * danger.outbreak(city, s.pack.colour[city]), says)
        case "move_pawn":
            yield Merit(topic, SLIGHT, msg("{card} takes any pawn anywhere, and uses no action.", card=card))
        case "build_station":
            yield Merit(topic, SLIGHT, msg("{card} builds a station with no action or city card.", card=card))
        case "remove_infection":
            yield Merit(topic, SLIGHT, msg("{card} takes an infection card out of the game.", card=card))


def _full(s: Pandemic) -> list[str]:
    """The cities whose own card would cause an outbreak."""
    return [
        city
        for (city, colour), cubes in s.cubes.items()
        if cubes == FULL and s.pack.colour[city] == colour and not shield(s, city, colour)
    ]


def _skipped(s: Pandemic, card: str) -> Iterator[Merit]:
    hushed = s.copy()
    hushed.quiet = True
    danger, remaining = Danger(s), Danger(hushed)
    for city in _full(s):
        if chance := danger.chance(city) - remaining.chance(city):
            says = msg(
                "{card} averts an outbreak in {city} that is {percent} likely.",
                card=card,
                percent=percent(chance),
                city=city,
            )
            size = CUBE * s.rate + float(chance) * danger.outbreak(city, s.pack.colour[city])
            yield Merit(("skipped", city), size, says)
    for colour, left in s.supply.items():
        if left < s.rate and any(danger.chance(city) for city in s.pack.city if s.pack.colour[city] == colour):
            says = msg(
                "{card} spares the {colour} supply, which is down to {left}.", card=card, colour=colour, left=left
            )
            yield Merit(("spared", colour), 6 / (left + 1), says)


def _removed(s: Pandemic, city: str) -> Merit:
    if cubes := s.cubes.get((city, s.pack.colour[city]), 0):
        says = msg("No epidemic can then bring back the card of {city}, which has %n cube(s).", city=city, n=cubes)
    else:
        says = msg("No epidemic can then bring back the card of {city}.", city=city)
    return Merit(("removed", city), 0.5 + 0.3 * cubes**2, says)


def _ordered(s: Pandemic, order: tuple[str, ...]) -> Iterator[Merit]:
    """Of a Forecast whose top cards have been named."""
    draws, danger, full = s.flips or s.rate, Danger(s), _full(s)
    first = order[:draws]
    if set(first).isdisjoint(full):
        yield Merit("bearable", CUBE, msg("It puts {cities} first, with no outbreak.", cities=first[:3]))
    yield Merit(("order", order), SLIGHT, msg("It puts {cities} first.", cities=first[:3]))
    for city in s.forecast:
        place, colour = order.index(city) if city in order else len(order), s.pack.colour[city]
        if place >= draws and (cubes := s.cubes.get((city, colour), 0)) and not shield(s, city, colour):
            steps = 1 + (place - draws) // s.rate
            cost = danger.outbreak(city, colour) if city in full else 0.1 * cubes**2
            says = msg(
                "It holds back {city}, with {cubes}, for %n step(s) of infections.",
                city=city,
                cubes=msg("%n cube(s)", n=cubes),
                n=steps,
            )
            yield Merit(("held back", city), cost * (1 - 0.4**steps), says)
