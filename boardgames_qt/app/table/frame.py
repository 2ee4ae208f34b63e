"""The title bar, the prompt bar, the table and the log, showing one match."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.players import players_of, wording_of
from boardgames_qt.app.table.log import LogView
from boardgames_qt.app.table.narrator import Narrator
from boardgames_qt.app.table.prompt_bar import Press, PromptBar
from boardgames_qt.app.table.toolbar import Toolbar
from boardgames_qt.app.widgets.style import column
from boardgames_qt.core.log import EVERYTHING, Event
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.results import Result
from boardgames_qt.core.state import State
from boardgames_qt.core.steps import Choice
from boardgames_qt.core.transcript import numbered_log
from boardgames_qt.tabletop import announcing
from boardgames_qt.tabletop.board import Gesture, Table
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.view import TableView
from boardgames_qt.views import board_for

DOCK_PIXELS = 340, 520
LEAST_LOG, LEAST_FOOTER = 56, 96
"""In pixels. Where there is no room for both, the log gives way to its footer."""


def headline_of(result: Result, *, team: bool) -> Message:
    if team or not result.winners:
        return msg("Victory!") if result.winners else msg("Defeat")
    if len(result.winners) == 1:
        return msg("{seat} wins!", seat=result.winners[0])
    return msg("{seats} share the win", seats=result.winners)


class TableFrame(QWidget):
    def __init__(
        self, match: Match, text_scale: float = 1, home: QAction | None = None, tools: Sequence[QAction] = ()
    ) -> None:
        super().__init__()
        self.match, self.text_scale = match, text_scale
        self.board = board_for(match.game.id, following=match.follows_table)
        self.players, self.words = players_of(match.seats), wording_of(match)
        self.view = TableView(self.board)
        self.view.setAccessibleName(tr("The table"))
        self.view.setAccessibleDescription(
            tr("Arrows go to what can be played, or with Alt to every piece. Enter plays. M lists all moves.")
        )
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.bar, self.narrator = PromptBar(text_scale), Narrator(self, self.words, self.players)
        self.log = LogView(self.words, self.players, text_scale, self.view)
        self.log.pointed_at.connect(self.view.light)
        self.toolbar = Toolbar(self.words.say(match.game.title), home, tools)
        self._bars = column(self.toolbar, self.bar, spacing=0)
        self._docked: QWidget | None = None
        self.footer: QWidget | None = None
        """Under the log, while it is not hidden."""
        self.setLayout(column(self._bars, self.view, spacing=0))
        self.setFocusProxy(self.view)

    def dock(self, widget: QWidget | None) -> None:
        """Give the side column to a widget that holds the log, or with None give it back."""
        self._docked = widget
        shown = widget or self.log
        shown.setParent(self if widget else self.view)
        shown.show()
        self.view.reshaped.emit()

    def _share_width(self) -> None:
        least, most = (round(pixels * self.text_scale) for pixels in DOCK_PIXELS)
        self.view.camera.dock = pixels = max(least, min(most, self.width() * 31 // 100)) if self._docked else 0
        self._bars.setContentsMargins(0, 0, pixels, 0)

    def table(self, position: State, viewer: int | None, focus: int, **details: Any) -> Table[Any]:
        """The only way from a full state to the screen: through the viewer's eyes."""
        self._share_width()
        width, height = self.view.camera.room
        view, viewer = (position.copy(), focus) if viewer == EVERYTHING else (position.seen_by(viewer), viewer)
        return Table(view, viewer, focus, self.players, self.words, width, height, self.text_scale, **details)

    def present(
        self,
        table: Table[Any],
        told: Sequence[Event],
        gestures: Sequence[Gesture] = (),
        milliseconds: int = 0,
        origins: Mapping[str, str] | None = None,
    ) -> None:
        self.view.present(table, gestures, milliseconds, origins)
        corner = self.view.free_corner
        if self._docked:
            self._docked.setGeometry(corner.left(), 0, self.width() - corner.left(), self.view.y() + corner.bottom())
        else:
            self._share_corner(corner.marginsRemoved(QMargins(8, 0, 3, 6)))
        self.list_events(told, table.viewer)
        progress, pips = self.board.status(table)
        self.toolbar.progress.setText(self.words.say(progress) if progress else "")
        if pips:
            self.bar.count(self.words.say(pips[0]), pips[1], pips[2])
        else:
            self.bar.count()

    def _share_corner(self, room: QRect) -> None:
        if self.footer and not self.footer.isHidden():
            width = room.width() - 5
            height = min(self.footer.heightForWidth(width), room.height() - LEAST_LOG)
            height = room.height() if room.height() < LEAST_LOG + LEAST_FOOTER else height
            self.footer.setGeometry(room.left(), room.bottom() + 1 - height, width, height)
            room.setHeight(max(0, room.height() - height - 4))
        self.log.setGeometry(room)

    def list_events(self, told: Sequence[Event], viewer: int | None) -> None:
        self.log.show_events([seen for event in told if (seen := event.seen_by(viewer))])

    def prompt(self, seat: int | None, message: Message, presses: Sequence[Press] = ()) -> None:
        player = None if seat is None else self.players[seat]
        token = None if seat is None or player is None else self.board.token(player.colour, seat)
        named = ("seat", seat) in message.args
        self.bar.ask(None if named else player, token, self.words.say(message), presses)

    def presses(self, gestures: Sequence[Gesture], perform: Callable[[Gesture], None]) -> list[Press]:
        """The gestures that are buttons, with the one that carries on last."""
        ordered = sorted(gestures, key=lambda gesture: gesture.primary)
        say = self.words.say
        return [Press(say(g.button), partial(perform, g), g.primary, bool(g.forfeits)) for g in ordered if g.button]

    def focus_in(self, position: State, viewer: int | None) -> int:
        """Whose things to lay out in a position that is only being looked at."""
        seat = self.board.acting(position.seen_by(None)) if viewer in (None, EVERYTHING) else viewer
        return seat or 0

    def verdict(self, result: Result) -> Message:
        return msg(
            "{headline}  {reason}", headline=headline_of(result, team=self.match.game.cooperative), reason=result.reason
        )

    def describe(self, position: State, presses: Sequence[Press] = ()) -> None:
        """Say what comes next in a position that is only being looked at."""
        if position.outcome:
            self.prompt(None, self.verdict(position.outcome), presses)
        elif isinstance(position.step, Choice):
            self.prompt(position.step.actor(position), msg("To move."), presses)
        else:
            self.prompt(self.board.acting(position.seen_by(None)), msg("Chance decides what comes next."), presses)

    def narrate(self, index: int, viewer: int | None) -> None:
        """Tell a screen reader of the move that has been stepped to, and what the bar now says."""
        if announcing.listening():
            events = [event for made, event in numbered_log(self.match, viewer) if made == index]
            place = tr("Move {number} of {count}", number=index, count=len(self.match.entries))
            self.narrator.relate([], ["\n".join([place, *self.narrator.lines(events)]), *self.bar.spoken])

    def look_back(self, index: int, viewer: int | None) -> None:
        """Show the position after `index` moves, with nothing to be done in it."""
        position = self.match.state_at(index)
        told = [event for made, event in numbered_log(self.match, viewer) if made <= index]
        self.present(self.table(position, viewer, self.focus_in(position, viewer)), told)
        self.describe(position)
