"""What lies on the map: cities, cubes, stations and pawns, and the tracks in its corners."""

from collections.abc import Iterator
from fractions import Fraction

from boardgames_qt.core.messages import Message, msg, percent
from boardgames_qt.games.pandemic.odds import infection_chances
from boardgames_qt.games.pandemic.outbreaks import FULL
from boardgames_qt.games.pandemic.state import Pandemic
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table, Tip
from boardgames_qt.tabletop.figures import Cube, Pawn
from boardgames_qt.tabletop.looks import Caption, Chip, PlaceName, Plate
from boardgames_qt.tabletop.paint import LEFT
from boardgames_qt.views.pandemic import keys
from boardgames_qt.views.pandemic.art import CityDot, Halo, Station, Track, Vial
from boardgames_qt.views.pandemic.roles import role_card
from boardgames_qt.views.pandemic.world import WIDTH, places, strain, travelled

ODDS = "odds"
HEAPS = {1: ((0, 0),), 2: ((0, 0), (17, 0)), 3: ((0, 2), (17, 2), (8.5, -12))}
LONGEST_NAME = 128
NAMES_GROWTH = 0.6
"""The share of a larger text size that the crowded map has room for."""


def cube_look(s: Pandemic, colour: str) -> Cube:
    art = strain(s.pack, colour)
    return Cube(art.colour, art.mark, art.ink, art.rim)


def cities(table: Table[Pandemic]) -> Iterator[Piece]:
    s = table.view
    chances = infection_chances(s) if ODDS in table.overlays and not s.outcome else {}
    for city, (x, y) in places(s.pack).items():
        name, colour = table.words.name(city), s.pack.colour[city]
        heaps = [(kind, count) for kind in s.pack.colours if (count := s.cubes.get((city, kind)))]
        tip: Tip = (name, *_city_facts(s, city, heaps, chances.get(city)))
        yield Piece(city, CityDot(strain(s.pack, colour)), x, y, 1, tip=tip)
        label = PlaceName(name, 14 * (1 + (table.text_scale - 1) * NAMES_GROWTH) / table.text_scale)
        scale = min(1, LONGEST_NAME / max(1, label.size[0]))
        yield Piece(f"name:{city}", label, x, y + 24, 2, scale=scale, tip=tip, part_of=city)
        if any(count == FULL for _, count in heaps):
            yield Piece(f"danger:{city}", Halo("#ff4a3d", 46, 0.7), x, y, -1)
        if city in s.stations:
            about = (msg("Research station"), msg("Cures are discovered here, and shuttles fly between stations."))
            yield Piece(
                keys.station(city),
                Station(),
                x - 25,
                y - 1,
                3,
                tip=about,
                comes_from=(keys.SPARE_STATION,),
                part_of=city,
            )
        if city in chances:
            odds = Chip(
                percent(chances[city]), theme.NIGHT, theme.COSTLY if chances[city] > 0.1 else theme.MUTED, points=11
            )
            yield Piece(f"odds:{city}", odds, x - 28, y - (22 if city in s.stations else 2), 6, tip=tip)
        yield from _cubes(s, city, (x, y), heaps, tip)


def _city_facts(s: Pandemic, city: str, heaps: list[tuple[str, int]], chance: Fraction | None) -> Iterator[Message]:
    for colour, count in heaps:
        yield msg("%n {colour} cube(s)", n=count, colour=colour)
    if chance:
        yield msg(
            "Chance of being infected next: {percent} ({fraction})", percent=percent(chance), fraction=str(chance)
        )
    if city in s.infected:
        yield msg("Its infection card is in the discard pile.")
    yield msg("Connected to {cities}", cities=s.pack.neighbours[city])


def _cubes(s: Pandemic, city: str, at: tuple[float, float], heaps: list[tuple[str, int]], tip: Tip) -> Iterator[Piece]:
    """The city's own colour lies beside it, and any others pile up above."""
    x, y = min(at[0] + 23, WIDTH - 28), at[1]
    for colour, count in sorted(heaps, key=lambda heap: heap[0] != s.pack.colour[city]):
        home = (keys.supply(colour),)
        for index, (dx, dy) in enumerate(HEAPS[count]):
            key = keys.cube(city, colour, index)
            yield Piece(
                key,
                cube_look(s, colour),
                x + dx,
                y + dy,
                4 - index / 10,
                tip=tip,
                comes_from=home,
                goes_to=home,
                part_of=city,
                name=msg("%n {colour} cube(s)", n=count, colour=colour),
            )
        y -= 32 if count == FULL else 20


def pawns(table: Table[Pandemic]) -> Iterator[Piece]:
    s, at = table.view, places(table.view.pack)
    for seat, city in enumerate(s.pawns):
        company = [other for other, there in enumerate(s.pawns) if there == city]
        # A crowd leans left, away from the cubes.
        offset = (company.index(seat) - (len(company) - 1) * 0.75) * 19
        x, y = at[city][0] + offset, at[city][1] - 24
        player, role = table.players[seat], s.pack.role.get(s.roles[seat])
        card = role_card(role, table.words) if role else None
        tip = (player.name, *((card.title, card.words) if card else ()))
        look, z = Pawn(player.colour, seat), 8 + (seat == s.active)
        yield Piece(keys.pawn(seat), look, x, max(20, y), z, tip=tip, part_of=city, close_up=card)


def crossings(s: Pandemic) -> Iterator[Piece]:
    """Unseen places at the map's edges, for cubes that come over the Pacific to fly from."""
    at = places(s.pack)
    for start, neighbours in s.pack.neighbours.items():
        for end in neighbours:
            for (x, y), _ in travelled(at[start], at[end])[1:]:
                yield Piece(keys.crossing(start, end), Plate(1, 1), x, y, -5)


def supply(table: Table[Pandemic], bottom: float) -> Iterator[Piece]:
    s, words = table.view, table.words
    height = 70 + 31 * len(s.pack.colours)
    top = bottom - 12 - height
    yield Piece(keys.SUPPLY, Plate(132, height, theme.NIGHT, 0.86), 78, top + height / 2, -10, True)
    yield Piece("supply:title", Caption(words.tr("Supply"), 62, 12, align=LEFT), 54, top + 16, 0, True)
    yield Piece("supply:cures", Caption(words.tr("Cure"), 46, 12), 117, top + 16, 0, True)
    for row, colour in enumerate(s.pack.colours):
        y, left = top + 44 + 31 * row, s.supply[colour]
        tip = (
            msg("%n {colour} cube(s) left", n=left, colour=colour),
            msg("You lose if a cube is needed and none is left."),
        )
        yield Piece(keys.supply(colour), cube_look(s, colour), 34, y, 0, True, 1.2, tip=tip)
        count = Caption(str(left), 40, 18, theme.ALERT if left < 5 else theme.TEXT, LEFT, True)
        yield Piece(f"left:{colour}", count, 73, y, 0, True, tip=tip)
        vial = Vial(strain(s.pack, colour), colour in s.cured, colour in s.eradicated)
        yield Piece(keys.vial(colour), vial, 117, y, 0, True, tip=_cure_tip(s, colour))
    spare, y = max(0, s.pack.figures.stations - len(s.stations)), top + height - 23
    about = (msg("%n research station(s) left", n=spare), msg("Drag one to your city to build it."))
    yield Piece(keys.SPARE_STATION, Station(), 34, y, 0, True, opacity=1 if spare else 0.45, tip=about)
    yield Piece("supply:stations", Caption(str(spare), 40, 18, theme.TEXT, LEFT, True), 73, y, 0, True, tip=about)


def _cure_tip(s: Pandemic, colour: str) -> tuple[Message, ...]:
    if colour in s.eradicated:
        return msg("Eradicated"), msg("No more {colour} cubes will be placed.", colour=colour)
    if colour in s.cured:
        return msg("Cured"), msg("Treating removes every {colour} cube in the city.", colour=colour)
    needed = s.pack.figures.cure_cards
    return msg("No cure yet"), msg(
        "At a station with %n {colour} card(s), drag one of them here.", n=needed, colour=colour
    )


def tracks(table: Table[Pandemic], bottom: float) -> Iterator[Piece]:
    s, figures, words = table.view, table.view.pack.figures, table.words
    limit, middle = figures.outbreak_limit, table.width / 2
    title = words.tr("Outbreaks {count} / {limit}", count=s.outbreaks, limit=limit)
    outbreaks = Track(title, "radiation", theme.ALERT, ("",) * limit, range(s.outbreaks))
    tip = (title, msg("A city that would get a fourth cube spreads instead. You lose at {limit}.", limit=limit))
    yield Piece(keys.OUTBREAKS, outbreaks, middle - 80, bottom - 35, 0, True, tip=tip)
    title = words.tr("Infection rate")
    rates = Track(
        title, "activity", theme.GOOD, tuple(map(str, figures.infection_rates)), range(s.epidemics, s.epidemics + 1)
    )
    tip = (title, msg("How many cities are infected each turn. Every epidemic moves the marker on."))
    yield Piece(keys.RATE, rates, middle + 250, bottom - 35, 0, True, tip=tip)
