"""Which window has a saved game."""

from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QLockFile

from boardgames_qt.data import FOLDERS

STALE_MS = 1000


class Claim:
    """A hold on one file. Where no lock can be made, nothing is held and nothing is refused."""

    def __init__(self, path: Path) -> None:
        folder = _folder()
        self._lock = QLockFile(str(folder / sha256(bytes(path.resolve())).hexdigest()[:24]))
        # A crash can leave a lock that names no process. Qt never removes one that its owner has open, however old.
        self._lock.setStaleLockTime(STALE_MS)
        self.refused = False
        """Whether another window holds the file."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return
        self.refused = not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()


def any_game_is_open() -> bool:
    """In any window. Looking clears away the locks that a crash has left."""
    for path in _folder().glob("?" * 24):
        lock = QLockFile(str(path))
        lock.setStaleLockTime(STALE_MS)
        if not lock.tryLock(0):
            return True
        lock.unlock()
    return False


def _folder() -> Path:
    return FOLDERS.user_cache_path / "locks"
