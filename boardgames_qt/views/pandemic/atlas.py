"""Pandemic's map in My box: cities are dragged, and connections drawn between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import atan2, degrees, dist

from PySide6.QtGui import QPainter

from boardgames_qt.core.editing.changes import fresh_id
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way
from boardgames_qt.core.places import Patch
from boardgames_qt.games.pandemic.pack import MAP, MIDDLE, PandemicPack
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.box import MOVE, Atlas, Sheet, Stroke, Tool
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Caption, Look, PlaceName, Plate
from boardgames_qt.tabletop.paint import stroke
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.pandemic.art import CityDot
from boardgames_qt.views.pandemic.world import ROAD, road, scenery, strain

Map = Sheet[PandemicPack]
ADD = Tool("add", msg("Add a city"), msg("Click where it lies, then type its name."), "map-pin")
LINK = Tool(
    "link",
    msg("Draw a connection"),
    msg("Drag from one city to another. Over half the map apart, they are joined round its edge."),
    "link",
    draws_line=True,
)
PANELS = (msg("Supply"), msg("Outbreaks"), msg("Infection rate"))


@dataclass(frozen=True)
class Connection(Look):
    """Wider than its line, to be easy to click."""

    length: int

    @property
    def size(self) -> tuple[float, float]:
        return self.length, 14

    def paint(self, p: QPainter) -> None:
        for colour, width in ((theme.tint(theme.NIGHT, 0.6), 5), (theme.tint(ROAD, 0.8), 2.5)):
            stroke(p, colour, width, (-self.length / 2, 0), (self.length / 2, 0))


class WorldAtlas(Atlas[PandemicPack]):
    tables = ("positions", "connections")

    def tools(self, sheet: Map) -> Sequence[Tool]:
        return MOVE, ADD, LINK

    def draw(self, sheet: Map) -> Drawing:
        pieces = [*_panels(sheet), *_connections(sheet.pack), *_cities(sheet)]
        return Drawing(MAP.size, scenery(sheet.pack, sheet.pack.places.at), pieces)

    def ways(self, sheet: Map) -> Mapping[str, Way]:
        pack = sheet.pack
        return {city.id: ("cities", "items", index) for index, city in enumerate(pack.cities.items)} | {
            _link_key(index): ("connections", "items", index) for index in range(len(pack.connections.items))
        }

    def stroke(self, sheet: Map, stroke: Stroke, data: Data) -> str:
        at, first, last = sheet.pack.places.at, stroke.first, stroke.last
        if stroke.tool == ADD.id and first not in at:
            return _new_city(sheet.pack, data, stroke.points[-1])
        if stroke.tool == LINK.id and first in at and last in at and first != last:
            return _link(data["connections"]["items"], first, last)
        if stroke.tool != LINK.id and first in at and stroke.points[1:]:
            _place(data, first, (at[first][0] + stroke.shift[0], at[first][1] + stroke.shift[1]))
        return first

    def adopt(self, sheet: Map, data: Data, way: Way) -> None:
        if way[0] == "cities":
            city = data["cities"]["items"][way[2]]["id"]
            if all(spot["city"] != city for spot in data["positions"]["items"]):
                _place(data, city, MIDDLE)

    def beginnings(self, sheet: Map, data: Data) -> Mapping[Message, Data]:
        return {msg("An empty map"): {table: data[table] | {"items": []} for table in ("cities", *self.tables)}}


def _link_key(index: int) -> str:
    return f"connection:{index}"


def _panels(sheet: Map) -> Iterator[Piece]:
    """Where no city can go."""
    for title, (x, y, width, height) in zip(PANELS, MAP.panels, strict=True):
        yield Piece("", Plate(width, height, theme.NIGHT, 0.6), x, y, -2)
        yield Piece("", Caption(sheet.words.say(title), width, 18), x, y, -1)


def _connections(pack: PandemicPack) -> Iterator[Piece]:
    """One that goes round the edge is two pieces with one key."""
    at = pack.places.at
    for index, (one, other) in enumerate(pack.connections.items):
        for start, end in road(at[one], at[other]) if one in at and other in at else ():
            look = Connection(max(1, round(dist(start, end))))
            angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            yield Piece(_link_key(index), look, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, angle=angle)


def _cities(sheet: Map) -> Iterator[Piece]:
    pack = sheet.pack
    for city, (x, y) in pack.places.at.items():
        yield Piece(city, CityDot(strain(pack, pack.colour[city])), x, y, 2, scale=1.3)
        name = PlaceName(sheet.words.text(pack.city[city].name), 18)
        yield Piece("", name, x, y + 29, 1, scale=min(1, 124 / max(1, name.size[0])))


def _place(data: Data, city: str, point: Point) -> None:
    """At the nearest spot that is free. Positions that are a city's second, or no city's, go."""
    known = {each["id"] for each in data["cities"]["items"]}
    at = {spot["city"]: (spot["x"], spot["y"]) for spot in data["positions"]["items"] if spot["city"] in known}
    others = [place for other, place in at.items() if other != city]
    wanted, taken = MAP.within(point), [*MAP.panels, *(Patch(*place, *MAP.place) for place in others)]
    at[city] = MAP.free_spot(others, point) if any(map(Patch(*wanted, *MAP.place).overlaps, taken)) else wanted
    data["positions"]["items"] = [{"city": each, "x": x, "y": y} for each, (x, y) in at.items()]


def _new_city(pack: PandemicPack, data: Data, point: Point) -> str:
    """It begins with the disease of the nearest city."""
    at, city = pack.places.at, fresh_id(data, "cities")
    nearest = min(at, key=lambda other: dist(at[other], point), default=None)
    colour = pack.colour[nearest] if nearest else next(iter(pack.colours), "")
    data["cities"]["items"].append({"id": city, "name": "", "colour": colour, "population": 0})
    _place(data, city, point)
    return city


def _link(connections: list[list[str]], one: str, other: str) -> str:
    ends, known = sorted((one, other)), [sorted(each) for each in connections]
    if ends not in known:
        connections.append(ends)
    return _link_key([*known, ends].index(ends))
