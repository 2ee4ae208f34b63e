"""The closing screen's picture and words."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.games.outlive.arithmetic import room_points
from boardgames_qt.games.outlive.news import News, details, news_of
from boardgames_qt.games.outlive.night import needs
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.state import UNBUILT, Outlive
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import Finale, Happening
from boardgames_qt.views.outlive.cards import picture_of
from boardgames_qt.views.outlive.departure import Cell, Departure
from boardgames_qt.views.outlive.recap import night_work


def finale(table: Table[Outlive], story: Sequence[Happening[Outlive]]) -> Finale:
    s, seats = table.view, range(table.view.players)
    log = [event for happening in story for event in happening.events]
    return Finale(
        _picture(table),
        list(zip(*(reasons(s, seat) for seat in seats), strict=True)),
        [best_night(log, seat) for seat in seats],
        [max(_advice(s, log, seat), key=lambda each: each[0])[1] for seat in seats],
    )


def _picture(table: Table[Outlive]) -> Departure:
    s = table.view
    assert s.outcome is not None
    winners = s.outcome.winners
    home, people = s.shelters[winners[0]], [seat for seat, player in enumerate(table.players) if not player.bot]
    cells = (
        Cell(picture_of(s.pack.room[room].id), home.crew(room) != UNBUILT, room in home.working) for room in home.rooms
    )
    flags, left_behind = (
        tuple((seat, table.players[seat].colour) for seat in seats)
        for seats in (winners, people if set(people).isdisjoint(winners) else ())
    )
    return Departure(flags, tuple(cells), home.survivors, left_behind)


def reasons(s: Outlive, seat: int) -> tuple[Message, ...]:
    """In the order of the result's rows."""
    home, pack, points, none = s.shelters[seat], s.pack, score(s, seat), msg("None")
    solved = tuple(msg("{event} {n}", event=event, n=pack.event[event].points) for event in home.solved)
    halves: dict[str, list[str]] = {}
    for item in home.repaired:
        halves.setdefault(pack.item[item].symbol, []).append(item)
    pairs = tuple(
        msg("{item} + {other}", item=item, other=other)
        for items in halves.values()
        for item, other in zip(items[::2], items[1::2], strict=False)
    )
    ladder = pack.figures.room_points
    return (
        msg("{card}", card=solved) if solved else none,
        msg("%n full room(s), on a scale of {ladder}", n=home.full_rooms, ladder=ladder) if home.full_rooms else none,
        msg("Level {level} on the gauge is worth {n}", level=home.radiation, n=points.radiation),
        msg("{housed} in rooms + {waiting} in the airlock", housed=home.survivors - home.airlock, waiting=home.airlock),
        msg("1 each: {items}", items=home.repaired) if home.repaired else none,
        msg("1 each: {items}", items=pairs) if pairs else msg("No two with the same letter"),
    )


def _nights(log: Sequence[Event], seat: int) -> Iterator[tuple[int, int, list[Event]]]:
    """Each night's number, the points that it added, and the seat's lines in it."""
    dusk: Outlive | None = None
    lines: list[Event] = []
    for event in log:
        if news_of(event) is News.NIGHTFALL:
            dusk, lines = event.position, []
        elif event.seat == seat:
            lines.append(event)
            if news_of(event) is News.RESTED and dusk is not None:
                yield dusk.round, details(event)["n"] - sum(score(dusk, seat)), lines.copy()


def best_night(log: Sequence[Event], seat: int) -> Message | None:
    night, gain, lines = max(_nights(log, seat), key=lambda each: each[1], default=(0, 0, []))
    if gain <= 0:
        return None
    if work := night_work(lines, 3):
        return msg("Night {round}, +{n} SP: {deeds}", round=night, n=gain, deeds=work)
    return msg("Night {round}, +{n} SP", round=night, n=gain)


def _advice(s: Outlive, log: Sequence[Event], seat: int) -> Iterator[tuple[float, Message]]:
    """Each with roughly the points that were at stake."""
    home, points, ladder = s.shelters[seat], score(s, seat), s.pack.figures.room_points
    own = [event for event in log if event.seat == seat]
    suppers = (event.position for event in own if news_of(event) is News.HOMECOMING)
    starved = sum(min(needs(each, seat).meal.missing, each.shelters[seat].survivors) for each in suppers)
    spoiled = sum(dict(each.args)["n"] for e in own if news_of(e) is News.SPOILED for each in details(e)["goods"])
    theirs = max(score(s, rival).events for rival in range(s.players) if rival != seat)
    next_room = room_points(home.full_rooms + 1, ladder) - points.rooms
    yield 0.5, msg("Reach the Cargo Ship first more often: the first player has first pick of the events.")
    yield 1.5 * starved, msg("Find tonight's water and food first. Shortages cost %n survivor(s).", n=starved)
    yield -points.radiation, msg("Keep more survivors in the airlock. Radiation cost {n} SP.", n=-points.radiation)
    yield spoiled / 2, msg("Recruit with what will not keep. %n (supply|supplies) went to waste.", n=spoiled)
    yield (
        (theirs - points.events) / 2,
        msg(
            "Gather each event's price by day. Events gave a rival {theirs} SP, and you {n}.",
            theirs=theirs,
            n=points.events,
        ),
    )
    yield (
        next_room,
        msg("Fill one more room. After your {full}, the next was worth {n} SP.", full=home.full_rooms, n=next_room),
    )
    yield (
        len(home.broken) / 2,
        msg("Salvage only what you can repair. %n item(s) stayed broken, and scored nothing.", n=len(home.broken)),
    )
