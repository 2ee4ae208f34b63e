"""How each kind of finding looks, wherever it is shown."""

from typing import NamedTuple

from boardgames_qt.bots.analysis.report import Swing
from boardgames_qt.bots.analysis.verdicts import Grade, Verdict
from boardgames_qt.tabletop import theme


class Sign(NamedTuple):
    icon: str
    colour: str
    size: float = 0
    """Of its mark on the chart."""


SIGNS = {
    Grade.BETTER: Sign("sparkles", theme.GOOD),
    Grade.GOOD: Sign("check", theme.TEXT),
    Grade.UNSURE: Sign("search", theme.MUTED),
    Grade.INACCURACY: Sign("triangle-alert", theme.COSTLY, 7),
    Grade.MISTAKE: Sign("triangle-alert", "#ff9d5c", 10),
    Grade.BLUNDER: Sign("siren", theme.ALERT, 13),
    Grade.MISSED_WIN: Sign("trophy", theme.ALERT, 13),
}
LUCK = Sign("dices", theme.HINT, 12)
NOTE = Sign("pencil", "#a9c8ff")
BRANCH = Sign("waypoints", theme.ACCENT)


def sign_of(point: Verdict | Swing) -> Sign:
    return LUCK if isinstance(point, Swing) else SIGNS[point.grade]
