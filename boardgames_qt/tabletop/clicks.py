"""Telling two clicks from a double click."""

from typing import NamedTuple

from PySide6.QtGui import QInputEvent

UNHURRIED_MS = 250
"""The halves of a double click are closer together than this, though the system allows them longer."""
HANDS_CHANGE_MS = 700
"""Once a click has made it another person's turn, this long must pass before the next in the same spot."""


class LastClick(NamedTuple):
    time: int = 0
    meaning: object = None

    def is_meant_again(self, event: QInputEvent, meaning: object) -> bool:
        """Only if it is unhurried, and still means what it did."""
        return meaning == self.meaning and event.timestamp() - self.time >= UNHURRIED_MS
