"""The kinds of decision in MAYA, and the habits behind mistakes."""

from collections.abc import Iterator
from random import Random

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Coach, Decision, Fault, Mistake
from boardgames_qt.games.maya.advice.reasons import merits, turn_finished
from boardgames_qt.games.maya.state import Maya

PLANTING = Decision(msg("Whether and where to plant"), msg("Misjudging when and where to plant"))
SOWING = Decision(msg("Which tile to plant"), msg("Planting the wrong tile for the space"))
ADDING = Decision(msg("How to continue a planting"), msg("Misjudging how far and which way to run a planting"))
EXPANDING = Decision(msg("Whether and where to expand"), msg("Misjudging when and where to expand"))
SPENDING = Decision(msg("Which tile to give up"), msg("Giving up the more useful tile"))


def _kind(s: Maya, move: Move) -> Decision:
    kinds = {"plant": PLANTING, "sow": SOWING, "expand": EXPANDING, "rest": EXPANDING, "spend": SPENDING}
    return kinds.get(move.verb, ADDING)


def _faults(m: Mistake[Maya]) -> Iterator[Fault]:
    before = m.view.guess(Random(0))
    better, played = (turn_finished(before, m.seat, each.line) for each in (m.better, m.played))
    if _ends(before, better) and not _ends(before, played):
        yield m.better.gain("end"), msg("Missing a chance to bring on the end while ahead")
    elif _ends(before, played) and not _ends(before, better):
        yield m.played.harm("end"), msg("Bringing on the end while behind")
    yield from _cities(m, better, played)
    yield from _fields(m)


def _ends(before: Maya, after: Maya) -> bool:
    return after.last_round and not before.last_round


def _cities(m: Mistake[Maya], better: Maya, played: Maya) -> Iterator[Fault]:
    for site in m.view.pack.site:
        size = m.edge(("enclosing", site))
        if site in better.paid and site not in played.paid:
            yield size, msg("Leaving a city open when it paid to enclose it")
        elif site in played.paid and site not in better.paid and played.paid[site][m.seat] < max(played.paid[site]):
            yield size, msg("Enclosing a city that pays a rival more")
    if m.played.harm("exposure"):
        yield m.edge("exposure"), msg("Leaving a rival the last gaps of a city that you could win")
    yield m.edge("crops"), msg("Neglecting the contest for the most crops at a city")
    yield m.incurred("growth", "gift"), msg("Expanding a city in a rival's favour")
    if m.played.gain("growth"):
        yield m.incurred("widening"), msg("Throwing a city wide open while you lead there")
    else:
        yield m.better.gain("growth"), msg("Not expanding a city where you lead")


def _fields(m: Mistake[Maya]) -> Iterator[Fault]:
    yield m.edge("planting"), msg("Passing up a planting that scored more")
    yield m.missed("crowding"), msg("Leaving a rival's group room to grow")
    # A heavier group's room counts for more, which is no sign that the lighter one is cramped.
    room = m.edge("room") if m.played.gain("planting") >= m.better.gain("planting") else 0
    yield m.incurred("crowding") + room, msg("Leaving your own crops too little room to grow")
    yield m.edge("tile"), msg("Using up tiles that were worth keeping")
    if m.played.gain("planting"):
        yield m.edge("draw"), msg("Planting when it was time to refill your rack")


COACH = Coach(_kind, merits, _faults, least=0.5)
