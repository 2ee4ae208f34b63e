"""Saving the game in play after every move, and saying so when that fails."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.app.desk.locks import Claim
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.files import cause_of, in_file, may_be_held
from boardgames_qt.storage.library import Autosave, Savable, write_record

AGAIN_MS = (3_000, 10_000, 60_000)
"""The waits before a file that another program is holding is tried again, if no move comes first."""


class Saver(QObject):
    notice = Signal(object)
    """With a message, or None when an earlier failure has been made good."""

    def __init__(self, record: Savable, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.record = record
        self.unsaved = False
        self._again, self._waits = QTimer(self, singleShot=True), iter(AGAIN_MS)
        self._again.timeout.connect(self.save)
        self._lock: Claim | None = None
        self.forked = path is not None and not self._claim(path)
        """Whether another window has the file, so that this one plays on in a copy."""
        self._autosave = Autosave(record, None if self.forked else path)
        if path is None or self.forked:
            self._claim(self.path)

    @property
    def path(self) -> Path:
        return self._autosave.path

    def save(self) -> None:
        self._again.stop()
        try:
            moved = self._autosave.save()
        except UserError as error:
            self.unsaved = True
            self.notice.emit(_would_not_open(error))
            return
        except OSError as error:
            self.unsaved = True
            if may_be_held(error) and (wait := next(self._waits, 0)):
                self._again.start(wait)
            self.notice.emit(
                msg(
                    "The game could not be saved in {folder}. {cause} You can play on, and save a copy elsewhere.",
                    folder=str(self.path.parent),
                    cause=cause_of(error),
                )
            )
            return
        if moved:
            self._claim(self.path)
            self.notice.emit(msg("Something else changed this game's file, so your game is now saved as a copy."))
        elif self.unsaved:
            self.notice.emit(None)
        self.unsaved, self._waits = False, iter(AGAIN_MS)

    def save_copy(self, path: Path) -> bool:
        """Whether it was written. A copy onto the game's own file is an ordinary save."""
        if path.resolve() == self.path.resolve():
            self.save()
            return not self.unsaved
        try:
            write_record(path, self.record.to_bytes())
        except UserError as error:
            self.notice.emit(_would_not_open(error))
            return False
        except OSError as error:
            self.notice.emit(in_file(path, cause_of(error)))
            return False
        self.unsaved = False
        self.notice.emit(None)
        return True

    def release(self) -> None:
        self._again.stop()
        if self._lock:
            self._lock.release()

    def _claim(self, path: Path) -> bool:
        """False only if another window holds the file. Where no lock can be made, Autosave's own check stands alone."""
        self.release()
        self._lock = Claim(path)
        return not self._lock.refused


def _would_not_open(error: UserError) -> Message:
    return msg(
        "The latest changes are not saved, as the file would not open again. {cause} Remove some notes or variations.",
        cause=error.message,
    )
