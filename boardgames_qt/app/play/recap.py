"""Since your last turn: a few lines under the log, marks and trails on the board, and a press to watch it again."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.log import LogView
from boardgames_qt.app.table.session import Session
from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.core.log import Event
from boardgames_qt.core.messages import msg
from boardgames_qt.core.talk import Remark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Changes, Piece, Table
from boardgames_qt.tabletop.changes import WEIGHTS, Glint, legs
from boardgames_qt.tabletop.cues import Cues
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.stage import depth


class Recap(QWidget):
    def __init__(self, session: Session, frame: TableFrame, watch_again: Callable[[], object]) -> None:
        super().__init__(frame.view)
        self._session, self._frame = session, frame
        self.changes = Changes({})
        self._for: object = None
        self._cues = Cues(frame.view.stage)
        self.events: list[Event] = []
        self.lines = LogView(frame.words, frame.players, frame.text_scale, self)
        self.lines.follows = False
        self.lines.setAccessibleName(tr("Since your last turn"))
        self.lines.pointed_at.connect(frame.view.light)
        self.again = named(button("", watch_again, icon="rewind"), "small", spoken=tr("Watch it again"))
        self.again.setToolTip(tr("Watch it again") + " (W)")
        title = self._title = label(tr("Since your last turn"), "small")
        title.setMinimumWidth(1)
        self.setObjectName("recap")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setLayout(column(row(title, None, self.again, spacing=0), self.lines, spacing=2, margins=(6, 5)))
        self.hide()
        frame.footer = self
        frame.view.stage.arranged.connect(self._mark)

    def follow(self, table: Table[Any]) -> None:
        """Before the table is presented."""
        session, board = self._session, self._frame.board
        key = session.decider, session.position, table.viewer
        if key == self._for:
            return
        self._for, self.events, self.changes = key, [], Changes({})
        if session.decider is not None and not session.match.follows_table:
            index = session.last_acted(session.decider)
            events = [seen for event in session.told_since(index) if (seen := event.seen_by(table.viewer))]
            before = session.match.state_at(index).seen_by(table.viewer)
            doers = {event.seat for event in events if event.kind in WEIGHTS} - {session.decider}
            if doers - {None} or (doers and before.turns != table.view.turns):
                self.events = list(map(_signed, board.recap(table, before, events)))
                self.changes = board.changes(table, before, [each for each in events if not isinstance(each, Remark)])
        self.lines.show_events(self.events)
        self.setVisible(bool(self.events))

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = self._title.sizeHint().width() + self.again.fontMetrics().horizontalAdvance(tr("Again")) + 56
        self.again.setText(tr("Again") if needed <= self.width() else "")

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self.again.sizeHint().height() + self.lines.height_at(width - 12) + 14

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)

    def _mark(self) -> None:
        stage, cues = self._frame.view.stage, self._cues
        cues.clear()
        for points, seat in self.changes.trails:
            for look, x, y, angle in legs(points, self._colour(seat)):
                cues.piece(Piece("", look, x, y, angle=angle)).setZValue(0.9)
        for key, seat in self.changes.marks.items():
            if piece := stage.pieces.get(key):
                bounds, unit = stage.shape(key).boundingRect(), stage.camera.unit
                corner = bounds.topLeft() + QPointF(1, 1) * (min(bounds.width(), bounds.height()) * 0.12 - 5 * unit)
                cues.look(Glint(self._colour(seat)), corner, unit, depth(piece) + 40)

    def _colour(self, seat: int | None) -> str:
        return theme.ALERT if seat is None else self._frame.players[seat].colour


def _signed(event: Event) -> Event:
    """Out of its turn, a line must say whose it is."""
    if event.seat is None or isinstance(event, Remark) or any(name == "seat" for name, _ in event.message.args):
        return event
    return replace(event, message=msg("{seat}: {what}", seat=event.seat, what=event.message))
