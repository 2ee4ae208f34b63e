"""Since a person's last turn: a line for each visit and each night of a rival, and the roads that heroes took."""

from collections.abc import Iterator, Sequence
from functools import reduce

from msgspec.structs import replace

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.talk import Remark
from boardgames_qt.games.outlive.goods import amount
from boardgames_qt.games.outlive.news import News, details, news_of
from boardgames_qt.games.outlive.state import UNBUILT, Outlive
from boardgames_qt.tabletop.board import Changes, Table
from boardgames_qt.tabletop.changes import most_telling
from boardgames_qt.views.outlive import keys
from boardgames_qt.views.outlive.map_pieces import hero_at
from boardgames_qt.views.outlive.wasteland import corners, sites

LANE = 5
"""Between the trails of neighbouring seats."""


def _haul(event: Event) -> Message | None:
    """What a line of a visit brought, in a word or two."""
    args = details(event)
    match news_of(event):
        case News.COLLECTED | News.SHIPPED:
            return msg("{card}", card=args["goods"])
        case News.HUNTED:
            return amount("meat", args["meat"])
        case News.SALVAGED:
            return msg("{card}", card=args["item"])
        case News.JOINED:
            return msg("%n survivor(s)", n=1)
        case News.CLEANSED if "level" in args:
            return msg("less radiation")
        case News.PRESSURE:
            return msg("pressure on {seat}", seat=args["seat2"])
    return None


def night_work(events: Sequence[Event], most: int) -> Message | None:
    """The weightiest few things that one seat's lines of a night achieved."""

    def named(news: News, name: str) -> tuple[object, ...]:
        return tuple(details(event)[name] for event in events if news_of(event) is news)

    solved, filled, mended = named(News.SOLVED, "event"), named(News.FILLED, "room"), named(News.REPAIRED, "item")
    built = tuple(room for room in named(News.BUILT, "room") if room not in filled)
    joined = sum(details(event).get("n", 1) for event in events if news_of(event) is News.JOINED)
    dead = len(named(News.DIED, "place"))
    deeds = (
        (solved, msg("solved {events}", events=solved)),
        (filled, msg("filled {rooms}", rooms=filled)),
        (mended, msg("repaired {items}", items=mended)),
        (joined, msg("took in %n survivor(s)", n=joined)),
        (dead, msg("lost %n survivor(s)", n=dead)),
        (built, msg("built {rooms}", rooms=built)),
    )
    told = [words for done, words in deeds if done][:most]
    return reduce(lambda first, then: msg("{first}; {then}", first=first, then=then), told) if told else None


def _turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The lines under each heading."""
    turn: list[Event] = []
    for event in events:
        if event.kind is Kind.PHASE:
            yield turn
            turn = []
        turn.append(event)
    yield turn


def _summed_up(turn: Sequence[Event]) -> Iterator[Event]:
    """A turn may be cut off at either end, where the person had to answer pressure."""
    seat = turn[0].seat
    own = [event for event in turn if event.seat == seat]
    hauls = tuple(filter(None, map(_haul, own)))
    if searches := sum(news_of(event) is News.SEARCHED for event in own):
        hauls += (msg("%n search tile(s)", n=searches),)
    if news_of(turn[0]) is News.HOMECOMING:
        if work := night_work(own, 2):
            yield Event(msg("{seat} {deeds}", seat=seat, deeds=work), "moon", kind=Kind.PLACE, seat=seat)
    elif walk := next((event for event in own if news_of(event) is News.WALKED), None):
        told = msg("{seat} at {place}: {haul}", seat=seat, place=walk.at[0], haul=hauls) if hauls else walk.message
        yield replace(walk, message=told)
    else:
        worth = News.EVENT, News.SOLVED, News.DIED, News.COLLECTED, News.SHIPPED, News.HUNTED, News.SALVAGED
        yield from (event for event in turn if news_of(event) in worth)


def recap(view: Outlive, events: Sequence[Event]) -> list[Event]:
    deeds = [event for event in events if not isinstance(event, Remark)]
    lines = (line for turn in _turns(deeds) if turn for line in _summed_up(turn))
    return most_telling([line for line in lines if line.seat != view.actor or line.kind is Kind.LOSS])


def changes(table: Table[Outlive], before: Outlive) -> Changes:
    """Rivals' heroes, the events, and what is new in a rival's shelter for whoever opens it."""
    s, places = table.view, sites(table.view.pack)
    marks: dict[str, int | None] = dict.fromkeys(s.calendar[len(before.calendar) :])
    trails = []
    for seat, (was, now) in enumerate(zip(before.shelters, s.shelters, strict=True)):
        if seat == s.actor:
            continue
        lane = (seat - (s.players - 1) / 2) * LANE
        for index, (start, end) in enumerate(zip(was.heroes, now.heroes, strict=True)):
            if start and start != end:
                road = hero_at(table, seat, start), *corners(places[start], places[end]), hero_at(table, seat, end)
                trails.append(([(x + lane, y + lane) for x, y in road], seat))
                marks[keys.hero(seat, index)] = seat
        built = (room for room, old, new in zip(was.rooms, was.crews, now.crews, strict=False) if old == UNBUILT != new)
        marks |= {keys.owned(seat, card): seat for card in (*built, *now.working) if card not in was.working}
        marks |= {event: seat for event in now.solved if event not in was.solved}
    return Changes(marks, trails)
