"""Stepping through a game's moves, without changing them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from boardgames_qt.app.menus import Menus
from boardgames_qt.app.play.beats import GLIDE_MS
from boardgames_qt.app.preferences import Preferences
from boardgames_qt.app.style import button, label, named, panel, row
from boardgames_qt.app.table.screen import TableScreen
from boardgames_qt.core.match import Match
from boardgames_qt.tabletop.language import tr


class ReplayScreen(TableScreen):
    def __init__(self, match: Match, preferences: Preferences, menus: Menus, back: Callable[[], None] | None) -> None:
        """`back` returns to the game; without it the record is read-only."""
        super().__init__(match, preferences, menus, ["rules"])
        self._match = match
        self._focus: int | None = None
        self._place = label(style="muted")
        self.timeline = named(QSlider(Qt.Orientation.Horizontal), spoken=tr("Timeline"))
        self.timeline.setMaximum(len(match.entries))
        self.timeline.setValue(len(match.entries))
        self.timeline.valueChanged.connect(lambda: self.redraw(0 if self.timeline.isSliderDown() else GLIDE_MS))
        steps = [button(text, partial(self._step, by)) for text, by in ((tr("Back"), -1), (tr("Forward"), 1))]
        leave = [button(tr("Return to the game"), back, primary=True)] if back else []
        layout = self.layout()
        assert layout is not None
        layout.setSpacing(0)
        layout.addWidget(panel("bar", row(*steps, self.timeline, self._place, *leave, margins=(12, 6))))
        self.setFocusProxy(self.timeline)
        self.redraw()

    def redraw(self, milliseconds: int = 0) -> None:
        match, index = self._match, self.timeline.value()
        viewer = match.people[0] if len(match.people) == 1 else None
        overlays = self.preferences.overlays(match.game.id)
        self.frame.look_back(index, viewer, self._focus, round(milliseconds * self.preferences.pace), overlays=overlays)
        self._place.setText(tr("Move {number} of {count}", number=index, count=len(match.entries)))

    def look_at(self, seat: int) -> None:
        self._focus = None if seat == self._focus else seat
        self.redraw(GLIDE_MS)

    def topic(self) -> str:
        step = self._match.state_at(self.timeline.value()).step
        return step.topic if step else "end"

    def _step(self, by: int) -> None:
        self.timeline.setValue(self.timeline.value() + by)
