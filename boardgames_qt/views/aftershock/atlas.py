"""AfterShock's map in My box: areas are dragged, and bridge spaces drawn between them."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import Any

from boardgames_qt.core.editing.changes import fresh_id
from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way
from boardgames_qt.games.aftershock import PLAYERS
from boardgames_qt.games.aftershock.building import span_key
from boardgames_qt.games.aftershock.notation import MOST_BRIDGES
from boardgames_qt.games.aftershock.pack import MAP, MARKERS, MOST_AREAS, PLAQUE, AfterShockPack, Area, Layout
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.box import MOVE, Atlas, Sheet, Stroke, Tool
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.aftershock.art import EmptySpan
from boardgames_qt.views.aftershock.faces import Town
from boardgames_qt.views.aftershock.map_pieces import reach
from boardgames_qt.views.aftershock.world import scenery

Map = Sheet[AfterShockPack]
ADD = Tool("add", msg("Add an area"), msg("Click where it lies, then type its name and awards."), "map-pin")
LINK = Tool(
    "link",
    msg("Draw a bridge space"),
    msg("Drag from one area to another, then type how many pieces it takes."),
    "link",
    draws_line=True,
)
MIDDLE = (650.0, 300.0)
SECTION = 110
"""About how far one bridge piece reaches, for a first guess."""


def town_of(area: Area, words: Wording) -> Town:
    return Town(area.id, words.text(area.name), " / ".join(map(str, area.awards)), area.markers)


class BayAtlas(Atlas[AfterShockPack]):
    tables = ("layouts",)
    sheets = "layouts"

    def tools(self, sheet: Map) -> Sequence[Tool]:
        return MOVE, ADD, LINK

    def draw(self, sheet: Map) -> Drawing:
        pack, words = sheet.pack, sheet.words
        at = {area.id: (float(area.x), float(area.y)) for area in _areas(sheet)}
        awards = " / ".join(map(str, pack.supplies.bridge_awards))
        pieces = [Piece(MOST_BRIDGES, Town(MOST_BRIDGES, words.tr("Most Bridges"), awards, MARKERS), *PLAQUE)]
        pieces += [Piece(area.id, town_of(area, words), *at[area.id], 1) for area in _areas(sheet)]
        for index, span in enumerate(_layout(sheet).spans):
            if set(span.ends) <= at.keys():
                x, y, length, angle = reach(*(at[end] for end in span.ends))
                pieces.append(Piece(span_key(index), EmptySpan(length, span.sections), x, y, angle=angle))
        return Drawing(MAP.size, scenery(pack, at), pieces)

    def ways(self, sheet: Map) -> Mapping[str, Way]:
        spans = range(len(_layout(sheet).spans))
        return {area.id: ("areas", "items", index) for index, area in enumerate(sheet.pack.areas.items)} | {
            span_key(index): ("layouts", "items", sheet.number, "spans", index) for index in spans
        }

    def whole(self, sheet: Map) -> Way | None:
        return ("layouts", "items", sheet.number) if sheet.pack.layouts.items else None

    def stroke(self, sheet: Map, stroke: Stroke, data: Data) -> str:
        areas = {area["id"]: area for area in data["areas"]["items"]}
        if stroke.tool == ADD.id and not stroke.first:
            area = _new_area(data, stroke.points[-1])
            data["areas"]["items"].append(area)
            _own_layout(sheet, data)["areas"].append(area["id"])
            return str(area["id"])
        if stroke.tool == LINK.id and {stroke.first, stroke.last} <= areas.keys() and stroke.first != stroke.last:
            return _link(_own_layout(sheet, data)["spans"], areas[stroke.first], areas[stroke.last])
        if stroke.tool != LINK.id and (area := areas.get(stroke.first, {})) and stroke.points[1:]:
            area["x"], area["y"] = MAP.within((area["x"] + stroke.shift[0], area["y"] + stroke.shift[1]))
        return stroke.first

    def adopt(self, sheet: Map, data: Data, way: Way) -> None:
        if way[0] == "areas":
            areas = data["areas"]["items"]
            area = areas[way[2]]
            area["x"], area["y"] = MAP.free_spot([(each["x"], each["y"]) for each in areas if each is not area], MIDDLE)
            for layout in (each for each in data["layouts"]["items"] if len(each["areas"]) < MOST_AREAS):
                layout["areas"].append(area["id"])

    def beginnings(self, sheet: Map, data: Data) -> Mapping[Message, Data]:
        found = {msg("An empty map"): _with_areas(data, []) | {"confirmed": ["layouts.items"]}}
        blanks = [(at, blank) for at, blank in enumerate(sheet.pack.boards.venice) if blank.label][:MOST_AREAS]
        if blanks:
            areas, known = list[Data](), list[str]()
            for at, blank in blanks:
                spot = MAP.free_spot(
                    [(each["x"], each["y"]) for each in areas], (200 + 260 * (at % 4), 120 + 170 * (at // 4))
                )
                area = _new_area({"areas": areas}, spot)
                areas.append(area | {"name": blank.label, "awards": list(blank.awards), "markers": blank.markers})
                if f"boards.venice.{at}.awards" in sheet.pack.confirmed:
                    known.append(f"areas.items.{area['id']}")
            venice = _with_areas(data, areas) | {"map_name": sheet.words.tr("Venice"), "confirmed": known}
            if "boards.venice_bridge_awards" in sheet.pack.confirmed:
                venice["supplies"] = data["supplies"] | {"bridge_awards": list(sheet.pack.boards.venice_bridge_awards)}
                known.append("supplies.bridge_awards")
            found[msg("Venice, with the areas that you gave the table aid")] = venice
        return found


def _layout(sheet: Map) -> Layout:
    layouts = sheet.pack.layouts.items
    return layouts[sheet.number] if layouts else Layout((), (), ())


def _own_layout(sheet: Map, data: Data) -> Any:
    layouts = data["layouts"]["items"]
    layouts += [] if layouts else [{"players": list(PLAYERS), "areas": [], "spans": []}]
    return layouts[sheet.number]


def _areas(sheet: Map) -> list[Area]:
    return [area for area in sheet.pack.areas.items if area.id in _layout(sheet).areas]


def _new_area(data: Data, point: Point) -> Data:
    x, y = MAP.within(point)
    return {"id": fresh_id(data, "areas"), "name": "", "awards": [0], "x": x, "y": y}


def _link(spans: list[Data], one: Data, other: Data) -> str:
    ends = [one["id"], other["id"]]
    if (index := next((at for at, span in enumerate(spans) if sorted(span["ends"]) == sorted(ends)), None)) is None:
        guess = round(dist((one["x"], one["y"]), (other["x"], other["y"])) / SECTION) - 1
        index = len(spans)
        spans.append({"ends": ends, "sections": max(1, min(3, guess))})
    return span_key(index)


def _with_areas(data: Data, areas: list[Data]) -> Data:
    """One layout serves every player count, and the deck has only the cards that name no area."""
    layout = {"players": list(PLAYERS), "areas": [area["id"] for area in areas], "spans": []}
    return {
        "areas": data["areas"] | {"items": areas},
        "layouts": data["layouts"] | {"items": [layout]},
        "cards": data["cards"] | {"items": [card for card in data["cards"]["items"] if card["kind"] != "area"]},
    }
