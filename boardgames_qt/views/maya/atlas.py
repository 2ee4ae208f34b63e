"""MAYA's map in My box: spaces are painted zone by zone, and temple sites put on them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import dist

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.editing.changes import fresh_id
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.pack_maps import Data
from boardgames_qt.core.packs import Way
from boardgames_qt.games.maya.hexes import name_at
from boardgames_qt.games.maya.pack import FEWEST_PLAYERS, MayaPack
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.box import MOVE, Atlas, Sheet, Stroke, Tool
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Backdrop, Chip
from boardgames_qt.tabletop.paint import draw, text
from boardgames_qt.tabletop.photographs import photograph
from boardgames_qt.tabletop.shapes import box
from boardgames_qt.views.maya.art import GOLD, RADIUS, HexLook, Site, Temple, hexagon
from boardgames_qt.views.maya.grid import Cell
from boardgames_qt.views.maya.survey import HEIGHT, WIDTH, Survey

Map = Sheet[MayaPack]
PICK = MOVE._replace(how=msg("Drag a temple site to move it. Click a site or a zone to edit it."))
NEW_ZONE = Tool("new", msg("Add a zone"), msg("Drag over its first spaces. It then has a button of its own."), "plus")
ERASE = Tool("erase", msg("Erase"), msg("Drag over spaces to take them away. One with a temple site stays."), "x")
SITE = Tool("site", msg("Add a temple site"), msg("Click its space, then type its name."), "pyramid")
SLIDE = Tool("slide", msg("Slide"), msg("Drag to move all the spaces together."), "arrow-left-right")
STRETCH = Tool(
    "stretch",
    msg("Stretch"),
    msg("Slide the middle into place first. Then drag a space near a corner to where the photograph has it."),
    "image",
)
LETTERS = "bgyrpocadefhijklmnqstuvwxz"
COLOURS = ("#6fb1ee", "#74c774", "#ecd25c", "#ee8070", "#bd95e8", "#f0a552", "#62d3cb", "#eea0c8")
LEGEND = 300
ZONE = "zone:"


@dataclass(frozen=True)
class Patch(HexLook):
    """A space in its zone's colour, or with none, a place for one."""

    colour: str = ""
    letter: str = ""
    alpha: float = 0

    def paint(self, p: QPainter) -> None:
        fill, rim = (
            (theme.tint(self.colour, self.alpha), self.colour) if self.colour else (None, theme.tint("white", 0.2))
        )
        draw(p, hexagon(RADIUS - 2), fill, rim, 2)
        text(p, box(30, 28), self.letter.upper(), 20, theme.tint("white", 0.8))


@dataclass(frozen=True)
class Earth(Backdrop):
    def paint(self, p: QPainter, area: QRectF) -> None:
        p.fillRect(area, theme.tint("#10281c"))


class JungleAtlas(Atlas[MayaPack]):
    tables = ("map",)

    def tools(self, sheet: Map) -> Sequence[Tool]:
        zones, how = sheet.pack.map.zones, msg("Drag over spaces to paint them with this zone.")
        brushes = [Tool(ZONE + zone.letter, zone.label, how) for zone in zones]
        more = [NEW_ZONE] * (len(zones) < len(LETTERS))
        return PICK, *brushes, *more, ERASE, SITE, SLIDE, *[STRETCH] * bool(photograph(sheet.pack, (WIDTH, HEIGHT)))

    def draw(self, sheet: Map) -> Drawing:
        survey, photo = _survey(sheet), photograph(sheet.pack, (WIDTH, HEIGHT))
        colours = {zone.letter: _colour(zone.letter) for zone in sheet.pack.map.zones}
        pieces = [
            Piece(f"vacant:{cell}", Patch(), *survey.on_screen(cell), scale=survey.scale) for cell in survey.vacant()
        ]
        for cell in filter(survey.shows, survey.zones):
            zone = survey.zones[cell]
            look = Patch(colours.get(zone, "#999999"), zone if zone in colours else "?", 0.2 if photo else 0.45)
            pieces.append(Piece(name_at(*cell), look, *survey.on_screen(cell), scale=survey.scale, part_of=ZONE + zone))
        return Drawing((WIDTH + LEGEND, HEIGHT), photo or Earth(), [*pieces, *_sites(sheet, survey), *_legend(sheet)])

    def ways(self, sheet: Map) -> Mapping[str, Way]:
        zones: dict[str, Way] = {
            ZONE + zone.letter: ("map", "zones", at) for at, zone in enumerate(sheet.pack.map.zones)
        }
        return zones | {f"site:{site.id}": ("sites", "items", at) for at, site in enumerate(sheet.pack.sites.items)}

    def stroke(self, sheet: Map, stroke: Stroke, data: Data) -> str:
        survey, chosen = _survey(sheet), ""
        before = dict(survey.zones), dict(survey.sites), QRectF(survey.frame)
        if stroke.tool == SLIDE.id:
            survey.slide(stroke.shift)
        elif stroke.tool == STRETCH.id:
            survey.stretch(stroke.points[0], stroke.points[-1])
        elif stroke.tool == ERASE.id:
            survey.erase(survey.crossed(stroke.points))
        elif stroke.tool in (PICK.id, SITE.id):
            chosen = _put_site(survey, stroke, data)
        elif cells := survey.crossed(stroke.points):
            chosen = _new_zone(survey, data) if stroke.tool == NEW_ZONE.id else stroke.tool
            survey.paint(cells, chosen.removeprefix(ZONE))
        if (survey.zones, survey.sites, survey.frame) != before:
            survey.write(data)
        return chosen

    def adopt(self, sheet: Map, data: Data, way: Way) -> None:
        if way[0] == "sites":
            survey, sites = _survey(sheet), data["sites"]["items"]
            taken = {site["space"] for site in sites if site is not sites[way[2]]}
            survey.sites = {name: cell for cell in survey.zones if (name := name_at(*cell)) in taken}
            sites[way[2]]["space"] = next((name_at(*cell) for cell in survey.zones if survey.has_room(cell)), "")

    def beginnings(self, sheet: Map, data: Data) -> Mapping[Message, Data]:
        ground = {key: value for key, value in data["map"].items() if key != "frame"}
        empty = {"map": ground | {"rows": []}, "sites": data["sites"] | {"items": []}}
        return {msg("An empty map"): empty}


def _survey(sheet: Map) -> Survey:
    return Survey(sheet.pack, photographed=bool(photograph(sheet.pack, (WIDTH, HEIGHT))))


def _colour(letter: str) -> str:
    return COLOURS[LETTERS.find(letter) % len(COLOURS)]


def _sites(sheet: Map, survey: Survey) -> Iterator[Piece]:
    """Those with no space wait at the foot of the legend, to be dragged to one."""
    waiting = 0
    for site in sheet.pack.sites.items:
        key, name = f"site:{site.id}", sheet.words.text(site.name)
        if cell := survey.sites.get(site.id):
            (x, y), scale = survey.on_screen(cell), survey.scale
        else:
            x, y, scale, waiting = WIDTH + 80 + waiting % 2 * 140, HEIGHT - 70 - waiting // 2 * 100, 1, waiting + 1
        yield Piece(
            key, Temple(name, False) if site.id == sheet.pack.figures.start else Site(name), x, y, 1, scale=scale
        )
        if name:
            plate = Chip(name, theme.NIGHT, GOLD, points=12, widest=90)
            yield Piece(f"name:{site.id}", plate, x, y + 30 * scale, 2, scale=1.7, part_of=key)


def _legend(sheet: Map) -> Iterator[Piece]:
    zones = sheet.pack.map.zones
    pitch = min(64, (HEIGHT - 40) / max(1, len(zones)))
    for at, zone in enumerate(zones):
        words = sheet.words.tr("{zone}: {count}+ players", zone=zone.label, count=zone.players)
        chip = Chip(words, _colour(zone.letter), theme.INK, widest=140)
        yield Piece(ZONE + zone.letter, chip, WIDTH + LEGEND / 2, 40 + at * pitch, 1, scale=pitch / 34)


def _new_zone(survey: Survey, data: Data) -> str:
    used = {zone["letter"] for zone in data["map"]["zones"]}
    letter = min((each for each in LETTERS if each not in used), key=lambda each: each in survey.zones.values())
    data["map"]["zones"].append({"letter": letter, "players": FEWEST_PLAYERS})
    return ZONE + letter


def _put_site(survey: Survey, stroke: Stroke, data: Data) -> str:
    """Move the one under the pointer, or add one. The first on a map has the temple that stands at the start."""
    cell, sites = survey.under(stroke.points[-1]), data["sites"]["items"]
    if stroke.first.startswith("site:"):
        site = stroke.first.removeprefix("site:")
        if site in survey.sites and dist(stroke.points[0], survey.on_screen(survey.sites[site])) < 1e-6:
            cell = _nudged(survey.sites[site], cell, stroke)
        if stroke.points[1:] and cell in survey.zones and cell not in survey.sites.values():
            survey.sites[site] = cell
    elif stroke.tool == SITE.id:
        if cell not in survey.zones or cell in survey.sites.values():
            return ""
        site = fresh_id(data, "sites")
        data["figures"]["start"] = data["figures"]["start"] if sites else site
        sites.append({"id": site, "name": "", "space": ""})
        survey.sites[site] = cell
        return f"site:{site}"
    return stroke.first


def _nudged(start: Cell, end: Cell, stroke: Stroke) -> Cell:
    """An arrow key's stroke is too short to leave its space, so it is taken as a step to the next."""
    across, down = ((each > 0) - (each < 0) for each in stroke.shift)
    if start != end or bool(across) == bool(down):
        return end
    return start[0] + (2 * across or (-1 if start[1] % 2 else 1)), start[1] + down
