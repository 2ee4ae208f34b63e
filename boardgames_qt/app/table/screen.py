"""What playing and replaying share: the frame, zooming, overlays and the rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import Qt

from boardgames_qt.app.desk.menus import Handlers, Menus
from boardgames_qt.app.desk.players import wording_of
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Screen
from boardgames_qt.app.rulebook import Rulebook
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.preparing import Preparer
from boardgames_qt.core.match import Match
from boardgames_qt.tabletop.board import Table
from boardgames_qt.views import board_for

ZOOM_STEP = 1.3


class TableScreen(Screen):
    def __init__(self, match: Match, preferences: Preferences, menus: Menus, tools: Sequence[str]) -> None:
        super().__init__()
        self.preferences = preferences
        self.rulebook: Rulebook | None = None
        words = wording_of(match)
        menus.offer_overlays(
            match.game.id, {name: words.say(title) for name, title in board_for(match.game.id).overlays.items()}
        )
        actions = [*menus.overlays, *(menus.actions[name] for name in tools)]
        self.frame = TableFrame(match, preferences.text_scale, menus.actions["home"], actions)
        self._preparer = Preparer(self.frame.view)
        self.frame.view.reshaped.connect(self.redraw)
        self.frame.view.reshaped.connect(lambda: self._preparer.prepare(self.likely_tables()))
        self.frame.view.looked_at.connect(self.look_at, Qt.ConnectionType.QueuedConnection)
        preferences.changed.connect(self._follow_settings)
        self.frame.view.calm = preferences.settings.reduce_motion
        self.setFocusProxy(self.frame)

    def redraw(self, milliseconds: int = 0) -> None:
        raise NotImplementedError

    def likely_tables(self) -> Iterator[Table[Any]]:
        """Those whose pictures are worth painting before they are needed."""
        raise NotImplementedError

    def look_at(self, seat: int) -> None:
        raise NotImplementedError

    def topic(self) -> str:
        """The section of the rules for what is on the table."""
        raise NotImplementedError

    def handlers(self) -> Handlers:
        view = self.frame.view
        return {
            "zoom_in": lambda: view.zoom(ZOOM_STEP),
            "zoom_out": lambda: view.zoom(1 / ZOOM_STEP),
            "fit": view.fit,
            "rules": self._open_rules,
        }

    def leave(self) -> None:
        self.preferences.changed.disconnect(self._follow_settings)
        self.frame.view.reshaped.disconnect(self.redraw)
        self.frame.view.cancel()
        self._preparer.prepare(())

    def _follow_settings(self) -> None:
        self.frame.view.calm = self.preferences.settings.reduce_motion
        self.redraw()

    def _open_rules(self) -> None:
        self.rulebook = self.rulebook or Rulebook(self.frame.match.game, self)
        self.rulebook.open_at(self.topic())
