"""How to answer a decision with the mouse, where the rules' own question does not make it plain."""

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.events import Airlift, Grant, Remove, Reorder
from boardgames_qt.games.pandemic.movement import PayForFlight
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.stations import Raze
from boardgames_qt.games.pandemic.timing import HandLimit


def prompt(s: Pandemic) -> Message | None:
    match step := s.step:
        case Act():
            return msg("Drag your pawn to a city, a cube off your city, or a card to where it is used.")
        case PayForFlight():
            return msg("Click the city card that pays for the flight.")
        case PayForCure():
            return msg("Click %n more {colour} card(s) to spend on the cure.", n=step.left, colour=step.colour)
        case Raze():
            return msg("Every station is in use. Click the one that moves to {city}.", city=step.built)
        case HandLimit():
            excess = step.excess(s)
            return msg("Your hand is over the limit. Drag %n card(s) to the discard pile, or play an event.", n=excess)
        case Airlift():
            return msg("Drag any pawn to any city.")
        case Grant():
            return msg("Click the city that gets a station.")
        case Remove():
            return msg("Click the infection card that leaves the game.")
        case Reorder():
            return msg("Drag the infection cards into the order they will come, then press Done.")
    return None
