"""Since a person's last turn: what the team did and what the diseases did, in a few lines and on the map."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop.board import Changes
from boardgames_qt.tabletop.changes import RECAP_LINES
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.news import News, facts, news_in
from boardgames_qt.views.pandemic.world import places, travelled

ORDER = (
    News.CURE,
    News.OUTBREAK,
    News.EPICENTRE,
    News.ERADICATION,
    News.GIFT,
    News.STATION,
    News.EVENT,
    News.TREATMENT,
    News.INFECTION,
    News.DRIVE,
)
"""What most needs saying comes first. Every kind of journey counts as a drive."""


def lines(events: Sequence[Event]) -> list[Event]:
    """Like lines are said as one, where the first of them came."""
    groups: dict[tuple[News, object], list[Event]] = defaultdict(list)
    for index, event in enumerate(events):
        news = News.DRIVE if event.kind is Kind.MOVE else news_in(event)
        if news in (News.OUTBREAK, News.INFECTION, News.TREATMENT):
            groups[news, event.seat].append(event)
        elif news in ORDER:
            groups[news, _traveller(event) if news is News.DRIVE else index].append(event)
    kept = sorted(groups, key=lambda key: ORDER.index(key[0]))[:RECAP_LINES]
    return [_merged(key[0], group) for key, group in groups.items() if key in kept]


def _merged(news: News, group: Sequence[Event]) -> Event:
    last, cities = group[-1], tuple(dict.fromkeys(city for event in group for city in event.at))
    if len(group) == 1:
        return last
    if news is News.DRIVE:
        return replace(last, message=msg("{seat} went to {city}", seat=_traveller(last), city=last.at[0]))
    if news is News.OUTBREAK:
        message = msg("%n outbreak(s): {cities}", n=len(group), cities=cities)
    elif news is News.INFECTION:
        message = msg("Infected {city}", city=cities)
    else:
        cubes = sum(facts(event.message)["n"] for event in group)
        message = msg("Treated %n cube(s) in {cities}", n=cubes, cities=cities)
    return replace(last, message=message, at=cities)


def _traveller(event: Event) -> int:
    """A pawn that someone else has moved is named."""
    seat = facts(event.message).get("seat", event.seat)
    assert isinstance(seat, int)
    return seat


def changes(before: Pandemic, now: Pandemic, events: Sequence[Event]) -> Changes:
    """Cities with more cubes or fewer, new stations and cures, cards that changed hands, and where each pawn went."""
    marks: dict[str, int | None] = {}
    for event in events:
        match news_in(event):
            case News.TREATMENT:
                marks[event.at[0]] = event.seat
            case News.STATION:
                marks[keys.station(event.at[0])] = event.seat
            case News.CURE | News.ERADICATION:
                marks[keys.vial(facts(event.message)["colour"])] = event.seat
            case News.GIFT:
                marks |= dict.fromkeys(keys.held(facts(event.message)["card"]), event.seat)
    marks |= {city: None for (city, colour), count in now.cubes.items() if count > before.cubes.get((city, colour), 0)}
    return Changes(marks, list(_trails(before, events)))


def _trails(before: Pandemic, events: Sequence[Event]) -> Iterator[tuple[Sequence[Point], int]]:
    at, pawns = places(before.pack), list(before.pawns)
    for event in (event for event in events if event.kind is Kind.MOVE):
        seat, (end,) = _traveller(event), event.at
        start, pawns[seat] = pawns[seat], end
        for line in travelled(at[start], at[end]) if end in before.pack.neighbours[start] else [(at[start], at[end])]:
            yield line, seat
