"""Why a hinted line is good, in one sentence."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.core.moves import Move
from boardgames_qt.games.pandemic.movement import JOURNEYS
from boardgames_qt.games.pandemic.odds import NEVER, infection_chances, threatened
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic

FOLLOW_UPS = ("airlift", "grant", "remove")


def reason(view: Pandemic, seat: int, line: Sequence[Move]) -> Message:
    """Travel is explained by what it leads to, and an event by the choice that follows it."""
    s = view.copy()
    for number, move in enumerate(line):
        followed = move.verb == "event" and any(then.verb in FOLLOW_UPS for then in line[number + 1 : number + 2])
        on_the_way = move.verb in (*JOURNEYS, "airlift") or (number and move.verb in ("discard", "pass"))
        if not (followed or on_the_way):
            return _about(s, move)
        if move.verb != "pass":
            s.apply(move)
    return msg("It leaves the team better placed for the turns to come.")


def _about(s: Pandemic, move: Move) -> Message:
    here, colours = s.pawns[s.active], s.pack.colour
    match move:
        case ("cure", colour):
            return msg("You can cure {colour} in {city} this turn.", colour=colour, city=here)
        case ("treat", colour) if s.cubes[here, colour] == FULL:
            return msg("One more {colour} cube would cause an outbreak in {city}.", colour=colour, city=here)
        case ("treat", colour) if colours[here] == colour and (chance := infection_chances(s).get(here, NEVER)) > 0.15:
            return msg("{city} has a {percent} chance of being infected next.", city=here, percent=percent(chance))
        case ("treat", colour):
            return msg("Treating {city} keeps it further from an outbreak.", city=here)
        case ("share", _, taker, card):
            held, cost = len(s.cards_of(taker, colours[card])) + 1, s.cure_cost(taker)
            return msg(
                "{seat} would then hold %n {colour} card(s), and needs {cost} to cure.",
                seat=taker,
                n=held,
                colour=colours[card],
                cost=cost,
            )
        case ("build",) | ("grant", _):
            return msg(
                "A station in {city} shortens trips, and cures can be made there.", city=move[1] if move[1:] else here
            )
        case ("store", card):
            return msg("{card} can then be played a second time.", card=card)
        case ("discard", _, card):
            return msg("{card} is the card that the cures need least.", card=card)
        case ("event", _) if danger := threatened(s):
            return msg("The next infections could cause an outbreak in {cities}.", cities=tuple(danger[:3]))
        case ("event", _):
            return msg("It does more now than it is likely to later.")
        case ("remove", city):
            return msg("{city}'s card is the one that would hurt most if it came again.", city=city)
        case ("stack", _):
            return msg("The cities that can best bear a cube come first.")
        case ("raze", city):
            return msg("The station in {city} is the one that will be missed least.", city=city)
        case ("pass",):
            return msg("Nothing here is worth doing now.")
    return msg("It leaves the team better placed for the turns to come.")
