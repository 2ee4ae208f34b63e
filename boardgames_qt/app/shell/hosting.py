"""Play from phones, for the game that a window has open: starting it, its dialog, and stopping it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.phones.addresses import addresses
from boardgames_qt.app.phones.dialog import PhonesDialog
from boardgames_qt.app.phones.gathering import Gathering
from boardgames_qt.app.phones.venues import Venue
from boardgames_qt.storage.parties import Party


class Hosting(QObject):
    stopped = Signal()

    def __init__(self, venue: Venue, file: Path, party: Party, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._preferences, self._window = preferences, window
        self.dialog: PhonesDialog | None = None
        self.gathering = Gathering(venue, file, party, self)
        self.gathering.knocked.connect(self._knocked)
        known, last = addresses(), preferences.settings.phones_address
        self.gathering.listen(last if last in known else known[0])

    def show(self) -> None:
        """A game that has not begun waits until everyone is seated."""
        if self.dialog is None:
            self.dialog = PhonesDialog(self.gathering, self._preferences, self._window)
            self.dialog.finished.connect(self._carry_on)
            self.dialog.stopped.connect(self._stop)
            self.dialog.open()

    def close(self) -> None:
        self._put_away()
        self.gathering.close()
        self.deleteLater()

    def _knocked(self) -> None:
        self._preferences.speaker.play("talk")
        self.show()

    def _carry_on(self) -> None:
        self.dialog = None
        if self.gathering.venue.waiting:
            self.gathering.venue.begin()

    def _put_away(self) -> None:
        if self.dialog:
            self.dialog.reject()

    def _stop(self) -> None:
        self._put_away()
        self.gathering.disband()
        self.stopped.emit()
        self.deleteLater()
