"""The download's entry point. Its bots', sound and phone processes start here too."""

import ctypes
import io
import multiprocessing
import sys
from collections.abc import Callable

from boardgames_qt.cli import main

ERROR_ICON = 0x10


def without_console(run: Callable[[], int], alert: Callable[[str], None]) -> int:
    """Windows gives a program with no console no streams. The line that says why it failed goes to `alert`."""
    sys.stdout, sys.stderr = io.StringIO(), (complaints := io.StringIO())
    try:
        status = run()
    except SystemExit as ending:
        status = int(ending.code or 0)
    if status and (lines := complaints.getvalue().splitlines()):
        alert(lines[-1].removeprefix("boardgames: "))
    return status


def message_box(text: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Board Games", ERROR_ICON)


if __name__ == "__main__":
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):  # the window closed while this process was starting, which is worth no dialog
        sys.exit(1)
    sys.exit(main() if sys.stderr else without_console(main, message_box))
