"""The kinds of decision in Pandemic, and the habits behind mistakes."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.reasons import Coach, Decision, Fault, Mistake
from boardgames_qt.games.pandemic.actions import Act
from boardgames_qt.games.pandemic.advice.merits.cures import CURE, shortfall
from boardgames_qt.games.pandemic.advice.merits.events import EVENT
from boardgames_qt.games.pandemic.advice.merits.story import Story
from boardgames_qt.games.pandemic.advice.reasons import merits
from boardgames_qt.games.pandemic.cures import PayForCure
from boardgames_qt.games.pandemic.movement import PayForFlight
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.games.pandemic.timing import HandLimit

TRAVEL = Decision(msg("Where to travel"), msg("Misjudging where a pawn is needed"))
FLIGHT = Decision(msg("Flying with a card"), msg("Misjudging when a flight is worth its card"))
TREATING = Decision(msg("Treating disease"), msg("Treating when another action mattered more"))
SHARING = Decision(msg("Sharing cards"), msg("Sharing a card that did not repay the action"))
CURING = Decision(msg("Discovering cures"), msg("Curing at the wrong moment or with the wrong cards"))
STATIONS = Decision(msg("Research stations"), msg("Misjudging where a research station is needed"))
EVENTS = Decision(msg("Playing events"), msg("Getting less from an event than it could give"))
DISCARDS = Decision(msg("What to discard"), msg("Discarding the more useful card"))
STOPPING = Decision(msg("When to end a turn"), msg("Leaving actions unused"))

FLIGHTS = ("direct", "charter", "fly")
A_FLIGHT = 0.3
"""It counts for little, since what the flight was for says more."""
HASTE = 2.0
"""What a cure made too soon counts for, since merits see only the cure."""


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


def _faults(m: Mistake[Pandemic]) -> Iterator[Fault]:
    better, played = Story(m.view, m.better.line), Story(m.view, m.played.line)
    yield from _events(m, played)
    if _cut_short(better) or _cut_short(played):
        return
    yield from _cures(m, better.after, played.after)
    yield from _cards(m, better, played)
    yield from _cubes(m)
    if m.omitted("build", "grant"):
        yield m.edge("station"), msg("Putting off a research station that the team needed")
    yield m.edge("unused"), STOPPING.misjudged


def _cut_short(story: Story) -> bool:
    """Whether it stops for an event to show something, so that the rest of the turn is unknown."""
    return story.steps[-1][1].verb == "event"


def _events(m: Mistake[Pandemic], played: Story) -> Iterator[Fault]:
    ours, theirs = ({move.card for move in each.made("event")} for each in (m.better, m.played))
    if ours > theirs and not _cut_short(played):
        size = EVENT + m.edge("skipped", "spared", "forecast", "wasted")
        yield max(EVENT, size), msg("Holding back an event that was needed now")
    elif theirs > ours:
        yield 2 * EVENT, msg("Playing an event that was worth saving")


def _cures(m: Mistake[Pandemic], better: Pandemic, played: Pandemic) -> Iterator[Fault]:
    if len(better.cured) > len(played.cured):
        yield CURE, msg("Putting off a cure that was within reach")
        return
    if len(played.cured) > len(better.cured):
        yield HASTE, CURING.misjudged
    uncured = [colour for colour in m.view.pack.colours if colour not in (*better.cured, *played.cured)]
    handed = {m.view.pack.colour[move.card] for move in m.better.made("share")}
    for colour in uncured:
        ours, theirs = shortfall(better, colour), shortfall(played, colour)
        if colour in handed and ours < theirs:
            yield m.edge(("cure", colour)), msg("Missing a chance to hand over a card for a cure")
        elif ours == theirs == 0:
            yield m.edge(("delivery", colour)), msg("Leaving a full set of cards too far from a station")
        elif ours == theirs:
            yield m.edge(("meeting", colour)), msg("Ending a turn out of place for handing over a card")


def _cards(m: Mistake[Pandemic], better: Story, played: Story) -> Iterator[Fault]:
    colour = m.view.pack.colour
    dropped = {move.card for at, move in played.made("discard") if isinstance(at.step, HandLimit)}
    for card in played.stop.discards:
        if card in colour and card not in better.stop.discards and colour[card] not in played.after.cured:
            size = m.incurred(*((subject, colour[card]) for subject in ("setback", "incurable", "stock")))
            if card in dropped:
                yield size, msg("Discarding a card worth keeping for a cure")
            else:
                yield size, msg("Flying or building with a card worth keeping for a cure")
    if m.omitted(*FLIGHTS):
        yield A_FLIGHT, msg("Saving a card that was worth a flight")


def _cubes(m: Mistake[Pandemic]) -> Iterator[Fault]:
    if m.edge("outbreak") > 0:
        yield m.edge("outbreak") + max(0, m.edge("treat")), msg("Leaving a city with three cubes untreated")
    elif m.edge("cubes") > 0:
        yield m.edge("treat", "supply", "outbreak"), msg("Leaving cubes that you had time to treat")
    yield m.edge("eradication"), msg("Missing a chance to work towards eradicating a disease")
    # Cubes that a line leaves standing also count as being within its reach.
    nearness = m.edge("reach", "guard", "cover") if m.edge("cubes") >= 0 else m.edge("guard", "cover")
    yield nearness, msg("Ending a turn too far from the cities in danger")


COACH = Coach(_kind, merits, _faults, least=0.1)
