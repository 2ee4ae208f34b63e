"""The kinds of decision in Pandemic, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.movement import PayForFlight
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import HandLimit

TRAVEL = Decision(msg("Where to travel"), msg("Taking a pawn where it is less needed"))
FLIGHT = Decision(msg("Flying with a card"), msg("Misjudging when a flight is worth its card"))
TREATING = Decision(msg("Treating disease"), msg("Treating when another action mattered more"))
SHARING = Decision(msg("Sharing cards"), msg("Sharing a card that did not repay the action"))
CURING = Decision(msg("Discovering cures"), msg("Curing at the wrong moment or with the wrong cards"))
STATIONS = Decision(msg("Research stations"), msg("Misjudging where a research station is needed"))
EVENTS = Decision(msg("Playing events"), msg("Getting less from an event than it could give"))
DISCARDS = Decision(msg("What to discard"), msg("Discarding the more useful card"))
STOPPING = Decision(msg("When to end a turn"), msg("Leaving actions unused"))


def decision(s: Pandemic, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: Pandemic, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: Pandemic, move: Move) -> Decision:
    match move.verb, s.step:
        case ("drive" | "shuttle" | "gather", _):
            return TRAVEL
        case ("direct" | "charter" | "fly", _) | (_, PayForFlight()):
            return FLIGHT
        case ("cure", _) | (_, PayForCure()):
            return CURING
        case ("build" | "raze", _):
            return STATIONS
        case ("discard", HandLimit()):
            return DISCARDS
        case ("pass", Act()):
            return STOPPING
    return {"treat": TREATING, "share": SHARING}.get(move.verb, EVENTS)
