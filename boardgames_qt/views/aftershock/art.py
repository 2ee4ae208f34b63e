"""The wooden pieces, markers and tokens. Each seat has a shape as well as a colour."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.figures import Meeple
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import draw, glow, icon, lit, moved, pen, shadow, stroke, text
from boardgames_qt.tabletop.shapes import box, circle, mark, polygon, rounded, seat_mark
from boardgames_qt.tabletop.theme import tint

GOLD = "#ffd27a"
EMBER = "#e8543c"
DUSK = "#1b1c38"


def coin(p: QPainter, amount: int, radius: float, x: float = 0, y: float = 0) -> None:
    with moved(p, x, y):
        draw(p, circle(radius), lit(GOLD, box(radius * 4, radius * 4)), "#7a5418", 1.2)
        text(p, box(radius * 1.9, radius * 2), f"${amount}", radius * 1.02, theme.INK, bold=True)


def seismogram(width: float, height: float) -> QPainterPath:
    swings = (0, 0, 0.2, -0.35, 1, -1, 0.55, -0.3, 0.12, 0, 0)
    return polygon((((at / 10 - 0.5) * width, -swing * height / 2) for at, swing in enumerate(swings)), closed=False)


def suspension(p: QPainter, length: float, sections: int, colour: str, height: float = 20) -> None:
    """A bridge from the side with its deck through the origin, and a tower for each section."""
    step, rim = length / sections, tint(colour, light=28)
    for index in range(sections):
        with moved(p, (index + 0.5) * step - length / 2):
            half, cable = step / 2, QPainterPath()
            cable.moveTo(-half, -2)
            cable.quadTo(-half * 0.35, -3, 0, -height)
            cable.quadTo(half * 0.35, -3, half, -2)
            draw(p, cable, tint(colour, 0.22), tint(rim, 0.7), 3.4)
            draw(p, cable, None, tint(colour, light=115), 1.6)
            for share, rise in ((-0.5, 0.27), (-0.25, 0.54), (0.25, 0.54), (0.5, 0.27)):
                stroke(p, colour, 0.9, (half * share, 0), (half * share, -height * rise))
            draw(p, rounded(box(4.6, height + 10, 0, 4 - height / 2), 1.2), colour, rim)
            draw(p, rounded(box(step - 1, 6.5), 2), lit(colour, box(step * 2, 30)), rim)


@dataclass(frozen=True)
class Owned(Look):
    colour: str
    seat: int

    size = (30, 30)


@dataclass(frozen=True)
class Resident(Owned):
    def outline(self) -> QPainterPath:
        return Meeple(self.colour).outline()

    def paint(self, p: QPainter) -> None:
        Meeple(self.colour).paint(p)
        draw(p, seat_mark(self.seat, 3.8, 0, 1.5), theme.INK)


@dataclass(frozen=True)
class House(Owned):
    def outline(self) -> QPainterPath:
        return polygon([(-13, 15), (-13, -2), (-4, -14), (7, -15), (15, -4), (15, 12), (6, 15)])

    def paint(self, p: QPainter) -> None:
        colour, rim = self.colour, tint(self.colour, light=28)
        shadow(p, self.outline(), 1.4)
        draw(p, polygon([(6, -2), (15, -4), (15, 12), (6, 15)]), tint(colour, light=62), rim)
        draw(p, polygon([(-13, 15), (-13, -2), (-4, -14), (6, -2), (6, 15)]), lit(colour, box(60, 60)), rim)
        draw(p, polygon([(-4, -14), (7, -15), (15, -4), (6, -2)]), tint(colour, light=122), rim)
        draw(p, seat_mark(self.seat, 4.2, -3.5, 5), theme.INK)


@dataclass(frozen=True)
class BridgePiece(Owned):
    size = (40, 30)

    def paint(self, p: QPainter) -> None:
        shadow(p, rounded(box(38, 6, 0, 7), 2), 1.4)
        with moved(p, 0, 6):
            suspension(p, 40, 1, self.colour, 19)
        draw(p, seat_mark(self.seat, 4, 0, 6), theme.INK, self.colour)


@dataclass(frozen=True)
class Bridge(Look):
    colour: str
    seat: int
    length: float
    sections: int

    @property
    def size(self) -> tuple[float, float]:
        return self.length, 36

    def paint(self, p: QPainter) -> None:
        shadow(p, rounded(box(self.length, 7, 0, 7), 2), 2.2)
        with moved(p, 0, 4):
            suspension(p, self.length, self.sections, self.colour)
        draw(p, circle(8, 0, 4), self.colour, tint(self.colour, light=28))
        draw(p, seat_mark(self.seat, 4.4, 0, 4), theme.INK)


@dataclass(frozen=True)
class EmptySpan(Look):
    """The piers of a fallen bridge: a slot for each piece that it takes."""

    length: float
    sections: int

    @property
    def size(self) -> tuple[float, float]:
        return self.length, 26

    def paint(self, p: QPainter) -> None:
        step, line = self.length / self.sections, pen(tint("#fff0dc", 0.95), 1.4)
        line.setDashPattern([3, 3])
        for index in range(self.sections):
            x = (index + 0.5) * step - self.length / 2
            p.setBrush(tint(DUSK, 0.62))
            p.setPen(line)
            p.drawPath(rounded(box(step - 7, 14, x), 3))
            draw(p, circle(3.4, x), GOLD)


@dataclass(frozen=True)
class Tremor(Disc):
    bonus: int
    colour: str = GOLD
    seat: int | None = None

    size = (34, 34)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.5)
        draw(p, circle(16), lit(tint(EMBER, light=100 - 16 * self.bonus).name(), box(60, 60)), self.colour, 2.4)
        draw(p, seismogram(23, 11).translated(0, -6), None, "#fff0dc", 1.4)
        text(p, box(26, 14, 0, 7), f"+{self.bonus}", 12, "white", bold=True)
        if self.seat is not None:
            draw(p, seat_mark(self.seat, 5, 13, -13), self.colour, theme.INK)


@dataclass(frozen=True)
class ScoreMarker(Owned):
    def outline(self) -> QPainterPath:
        return circle(15)

    def paint(self, p: QPainter) -> None:
        rim = tint(self.colour, light=30)
        shadow(p, self.outline(), 1.5)
        draw(p, circle(14, 0, 2), tint(self.colour, light=55), rim)
        draw(p, circle(14, 0, -1), lit(self.colour, box(56, 56)), rim)
        draw(p, circle(10, 0, -1), None, tint(rim, 0.35))
        draw(p, seat_mark(self.seat, 5.6, 0, -1), theme.INK)


@dataclass(frozen=True)
class InfluenceMarker(Owned):
    def outline(self) -> QPainterPath:
        return mark("hexagon", 17)

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.5)
        draw(p, self.outline(), lit("#4b3a86", box(60, 60)), self.colour, 2.4)
        icon(p, "megaphone", 18, GOLD)
        if self.seat >= 0:
            draw(p, seat_mark(self.seat, 5, 12, -12), self.colour, theme.INK)


@dataclass(frozen=True)
class Pledge(Owned):
    """A speech bubble, since it is only talk."""

    broken: bool = False

    def outline(self) -> QPainterPath:
        return rounded(box(28, 21, 0, -3), 8).united(polygon([(-8, 5), (-10, 15), (2, 5)]))

    def paint(self, p: QPainter) -> None:
        shadow(p, self.outline(), 1.2)
        draw(p, self.outline(), DUSK, self.colour, 2)
        draw(p, seat_mark(self.seat, 5.2, 0, -3), self.colour)
        if self.broken:
            for colour, width in ((DUSK, 6), (theme.ALERT, 3)):
                stroke(p, colour, width, (-13, 10), (13, -14))


@dataclass(frozen=True)
class PurchaseToken(Disc):
    words: str
    spent: bool = False

    size = (68, 68)

    def paint(self, p: QPainter) -> None:
        if self.spent:
            draw(p, circle(33), tint("black", 0.25), theme.LINE, 1.6)
            text(p, self.rect, self.words, 22, theme.LINE, bold=True)
            stroke(p, theme.LINE, 2, (-22, 22), (22, -22))
            return
        colour = "#e79a5a" if self.words.startswith("+") else "#63c7a6"
        shadow(p, self.outline())
        draw(p, circle(33), lit(colour, box(120, 120)), tint(colour, light=35), 1.4)
        draw(p, circle(27), None, tint("white", 0.5), 1.2)
        glow(p, "white", 16, 0.3, -11, -13)
        text(p, self.rect, self.words, 24, theme.INK, bold=True)


@dataclass(frozen=True)
class Tremble(Look):
    """The ground ringing round an epicentre."""

    size = (300, 300)

    def outline(self) -> QPainterPath:
        return circle(1)

    def paint(self, p: QPainter) -> None:
        glow(p, EMBER, 150, 0.75)
        for radius, alpha in ((104, 0.8), (124, 0.5), (144, 0.25)):
            draw(p, circle(radius), None, tint("#ffd9b0", alpha), 2)
