"""The pictures on the games' boxes."""

from functools import cache
from threading import Thread

from PySide6.QtGui import QImage, QPixmap

from boardgames_qt.games import GAMES
from boardgames_qt.views import cover_path


@cache
def cover(game: str) -> QPixmap:
    return QPixmap.fromImage(_decoded(game))


def read_ahead() -> None:
    """Decode them on other cores while the window is being built, which takes longer."""
    for game in GAMES:
        Thread(target=_decoded, args=(game,)).start()


@cache
def _decoded(game: str) -> QImage:
    return QImage(cover_path(game))
