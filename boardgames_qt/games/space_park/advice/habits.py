"""The kinds of decision in Space Park, and the habits behind mistakes."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Coach, Decision, Fault, Mistake
from boardgames_qt.games.space_park.advice.reasons import merits
from boardgames_qt.games.space_park.advice.sequel import Sequel
from boardgames_qt.games.space_park.outpost import Complete
from boardgames_qt.games.space_park.scout import Bonus, SendScout
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.station import Browse, KeepOrSwap
from boardgames_qt.games.space_park.supply import Shortage
from boardgames_qt.games.space_park.tokens import PASSES

VISITING = Decision(msg("Which destination to visit"), msg("Making the less useful of the visits on offer"))
TRAVEL = Decision(msg("Spending passes"), msg("Misjudging which rocket to send on with a pass"))
TAKING = Decision(msg("Which badge to take"), msg("Misjudging which badge suits you"))
COMPLETING = Decision(msg("Which badge to complete"), msg("Completing badges in the wrong order"))
SCOUTING = Decision(msg("Where to send Scout"), msg("Sending Scout where it pays you less"))
BONUS = Decision(msg("Which bonus to take"), msg("Taking the less useful bonus"))
CLAIMING = Decision(msg("Whom to take from"), msg("Taking from the less dangerous rival"))

HASTE = 1.5
"""What scoring too soon counts for, since merits see only the points."""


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


def _faults(m: Mistake[SpacePark]) -> Iterator[Fault]:
    better, played = (Sequel(m.view, m.seat, each.line) for each in (m.better, m.played))
    yield from _scoring(m, better, played)
    yield from _gathering(m, better, played)
    yield from _rockets(m, better, played)


def _scoring(m: Mistake[SpacePark], better: Sequel, played: Sequel) -> Iterator[Fault]:
    seat = m.seat
    if better.after.points[seat] >= m.view.target > played.after.points[seat]:
        yield m.edge("win", "last", "points"), msg("Missing a chance to reach the target score")
    yield m.incurred("overtaken"), msg("Starting the last round while a rival can overtake you")
    if better.made("complete") and not played.made("complete"):
        yield m.edge("points"), msg("Putting off a badge that you could complete")
    elif played.made("complete") and not better.made("complete"):
        yield HASTE, msg("Rushing to complete a badge that could wait")
    if played.after.fused[seat] > better.after.fused[seat]:
        yield HASTE, msg("Trading crystals for XP when they were worth keeping")


def _gathering(m: Mistake[SpacePark], better: Sequel, played: Sequel) -> Iterator[Fault]:
    if not played.made("complete") or better.made("complete"):
        yield m.edge("needed"), msg("Passing up crystals that your badges need")
    station = m.view.pack.station
    if _visited(better) == station != _visited(played):
        yield m.edge("badge", "draw"), msg("Putting off taking a new badge")
    elif _visited(played) == station != _visited(better) and m.view.hands[m.seat]:
        yield HASTE / 2, msg("Taking another badge before finishing those in hand")
    elif m.both("keep", "swap", "take"):
        yield m.edge("badge"), msg("Choosing a badge that pays less for the crystals that it still needs")
    yield m.edge("controller", "bonus"), msg("Passing up the Controller or Scout's bonus")
    yield m.edge("gift"), msg("Visiting Scout when it pays a rival")


def _visited(line: Sequel) -> str | None:
    return visit.place if (visit := line.made("visit")) else None


def _rockets(m: Mistake[SpacePark], better: Sequel, played: Sequel) -> Iterator[Fault]:
    if played.paid[PASSES] > better.paid[PASSES]:
        yield m.edge("fare") * (2 if _visited(played) == _visited(better) else 1), msg("Spending passes too freely")
    if set(better.rockets) == set(played.rockets):
        return
    yield m.edge("left"), msg("Leaving the next player a rocket where they need one")
    ready = ("to complete",) if played.after.payable(m.seat) else ()
    size = m.edge("to gather", "to draw", "to be paid", *ready)
    yield size, msg("Leaving the rockets badly placed for your next turn")


COACH = Coach(_kind, merits, _faults, least=0.25)
