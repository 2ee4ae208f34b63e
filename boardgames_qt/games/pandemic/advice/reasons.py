"""Why a hinted line is good, in one sentence."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.movement import JOURNEYS
from boardgames_qt.games.pandemic.odds import NEVER, infection_chances, threatened
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.state import Pandemic

FOLLOW_UPS = ("airlift", "grant", "remove")
WEIGHTS = {"cure": 4, "share": 2, "treat": 1}
"""Which of a line's deeds is its point. Treating a city that is full counts 3."""


def merits(view: Pandemic, seat: int, line: Sequence[Move]) -> list[Merit]:
    return [Merit(tuple(line), 1, reason(view, seat, line))]


def reason(view: Pandemic, seat: int, line: Sequence[Move]) -> Message:
    """Travel is explained by what it leads to, and an event by the choice that follows it."""
    s, found = view.copy(), list[tuple[int, Message]]()
    for number, move in enumerate(line):
        followed = move.verb == "event" and any(then.verb in FOLLOW_UPS for then in line[number + 1 : number + 2])
        on_the_way = move.verb in (*JOURNEYS, "airlift") or (number and move.verb in ("discard", "pass"))
        if not (followed or on_the_way):
            urgent = move.verb == "treat" and s.cubes[s.pawns[s.active], move.kind] == FULL
            found.append((WEIGHTS.get(move.verb, 0) + 2 * urgent, _about(s, move)))
        if move.verb == "pass":
            break
        s.apply(move)
    return max(found, key=lambda each: each[0])[1] if found else _placed(s, view.active)


def _placed(s: Pandemic, seat: int) -> Message:
    """What the place where the turn ends is good for."""
    here = s.pawns[seat]
    colour = s.pack.colour[here]
    for holder in (holder for holder, hand in enumerate(s.hands) if here in hand and colour not in s.cured):
        others = [other for other in range(s.players) if other != holder]
        mate = holder if holder != seat else max(others, key=lambda other: len(s.cards_of(other, colour)))
        return msg("It waits in {city}, where that city's card can pass to or from {seat}.", city=here, seat=mate)
    close = [city for city in threatened(s) if s.pack.distance[here][city] <= 1]
    if close and s.can(seat, "quarantine"):
        return msg("From {city}, the quarantine shields {cities}.", city=here, cities=tuple(close[:3]))
    if close:
        return msg("It comes within reach of {cities}, which could have an outbreak.", cities=tuple(close[:2]))
    return msg("It leaves the team better placed for the turns to come.")


def _about(s: Pandemic, move: Move) -> Message:
    here, colours = s.pawns[s.active], s.pack.colour
    if move.verb == "treat" and shield(s, here, move.kind):
        return msg("{city} is guarded only while the guard stays, so fewer cubes make it safe to leave.", city=here)
    match move.verb:
        case "cure":
            return msg("You can cure {colour} in {city} this turn.", colour=move.kind, city=here)
        case "treat" if s.cubes[here, move.kind] == FULL:
            return msg("One more {colour} cube would cause an outbreak in {city}.", colour=move.kind, city=here)
        case "treat" if colours[here] == move.kind and (chance := infection_chances(s).get(here, NEVER)) > 0.15:
            return msg("{city} has a {percent} chance of being infected next.", city=here, percent=percent(chance))
        case "treat":
            return msg("Treating {city} keeps it further from an outbreak.", city=here)
        case "share":
            taker, colour = move.other, colours[move.card]
            held, cost = len(s.cards_of(taker, colour)) + 1, s.cure_cost(taker)
            return msg(
                "{seat} would then hold %n {colour} card(s), and needs {cost} to cure.",
                seat=taker,
                n=held,
                colour=colour,
                cost=cost,
            )
        case "build" | "grant":
            city = move.place if move.verb == "grant" else here
            return msg("A station in {city} shortens trips, and cures can be made there.", city=city)
        case "store":
            return msg("{card} can then be played a second time.", card=move.card)
        case "discard":
            return msg("{card} is the card that the team can best do without.", card=move.card)
        case "event" if danger := threatened(s):
            return msg("The next infections could cause an outbreak in {cities}.", cities=tuple(danger[:3]))
        case "event":
            return msg("It does more now than it is likely to later.")
        case "remove":
            return msg("{city}'s card is the one that would hurt most if it came again.", city=move.card)
        case "stack":
            return msg("The cities that can best bear a cube come first.")
        case "raze":
            return msg("The station in {city} is the one that will be missed least.", city=move.place)
        case "pass":
            return msg("Nothing here is worth doing now.")
    return msg("It leaves the team better placed for the turns to come.")
