"""A look inside a saved file. Replaying and painting a game can take a second, so it is done in another process."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message
from boardgames_qt.storage.files import cause_of
from boardgames_qt.storage.index import summarise
from boardgames_qt.storage.records import FaultyMove, LoggedPlay, Record, read
from boardgames_qt.tabletop.language import set_language


class Request(NamedTuple):
    path: Path
    listed: bool
    """Whether the index could read the file."""
    language: str
    size: tuple[int, int]


class Glimpse(NamedTuple):
    png: bytes = b""
    problem: Message | None = None


def glimpse(request: Request) -> Glimpse:
    try:
        if not request.listed:
            summarise(request.path, request.path.stat())
        with suppress(LoggedPlay):
            if isinstance(record := read(request.path), Record):
                return Glimpse(_picture(record.match, request))
    except FaultyMove as fault:
        return Glimpse(_picture(fault.sound.match, request), fault.message)
    except UserError as error:
        return Glimpse(problem=error.message)
    except OSError as error:
        return Glimpse(problem=cause_of(error))
    return Glimpse()


def _picture(match: Match, request: Request) -> bytes:
    """As a spectator sees it, so that nobody's secrets show."""
    from boardgames_qt.app.table.picture import picture_of

    if QApplication.instance() is None:
        start_qt(offscreen=True)
    set_language(request.language)
    return picture_of(match, len(match.entries), None, request.size)
