"""Reading and writing whole files safely, and the folders they live in."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message, msg

MAX_BYTES = 10_000_000
PARTIAL = ".boardgames-{}.partial"
ABANDONED_SECONDS = 600
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7)
DENIED, HELD = 5, (32, 33)
"""Windows' codes. Replacing a file that another program has open is denied."""
T = TypeVar("T")


def read_text(path: Path, limit: int = 0) -> str:
    """A UTF-8 file of at most `limit` bytes, or else MAX_BYTES. Raises UserError."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(msg("It is not a file."))
        with patiently(lambda: path.open("rb")) as file:
            data = file.read((limit or MAX_BYTES) + 1)
    except OSError as error:
        raise UserError(cause_of(error)) from None
    return text_of(data, limit)


def text_of(data: bytes, limit: int = 0) -> str:
    """What `read_text` makes of a file with these contents."""
    if len(data) > (limit := limit or MAX_BYTES):
        raise UserError(msg("It is larger than the limit of {size} MB.", size=limit // 10**6))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(msg("It is not UTF-8 text. If you edited it, save it again as UTF-8.")) from None


def missing(path: Path) -> bool:
    """Whether there is certainly no such file. One that is merely out of reach says why when it is read."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def write_atomically(path: Path, data: bytes, *, like: Path | None = None) -> None:
    """Replace the file in one step, so that a crash leaves the old contents or the new.

    It keeps its owner and permissions, or takes those of `like`. A read-only file is refused.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    _sweep(path.parent)
    partial = path.with_name(PARTIAL.format(os.urandom(6).hex()))
    try:
        with partial.open("xb") as file:
            _inherit(like or path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(path))
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        _discard(partial)


def write_new(path: Path, data: bytes) -> None:
    """For one of thousands of files whose source remains: it appears whole, but the disk is not waited for."""
    partial = path.with_name(PARTIAL.format(os.urandom(6).hex()))
    try:
        partial.write_bytes(data)
        patiently(lambda: partial.replace(path))
    except BaseException:
        _discard(partial)
        raise


def patiently(attempt: Callable[[], T]) -> T:
    """On Windows a virus scanner, an indexer or a sync tool may hold a file for a moment."""
    for pause in PAUSES:
        try:
            return attempt()
        except OSError as error:
            if not may_be_held(error):
                raise
        time.sleep(pause)
    return attempt()


def may_be_held(error: OSError) -> bool:
    """`open` gives no code of Windows' own."""
    code = getattr(error, "winerror", None)
    return code in (DENIED, *HELD) or (code is None and sys.platform == "win32" and isinstance(error, PermissionError))


def _discard(partial: Path) -> None:
    """One that is held is swept up later."""
    with suppress(OSError):
        partial.unlink()


def portable(name: str) -> str:
    """A file name that Windows allows too, since an export may travel.

    >>> portable('Who won? "Us": 3*4.bgq'), portable("nul.bgq"), portable("Aux .a.bgq"), portable("game. ")
    ('Who won_ _Us__ 3_4.bgq', '_nul.bgq', '_Aux .a.bgq', 'game')
    """
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name).rstrip(". ") or "_"
    return re.sub(r"(?i)^(?=(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$))", "_", name)


def _inherit(old: Path, new: Path) -> None:
    """As far as the file system and the user's rights allow."""
    with suppress(OSError):
        status = old.stat()
        new.chmod(stat.S_IMODE(status.st_mode))
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)


@cache
def _sweep(folder: Path) -> None:
    """Once in a run, clear away the half-written files of saves that were cut short."""
    with suppress(OSError):
        for partial in folder.glob(PARTIAL.format("*")):
            if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                partial.unlink()


def cause_of(error: OSError | UserError) -> Message:
    if isinstance(error, UserError):
        return error.message
    if isinstance(error, FileNotFoundError):
        return msg("There is no such file or folder.")
    if getattr(error, "winerror", None) in HELD:
        return msg("Another program is holding the file.")
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return msg("Windows does not allow that name.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return msg("Permission was denied, or the folder is read-only.")
    if error.errno == errno.ENOSPC:
        return msg("The disk is full.")
    return msg("{detail}.", detail=error.strerror or str(error))


def in_file(path: Path, cause: Message) -> Message:
    return msg("{file}: {cause}", file=str(path), cause=cause)
