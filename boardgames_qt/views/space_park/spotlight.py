"""While a rocket is held, the destination that it visits is the only bright one."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from boardgames_qt.games.space_park.state import SpacePark
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.paint import draw
from boardgames_qt.tabletop.shapes import Point, circle, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.space_park.park_pieces import site
from boardgames_qt.views.space_park.world import CREAM, GOLD, NAVY, POSTER, SITES, STATION


@dataclass(frozen=True)
class Lighting(Look):
    """Over a poster, and clear of its dock: a frame of lamps, or a shade."""

    tall: bool
    dock: Point
    lit: bool

    @property
    def size(self) -> tuple[float, float]:
        width, height = STATION if self.tall else POSTER
        return width + 10, height + 10

    def paint(self, p: QPainter) -> None:
        dock = circle(34, *self.dock)
        if not self.lit:
            draw(p, self.outline().subtracted(dock), tint("#0e1030", 0.64))
            return
        frame = rounded(self.rect.adjusted(2, 2, -2, -2), 8)
        draw(p, frame, None, tint(GOLD, 0.25), 18)
        draw(p, frame, None, GOLD, 9)
        lamps = round(frame.length() / 22)
        for lamp in (frame.pointAtPercent(number / lamps) for number in range(lamps)):
            draw(p, circle(3, lamp.x(), lamp.y()), "white", "#b8741a", 0.8)


def spotlight(table: Table[SpacePark], place: str, landing: str) -> Iterator[Piece]:
    s, words = table.view, table.words
    for other in sorted(s.ring, key=lambda each: each == place):
        at = site(s, other)
        dock = at.dock[0] - at.centre[0], at.dock[1] - at.centre[1]
        yield Piece(f"lighting:{other}", Lighting(at == SITES[0], dock, other == place), *at.centre)
    visit = Chip(words.tr("You visit here"), GOLD, NAVY, icon="map-pin", rim=NAVY, points=21, widest=200)
    yield Piece("lighting:visit", visit.with_text(table.text_scale), *site(s, place).window)
    after = Chip(words.tr("Then it flies here"), NAVY, CREAM, icon="rocket", widest=190)
    yield Piece("lighting:after", after.with_text(table.text_scale), *site(s, landing).window, opacity=0.7)
