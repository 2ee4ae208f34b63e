"""Since your last turn: what each rival's turn came to, and the ways that the rockets and Scout went."""

from collections.abc import Iterator, Sequence
from math import dist

from boardgames_qt.core.log import Event
from boardgames_qt.games.space_park.rockets import all_advanced, flown, next_free
from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.games.space_park.turn import FlyOn
from boardgames_qt.tabletop.board import Changes
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.space_park import keys
from boardgames_qt.views.space_park.happenings import Deed, deed_of, detail
from boardgames_qt.views.space_park.park_pieces import scouts_way
from boardgames_qt.views.space_park.world import MIDDLE, SITES

NEVER_LEFT_OUT = (Deed.LAST_ROUND, Deed.LAST_CARD, Deed.BADGE, Deed.CLAIM)
LANE = 10
"""How far apart trails run, so that one does not hide another."""
NOSE = 36
"""How far short of its dock a trail ends, to keep its arrowhead clear of the rocket."""
FAR_BEND = 1280


def recap(events: Sequence[Event], reader: int | None) -> list[Event]:
    """One line for what each rival's turn came to, and any other that changes the race."""
    deeds = [(at, event.seat, deed) for at, event in enumerate(events) if (deed := deed_of(event))]
    kept = {at for at, seat, deed in deeds if deed in NEVER_LEFT_OUT and (seat != reader or deed is Deed.LAST_ROUND)}
    own_turns = [each for each in deeds if each[1] != reader and detail(events[each[0]], "seat") is None]
    best = {seat: at for at, seat, _ in sorted(own_turns, key=lambda each: -list(Deed).index(each[2]))}
    return [events[at] for at in sorted({*kept, *best.values()})]


def flights(before: SpacePark, now: SpacePark, events: Sequence[Event]) -> Iterator[tuple[str, str, int | None]]:
    """From where to where each rocket has flown, and for whom."""
    launches: list[tuple[str | None, int | None]] = [(place, before.active) for place in _yet_to_fly(before)]
    for event in events:
        if deed_of(event) in (Deed.VISIT, Deed.PASS, Deed.ADVANCE):
            launches.append((detail(event, "place"), event.seat))
    rockets = before.rockets
    for place, seat in launches[: len(launches) - len(_yet_to_fly(now))]:
        if place is None:
            earlier, rockets = rockets, all_advanced(now.ring, rockets)
            yield from ((start, end, seat) for start, end in zip(earlier, rockets, strict=True))
        elif place in rockets:
            yield place, next_free(now.ring, rockets, place), seat
            rockets = flown(now.ring, rockets, place)


def _yet_to_fly(s: SpacePark) -> list[str]:
    return [step.place for step in s.agenda if isinstance(step, FlyOn)]


def _route(start: int, end: int, lane: int) -> list[Point]:
    """From dock to dock round the orbit, each lane a little further in."""
    points: list[Point] = []
    for stop in (step % len(SITES) for step in range(start, start + (end - start) % len(SITES) + 1)):
        x, y = SITES[stop].dock
        if points and points[-1][0] == x:
            points.append((FAR_BEND - 2 * LANE * lane, MIDDLE))
        x, y = (x + 2 * LANE * lane, y) if y == MIDDLE else (x, y + LANE * lane * (1 if y < MIDDLE else -1))
        if len(points) > 1 and points[-2][1] == points[-1][1] == y:
            points.pop()  # A straight run has one arrowhead.
        points.append((x, y))
    (x, y), (to_x, to_y) = points[-2:]
    share = 1 - NOSE / dist((x, y), (to_x, to_y))
    return [*points[:-1], (x + (to_x - x) * share, y + (to_y - y) * share)]


def changes(before: SpacePark, now: SpacePark, events: Sequence[Event]) -> Changes:
    """Marks go only on badges that are new to the display or to a panel, and on the Controller."""
    trails: list[tuple[Sequence[Point], int | None]] = []
    taken: list[set[int]] = [set(), set(), set()]
    for place, landing, seat in flights(before, now, events):
        start, end = now.ring.index(place), now.ring.index(landing)
        stretches = {(start + step) % len(SITES) for step in range((end - start) % len(SITES))}
        lane = min(range(len(taken)), key=lambda each: len(taken[each] & stretches))
        taken[lane] |= stretches
        trails.append((_route(start, end, lane + 1), seat))
    marks: dict[str, int | None] = {}
    scout = before.scout
    for event in events:
        deed = deed_of(event)
        if deed is Deed.SENDING:
            trails.append((scouts_way(now, scout, detail(event, "place")), event.seat))
            scout, marks = detail(event, "place"), marks | {keys.CONTROLLER: event.seat}
        elif deed is Deed.SWAP and detail(event, "drawn") in now.display:
            marks[detail(event, "drawn")] = event.seat
        elif deed is Deed.BADGE and event.seat is not None:
            marks[f"{seat_key(event.seat)}:{keys.patch(detail(event, 'badge'))}"] = event.seat
    return Changes(marks, trails)
