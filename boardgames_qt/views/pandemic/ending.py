"""The closing screen's picture and words."""

from collections.abc import Sequence
from typing import Any

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.endings import PICTURE, Finale, Happening
from boardgames_qt.tabletop.looks import Plate


def finale(table: Table[Any], story: Sequence[Happening[Any]]) -> Finale:
    result, seats = table.view.outcome, table.view.players
    reasons = [[row.label] * len(row.values) for row in result.rows]
    return Finale(Plate(*PICTURE, theme.RAISED), reasons, [None] * seats, [result.reason] * seats)
