"""The kinds of decision in Outlive, and the habits behind mistakes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Account, Coach, Decision, Fault, Mistake
from boardgames_qt.games.outlive.advice.reasons import merits
from boardgames_qt.games.outlive.day import Visit, Walk
from boardgames_qt.games.outlive.equipment import Repair
from boardgames_qt.games.outlive.events import Solve
from boardgames_qt.games.outlive.goods import RESOURCES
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
ROOMS = Decision(msg("Building and filling rooms"), msg("Misjudging which rooms to build and fill"))
REPAIRS = Decision(msg("Repairing equipment"), msg("Misjudging which equipment is worth repairing"))

A_MOUTH = 1.0
"""What a recruit too many counts for, since merits see only the gain."""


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


def _faults(m: Mistake[Outlive]) -> Iterator[Fault]:
    if m.view.round:
        line = _as_far_as(m.view, m.better.line, m.played.line)
        m = replace(m, better=Account(line, merits(m.view, m.seat, line)))
        yield from _shelter(m)
        yield from _stores(m)
        yield from _heroes(m)


def _as_far_as(view: Outlive, better: Sequence[Move], played: Sequence[Move]) -> Sequence[Move]:
    """A line that stops to wait for a rival is not to blame for what it has yet to do."""
    if not view.night:
        return better[:1] if played[0].verb == "move" and played[-1].verb in ("move", "aim") else better
    s = view.guess(Random(0))
    reached = s.after(*played[:-1]).night
    for at, move in enumerate(better):
        if s.night > reached:
            return better[:at]
        s.apply(move)
    return better


def _shelter(m: Mistake[Outlive]) -> Iterator[Fault]:
    yield m.edge("fed") + m.overpaid("unfed"), msg("Leaving your shelter short of supplies for the night")
    yield m.edge("recruits", "survivor", "spare"), msg("Passing up a chance of more survivors")
    surplus = len(m.played.made("recruit")) - len(m.better.made("recruit"))
    yield A_MOUTH * surplus + m.incurred("upkeep"), msg("Making your shelter too costly to feed")
    yield m.edge("rooms", "fill", "stop", "timber"), msg("Falling behind in building and filling rooms")
    yield m.edge("blocks", "seaweed") + m.overpaid("exposure"), msg("Neglecting radiation")


def _stores(m: Mistake[Outlive]) -> Iterator[Fault]:
    pack = m.view.pack
    yield m.edge("solve", *_affording(pack.event)), msg("Letting an event's points slip away")
    yield m.edge("salvage"), msg("Passing up equipment that was worth taking")
    yield m.edge("repair", *_affording(pack.item)), msg("Missing a chance to get equipment repaired")
    spent = sum(max(0, m.overpaid(("spend", resource))) for resource in RESOURCES)
    yield spent + m.edge("no chip"), msg("Parting with resources that were worth keeping")


def _affording(cards: Iterable[str]) -> list[tuple[str, str]]:
    return [(subject, card) for card in cards for subject in ("afford", "forgo")]


def _heroes(m: Mistake[Outlive]) -> Iterator[Fault]:
    yield m.edge("pressure", "press", "extort"), msg("Missing a chance to put pressure on a weaker hero")
    yield m.edge("exposed"), msg("Leaving a hero open to pressure from a stronger one")
    yield m.edge("hero"), msg("Moving a strong hero before a weaker one")
    yield m.overpaid("idle"), msg("Leaving a hero's actions unused")
    if not m.view.night:
        yield m.edge("gain", "find", "bonus", "tiles", "search", "aided"), msg("Settling for a smaller haul")


COACH = Coach(_kind, merits, _faults, least=0.2)
