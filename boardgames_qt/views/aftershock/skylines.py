"""Each area's colour and its silhouette against the dawn, for its place on the map and for its cards."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from boardgames_qt.tabletop.paint import seed
from boardgames_qt.tabletop.shapes import Point, circle, oval, polygon

HUES = {
    "san_rafael": "#6fbf8e",
    "richmond": "#c98f62",
    "oakland": "#58b3c4",
    "hayward": "#b7bd5c",
    "fremont": "#e3a24f",
    "san_francisco": "#ee7660",
    "san_mateo": "#6f9be6",
    "palo_alto": "#d9749f",
    "san_jose": "#a386dd",
}


def hue(area: str) -> str:
    return HUES.get(area) or list(HUES.values())[seed(area) % len(HUES)]


def _block(x: float, width: float, height: float, base: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRect(QRectF(x - width / 2, -base - height, width, height))
    return path


def _shape(*points: Point) -> QPainterPath:
    """Through points given as a distance across and a height."""
    return polygon((x, -y) for x, y in points)


def _house(x: float, width: float = 12, height: float = 8) -> QPainterPath:
    half = width / 2
    return _shape((x - half, 0), (x - half, height), (x, height + half), (x + half, height), (x + half, 0))


def _fir(x: float, height: float) -> list[QPainterPath]:
    tiers = ((0.12, 0.2), (0.36, 0.16), (0.6, 0.11))
    return [
        _block(x, 1.6, height / 2),
        *(
            _shape((x - w * height, y * height), (x, (y + 0.4) * height), (x + w * height, y * height))
            for y, w in tiers
        ),
    ]


def _palm(x: float, height: float) -> list[QPainterPath]:
    fronds = ((-8, -4), (-7, 2), (0, 6), (7, 2), (8, -4))
    return [
        _block(x, 1.4, height),
        *(_shape((x, height - 1.5), (x + dx, height + dy), (x + dx * 0.3 + 1, height + 2)) for dx, dy in fronds),
    ]


def _crane(x: float) -> list[QPainterPath]:
    boom = _shape((x - 11, 17), (x + 6, 17), (x + 19, 32), (x + 17, 33), (x + 5, 20), (x - 11, 20))
    mast = _shape((x - 8, 20), (x + 3, 30), (x + 5, 20), (x + 3, 20), (x + 2, 26), (x - 5, 20))
    return [boom, mast, _block(x - 6, 2, 18), _block(x + 4, 2, 18), _block(x - 1, 10, 1.6, 8)]


def _turbine(x: float, height: float) -> list[QPainterPath]:
    tips = ((1, 10), (-9, -4), (8, -6))
    return [
        _block(x, 1.4, height),
        *(_shape((x - 1, height - 1), (x + a, height + b), (x + 1, height + 1)) for a, b in tips),
    ]


def _parts(area: str) -> list[QPainterPath]:
    match area:
        case "san_francisco":
            towers = ((-44, 10, 11), (-33, 8, 18), (-7, 9, 21), (3, 8, 14), (26, 9, 19), (36, 8, 12), (45, 8, 8))
            return [*(_block(*t) for t in towers), _shape((-27, 0), (-20, 36), (-13, 0)), oval(5.5, 33, 14, 0)]
        case "oakland":
            return [
                *_crane(-36),
                *_crane(-6),
                _block(24, 9, 15),
                _block(35, 8, 23),
                _house(35, 5, 27),
                _block(45, 9, 10),
            ]
        case "san_rafael":
            mountain = _shape((-50, 0), (-32, 13), (-22, 16), (-12, 25), (-2, 17), (16, 0))
            return [mountain, _house(24, 16, 9), _house(35, 7, 21), *_fir(45, 20)]
        case "richmond":
            hull = _shape((-50, 10), (-44, 0), (8, 0), (12, 9), (0, 7), (-38, 7))
            ship = [hull, _block(-16, 18, 14), _block(-14, 5, 21), _block(-34, 1.4, 25), _block(1, 1.4, 22)]
            return [*ship, _block(23, 14, 10), oval(7, 3, 23, -10), _block(35, 3, 30), _block(44, 11, 13)]
        case "hayward":
            hills = [oval(30, 11, -20, 0), oval(22, 7, 12, 0)]
            return [*hills, *_turbine(-30, 24), *_turbine(-6, 21), _house(29), _house(43, 13, 11)]
        case "fremont":
            peak = _shape((-14, 0), (6, 15), (13, 17), (24, 30), (32, 19), (50, 0))
            return [peak, _house(-28, 18, 9), _block(-28, 1.4, 25), _block(-28, 6, 1.4, 21), *_palm(-43, 21)]
        case "san_mateo":
            tower = _shape((-32, 0), (-30, 20), (-34, 27), (-22, 27), (-26, 20), (-24, 0))
            plane = _shape(
                (6, 24), (10, 20), (38, 28), (41, 31), (36, 32), (26, 29), (14, 34), (19, 27), (11, 25), (6, 29)
            )
            return [tower, plane, oval(24, 9, -2, 0), _block(-41, 16, 6), _house(30), _house(43)]
        case "palo_alto":
            campus = [_block(0, 10, 23), _block(0, 7, 28), circle(3.6, 0, -29), _block(0, 44, 8)]
            return [*campus, *_fir(-36, 33), *_palm(30, 18), *_palm(43, 14)]
        case "san_jose":
            blocks = (_block(*t) for t in ((6, 11, 20), (18, 10, 27), (30, 11, 16), (43, 12, 21)))
            return [oval(28, 12, -24, 0), _block(-26, 16, 17), circle(8, -26, -17), _block(-14, 12, 14), *blocks]
    return [_house(x, 13, 6 + (seed(area) >> 3 * index) % 17) for index, x in enumerate(range(-42, 43, 14))]


@cache
def skyline(area: str) -> QPainterPath:
    """100 wide and up to 36 high, standing on the origin. An area that we have no picture of gets a street."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for part in _parts(area):
        path = path.united(part)
    return path.intersected(_block(0, 104, 40))
