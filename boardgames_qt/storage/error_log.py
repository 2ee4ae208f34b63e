"""The file that keeps the details of unexpected errors."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from boardgames_qt.data import FOLDERS
from boardgames_qt.version import VERSION

MAX_BYTES = 1_000_000
"""A log past this size becomes errors.old.log, and a new one is begun."""


def details_of(error: BaseException) -> str:
    when = datetime.now().isoformat(timespec="seconds")
    setting = f"{when}  Board Games {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"
    return setting + "".join(traceback.format_exception(error))


def log_error(error: BaseException) -> Path | None:
    """The file that it was written to, or None if that failed too."""
    path = FOLDERS.user_log_path / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            print(details_of(error), file=file)
    except OSError:
        return None
    return path
