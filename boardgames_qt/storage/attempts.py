"""Which puzzles have been tried, and when each is due again."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from boardgames_qt.core.errors import UserError, excerpt
from boardgames_qt.core.messages import msg
from boardgames_qt.data import FOLDERS
from boardgames_qt.storage.files import in_file, missing, read_text, write_atomically

FORMAT = 1
HOUR = 3600
AFTER_A_MISS, AFTER_PUTTING_IT_RIGHT = 20 * HOUR, 164 * HOUR
"""A little under a day and a week, so that it is due at the same time of the evening."""


class Attempt(Struct, frozen=True):
    when: float
    solved: bool


class History(NamedTuple):
    attempts: tuple[Attempt, ...] = ()

    @property
    def solved(self) -> bool | None:
        """The last time. None if it is untried."""
        return self.attempts[-1].solved if self.attempts else None

    def is_due(self, now: float) -> bool:
        """One that was missed comes back until it has been solved twice running."""
        if not self.attempts:
            return True
        wait = AFTER_PUTTING_IT_RIGHT if self.solved else AFTER_A_MISS
        return not all(each.solved for each in self.attempts[-2:]) and now >= self.attempts[-1].when + wait


class _File(Struct):
    format: int = FORMAT
    puzzles: dict[str, tuple[Attempt, ...]] = {}


def attempts_path() -> Path:
    return FOLDERS.user_data_path / "puzzles.json"


def histories() -> dict[str, History]:
    """By a puzzle's key. Raises UserError."""
    return {key: History(attempts) for key, attempts in _read().puzzles.items()}


def note_attempt(key: str, attempt: Attempt) -> None:
    """Raises UserError or OSError, and leaves a file that it cannot read alone."""
    file = _read()
    file.puzzles[key] = (*file.puzzles.get(key, ()), attempt)
    write_atomically(attempts_path(), msgspec.json.encode(file))


def _read() -> _File:
    try:
        file = _File() if missing(attempts_path()) else msgspec.json.decode(read_text(attempts_path()), type=_File)
    except UserError as error:
        cause = error.message
    except (msgspec.DecodeError, RecursionError) as error:
        cause = msg("It is damaged, or is not JSON: {detail}", detail=excerpt(error, 200))
    else:
        if file.format <= FORMAT:
            return file
        cause = msg(
            "Format {found} needs a newer version; this one reads up to {known}.", found=file.format, known=FORMAT
        )
    raise UserError(in_file(attempts_path(), cause))
