"""Since a person's last turn: a line for each rival's turn, and for each city that was scored or changed hands."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.core.rankings import gains
from boardgames_qt.games.maya.cities import leader, open_cities, value
from boardgames_qt.games.maya.deeds import Deed, deed_of, details
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop.board import Changes
from boardgames_qt.tabletop.changes import most_telling
from boardgames_qt.views.maya import keys

MOST_LINES = 5


def recap(s: Maya, before: Maya, events: Sequence[Event]) -> list[Event]:
    return most_telling([*_turns(s, _of_rivals(s, events)), *_new_leads(s, before)], MOST_LINES)


def changes(s: Maya, before: Maya, events: Sequence[Event]) -> Changes:
    """The tiles have their borders already, so only temples are marked, each for the seat that gained by it."""
    marks: dict[str, int | None] = {}
    for event in (*_of_rivals(s, events), *_new_leads(s, before)):
        if site := details(event).get("site"):
            ahead = leader(s, s.cities[site]) if site in s.paid else None
            marks[keys.temple(site)] = event.seat if ahead is None else ahead
    return Changes(marks)


def _of_rivals(s: Maya, events: Sequence[Event]) -> list[Event]:
    """Without the end of the person's own turn, which they have watched."""
    return [event for event in events if event.seat != s.active]


def _turns(s: Maya, events: Sequence[Event]) -> Iterator[Event]:
    for event in events:
        told, seat = details(event), event.seat
        match deed_of(event):
            case Deed.HARVESTED:
                words = msg("{seat} scored {count} for {crop}", seat=seat, crop=told["crop"], count=told["n"])
                yield replace(event, message=words, kind=Kind.PLACE)
            case Deed.EXPANDED:
                yield replace(event, message=msg("{seat} expanded {site}", seat=seat, site=told["site"]))
            case Deed.FOUNDED:
                yield replace(event, message=msg("{seat} founded {site}", seat=seat, **told), kind=Kind.REVEAL)
            case Deed.ENCLOSED if awards := gains(s.paid[told["site"]], range(s.players)):
                yield replace(event, message=msg("{seat} enclosed {site}: {awards}", seat=seat, awards=awards, **told))
            case Deed.GAVE_UP:
                yield event
            case Deed.RAN_OUT:
                yield replace(event, kind=Kind.DISASTER)


def _new_leads(s: Maya, before: Maya) -> Iterator[Event]:
    """In the open cities that pay something, and that the person now on turn was leading."""
    for site, city in open_cities(s).items():
        if site in before.cities and value(s, city)[0] and leader(before, before.cities[site]) == s.active:
            seat = leader(s, city)
            if seat is not None and seat != s.active:
                words = msg("{seat} now leads {site}", seat=seat, site=site)
                yield Event(words, "flag", s.pack.named(city), kind=Kind.SCORE, seat=seat)
