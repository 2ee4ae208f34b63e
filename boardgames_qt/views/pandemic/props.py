"""What Pandemic's big moments are staged with."""

from dataclasses import dataclass
from math import cos, sin, tau

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Disc, Look
from boardgames_qt.tabletop.paint import LEFT, downward, draw, glow, gradient, icon, lit, shadow, stroke, text
from boardgames_qt.tabletop.shapes import box, circle, curve, mark, oval, polygon, rounded
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.pandemic.art import INFECTION_GREEN, IconCard
from boardgames_qt.views.pandemic.world import Strain

TOXIC = "#c6ec4a"
STEP_PITCH, FIRST_STEP = 62, 13


@dataclass(frozen=True)
class EpidemicCard(Look):
    title: str
    steps: tuple[tuple[str, str], ...]

    size = (250, 350)
    corner = 16
    is_card = True

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), downward(self.rect, "#35500f", "#14200c", "#0d140b"), TOXIC, 3)
        glow(p, TOXIC, 62, 0.5, 0, -112)
        draw(p, circle(44, 0, -116), TOXIC)
        icon(p, "biohazard", 66, "#14200c", 0, -117)
        text(p, box(226, 36, 0, -46), self.title, 29, TOXIC, bold=True)
        for index, (name, effect) in enumerate(self.steps):
            y = FIRST_STEP + STEP_PITCH * index
            draw(p, circle(13, -98, y), TOXIC)
            text(p, box(20, 20, -98, y), str(index + 1), 16, theme.INK, bold=True)
            text(p, QRectF(-77, y - 27, 190, 20), name, 16, TOXIC, LEFT, bold=True)
            text(p, QRectF(-77, y - 8, 190, 35), effect, 13, theme.TEXT, LEFT, wrap=True)


def epidemic_card(words: Wording) -> EpidemicCard:
    steps = (
        (words.tr("Increase"), words.tr("The infection rate's marker moves on.")),
        (words.tr("Infect"), words.tr("The city on the bottom card gets three cubes.")),
        (words.tr("Intensify"), words.tr("The discards are shuffled back on top.")),
    )
    return EpidemicCard(words.tr("Epidemic"), steps)


def small_epidemic(words: Wording) -> IconCard:
    return IconCard(words.tr("Epidemic"), words.tr("Increase, infect, intensify."), "biohazard", TOXIC)


@dataclass(frozen=True)
class RateDial(Look):
    """The infection rate's spaces, for a marker to move along."""

    title: str
    rates: tuple[int, ...]

    corner = 16

    @property
    def size(self) -> tuple[float, float]:
        return 58 * len(self.rates) + 30, 124

    def space(self, index: int) -> tuple[float, float]:
        return 58 * (index - (len(self.rates) - 1) / 2), 20

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), theme.NIGHT, theme.LINE, 2)
        text(p, box(self.size[0] - 30, 28, 0, -36), self.title, 21, bold=True)
        for index, rate in enumerate(self.rates):
            draw(p, circle(22, *self.space(index)), theme.RAISED)
            text(p, box(36, 36, *self.space(index)), str(rate), 24, bold=True)


@dataclass(frozen=True)
class Seal(Disc):
    """An icon on a coin."""

    icon: str
    colour: str
    ink: str = theme.INK

    size = (60, 60)

    def paint(self, p: QPainter) -> None:
        draw(p, circle(28), lit(self.colour, box(110, 110)), tint(self.ink, 0.6), 1.5)
        icon(p, self.icon, 36, self.ink)


@dataclass(frozen=True)
class Slip(Look):
    """An infection card too small to have a name."""

    strain: Strain

    size = (40, 54)
    corner = 5

    def paint(self, p: QPainter) -> None:
        draw(p, self.outline(), INFECTION_GREEN, theme.PAPER, 2)
        draw(p, circle(13), self.strain.colour, self.strain.rim)
        draw(p, mark(self.strain.mark, 6), self.strain.ink)


@dataclass(frozen=True)
class Ray(Look):
    """A connection lit by an outbreak, from left to right."""

    length: int
    colour: str

    @property
    def size(self) -> tuple[float, float]:
        return self.length, 6

    def paint(self, p: QPainter) -> None:
        for shade, width in ((tint(self.colour, 0.3), 12), (tint(self.colour), 5), (tint("white", 0.8), 1.5)):
            stroke(p, shade, width, (-self.length / 2, 0), (self.length / 2, 0))


@dataclass(frozen=True)
class Rosette(Disc):
    """The medal for wiping out a disease."""

    strain: Strain

    size = (170, 170)

    def paint(self, p: QPainter) -> None:
        points = ((tau * step / 40, 72 if step % 2 else 84) for step in range(40))
        draw(p, polygon((r * cos(a), r * sin(a)) for a, r in points), lit(theme.COSTLY, box(190, 190)))
        draw(p, circle(60), self.strain.colour, theme.PAPER, 4)
        icon(p, "biohazard", 78, self.strain.ink)
        stroke(p, theme.NIGHT, 15, (-41, 41), (41, -41))
        stroke(p, theme.PAPER, 9, (-41, 41), (41, -41))


@dataclass(frozen=True)
class Flask(Look):
    """A vial, large enough to be looked at."""

    strain: Strain
    full: bool
    starred: bool = False

    size = (130, 170)

    def paint(self, p: QPainter) -> None:
        art, foot = self.strain, ((66, 68, 60, 80, 46, 80), (20, 80, -20, 80, -46, 80), (-60, 80, -66, 68, -58, 54))
        glass = curve(
            (-17, -70), (0, -70, 0, -70, 17, -70), (17, -50, 17, -40, 17, -24), (30, 0, 45, 30, 58, 54), *foot
        )
        glass.lineTo(-17, -24)
        glass.closeSubpath()
        draw(p, glass, tint("#16283c", 0.8))
        if self.full:
            liquid = curve((-30, 1), (-10, -7, 10, 9, 30, 1), (40, 20, 50, 39, 58, 54), *foot)
            draw(p, liquid, gradient((0, 0), (0, 80), tint(art.colour, light=140), art.colour))
            draw(p, mark(art.mark, 14, 0, 48), art.ink)
            for x, y, radius in ((-30, 60, 4), (27, 38, 5), (36, 62, 3), (-12, 20, 3), (5, -14, 4), (-5, -34, 3)):
                draw(p, circle(radius, x, y), tint("white", 0.45))
            draw(p, rounded(box(28, 16, 0, -77), 3), "#c89b62")
        else:
            draw(p, mark(art.mark, 14, 0, 48), None, tint(art.bright, 0.7), 2.5)
        rim = tint(theme.TEXT, 1 if self.full else 0.55)
        draw(p, glass, None, rim, 3.5)
        shadow(p, oval(21, 1, 0, -68), 1)
        stroke(p, rim, 6, (-21, -70), (21, -70))
        stroke(p, tint("white", 0.4), 4, (-17, -6), (-44, 46))
        if self.starred:
            draw(p, mark("star", 19, 38, -34), theme.COSTLY, theme.NIGHT, 2)
