"""The folder of saved games."""

import secrets
from datetime import datetime
from pathlib import Path
from typing import Protocol

import msgspec

from boardgames_qt.core.errors import UserError
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import MAX_BYTES, patiently, text_of, write_atomically
from boardgames_qt.storage.record_format import SUFFIX, decode


def folder() -> Path:
    return FOLDERS.user_data_path / "games"


def new_path(game: str) -> Path:
    """A name that no other game has, and that holds none of the users' text."""
    return folder() / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


class Savable(Protocol):
    @property
    def game(self) -> str: ...

    def to_bytes(self) -> bytes: ...


def write_record(path: Path, data: bytes, *, like: Path | None = None) -> None:
    """Raises OSError, or UserError and writes nothing if the file could not be opened again."""
    decode(text_of(data))
    write_atomically(path, data, like=like)


class Autosave:
    """Keeps one record's file up to date, and never writes over what someone else has put there."""

    def __init__(self, record: Savable, path: Path | None = None) -> None:
        self.record = record
        self.path = path or new_path(record.game)
        self._known = _contents(self.path)

    def save(self) -> bool:
        """Write the record, as `write_record` does. True if the file had changed, so that it went to a new one."""
        data, found = self.record.to_bytes(), _contents(self.path)
        moved = found not in (self._known, None) and _meaning(found) != _meaning(self._known)
        path = new_path(self.record.game) if moved else self.path
        write_record(path, data, like=self.path)
        self.path, self._known = path, data
        return moved


def _contents(path: Path) -> bytes | None:
    try:
        with patiently(lambda: path.open("rb")) as file:
            return file.read(MAX_BYTES + 1)
    except OSError:
        return None


def _meaning(data: bytes | None) -> object:
    """Sync tools and editors change a file's times, layout and line ends without changing the game."""
    try:
        return msgspec.json.decode(text_of(data or b""), type=dict[str, object]) | {"updated": ""}
    except (UserError, msgspec.DecodeError, RecursionError):
        return data
