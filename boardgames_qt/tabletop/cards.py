"""Cards: the face that every game's cards share, their backs, and rows of them."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import clipped, draw, gradient, icon, shadow, text
from boardgames_qt.tabletop.shapes import box, rounded
from boardgames_qt.tabletop.theme import tint

CARD = (104.0, 140.0)


@dataclass(frozen=True)
class CardFace(Look):
    """A picture over a name and a few words. A game paints the picture."""

    title: str
    words: str
    text_scale: float = field(default=1, kw_only=True)
    points: ClassVar[float] = 12
    """The size of the words, which get smaller if they must."""

    size = CARD
    is_card = True

    def with_text(self, scale: float) -> Self:
        return replace(self, text_scale=scale)

    @property
    def picture_share(self) -> float:
        """How much of the card's height the picture takes."""
        return 0.62

    @abstractmethod
    def paint_picture(self, p: QPainter, window: QRectF) -> None: ...

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline())
        draw(p, self.outline(), theme.PAPER)
        inner = self.rect.adjusted(5, 5, -5, -4)
        window = QRectF(inner.left(), inner.top(), inner.width(), self.size[1] * self.picture_share / self.text_scale)
        with clipped(p, rounded(window, 5)):
            self.paint_picture(p, window)
        draw(p, rounded(window, 5), None, theme.PAPER, 1.2)  # a clip has no smooth edge
        name = QRectF(inner.left(), window.bottom() + 3, inner.width(), 20 * self.text_scale)
        text(p, name, self.title, 15 * self.text_scale, theme.INK, bold=True)
        below = QRectF(name.bottomLeft(), inner.bottomRight())
        text(p, below, self.words, self.points * self.text_scale, "#47525f", wrap=True)


@dataclass(frozen=True)
class CardBack(Look):
    """A face-down card, or with a count, a pile of them."""

    colour: str
    icon: str
    count: int | None = None
    width: float = CARD[0]
    height: float = CARD[1]

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, p: QPainter) -> None:
        shape = self.outline()
        if self.count == 0:
            draw(p, shape, tint("black", 0.18), theme.LINE, 1.4)
        else:
            shadow(p, shape)
            for depth in range(min(2, (self.count or 1) - 1), 0, -1):
                draw(
                    p,
                    shape.translated(2.5 * depth, 2.5 * depth),
                    tint(self.colour, light=55),
                    tint(self.colour, light=85),
                )
            sheen = gradient((0, -self.height / 2), (0, self.height / 2), tint(self.colour, light=118), self.colour)
            draw(p, shape, sheen, tint(self.colour, light=140))
            draw(p, rounded(self.rect.adjusted(5, 5, -5, -5), 5), None, tint("white", 0.16))
        ink = theme.LINE if self.count == 0 else theme.TEXT
        icon(p, self.icon, self.width * 0.44, ink, 0, 0 if self.count is None else -self.height * 0.15)
        if self.count:
            text(p, box(self.width, 26, 0, self.height * 0.25), str(self.count), self.width * 0.26, bold=True)


def fan(count: int, left: float, room: float, width: float = CARD[0], gap: float = 10) -> list[float]:
    """The centres of a row of cards that starts at `left`, overlapping as much as it takes to fit the room."""
    pitch = min(width + gap, (room - width) / max(1, count - 1))
    return [left + width / 2 + index * pitch for index in range(count)]
