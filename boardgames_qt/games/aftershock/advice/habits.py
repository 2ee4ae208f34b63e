"""The kinds of decision in AfterShock, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import AfterShock

KEEPING = Decision(msg("Which cards to keep"), msg("Keeping the less useful cards"))
BUYING = Decision(msg("Cards from the market"), msg("Misjudging what a card on sale is worth"))
PLANNING = Decision(msg("Planning a round"), msg("Planning for the less rewarding area"))
BUILDING = Decision(msg("Building bridges"), msg("Misjudging which bridge you need"))
SHAKING = Decision(msg("Setting off aftershocks"), msg("Getting less from an aftershock than it could give"))
FLEEING = Decision(msg("Where to flee"), msg("Fleeing to the less rewarding area"))
PLEDGING = Decision(msg("What to pledge"), msg("Misjudging what a pledge will bring"))
MARKING = Decision(msg("Which spaces to score"), msg("Marking the less rewarding space"))


def decision(s: AfterShock, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: AfterShock, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: AfterShock, move: Move) -> Decision:
    kinds: dict[type, Decision] = {
        Keep: KEEPING,
        Buy: BUYING,
        TakeFree: BUYING,
        Plan: PLANNING,
        Build: BUILDING,
        Erect: BUILDING,
        Shake: SHAKING,
        Shock: SHAKING,
        Flee: FLEEING,
        Mark: MARKING,
    }
    return kinds.get(type(s.step), PLEDGING)
