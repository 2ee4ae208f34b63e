"""The kinds of decision in Space Park, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.scout import Bonus, SendScout
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse, KeepOrSwap
from boardgames_qt.games.space_park.supply import Shortage

VISITING = Decision(msg("Which destination to visit"), msg("Making the less useful of the visits on offer"))
TRAVEL = Decision(msg("Spending passes"), msg("Spending a pass on the wrong rocket"))
TAKING = Decision(msg("Which badge to take"), msg("Taking a badge that suits you less"))
COMPLETING = Decision(msg("Which badge to complete"), msg("Completing badges in the wrong order"))
SCOUTING = Decision(msg("Where to send Scout"), msg("Sending Scout where it pays you less"))
BONUS = Decision(msg("Which bonus to take"), msg("Taking the less useful bonus"))
CLAIMING = Decision(msg("Whom to take from"), msg("Taking from the less dangerous rival"))


def decision(s: SpacePark, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: SpacePark, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: SpacePark, move: Move) -> Decision:
    kinds: dict[type, Decision] = {
        Browse: TAKING,
        KeepOrSwap: TAKING,
        Complete: COMPLETING,
        SendScout: SCOUTING,
        Bonus: BONUS,
        Shortage: CLAIMING,
    }
    return kinds.get(type(s.step), TRAVEL if move.verb == "travel" else VISITING)
