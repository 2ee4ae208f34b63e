"""Where a page may be saved. That is asked first, since making it can take a minute."""

import errno
import os
from pathlib import Path

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.storage.files import cause_of, in_file


def obstacle_to(output: Path, game: Path | None) -> Message | None:
    """`game` is the record's own file."""
    try:
        cause = _cause(output, game)
    except OSError as error:
        cause = cause_of(error)
    return cause and in_file(output, cause)


def _cause(output: Path, game: Path | None) -> Message | None:
    if game and game.exists() and output.exists() and output.samefile(game):
        return msg("It is the saved game itself. Give the page another name.")
    if output.exists() and not output.is_file():
        return msg("It is not a file.")
    if output.suffix.lower() not in (".html", ".htm"):
        return msg("The page is HTML, so its name must end in .html.")
    folder = next(path for path in Path(os.path.realpath(output)).parents if path.exists())
    if not folder.is_dir():
        raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
    if not all(os.access(path, os.W_OK) for path in (folder, output) if path.exists()):
        raise PermissionError
    return None
