"""Which veil lies over the table: none, a curtain, the call to look back, or the ending."""

from collections.abc import Callable, Sequence

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.play.ending import Ending
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.session import CALL_BACK, Session
from boardgames_qt.app.table.veils import Veil, call_back, curtain
from boardgames_qt.host.flow import Curtain


class Veiling:
    def __init__(self, session: Session, frame: TableFrame, preferences: Preferences) -> None:
        self._session, self._frame, self._preferences = session, frame, preferences
        self.veil: Veil | None = None
        self.result_put_away = False
        self._shown: object = None
        self._fresh = False

    @property
    def has_the_button(self) -> bool:
        """One in the bar as well would lie under the second click of a double click on Done."""
        return isinstance(self._session.asking, Curtain) or self._session.wait == CALL_BACK

    def follow(self, presses: Sequence[Press], afterwards: Callable[[], Sequence[Press]]) -> None:
        session, frame = self._session, self._frame
        over = session.position.outcome if session.caught_up and not self.result_put_away else None
        wanted = (session.wait or session.asking) if self.has_the_button else over
        self._fresh |= session.position.outcome is None
        if wanted == self._shown:
            return
        self._shown = wanted
        frame.view.cover(covered=bool(wanted))
        if self.veil:
            if self.veil.isAncestorOf(frame.window().focusWidget() or frame):
                frame.view.setFocus()
            self.veil.hide()
            self.veil.deleteLater()
            self.veil = None
        if isinstance(wanted, Curtain):
            self.veil = curtain(frame, wanted.seat, presses[0])
        elif wanted == CALL_BACK:
            self.veil = call_back(frame, presses[0])
        elif wanted:
            self.veil, self._fresh = Ending(frame, afterwards(), self._preferences, fresh=self._fresh), False
