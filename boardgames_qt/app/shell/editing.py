"""My box while the window has it open."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from boardgames_qt.app.box.bench import Bench
from boardgames_qt.app.box.screen import BoxScreen
from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.core.game import Game
from boardgames_qt.core.pack_maps import map_count
from boardgames_qt.storage.files import missing
from boardgames_qt.storage.own_box import own_path
from boardgames_qt.tabletop.language import tr


class Editing(QObject):
    done = Signal()

    def __init__(self, game: Game[Any, Any], path: Path | None, preferences: Preferences, window: QWidget) -> None:
        """With no path, the owner's own pack. Raises PackError."""
        self.bench = Bench(game, path or own_path(game.id))
        super().__init__(window)
        self.bench.setParent(self)
        self._preferences, self._window = preferences, window
        chosen, number = preferences.settings.last_packs.get(game.id, ("", 0))
        if path and chosen == str(path):
            self.bench.draft.turn_to(min(number, map_count(self.bench.draft.data) - 1))

    def build(self, menus: Menus) -> BoxScreen:
        screen = BoxScreen(self.bench, self._preferences, menus)
        screen.done.connect(self.done)
        return screen

    def close(self) -> bool:
        """False if the work could not be saved and its owner would rather stay. What was edited is chosen for play."""
        bench, choices = self.bench, QMessageBox.StandardButton
        bench.save()
        if bench.unsaved:
            question = tr("Your latest changes could not be saved. Leave without them?")
            if (
                QMessageBox.warning(self._window, tr("Not saved"), question, choices.Discard | choices.Cancel)
                != choices.Discard
            ):
                return False
        if bench.draft.undos and not missing(bench.file.path):
            last = {**self._preferences.settings.last_packs, bench.game.id: (str(bench.file.path), bench.draft.map)}
            self._preferences.change(last_packs=last)
        self.deleteLater()
        return True
