"""The kinds of decision in Outlive, and the habits behind mistakes."""

from collections.abc import Sequence

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Decision, parting
from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.night import Enlist
from boardgames_qt.games.outlive.pressure import Defend, Seize, Threaten
from boardgames_qt.games.outlive.rooms import Build
from boardgames_qt.games.outlive.shelter import Welcome
from boardgames_qt.games.outlive.ship import Embark
from boardgames_qt.games.outlive.state import Outlive

SETUP = Decision(msg("Setting up"), msg("Choosing a weaker start"))
WALKING = Decision(msg("Where a hero goes"), msg("Sending a hero where it does less for you"))
ACTING = Decision(msg("What a hero does there"), msg("Spending a hero's actions on the lesser prize"))
PRESSURE = Decision(msg("Pressure"), msg("Misjudging what pressure will cost"))
EVENTS = Decision(msg("Solving events"), msg("Misjudging what an event is worth"))
PAYING = Decision(msg("Feeding and paying"), msg("Giving up what you needed more"))
RECRUITING = Decision(msg("Taking in survivors"), msg("Misjudging how many survivors to take in, and where"))
ROOMS = Decision(msg("Building and filling rooms"), msg("Building or filling the less useful room"))
REPAIRS = Decision(msg("Repairing equipment"), msg("Misjudging which equipment is worth repairing"))


def decision(s: Outlive, move: Move) -> Message:
    return _kind(s, move).name


def habit(view: Outlive, seat: int, better: Sequence[Move], played: Sequence[Move]) -> Message:
    at = parting(better, played)
    return _kind(view.after(*played[:at]), played[at]).misjudged


def _kind(s: Outlive, move: Move) -> Decision:
    kinds: dict[type, Decision] = {
        Walk: WALKING,
        Visit: ACTING,
        Embark: ACTING,
        Threaten: PRESSURE,
        Defend: PRESSURE,
        Seize: PRESSURE,
        Solve: EVENTS,
        Enlist: RECRUITING,
        Welcome: RECRUITING,
        Build: ROOMS,
        Repair: REPAIRS,
    }
    return kinds.get(type(s.step), PAYING) if s.round else SETUP
