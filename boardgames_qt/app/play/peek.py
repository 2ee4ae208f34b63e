"""Looking at one's own cards for as long as a key or a button is held, while others share the screen."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from boardgames_qt.app.table.session import Session
from boardgames_qt.app.widgets.style import button
from boardgames_qt.tabletop.language import tr

KEY = Qt.Key.Key_P
REPEAT_MS = 30
"""While the mouse moves, X11 reports a held key's repeats as real releases, each followed at once by a press."""


class Peek(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.seat: int | None = None
        """Who is peeking."""
        self.button = button(tr("Hold to peek (P)"), lambda: None, icon="eye")
        self.button.counts = True
        self.button.pressed.connect(self.begin)
        self.button.released.connect(self.end)
        self._key_up = QTimer(self, singleShot=True, interval=REPEAT_MS)
        self._key_up.timeout.connect(self.end)

    @property
    def possible(self) -> bool:
        session = self._session
        if not session.match.game.secrets or session.decider is None or session.viewer is not None:
            return False
        return session.position.seen_by(session.decider) != session.position.seen_by(None)

    def follow(self) -> None:
        """A key that is still held must not show the next person's cards."""
        if self.seat != self._session.decider:
            self.seat = None

    def begin(self) -> None:
        if self.seat is None and self.possible:
            self.seat = self._session.decider
            self.changed.emit()

    def end(self) -> None:
        if self.seat is not None:
            self.seat = None
            self.changed.emit()

    def key_down(self, event: QKeyEvent) -> None:
        if event.key() == KEY and not event.isAutoRepeat():
            self._key_up.stop() if self._key_up.isActive() else self.begin()

    def key_up(self, event: QKeyEvent) -> None:
        if event.key() == KEY and not event.isAutoRepeat():
            self._key_up.start()
