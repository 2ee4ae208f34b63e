"""What the window asks of whatever fills it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.menus import Handlers, Menus


class Screen(QWidget):
    """A screen is built in the current language and text size, and built again when they change."""

    commands_changed = Signal()

    def handlers(self) -> Handlers:
        """The menu commands that it answers now."""
        return {}

    def take_file(self, path: Path) -> bool:
        """Use a file dropped on the window, if it is of a kind that this screen wants."""
        return False

    def turn_to_move(self, index: int) -> None:
        """Show the position after so many moves, if this screen is a review."""

    def finish_typing(self) -> None:
        """What has been typed counts, even if nobody has pressed Enter."""

    def leave(self) -> None:
        """It is about to be replaced."""


Build = Callable[[Menus], Screen]
"""Makes a screen, and makes it again with new menus when the language changes."""
