"""What a night costs one shelter, as a slate with a line for each need."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.games.outlive.night import needs
from boardgames_qt.games.outlive.state import Outlive
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import LEFT, RIGHT, downward, draw, icon, shadow, text
from boardgames_qt.tabletop.theme import tint
from boardgames_qt.views.outlive.art import BONE, SOOT
from boardgames_qt.views.outlive.cards import Portrait

HEAD, PITCH = 66, 44


@dataclass(frozen=True)
class Slate(Look):
    title: str
    leader: str
    colour: str
    lines: int

    @property
    def size(self) -> tuple[float, float]:
        return 500, HEAD + PITCH * self.lines + 8

    def paint(self, p: QPainter) -> None:
        top = self.rect.top()
        shadow(p, self.outline(), 3)
        draw(p, self.outline(), downward(self.rect, "#2c2622", SOOT), self.colour, 2)
        Portrait(self.leader, self.colour).paint_at(p, -212, top + 34, 1.15)
        text(p, QRectF(-176, top + 16, 410, 36), self.title, 23, self.colour, LEFT, bold=True)


@dataclass(frozen=True)
class Charge(Look):
    icon: str
    words: str
    figure: str
    hurts: bool

    size = (476, PITCH - 5)

    def paint(self, p: QPainter) -> None:
        ink = theme.ALERT if self.hurts else theme.GOOD
        draw(p, self.outline(), "#4f1d18" if self.hurts else tint(BONE, 0.07))
        icon(p, self.icon, 24, ink, -214)
        text(p, QRectF(-190, -14, 290, 28), self.words, 18, BONE, LEFT)
        text(p, QRectF(106, -14, 120, 28), self.figure, 20, ink, RIGHT, bold=True)


def charges(table: Table[Outlive], seat: int) -> list[Charge]:
    """From the position before the shelter eats. Radiation is a floor if a death could let more in."""
    (upkeep, thirst, meal, exposure), home, tr = needs(table.view, seat), table.view.shelters[seat], table.words.tr
    dead = min(meal.missing, home.survivors)
    unshielded = table.view.pack.figures.radiation[table.view.round - 1] - max(0, home.airlock - dead)
    dose = tr("+{n} or more", n=exposure) if dead and unshielded > exposure else f"+{exposure}"

    def paid(count: int, due: int) -> str:
        return tr("{paid} of {due}", paid=count, due=due)

    return [
        Charge("utensils", tr("Supplies for the rooms"), paid(meal.supplies, upkeep), meal.supplies < upkeep),
        Charge("droplets", tr("Water for the airlock"), paid(meal.water, thirst), meal.water < thirst),
        *[Charge("skull", tr("Survivors lost"), str(dead), True)] * (dead > 0),
        Charge("radiation", tr("Radiation let in"), dose, exposure > 0),
    ]
