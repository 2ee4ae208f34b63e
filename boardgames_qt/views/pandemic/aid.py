"""The tracker's map."""

from boardgames_qt.core.messages import Wording, percent
from boardgames_qt.games.pandemic.aid.tracker_page import Chart
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece
from boardgames_qt.tabletop.drawing import Drawing
from boardgames_qt.tabletop.looks import Chip, PlaceName, Plate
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
            pieces.append(Piece(f"odds:{city}", odds, x + 50 if x + 84 < WIDTH else x - 50, y - 6, 3))
    return Drawing((WIDTH, HEIGHT), world_map(pack, words), pieces)
