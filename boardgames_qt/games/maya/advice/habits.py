"""The kinds of decision in MAYA, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.maya.state import Maya

PLANTING = Decision(msg("Whether and where to plant"), msg("Planting where it does less for you later"))
SOWING = Decision(msg("Which tile to plant"), msg("Planting the wrong tile for the space"))
ADDING = Decision(msg("How to continue a planting"), msg("Misjudging how far and which way to run a planting"))
EXPANDING = Decision(msg("Whether and where to expand"), msg("Expanding where it does less for you later"))
SPENDING = Decision(msg("Which tile to give up"), msg("Giving up the more useful tile"))


def decision(s: Maya, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: Maya, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: Maya, move: Move) -> Decision:
    kinds = {"plant": PLANTING, "sow": SOWING, "expand": EXPANDING, "rest": EXPANDING, "spend": SPENDING}
    return kinds.get(move.verb, ADDING)
