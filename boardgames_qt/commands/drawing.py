"""For the commands that draw."""

from boardgames_qt.app.startup import system
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import Message


def require_qt(*, window: bool) -> None:
    """Before Qt is imported. Raises UserError."""
    if problem := system.obstacle(window=window):
        raise UserError(Message("{problem}", (("problem", problem),)))
