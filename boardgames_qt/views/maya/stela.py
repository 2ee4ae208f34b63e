"""The carved column beside the map: the open cities, a seat's stack, and its rack on a round stone."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import msg
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.games.maya.cities import gaps, open_cities, standings, value
from boardgames_qt.games.maya.expanding import expansion_spaces
from boardgames_qt.games.maya.scoring import city_value
from boardgames_qt.games.maya.state import Maya
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Area, Piece, Table
from boardgames_qt.tabletop.looks import Caption, Disc, Look, Plate
from boardgames_qt.tabletop.paint import LEFT, draw, gradient, lit, moved, shadow, stroke
from boardgames_qt.tabletop.shapes import Point, box, circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.maya import keys
from boardgames_qt.views.maya.art import (
    ACROSS,
    CINNABAR,
    GOLD,
    LIMESTONE,
    TILE,
    Basket,
    CityTile,
    Stack,
    Tally,
    hexagon,
    paint_numeral,
)
from boardgames_qt.views.maya.map_pieces import city_tip, crop_tile

MIDDLE = 182.0
WIDE = 340.0
RACK_SCALE = 1.25
SLOTS: tuple[Point, ...] = tuple(
    (across * (ACROSS + 1) * RACK_SCALE, down * (ACROSS + 1) * RACK_SCALE * 0.866)
    for across, down in ((-0.5, -1), (0.5, -1), (-1, 0), (0, 0), (1, 0), (-0.5, 1), (0.5, 1))
)
STONE = "#4a463c"
FAINT = "#c4bda6"
ROW = 32.0
LEDGER_ROOM = 256.0


@dataclass(frozen=True)
class Tablet(Look):
    """Dark stone under a band of stepped frets."""

    height: float

    @property
    def size(self) -> tuple[float, float]:
        return WIDE, self.height

    def paint(self, p: QPainter) -> None:
        top = self.rect.top()
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), gradient((0, top), (0, -top), "#33322c", "#22231f"), "#7b735c", 1.5)
        draw(p, rounded(QRectF(7 - WIDE / 2, top + 6, WIDE - 14, 14), 3), tint(CINNABAR, light=75))
        for number in range(15):
            with moved(p, 15 - WIDE / 2 + number * 20.6, top + 17):
                fret = [(0, 0), (3, 0), (3, -4), (6, -4), (6, -8), (17, -8), (17, -3.5), (11, -3.5), (11, 0), (20.6, 0)]
                stroke(p, tint(GOLD, 0.85), 1.2, *fret)


@dataclass(frozen=True)
class RackStone(Disc):
    """A calendar stone with a hollow for each tile, ringed with the numbers 1 to 19 in dots and bars."""

    colour: str
    slots: int

    size = (300, 300)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), lit("#a89a78", box(380, 380)), "#2b261b", 1.5)
        for number in range(1, 20):
            with moved(p, 137 * sin(number * 2 * pi / 19), -137 * cos(number * 2 * pi / 19), 1, number * 360 / 19):
                paint_numeral(p, number)
        draw(p, circle(124), gradient((-90, -90), (90, 90), "#2c2a24", STONE), "#2b261b", 2)
        draw(p, circle(121), None, self.colour, 3)
        for x, y in SLOTS[: self.slots]:
            draw(p, hexagon(TILE * RACK_SCALE - 1, x, y), tint("black", 0.28), tint(LIMESTONE, 0.16), 1.2)


def _label(key: str, words: str, left: float, width: float, y: float, points: float = 13, colour: str = FAINT) -> Piece:
    return Piece(key, Caption(words, width, points, colour, LEFT, points > 13), left + width / 2, y, 2, True)


def ledger(table: Table[Maya]) -> Iterator[Piece]:
    """A row for each open city: what it pays, how near it is to being enclosed, and everyone's crops beside it."""
    s, words = table.view, table.words
    cities, awards = open_cities(s), s.pack.awards
    pitch = min(ROW, LEDGER_ROOM / max(1, len(cities)))
    height = 60 + pitch * max(1, len(cities))
    values = ((size, *city_value(size, awards.by_size, awards.further)) for size in range(5))
    tip = (
        msg("What cities pay"),
        *(msg("%n face-down tile(s): {first} and {second}", n=n, first=one, second=two) for n, one, two in values),
        msg("A city still open at the end pays {percent}%.", percent=s.pack.rulings.open_city_percent),
    )
    yield Piece("ledger", Tablet(height), MIDDLE, 12 + height / 2, -5, True, tip=tip)
    tallies = 346 - 35 * s.players
    columns = ((24, tallies - 128), (tallies - 98, 48), (tallies - 40, 35), (tallies + 4, 35 * s.players - 4))
    titles = (words.tr("Open city"), words.tr("Pays"), words.tr("Gaps"), words.tr("Crops"))
    for number, (title, column) in enumerate(zip(titles, columns, strict=True)):
        yield _label(f"ledger:title:{number}", title, *column, 47, 13)
    if not cities:
        yield _label("ledger:none", words.tr("None"), *columns[0], 76, 14)
    for row, (site, city) in enumerate(cities.items()):
        y, crops, left = 62 + pitch * (row + 0.5), standings(s, city), gaps(s, city).bit_count()
        strip = Plate(WIDE - 14, pitch - 3, "white", 0.05, radius=5)
        yield Piece(keys.ledger_row(site), strip, MIDDLE, y, 1, True, tip=city_tip(table, site))
        yield _label(f"ledger:{site}:name", words.name(site), *columns[0], y, 16, theme.TEXT)
        yield _label(f"ledger:{site}:pays", "{}/{}".format(*value(s, city)), *columns[1], y, 16, GOLD)
        yield _label(f"ledger:{site}:gaps", str(left), *columns[2], y, 16, theme.ALERT if left <= 2 else theme.TEXT)
        for seat, count in enumerate(crops):
            if count:
                look = Tally(table.players[seat].colour, seat, str(count), sorted(crops)[-2] < count and pitch > 27)
                scale = min(1.0, 33 / look.size[0], pitch / 22)
                yield Piece(
                    f"ledger:{site}:{seat}", look, tallies + 35 * seat + 17, y + 2 * (pitch > 27), 2, True, scale
                )


def rack(table: Table[Maya]) -> Iterator[Piece]:
    s, seat, words = table.view, table.focus, table.words
    tiles, limit, y = s.racks[seat], s.pack.figures.rack_limit, table.height - 162
    tip = (
        msg("Rack"),
        msg("It holds up to %n tile(s), which only their owner sees. Only expanding refills it.", n=limit),
    )
    yield Piece(keys.RACK, RackStone(table.players[seat].colour, limit), MIDDLE, y, -5, True, tip=tip)
    ordered = sorted(tiles)
    for index, (tile, (dx, dy)) in enumerate(zip(ordered, SLOTS, strict=False)):
        key = keys.held(seat, tile, ordered[:index].count(tile))
        piece = Piece(key, CityTile(), MIDDLE + dx, y + dy, 1, True, RACK_SCALE, comes_from=(keys.STACK,))
        if tile == HIDDEN:
            yield piece._replace(tip=(msg("A hidden tile"),))
        else:
            tip = (s.pack.tile_name(tile), msg("Plant it face up to score, or lay it face down to expand a city."))
            yield piece._replace(look=crop_tile(table, seat, tile), tip=tip)
    top = y - 270
    yield Piece("supply", Tablet(112), MIDDLE, top + 56, -5, True)
    yield from _stack(table, top + 66)
    no_room = bool(s.turns) and not s.outcome and not expansion_spaces(s)
    room = 170 if no_room else 238
    yield _label("supply:owner", table.players[seat].name, 100, room, top + 42, 16, table.players[seat].colour)
    yield _label("supply:rack", words.tr("Rack {count} / {limit}", count=len(tiles), limit=limit), 100, room, top + 67)
    yield _label("supply:left", words.tr("%n tile(s) left to play", n=s.tiles_left(seat)), 100, room, top + 89)
    if no_room:
        tip = (msg("Basket"), msg("With no room to expand, drop a tile here to put it out of the game and draw."))
        yield Piece(keys.BASKET, Basket(), 310, top + 64, 1, True, tip=tip)


def rack_areas(table: Table[Maya]) -> list[Area]:
    """The rack, and the tablet that has its stack."""
    return [Area(MIDDLE - 156, table.height - 318, 312, 312), Area(8, table.height - 436, 2 * MIDDLE - 16, 120)]


def _stack(table: Table[Maya], y: float) -> Iterator[Piece]:
    """Its owner can look through what is still to come, though not in which order."""
    s, seat = table.view, table.focus
    stack = s.stacks[seat]
    piece = Piece(keys.STACK, Stack(stack.size), 56, y, 1, True, 1.1)
    tip = (msg("Stack"), msg("Expanding draws up to %n tile(s) from it.", n=s.pack.figures.draw))
    if seat != table.viewer or not stack.size:
        yield piece._replace(tip=tip)
        return
    contents = (
        Piece(f"unseen:{index}", crop_tile(table, seat, tile), tip=(s.pack.tile_name(tile),))
        for index, tile in enumerate(sorted(stack.unseen()))
    )
    yield piece._replace(tip=(*tip, msg("Click to see which tiles are still to come.")), contents=tuple(contents))
