"""What lies on the map: stocks, prey, the ship's slots, the cities' equipment, heroes and the convoy."""

from collections.abc import Iterator

from boardgames_qt.core.messages import msg
from boardgames_qt.games.outlive.day import dam_toll
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.games.outlive.texts import LOCATION_NOTES, RESOURCE_NOTES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.cards import CardBack
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Chip, PlaceName, Plate
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.outlive import faces, keys
from boardgames_qt.views.outlive.art import BONE, LAMP, SOOT, TOXIC, Badge, Crate, Hero, Token, Toll
from boardgames_qt.views.outlive.cards import Berth
from boardgames_qt.views.outlive.wasteland import CONVOY, SITE, Billboard, Site, Truck, sites


def put(piece: Piece, at: Point, z: float = 2, part_of: str = "") -> Piece:
    return piece._replace(x=at[0], y=at[1], z=z, part_of=part_of)


def locations(table: Table[Outlive]) -> Iterator[Piece]:
    s = table.view
    for place, site in sites(s.pack).items():
        kind, name = s.pack.location[place].kind, table.words.name(place)
        yield Piece(place, Plate(*SITE, radius=14), site.x, site.y, -5, tip=(name, LOCATION_NOTES[kind]))
        label = PlaceName(name, 17, BONE)
        clear_of_cards = -32 - label.with_text(table.text_scale).size[0] / 2 if kind == "city" else 0
        yield Piece(f"name:{place}", label, *site.at(min(-92, clear_of_cards), -68), 1)
        if kind == "city":
            yield from _city(table, place, site)
        elif kind == "ship":
            yield from _slots(table, site)
        else:
            yield from _stock(table, place, site, 3 if kind == "wilds" else 4)
        if kind == "wilds":
            yield from _prey(table, place, site)
        if dam_toll(s, table.focus, place):
            yield Piece(f"toll:{place}", Toll("chip"), *site.at(72, 44), 3, part_of=place)
    base = next((site for place, site in sites(s.pack).items() if s.pack.location[place].kind == "base"), None)
    if base:
        tip = msg("Seaweed"), msg("One action lowers your radiation by 1. Only one player gets it each day.")
        look = Badge("leaf", TOXIC, 22)
        yield Piece(keys.SEAWEED, look, *base.at(166, -18), 2, opacity=1 if s.seaweed else 0.25, tip=tip)


def _stock(table: Table[Outlive], place: str, site: Site, columns: int) -> Iterator[Piece]:
    s, resource = table.view, str(table.view.pack.location[place].resource)
    x, y = site.at(8 + columns * 16, -18)
    rows = 12 // columns
    yield Piece(f"heap:{place}", Plate(columns * 31 + 6, rows * 30 + 6, SOOT, 0.3), x, y, 0)
    tip = (*RESOURCE_NOTES[resource], msg("{n} left here today.", n=s.stock[place]))
    homes = keys.store(s.active, resource), seat_key(s.active)
    most = next(limit.counts[s.players - 2] for limit in s.pack.limits.items if limit.location == place)
    pitch = 30 * (rows - 1) / (max(rows, -(-most // columns)) - 1)
    for index in range(s.stock[place]):
        row, column = divmod(index, columns)
        at = x + (column - (columns - 1) / 2) * 31, y + row * pitch - (rows - 1) * 15
        # Keys count from the far end, so that the tokens that are clicked are the ones that fly away.
        key = keys.stock(place, s.stock[place] - 1 - index)
        yield Piece(key, Token(resource), *at, 2, tip=tip, goes_to=homes)


def _prey(table: Table[Outlive], place: str, site: Site) -> Iterator[Piece]:
    s = table.view
    under = sorted(s.herds[place].unseen(), key=lambda prey: s.pack.animal[prey].endurance)
    if place in s.quarry:
        sought = table.draft[1] if table.draft and table.draft[0] == place else s.quarry[place]
        yield put(faces.prey(table, keys.prey(place), sought), site.at(150, -27))
    if under:
        cards = tuple(faces.prey(table, f"under:{index}", prey) for index, prey in enumerate(under))
        tip = msg("Prey still to come"), msg("Click to see them. Their order is unknown.")
        look = Chip(f"+{len(under)}", SOOT, BONE, icon="paw-print")
        yield Piece(keys.herd(place), look, *site.at(150, 42), 3, tip=tip, contents=cards)


def _slots(table: Table[Outlive], site: Site) -> Iterator[Piece]:
    s = table.view
    taken = {slot: table.players[seat].colour for slot, seat in reversed(s.berths)}
    for index, (strength, cans) in enumerate(s.pack.cans.items()):
        tip = (
            msg("Slot {slot}: %n can(s) and a survivor", slot=strength, n=cans),
            msg("Taken for today.") if strength in taken else msg("For a hero of exactly this strength."),
        )
        look = Berth(strength, cans, taken.get(strength, ""))
        yield Piece(keys.slot(strength), look, *site.at(30 + 46 * index, -16), 2, tip=tip)


def _city(table: Table[Outlive], city: str, site: Site) -> Iterator[Piece]:
    s, pile, display = table.view, table.view.searches[city], table.view.displays[city]
    for index, name in enumerate(display):
        card = faces.item(table, keys.shown(city, name, display[:index].count(name)), name)
        yield put(card._replace(goes_to=(seat_key(s.active),)), site.at(10 + 75 * index, -22))
    tip = (
        msg("%n search tile(s)", n=pile.size),
        msg("Drawn from: {tiles}", tiles=s.pack.search_tiles),
        *([msg("Found today: {tiles}", tiles=s.searched[city])] if s.searched[city] else []),
    )
    yield Piece(keys.pile(city), Crate(pile.size), *site.at(26, 54), 2, tip=tip)
    known = [layer.cards[0] for layer in pile.layers if layer.known_to and layer.cards]
    peeking = bool(s.round and not s.night and pile.layers and s.ready(s.active, "peek"))
    row = known or s.searched[city][::-1]
    pitch = min(25.0, (86 if peeking else 118) / max(1, len(row) - 1))
    for index, name in enumerate(row):
        number = index if known else len(row) - index
        note = msg("Tile {n} from the top. Only you know.", n=index + 1) if known else msg("Found today.")
        yield Piece(
            f"tile:{city}:{bool(known)}:{number}",
            faces.search_tile(s.pack.tile[name]),
            *site.at(70 + pitch * index, 54),
            3 - index / 20,
            scale=0.8,
            opacity=1 if known else 0.7,
            tip=(table.words.name(name), note),
            comes_from=(keys.pile(city),),
        )
    if known:
        yield Piece(f"known:{city}", Plate(146, 30, SOOT, 0.6, theme.ACCENT), *site.at(129, 54), 1)
    if peeking:
        note = msg("Look through the search tiles of {city}", city=city)
        yield Piece(keys.peek(city), Badge("binoculars", LAMP, 14), *site.at(184, 54), 4, tip=(note,))


def hero_at(table: Table[Outlive], seat: int, place: str) -> Point:
    x, y = sites(table.view.pack)[place].stand
    return x + (seat - (table.view.players - 1) / 2) * (44 if table.view.players > 3 else 50), y


def heroes(table: Table[Outlive]) -> Iterator[Piece]:
    s = table.view
    for seat, shelter in enumerate(s.shelters):
        for index, place in enumerate(shelter.heroes):
            if place:
                strength, standing = s.pack.figures.heroes[index], place in shelter.standing
                x, y = hero_at(table, seat, place)
                tip = (
                    msg("{seat}'s hero {n}", seat=seat, n=strength),
                    msg("It has acted today, so a stronger rival who arrives puts pressure on it.")
                    if standing
                    else msg("It is resting, and safe from pressure."),
                )
                look = Hero(table.players[seat].colour, seat, str(strength), not standing)
                key = keys.hero(seat, index)
                yield Piece(key, look, x, y - 14 * standing, 10 + standing, tip=tip, comes_from=(seat_key(seat),))


def convoy(table: Table[Outlive]) -> Iterator[Piece]:
    s, (middle, y) = table.view, CONVOY
    days = s.pack.figures.radiation
    tip = msg("The convoy"), msg("It arrives after night {n}, and takes the shelter with the most SP.", n=len(days))
    yield Piece("board:convoy", Billboard(), middle, y, -4, tip=tip)
    # The strip over the cards has no space for larger text.
    for day, radiation in enumerate(days):
        x = middle + (day - (len(days) - 1) / 2) * 79
        note = msg("Day {round}", round=day + 1), msg("Radiation that night: {n}", n=radiation)
        today = day + 1 == s.round
        dose = Chip(str(radiation), TOXIC if today else SOOT, SOOT if today else TOXIC, icon="radiation", points=12)
        yield Piece(f"dose:{day}", dose, x + 20, y - 74, 3, scale=0.95 / table.text_scale, tip=note)
        if day + 1 == max(1, s.round):
            yield Piece("token:truck", Truck(), x - 17, y - 73, 2, scale=0.8, tip=tip)
        else:
            label = Caption(table.words.say(note[0]), 40, 12 / table.text_scale, "#b8ab98")
            yield Piece(f"day:{day}", label, x - 18, y - 74, 1, tip=note)
        if day >= len(s.calendar):
            yield Piece(f"back:{day}", CardBack("#5e3a28", "siren", None, 72, 140), x, y + 14, 1, tip=note)
            continue
        event = s.calendar[day]
        solver = next((seat for seat, shelter in enumerate(s.shelters) if event in shelter.solved), None)
        card = put(faces.event(table, event, event), (x, y + 14))
        if solver is None:
            yield card
        else:
            solved = card.tip[0], msg("Solved by {seat}.", seat=solver)
            yield card._replace(opacity=0.35, tip=solved)
            yield Piece(f"solved:{day}", Badge("check", table.players[solver].colour), x - 19, y - 37, 3, tip=solved)
