"""The folder of saved games."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import Protocol

from boardgames_qt.storage.files import FOLDERS, write_atomically
from boardgames_qt.storage.record_format import SUFFIX


def folder() -> Path:
    return FOLDERS.user_data_path / "games"


def new_path(game: str) -> Path:
    """A name that no other game has, and that holds none of the users' text."""
    return folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


class Savable(Protocol):
    @property
    def game(self) -> str: ...

    def to_bytes(self) -> bytes: ...


class Autosave:
    """Keeps one record's file up to date, and never writes over what someone else has put there."""

    def __init__(self, record: Savable, path: Path | None = None) -> None:
        self.record = record
        self.path = path or new_path(record.game)
        self._stamp = _stamp(self.path)

    def save(self) -> bool:
        """Write the record, or raise OSError. True if the file had changed, so that it went to a new one instead."""
        moved = _stamp(self.path) not in (self._stamp, None)
        if moved:
            self.path = new_path(self.record.game)
        write_atomically(self.path, self.record.to_bytes())
        self._stamp = _stamp(self.path)
        return moved


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
