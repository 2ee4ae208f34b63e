"""The pictures on the games' boxes."""

from functools import cache

from PySide6.QtGui import QPixmap

from boardgames_qt.views import cover_path


@cache
def cover(game: str) -> QPixmap:
    return QPixmap(cover_path(game))
