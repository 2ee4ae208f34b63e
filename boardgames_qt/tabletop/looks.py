"""What a piece looks like, and the plain looks that every table needs."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import CENTRE, draw, icon, moved, outlined_text, shadow, text, text_width
from boardgames_qt.tabletop.shapes import box, circle, mark, rounded
from boardgames_qt.tabletop.theme import tint

MARGIN = 8
"""How far a look may paint beyond its size, for shadows."""


class Look(ABC):
    """A frozen dataclass that paints itself centred on the origin.

    Equal looks must paint alike: each is painted once and kept as a picture. So a look holds text already translated.
    """

    corner: ClassVar[float] = 9
    """The radius of the usual outline's corners."""
    is_card: ClassVar[bool] = False
    """Whether pointing at it enlarges it."""

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]:
        """A look that is always the same size sets this as a plain attribute."""

    @abstractmethod
    def paint(self, p: QPainter) -> None: ...

    def with_text(self, scale: float) -> Self:
        """For a reader who has chosen larger text."""
        return self

    def reads(self) -> str:
        """A figure that is painted on it, which a screen reader adds to its name."""
        return ""

    def paint_at(self, p: QPainter, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> None:
        with moved(p, x, y, scale, angle):
            self.paint(p)

    @property
    def rect(self) -> QRectF:
        return box(*self.size)

    def outline(self) -> QPainterPath:
        """The shape that the pointer hits and that lights up."""
        return rounded(self.rect, min(self.corner, min(self.size) / 2))


class Disc(Look):
    def outline(self) -> QPainterPath:
        return circle(self.size[0] / 2)


class Backdrop(ABC):
    """A frozen dataclass that paints what lies under the pieces and does not change during a game."""

    @abstractmethod
    def paint(self, p: QPainter, area: QRectF) -> None:
        """Cover `area`, in board coordinates. It can reach well beyond the board."""


@dataclass(frozen=True)
class Plate(Look):
    """A rounded surface. With no colour and no rim, an invisible place to drop things or to hold a tooltip."""

    width: float
    height: float
    colour: str = ""
    alpha: float = 1
    rim: str = ""
    radius: float = 10

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), tint(self.colour, self.alpha) if self.colour else None, self.rim or None, 1.6)

    def outline(self) -> QPainterPath:
        return rounded(self.rect, self.radius)


@dataclass(frozen=True)
class Caption(Look):
    """Text fitted into a width: one line, or with a height, wrapped."""

    words: str
    width: float
    points: float = 14
    colour: str = theme.MUTED
    align: Qt.AlignmentFlag = CENTRE
    bold: bool = False
    height: float = 0

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height or self.points * 1.4

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        text(p, self.rect, self.words, self.points, self.colour, self.align, bold=self.bold, wrap=bool(self.height))


@dataclass(frozen=True)
class PlaceName(Look):
    """A name written straight on the board."""

    words: str
    points: float = 14
    colour: str = theme.TEXT

    @property
    def size(self) -> tuple[float, float]:
        return text_width(self.words, self.points, True), self.points * 1.2

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale)

    def paint(self, p: QPainter) -> None:
        outlined_text(p, self.words, self.points, self.colour)


@dataclass(frozen=True)
class Chip(Look):
    """A word or a figure on a small tab, as wide as it needs, after a mark or an icon."""

    words: str
    colour: str = theme.RAISED
    ink: str = theme.TEXT
    mark: str = ""
    icon: str = ""
    rim: str = ""
    points: float = 13
    widest: float = 250

    @property
    def size(self) -> tuple[float, float]:
        return min(self.widest, text_width(self.words, self.points, True) + self._lead + self.points), self.points * 1.7

    def with_text(self, scale: float) -> Self:
        return replace(self, points=self.points * scale, widest=self.widest * scale)

    @property
    def _lead(self) -> float:
        return self.points * (1.25 if self.icon else 0.95 if self.mark else 0)

    def reads(self) -> str:
        return self.words

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1)
        draw(p, self.outline(), self.colour, self.rim or None, 1.2)
        inner = self.rect.adjusted(self.points * 0.42, 0, -self.points * 0.42, 0)
        if self.icon:
            icon(p, self.icon, self.points * 1.05, self.ink, inner.left() + self.points * 0.55)
        elif self.mark:
            draw(p, mark(self.mark, self.points * 0.3, inner.left() + self.points * 0.4), self.ink)
        text(p, inner.adjusted(self._lead, 0, 0, 0), self.words, self.points, self.ink, bold=True)

    def outline(self) -> QPainterPath:
        return rounded(self.rect, self.points * 0.45)


@dataclass(frozen=True)
class Pips(Look):
    """So many left, out of so many."""

    left: int
    total: int

    @property
    def size(self) -> tuple[float, float]:
        return 21 * self.total, 16

    def paint(self, p: QPainter) -> None:
        for index in range(self.total):
            x = self.rect.left() + 21 * (index + 0.5)
            draw(p, circle(7, x), theme.ACCENT if index < self.left else None, theme.ACCENT, 1.5)
