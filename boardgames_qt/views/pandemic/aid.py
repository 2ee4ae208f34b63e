"""The tracker's map."""

from collections.abc import Collection, Iterator

from boardgames_qt.core.messages import Wording, percent
from boardgames_qt.games.pandemic.aid.chart import Chart
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Chip, PlaceName, Plate
from boardgames_qt.tabletop.shapes import Point
from boardgames_qt.views.pandemic.art import CityDot
from boardgames_qt.views.pandemic.world import HEIGHT, WIDTH, places, strain, world_map

FEW = 24
"""Up to this many likely cities are ringed, with their odds. More would say nothing."""


def draw(chart: Chart, words: Wording) -> Drawing:
    pack, pieces = chart.pack, []
    for city, (x, y) in places(pack).items():
        likely = city in chart.likely
        strength = 1 if likely else 0.5
        pieces.append(Piece(city, CityDot(strain(pack, pack.colour[city])), x, y, 1, scale=1.3, opacity=strength))
        name = PlaceName(words.name(city), 18)
        pieces.append(
            Piece(f"name:{city}", name, x, y + 29, 2, scale=min(1, 124 / name.size[0]), opacity=strength + 0.2)
        )
        if likely and len(chart.likely) <= FEW:
            pieces.append(Piece(f"ring:{city}", Plate(42, 42, theme.ACCENT, 0.3, theme.ACCENT, 21), x, y))
        if city in chart.chances and len(chart.chances) <= FEW:
            odds = Chip(percent(chart.chances[city]), theme.NIGHT, theme.COSTLY, points=17)
            pieces.append(Piece(f"odds:{city}", odds, *_beside((x, y), pack.places.at.values()), 3))
        if city == chart.doubted:
            pieces.append(Piece("doubted", Plate(56, 56, theme.ALERT, 0.5, theme.ALERT, 28), x, y))
    return Drawing((WIDTH, HEIGHT), world_map(pack, words), [*pieces, *_captions(chart, words)])


def _beside(city: Point, cities: Collection[Point]) -> Point:
    """Where a tab hides no other city or its name: to the right if possible."""

    def crowding(spot: Point) -> int:
        x, y = spot
        hidden = (abs(other[0] - x) < 52 and -52 < other[1] - y < 28 for other in cities if other != city)
        return sum(hidden) + 9 * (not 34 < x < WIDTH - 34)

    x, y = city
    return min((x + 50, y - 6), (x - 50, y - 6), (x, y - 36), key=crowding)


def _captions(chart: Chart, words: Wording) -> Iterator[Piece]:
    """In the open sea, beneath any city that a pack puts there."""

    def written(key: str, text: str, points: float, colour: str, x: float, y: float, widest: float) -> Piece:
        look = PlaceName(text, points, colour)
        return Piece(key, look, x, y, -1, scale=min(1, widest / max(1, look.size[0])))

    yield Piece("banner", Plate(736, 42, theme.NIGHT, 0.85), 812, 583, -2)
    yield written("instruction", words.say(chart.instruction), 28, theme.TEXT, 812, 583, 716)
    if chart.figures:
        yield Piece("figures", Plate(184, 232, theme.NIGHT, 0.85), 98, 486, -2)
    for row, (label, figure) in enumerate(chart.figures):
        y = (390, 480, 544)[row]
        yield written(f"label:{row}", words.say(label), 17, theme.MUTED, 98, y, 172)
        points, colour = (32, theme.TEXT) if row else (56, theme.ACCENT)
        yield written(f"figure:{row}", figure, points, colour, 98, y + 11 + points * 0.55, 172)
    if chart.latest:
        yield Piece("latest", Plate(200, 126, theme.NIGHT, 0.6), 885, 492, -2)
        yield written("latest:title", words.tr("Last tapped"), 15, theme.MUTED, 885, 442, 188)
    for row, tap in enumerate(chart.latest):
        yield written(f"latest:{row}", words.say(tap), 19, theme.MUTED if row else theme.TEXT, 885, 466 + 24 * row, 188)
