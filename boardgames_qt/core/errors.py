"""Errors that a user can cause, each carrying a message that names the cause."""

import re

from boardgames_qt.core.messages import Message


class UserError(ValueError):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalMove(UserError):
    """The move is not among the state's legal moves. The state is unchanged."""


class SetupError(UserError):
    """A game cannot start with this player count, option or bot."""


class PackError(UserError):
    """A component pack cannot be read, or describes a game that cannot be played."""

    field = ""
    """The path of the value at fault, if it is one value's."""
    cause = Message("")
    """The message without that path."""


class RecordError(UserError):
    """A saved game cannot be read."""


def excerpt(value: object, limit: int = 60) -> str:
    """A user's value, short enough to quote in a one-line message."""
    text = " ".join(str(value).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def printable(text: str) -> str:
    """One line for a terminal, which a name or a file's contents must not be able to steer."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e]", " ", text)
