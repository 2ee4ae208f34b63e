"""Telling two clicks from a double click."""

from typing import NamedTuple

from PySide6.QtGui import QMouseEvent

UNHURRIED_MS = 250
"""The halves of a double click are closer together than this, though the system allows them longer."""


class LastClick(NamedTuple):
    time: int = 0
    meaning: object = None

    def is_meant_again(self, event: QMouseEvent, meaning: object) -> bool:
        """Only if it is unhurried, and still means what it did."""
        return meaning == self.meaning and event.timestamp() - self.time >= UNHURRIED_MS
