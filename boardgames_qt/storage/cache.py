"""Work that is kept only to save doing it again. A file that is missing, damaged or cannot be written is no fault."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from boardgames_qt.core.errors import UserError
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import read_text, write_atomically

T = TypeVar("T")


def recall(shelf: str, name: str, kind: type[T]) -> dict[str, T]:
    try:
        return msgspec.json.decode(read_text(_path(shelf, name)), type=dict[str, kind])  # type: ignore[valid-type]
    except (UserError, msgspec.DecodeError):
        return {}


def keep(shelf: str, name: str, values: dict[str, T]) -> None:
    with suppress(OSError):
        write_atomically(_path(shelf, name), msgspec.json.encode(values))


def _path(shelf: str, name: str) -> Path:
    return FOLDERS.user_cache_path / shelf / f"{name}.json"
