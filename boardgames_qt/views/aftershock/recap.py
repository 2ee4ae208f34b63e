"""Since your last turn: the lines worth reading, and what has changed on the map."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

from msgspec.structs import replace

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.games.aftershock.building import span_key
from boardgames_qt.games.aftershock.news import News, detail, news_of
from boardgames_qt.games.aftershock.pack import TOWN
from boardgames_qt.games.aftershock.scoring import leaders
from boardgames_qt.games.aftershock.state import NOBODY, AfterShock
from boardgames_qt.tabletop.board import Changes
from boardgames_qt.tabletop.changes import RECAP_LINES
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.aftershock.map_pieces import place
from boardgames_qt.views.aftershock.parts import Scene

WORTH = {
    News.ROUND_SCORED: 9,
    News.WORD_BROKEN: 8,
    News.QUAKE: 7,
    News.PLEDGED: 6,
    News.FREE_AFTERSHOCK: 5,
    News.BRIDGE_BUILT: 4,
    News.FLED: 3,
    News.CARDS_PLAYED: 2,
}
ASIDE = 17
"""How far a trail runs beside its bridge."""


def recap(table: Scene, events: Sequence[Event]) -> list[Event]:
    """Harm to the reader comes first. A round is its total, and a seat's pledges are one line."""
    reader, lines = table.focus, _gathered(events)

    def worth(event: Event) -> int:
        news = news_of(event)
        if news is News.SHOCKED:
            return 10 * (event.seat == reader)
        if event.kind is Kind.TRADE:
            return 6 if detail(event, "seat2") == reader else 3
        if event.seat == reader and news is not News.FREE_AFTERSHOCK:
            return 0
        return WORTH.get(news, 0) if news else int(event.kind in (Kind.PAY, Kind.GAIN, Kind.REMOVE))

    ranked = sorted((at for at, line in enumerate(lines) if worth(line)), key=lambda at: (-worth(lines[at]), -at))
    return [lines[at] for at in sorted(ranked[:RECAP_LINES])]


def _gathered(events: Sequence[Event]) -> list[Event]:
    """Without repeats, and with pledges only until they have been kept or broken."""
    settled = any(news_of(event) is News.MARKERS_SHOWN for event in events)
    pledges = [event for event in events if news_of(event) is News.PLEDGED]
    lines = list({event.message: event for event in events if event not in pledges}.values())
    for seat in () if settled else dict.fromkeys(event.seat for event in pledges):
        own = [event for event in pledges if event.seat == seat]
        words = msg("{seat} pledged to mark {space}", seat=seat, space=tuple(detail(event, "space") for event in own))
        lines.append(replace(own[0], message=words, at=tuple(event.at[0] for event in own)))
    return lines


def changes(table: Scene, before: AfterShock, events: Sequence[Event]) -> Changes:
    """New bridges, shaken towns and towns that a rival has taken over, and the ways that rivals fled."""
    s = table.view
    marks = {event.at[0]: event.seat for event in events if news_of(event) is News.QUAKE}
    for area in s.bay.areas:
        now = leaders(s.population[area])
        if len(now) == 1 and now != leaders(before.population[area]):
            marks[area] = now[0]
    for index, (was, owner) in enumerate(zip(before.bridges, s.bridges, strict=True)):
        if owner not in (was, NOBODY):
            marks[span_key(index)] = owner
    flights = (event for event in events if news_of(event) is News.FLED and event.seat != table.focus)
    crossings = dict.fromkeys((ends, event.seat) for event in flights for ends in pairwise(event.at))
    trails = []
    for index, (ends, seat) in enumerate(crossings):
        lane = 1 + sum(earlier == ends for earlier, _ in list(crossings)[:index]) * 0.6
        trails.append((tuple(_beside(place(s, ends[0]), place(s, ends[1]), ASIDE * lane)), seat))
    return Changes({key: seat for key, seat in marks.items() if seat != table.focus}, trails)


def _beside(start: Point, end: Point, aside: float) -> Iterator[Point]:
    """From the edge of one town to just inside the next, to the right of the line between them."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    edge = min(TOWN[0] / max(1, abs(across)), TOWN[1] / max(1, abs(down))) / 2
    for share in (edge - 6 / length, 1 - edge + 24 / length):
        yield start[0] + across * share - down * aside / length, start[1] + down * share + across * aside / length
