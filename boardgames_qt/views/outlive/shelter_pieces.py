"""The shelter in cross-section along the bottom of the screen, the seats' panels, and the cards dealt at set-up."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from random import Random

from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.outlive.arithmetic import CATEGORIES
from boardgames_qt.games.outlive.cities import spent_for_the_round
from boardgames_qt.games.outlive.goods import RESOURCES
from boardgames_qt.games.outlive.night import needs
from boardgames_qt.games.outlive.notation import AIRLOCK
from boardgames_qt.games.outlive.pack import ROOMS
from boardgames_qt.games.outlive.scoring import score
from boardgames_qt.games.outlive.setup import Draft
from boardgames_qt.games.outlive.state import Night, Outlive
from boardgames_qt.games.outlive.texts import RESOURCE_NOTES
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Panel, Piece, Table
from boardgames_qt.tabletop.cards import fan
from boardgames_qt.tabletop.layout import SPREAD, SPREAD_Z
from boardgames_qt.tabletop.looks import Caption, Chip, Look, Plate
from boardgames_qt.tabletop.paint import LEFT, RIGHT, downward, draw, gradient, icon, stroke, text
from boardgames_qt.tabletop.shapes import Point, box, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive import faces, keys
from boardgames_qt.views.outlive.art import BONE, LAMP, SOOT, TOXIC, Badge, Store, Survivor, Tally, slab
from boardgames_qt.views.outlive.cards import TAG, Portrait
from boardgames_qt.views.outlive.map_pieces import put
from boardgames_qt.views.outlive.rooms import Airlock, airlock_seat, paint_chamber, seat_at
from boardgames_qt.views.outlive.wasteland import WIDTH

TRAY = 262
ROWS = (92, 203)
"""The middle of each storey, from the top of the tray."""
GAUGE = 190.0
CARDS_ON_A_SHELF = 4


@dataclass(frozen=True)
class Earth(Look):
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, TRAY

    def paint(self, p: QPainter) -> None:
        rng, rect = Random(5), self.rect
        p.fillRect(rect, downward(rect, "#2a1b14", "#3d281c", "#2c1d17", "#1f1512"))
        for depth in range(44, TRAY, 31):
            seam = [(x, depth + rng.uniform(-4, 4)) for x in range(0, int(self.width), 40)]
            draw(p, polygon(seam, closed=False).translated(rect.topLeft()), None, tint("#7a5236", 0.2), 2)
        for _ in range(140):
            x, y = rng.uniform(rect.left() + 8, rect.right() - 8), rng.uniform(rect.top() + 38, rect.bottom() - 4)
            draw(p, oval(rng.uniform(2, 7), rng.uniform(1, 3.5), x, y), tint("#8c6a4c", 0.16))
        slab(p, rect.left(), rect.top(), self.width, 3, "#9c6a3c")


@dataclass(frozen=True)
class Cellar(Look):
    """A chamber with shelves."""

    width: float
    height: float
    shelves: int = 0

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        paint_chamber(p, self.rect, "#3b3630", 0.1)
        for shelf in range(1, self.shelves):
            y = self.rect.top() + self.height * shelf / self.shelves
            slab(p, self.rect.left() + 3, y - 2, self.width - 6, 4, "#8a6238")


@dataclass(frozen=True)
class Gauge(Look):
    """A tube that fills as the radiation rises."""

    level: int
    best: int
    worst: int

    size = (38, 219)

    def paint(self, p: QPainter) -> None:
        draw(p, rounded(self.rect, 8), gradient((-19, 0), (19, 0), "#6d675e", "#3d3934"), SOOT, 1.2)
        icon(p, "radiation", 18, TOXIC, 0, -97)
        slab(p, -9, -85, 18, GAUGE, "#12160f", 6)

        def height(level: int) -> float:
            return 95 - (level - self.best) * (GAUGE - 20) / (self.worst - self.best)

        top = height(self.level)
        slab(p, -7, top, 14, 103 - top, gradient((0, 103), (0, -85), "#4fc06a", "#d6e04a", "#f0632f", "#d62a2a"), 5)
        for level in range(self.best, self.worst + 1):
            stroke(p, tint(BONE, 0.6), 1 if level else 2, (-15, height(level)), (-10 if level else 15, height(level)))
        draw(p, rounded(box(30, 20, 0, top), 5), BONE, SOOT)
        text(p, box(28, 18, 0, top), str(self.level), 15, SOOT, bold=True)


def shelter(table: Table[Outlive]) -> Iterator[Piece]:
    left, top = (table.width - WIDTH) / 2, table.height - TRAY
    yield Piece("tray:earth", Earth(table.width), table.width / 2, top + TRAY / 2, -95, True)
    for part in (_heading, _forecast, _rooms, _stores, _equipment):
        for piece in part(table):
            yield piece._replace(x=piece.x + left, y=piece.y + top, fixed=True)


def _portrait(table: Table[Outlive], key: str, seat: int, scale: float) -> Piece:
    leader = table.view.shelters[seat].leader
    return faces.leader(table, key, leader)._replace(look=Portrait(leader, table.players[seat].colour), scale=scale)


def _heading(table: Table[Outlive]) -> Iterator[Piece]:
    s, seat, home = table.view, table.focus, table.view.shelters[table.focus]
    colour, board = table.players[seat].colour, s.pack.shelter
    title = Caption(table.words.tr("{seat}'s shelter", seat=seat), 290, 16, colour, LEFT, True)
    yield Piece("tray:title", title, 203, 20, 1, tip=(title.words, msg("Click a player's panel to see that shelter.")))
    if home.leader:
        yield put(_portrait(table, "tray:leader", seat, 0.95), (27, 16), 5)
    tip = (
        msg("Radiation {level}: {n} SP", level=home.radiation, n=score(s, seat).radiation),
        msg("Each point past level {n} costs a survivor.", n=board.worst_level),
    )
    yield Piece("tray:gauge", Gauge(home.radiation, board.best_level, board.worst_level), 27, 147.5, 1, tip=tip)


def _forecast(table: Table[Outlive]) -> Iterator[Piece]:
    s, words = table.view, table.words
    if not s.round or (s.night > Night.EVENTS and s.round == s.pack.rounds):
        return
    upkeep, thirst, meal, exposure = needs(s, table.focus)
    fed = s.night > Night.EVENTS and s.from_seat(s.token).index(table.focus) <= s.from_seat(s.token).index(s.active)
    if fed and s.night is Night.FEEDING and table.focus == s.active:
        return
    costs = [
        ("utensils", words.tr("%n (supply|supplies) for rooms", n=upkeep), meal.supplies < upkeep and not fed),
        ("droplets", words.tr("%n water for the airlock", n=thirst), meal.water < thirst and not fed),
    ]
    if fed or s.night <= Night.EVENTS:
        costs.append(("radiation", words.tr("Radiation +{n}", n=exposure), exposure > 0))
    if meal.missing and not fed:
        costs.append(("skull", words.tr("%n survivor(s) would die", n=meal.missing), True))
    heading = words.tr("Tomorrow night") if fed else words.tr("Tonight")
    tip = heading, msg("What feeding and radiation will cost, as the shelter stands now.")
    yield Piece("tray:tonight", Caption(heading, 150, 14, BONE, RIGHT), 430, 20, 1, tip=tip)
    chips = [
        Chip(cost, "#7c241c" if short else "#4a382c", BONE, icon="triangle-alert" if short else picture)
        for picture, cost, short in costs
    ]
    x, widths = 516.0, [chip.with_text(table.text_scale).size[0] + 6 for chip in chips]
    fit = min(1, (WIDTH - x) / sum(widths))
    for (picture, *_), chip, width in zip(costs, chips, widths, strict=True):
        yield Piece(f"tray:cost:{picture}", chip, x + (width - 6) * fit / 2, 20, 1, scale=fit, tip=tip)
        x += width * fit


def _rooms(table: Table[Outlive]) -> Iterator[Piece]:
    s, seat, home = table.view, table.focus, table.view.shelters[table.focus]
    rows, figure = s.pack.shelter.airlock, Survivor(table.players[seat].colour)
    for index, place in enumerate((AIRLOCK, *home.rooms)):
        key, crew, x, y = keys.owned(seat, place), home.crew(place), 145 + index % 4 * 189, ROWS[index // 4]
        if place == AIRLOCK:
            tip = msg("Airlock"), msg("Each survivor here blocks 1 radiation. Each row in use drinks 1 water a night.")
            yield Piece(key, Airlock(table.words.tr("Airlock"), rows), x, y, 1, tip=tip)
            spots = [airlock_seat(number, rows) for number in range(crew)]
        else:
            card = faces.room(table, key, place, crew)._replace(comes_from=(keys.dealt(s.pack.room[place].id),))
            yield put(card, (x, y), 1)
            spots = [seat_at(number, max(crew, s.pack.room[place].seats)) for number in range(crew)]
        source = (keys.stores(seat),) if place == AIRLOCK else (keys.owned(seat, AIRLOCK),)
        for number, (across, down) in enumerate(spots):
            survivor = keys.survivor(seat, place, number)
            yield Piece(survivor, figure, x + across, y + down, 3, comes_from=source, name=msg("%n survivor(s)", n=1))
        if place in home.used and spent_for_the_round(s, place):
            yield _spent(key, x + 78, y + 40)


def _spent(key: str, x: float, y: float) -> Piece:
    return Piece(f"{key}:used", Badge("hourglass", "#b8ab98", 10), x, y, 9, tip=(msg("Used this round."),))


def _stores(table: Table[Outlive]) -> Iterator[Piece]:
    seat, home = table.focus, table.view.shelters[table.focus]
    yield Piece(keys.stores(seat), Cellar(152, 219, 3), 884, 147.5, 0, tip=(msg("Stores"),))
    spots = [(836 + column * 48, 76 + row * 71) for row in range(3) for column in range(3)]
    for resource, spot in zip(RESOURCES, spots, strict=False):
        look = Store(resource, home.goods[resource])
        yield Piece(keys.store(seat, resource), look, *spot, 2, tip=RESOURCE_NOTES[resource])
    kills = tuple(faces.prey(table, f"kill:{index}", prey) for index, prey in enumerate(home.kills))
    tip = msg("Prey hunted"), msg("Each kill makes the next of its kind yield more.")
    yield Piece("tray:kills", Store("", len(kills), "paw-print"), *spots[7], 2, tip=tip, contents=kills)
    solved = tuple(faces.event(table, f"won:{event}", event) for event in home.solved)
    yield Piece("tray:solved", Store("", len(solved), "star"), *spots[8], 2, tip=CATEGORIES[:1], contents=solved)


def _equipment(table: Table[Outlive]) -> Iterator[Piece]:
    s, seat, home = table.view, table.focus, table.view.shelters[table.focus]
    shelves = (msg("Broken equipment"), home.broken), (msg("Repaired equipment"), home.repaired)
    for row, (title, items) in enumerate(shelves):
        yield Piece(f"tray:bench:{row}", Cellar(330, 108), 1128, ROWS[row], 0, tip=(title,))
        if len(items) < 3:
            label = Caption(table.words.say(title), 160, 13, "#a89a88", RIGHT)
            yield Piece(f"tray:bench:{row}:title", label, 1204, ROWS[row] - 39, 1)
        small = len(items) > CARDS_ON_A_SHELF
        scale, spots = _tag_grid(len(items)) if small else (0.95, [(x, 0.0) for x in fan(len(items), 0, 318, 70, 9)])
        for name, (across, down) in zip(items, spots, strict=True):
            card = faces.item(table, keys.owned(seat, name), name, repaired=bool(row), small=small)
            origins = tuple(keys.shown(city, name) for city in s.pack.cities)
            x, y = 969 + across, ROWS[row] + down
            yield put(card._replace(scale=scale, comes_from=origins), (x, y))
            if name in home.used:
                yield _spent(card.key, *((x + 26 * scale, y - 10 * scale) if small else (x - 22, y + 37)))


def _tag_grid(count: int) -> tuple[float, list[Point]]:
    """The largest scale at which the tags fit a shelf side by side, and their middles from its left end."""
    across, down = TAG[0] + 2.5, TAG[1] + 2
    scale, columns = max(
        (min(1.0, 318 / (columns * across), 104 / (ceil(count / columns) * down)), columns)
        for columns in range(1, count + 1)
    )
    rows, cells = ceil(count / columns), (divmod(index, columns) for index in range(count))
    return scale, [((column + 0.5) * across * scale, (row - (rows - 1) / 2) * down * scale) for row, column in cells]


def dealt_cards(table: Table[Outlive]) -> Iterator[Piece]:
    """While a seat sets up, its rooms and leaders lie on a sheet over the map."""
    step = table.view.step
    if not isinstance(step, Draft):
        return
    home = table.view.shelters[step.seat]
    if HIDDEN in home.room_hand + home.leader_hand:
        return
    x, y = table.width / 2, (table.height - TRAY) / 2
    yield Piece(SPREAD, Plate(1040, 364, SOOT, 0.94, "#8a6238", 14), x, y, SPREAD_Z, True)
    choosing = len(home.rooms) < ROOMS
    titles = (msg("Rooms dealt to you") if choosing else msg("Rooms not kept"), -208), (msg("Your two leaders"), 302)
    for title, across in titles:
        look = Caption(table.words.say(title), 380, 17, LAMP, bold=True)
        yield Piece(f"{SPREAD}:{across}", look, x + across, y - 156, SPREAD_Z + 1, True)
    # A room that is kept leaves a gap, so that the others stay under the pointer.
    pack = table.view.pack
    dealt = sorted([*home.room_hand, *(pack.room[room].id for room in home.rooms[len(pack.standard_rooms) :])])
    for index, name in enumerate(home.room_hand):
        copy = home.room_hand[:index].count(name)
        card, place = faces.room(table, keys.dealt(name, copy), name), dealt.index(name) + copy
        at = x - 402 + place % 3 * 194, y - 46 + place // 3 * 120
        yield put(card._replace(fixed=True, opacity=1 if choosing else 0.35), at, SPREAD_Z + 2)
    for index, name in enumerate(home.leader_hand):
        card = faces.leader(table, keys.dealt(name), name)
        yield put(card._replace(fixed=True), (x + 204 + index * 196, y + 14), SPREAD_Z + 2)


def panel(table: Table[Outlive], seat: int) -> Panel:
    s, home = table.view, table.view.shelters[seat]
    points = score(s, seat)
    chips = [
        Piece(keys.tally(seat, resource), Tally(resource, home.goods[resource]), tip=RESOURCE_NOTES[resource])
        for resource in RESOURCES
    ]
    for picture, count, title in (
        ("users", home.survivors, msg("Survivors")),
        ("door-open", home.full_rooms, msg("Full rooms")),
        ("wrench", len(home.repaired), msg("Repaired equipment")),
        ("radiation", home.radiation, msg("Radiation")),
    ):
        chips.append(Piece(keys.tally(seat, picture), Chip(str(count), theme.NIGHT, icon=picture), tip=(title,)))
    if home.leader:
        chips.append(_portrait(table, keys.tally(seat, "leader"), seat, 0.52))
    if s.round and seat == s.token:
        chips.append(Piece("token:first", Badge("flag", LAMP, 11), tip=(msg("First player"),)))
    lines = [msg("{category}: {n} SP", category=title, n=n) for title, n in zip(CATEGORIES, points, strict=True)]
    return Panel(table.words.name(home.leader), tuple(lines), str(sum(points)), chips)
