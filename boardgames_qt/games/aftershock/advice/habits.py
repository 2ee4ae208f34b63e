"""The kinds of decision in AfterShock, and the habits behind mistakes."""

from collections import Counter
from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Coach, Decision, Fault, Mistake
from boardgames_qt.games.aftershock.advice.reasons import merits
from boardgames_qt.games.aftershock.aftershocks import Flee, Shake, Shock
from boardgames_qt.games.aftershock.building import Build, Erect
from boardgames_qt.games.aftershock.keeping import Keep
from boardgames_qt.games.aftershock.market import Buy, TakeFree
from boardgames_qt.games.aftershock.notation import MEEPLE, MOST_BRIDGES
from boardgames_qt.games.aftershock.planning import Plan
from boardgames_qt.games.aftershock.scoring import Mark
from boardgames_qt.games.aftershock.state import AfterShock

KEEPING = Decision(msg("Which cards to keep"), msg("Keeping the less useful cards"))
BUYING = Decision(msg("Cards from the market"), msg("Misjudging what a card on sale is worth"))
PLANNING = Decision(msg("Planning a round"), msg("Planning for the less rewarding area"))
BUILDING = Decision(msg("Building bridges"), msg("Misjudging which bridge you need"))
SHAKING = Decision(msg("Setting off aftershocks"), msg("Getting less from an aftershock than it could give"))
FLEEING = Decision(msg("Where to flee"), msg("Misjudging where to flee, and whether it is worth the toll"))
PLEDGING = Decision(msg("What to pledge"), msg("Misjudging what a pledge will bring"))
MARKING = Decision(msg("Which spaces to score"), msg("Marking the less rewarding space"))

MISPLACED = msg("Putting meeples where they do less for your majorities")
A_CARD = A_MEEPLE = 1.0
"""The least that one forgone counts for."""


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


def _faults(m: Mistake[AfterShock]) -> Iterator[Fault]:
    areas = [(subject, area) for area in m.view.bay.areas for subject in ("space", "loss")]
    if isinstance(m.view.step, Keep | Buy | TakeFree):
        yield from _cards(m, m.edge(*areas))
    elif isinstance(m.view.step, Shake | Shock | Flee):
        yield from _shaking(m, m.edge(*areas))
    else:
        yield from _planning(m, m.edge(*areas))
        yield m.edge("helps"), msg("Helping to score a space that pays a rival more")
        yield m.edge("mark", "pledge"), msg("Not backing a space that would pay you well")


def _cards(m: Mistake[AfterShock], ground: float) -> Iterator[Fault]:
    """`ground` is what the better line gains in the areas."""
    special, overpaid = m.edge("aftershock", "influence", "bridge"), m.overpaid("coin")
    if overpaid < 0 and len(m.better.made("keep", "buy")) > len(m.played.made("keep", "buy")):
        yield max(A_CARD, ground + special), msg("Saving money when a card was worth its price")
        return
    if overpaid > 0:
        yield overpaid + m.edge("seller", "free card"), msg("Spending too much on cards")
    yield ground, msg("Passing up a card for an area where meeples would count for more")
    yield special, msg("Undervaluing cards for aftershocks, bridges and influence")


def _planning(m: Mistake[AfterShock], ground: float) -> Iterator[Fault]:
    if m.played.made("settle") or any(move.piece == MEEPLE for move in m.played.made("plan")):
        yield ground, MISPLACED
    yield m.edge("pieces", ("space", MOST_BRIDGES), ("loss", MOST_BRIDGES)), msg("Neglecting Most Bridges")
    yield m.edge("way out"), msg("Leaving your meeples no way out without a toll")
    yield m.edge("tremor"), msg("Aiming an aftershock where it hurts your rivals less")
    yield m.edge("backfire"), msg("Aiming an aftershock at your own meeples")


def _shaking(m: Mistake[AfterShock], ground: float) -> Iterator[Fault]:
    ours, theirs = (Counter(move.seat for move in each.made("shock")) for each in (m.better, m.played))
    if ours != theirs:
        yield ground + m.edge("victim"), msg("Shocking the meeples that matter less")
    elif len(m.played.made("leave")) > len(m.better.made("leave")):
        yield max(A_MEEPLE, ground), msg("Giving up meeples that could have fled")
    elif sorted(m.better.made("flee"), key=str) != sorted(m.played.made("flee"), key=str):
        yield ground, MISPLACED
    elif m.both("shake") and m.better.made("shake") != m.played.made("shake"):
        yield A_MEEPLE, msg("Setting off your aftershocks in the wrong order")


COACH = Coach(_kind, merits, _faults, least=0.25)
