"""Where a line leaves the pawns and the stations."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg, percent
from boardgames_qt.core.reasons import Merit
from boardgames_qt.games.pandemic.advice.merits.cubes import LIKELY
from boardgames_qt.games.pandemic.advice.merits.danger import CUBE
from boardgames_qt.games.pandemic.advice.merits.story import SLIGHT, Story
from boardgames_qt.games.pandemic.outbreaks import FULL, shield
from boardgames_qt.games.pandemic.state import Pandemic

REACH = (0.3, 0.22, 0.14, 0.06)
"""By the drives to a city, the share of treating it that being so near is worth."""
A_DRIVE_SAVED = 0.35
FAR = 5
"""A station is worth no more for being further than this from the others."""


def merits(story: Story) -> Iterator[Merit]:
    yield from _stations(story)
    for seat in story.placed:
        yield from _guarding(story, seat)
        yield from _reach(story, seat)


def _stations(story: Story) -> Iterator[Merit]:
    before, after = story.before, story.after
    for city in (city for city in after.stations if city not in before.stations):
        drives = _apart(before, city)
        says = msg("It puts a station in {city}, %n drive(s) from the nearest other.", city=city, n=drives)
        yield Merit("station", A_DRIVE_SAVED * min(FAR, drives), says)
        yield Merit(("station", city), A_DRIVE_SAVED, says)
    for s, move in story.made("raze"):
        city, drives = move.place, _apart(s, move.place)
        says = msg("It keeps the station in {city}, %n drive(s) from the nearest other.", city=city, n=drives)
        yield Merit(("station kept", city), -A_DRIVE_SAVED * min(FAR, drives), says)
        says = msg("It gives up the station in {city}, with another %n drive(s) away.", city=city, n=drives)
        yield Merit(("station razed", city), SLIGHT, says)


def _apart(s: Pandemic, city: str) -> int:
    return min((s.pack.distance[city][other] for other in s.stations if other != city), default=FAR)


def _guarding(story: Story, seat: int) -> Iterator[Merit]:
    """The Quarantine Specialist's city and its neighbours, and the Medic's own once its disease is cured."""
    s, danger = story.after, story.danger
    here, role = s.pawns[seat], s.roles[seat]
    covered = [city for city in (here, *s.pack.neighbours[here]) if shield(s, city, s.pack.colour[city]) == role]
    exposed = sorted(filter(danger.chance, covered), key=danger.chance, reverse=True)
    for city in exposed:
        colour, chance = s.pack.colour[city], danger.chance(city)
        if s.cubes.get((city, colour)) == FULL:
            says = msg(
                "The quarantine shields {city}, where an outbreak would be {percent} likely.",
                city=city,
                percent=percent(chance),
            )
            yield Merit(("guard", city), 0.8 * float(chance) * danger.outbreak(city, colour), says)
    if likely := tuple(city for city in exposed if danger.chance(city) >= LIKELY)[:2]:
        size = 2 * CUBE * float(sum(map(danger.chance, exposed)))
        yield Merit(("cover", seat), size, msg("The {role} shields {cities} from infection.", role=role, cities=likely))


def _reach(story: Story, seat: int) -> Iterator[Merit]:
    s = story.after
    here, role = s.pawns[seat], s.roles[seat]
    for (city, colour), cubes in s.cubes.items():
        drives = s.pack.distance[here][city]
        if drives >= len(REACH):
            continue
        left = 0 if colour in s.cured or s.can(seat, "treat_all") else cubes - 1
        # Nobody gets there before the coming infections.
        now, then = (story.danger.of(city, colour, count, guarded=True) for count in (cubes, left))
        if drives:
            cubes_there = msg("%n cube(s)", n=cubes)
            says = msg(
                "It leaves the {role} %n drive(s) from {city}'s {cubes}.",
                role=role,
                n=drives,
                city=city,
                cubes=cubes_there,
            )
        else:
            says = msg("It leaves the {role} in {city}, with %n cube(s) to treat.", role=role, city=city, n=cubes)
        yield Merit(("reach", seat, city, colour), REACH[drives] * (now - then), says)
    if here in s.stations and len(s.stations) > 1:
        says = msg("It leaves the {role} at a station, one shuttle from any other.", role=role)
        yield Merit(("shuttle", seat), 0.2, says)
    if here in s.hands[seat]:
        says = msg("From {city}, the {role} can charter a flight anywhere.", city=here, role=role)
        yield Merit(("charter", seat), 0.1, says)
    says = msg(
        "It leaves the {role} in {city}, next to %n (city|cities).",
        role=role,
        city=here,
        n=len(s.pack.neighbours[here]),
    )
    yield Merit(("place", seat, here), SLIGHT, says)
