"""A map while it is edited: spaces and sites by cell, and the part of them that My box shows."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from math import ceil, dist

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.core.pack_maps import Data
from boardgames_qt.games.maya.hexes import MAX_COLUMNS, MAX_ROWS, name_at
from boardgames_qt.games.maya.pack import MayaPack
from boardgames_qt.tabletop.shapes import Point, box
from boardgames_qt.views.maya.grid import COLUMN, ROW, Cell, cell_at, centre_of, extent, frame_of

WIDTH, HEIGHT = 1200.0, 1000.0
NARROWEST, WIDEST, FURTHEST = 200, 1800, 2000
"""Limits on the frame's sides and on its centre."""
STEADY = 80
"""A stretch that begins this near the middle, across or down, leaves that direction alone."""


class Survey:
    """The view hangs on the frame, which moves with the spaces when they are renamed, so nothing on screen jumps."""

    def __init__(self, pack: MayaPack, *, photographed: bool) -> None:
        self.zones = {(column, row): zone for column, row, zone in pack.spots}
        cells = {name_at(*cell): cell for cell in self.zones}
        self.sites = {site.id: cells[site.space] for site in pack.sites.items if site.space in cells}
        self.parity = sum(next(iter(self.zones), (0, 0))) % 2
        self.frame, self._photographed = _limited(frame_of(pack)), photographed
        self.view = QRectF(self.frame) if photographed else box(WIDTH, HEIGHT).translated(self.frame.center())
        self._across, self._down = WIDTH / self.view.width(), HEIGHT / self.view.height()
        self.scale = min(self._across, self._down)

    def on_screen(self, cell: Cell) -> Point:
        x, y = centre_of(cell)
        return (x - self.view.left()) * self._across, (y - self.view.top()) * self._down

    def under(self, point: Point) -> Cell:
        at = self.view.left() + point[0] / self._across, self.view.top() + point[1] / self._down
        return cell_at(at, self.parity)

    def shows(self, cell: Cell) -> bool:
        return self.view.contains(QPointF(*centre_of(cell)))

    def vacant(self) -> list[Cell]:
        """The cells in view that could become spaces."""
        (left, top), (right, bottom) = self.under((0, 0)), self.under((WIDTH, HEIGHT))
        cells = ((column, row) for row in range(top, bottom + 1) for column in range(left - 1, right + 2))
        corners = _corners(self.zones)
        free = (cell for cell in cells if sum(cell) % 2 == self.parity and cell not in self.zones)
        return [cell for cell in free if self.shows(cell) and _fit([*corners, cell])]

    def crossed(self, points: Iterable[Point]) -> list[Cell]:
        """In order, with none skipped however fast the pointer went."""
        return [cell for cell in dict.fromkeys(map(self.under, _filled(list(points)))) if self.shows(cell)]

    def paint(self, cells: Iterable[Cell], zone: str) -> None:
        corners = _corners(self.zones)
        for cell in cells:
            if cell in self.zones or _fit([*corners, cell]):
                self.zones[cell], corners = zone, _corners([*corners, cell])

    def erase(self, cells: Iterable[Cell]) -> None:
        """A space with a site stays. A letter that a file has between two cells goes with either."""
        for column, row in cells:
            for cell in {(column - 1, row), (column, row), (column + 1, row)} - {*self.sites.values()}:
                self.zones.pop(cell, None)

    def has_room(self, cell: Cell) -> bool:
        """For another site."""
        return all(dist(centre_of(cell), centre_of(other)) > 3 * COLUMN for other in self.sites.values())

    def slide(self, shift: Point) -> None:
        self.frame.translate(-shift[0] / self._across, -shift[1] / self._down)

    def stretch(self, start: Point, end: Point) -> None:
        """About the middle of the view, so that what was at `start` comes to `end`."""
        across, down = (
            (was - middle) / (now - middle) if (was - middle) * (now - middle) > 0 and abs(was - middle) > STEADY else 1
            for was, now, middle in zip(start, end, (WIDTH / 2, HEIGHT / 2), strict=True)
        )
        self.frame = box(self.frame.width() * across, self.frame.height() * down).translated(self.frame.center())

    def write(self, data: Data) -> None:
        """Spaces keep their names unless the map has grown past an edge of the picture."""
        (left, top), (right, bottom) = _corners(self.zones) or [(0, 0), (0, 0)]
        dx, dy = max(-left, min(0, MAX_COLUMNS - 1 - right)), max(-top, min(0, MAX_ROWS - 1 - bottom))
        data["map"]["rows"] = [
            "".join(self.zones.get((column - dx, row - dy), " ") for column in range(MAX_COLUMNS)).rstrip()
            for row in range(bottom + dy + 1 if self.zones else 0)
        ]
        for site in data["sites"]["items"]:
            cell = self.sites.get(site["id"])
            site["space"] = name_at(cell[0] + dx, cell[1] + dy) if cell else ""
        frame = _limited((self.frame if self._photographed else self._round_spaces()).translated(dx * COLUMN, dy * ROW))
        data["map"]["frame"] = [
            {"x": round(at.x()), "y": round(at.y())} for at in (frame.topLeft(), frame.bottomRight())
        ]

    def _round_spaces(self) -> QRectF:
        """With the same centre, so that a photograph added later has every space on it."""
        middle = self.frame.center()
        spaces = extent(self.zones).translated(-middle)
        across, down = max(-spaces.left(), spaces.right()), max(-spaces.top(), spaces.bottom())
        return box(2 * across, 2 * down).translated(middle)


def _corners(cells: Collection[Cell]) -> list[Cell]:
    if not cells:
        return []
    columns, rows = zip(*cells, strict=True)
    return [(min(columns), min(rows)), (max(columns), max(rows))]


def _fit(cells: list[Cell]) -> bool:
    (left, top), (right, bottom) = _corners(cells)
    return right - left < MAX_COLUMNS and bottom - top < MAX_ROWS


def _limited(frame: QRectF) -> QRectF:
    width, height = (max(NARROWEST, min(WIDEST, side)) for side in (frame.width(), frame.height()))
    x, y = (max(-FURTHEST, min(FURTHEST, at)) for at in (frame.center().x(), frame.center().y()))
    return box(width, height, x, y)


def _filled(points: list[Point]) -> Iterator[Point]:
    yield points[0]
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = ceil(dist((x, y), (to_x, to_y)) / 10)
        yield from ((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps) for step in range(1, steps + 1))
