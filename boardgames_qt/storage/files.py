"""Reading and writing whole files safely, and the folders they live in."""

import errno
import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import PlatformDirs

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg

MAX_BYTES = 10_000_000
PARTIAL = ".boardgames-{}.partial"
ABANDONED_SECONDS = 600
FOLDERS = PlatformDirs("boardgames_qt", appauthor=False)


def read_text(path: Path) -> str:
    """A UTF-8 file of at most MAX_BYTES, or UserError."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(msg("It is not a file."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise UserError(msg("It is larger than the limit of 10 MB."))
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(msg("It is not UTF-8 text. If you edited it, save it again as UTF-8.")) from None
    except OSError as error:
        raise UserError(cause_of(error)) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a crash leaves the old contents or the new."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    partial = path.with_name(PARTIAL.format(os.urandom(6).hex()))
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@cache
def _sweep(folder: Path) -> None:
    """Once in a run, clear away the half-written files of saves that were cut short."""
    with suppress(OSError):
        for partial in folder.glob(PARTIAL.format("*")):
            if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                partial.unlink()


def cause_of(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError):
        return msg("There is no such file or folder.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return msg("Permission was denied, or the folder is read-only.")
    if error.errno == errno.ENOSPC:
        return msg("The disk is full.")
    return msg("{detail}.", detail=error.strerror or str(error))


def in_file(path: Path, cause: Message) -> Message:
    return msg("{file}: {cause}", file=str(path), cause=cause)
