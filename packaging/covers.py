"""Paint the covers for the shelf: `python packaging/covers.py [GAME ...]`.

They are kept as pictures so that the home screen opens without loading any game's art.
"""

import sys
from importlib import import_module

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from boardgames_qt import GAMES
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.tabletop.paint import SMOOTH
from boardgames_qt.views import COVER, cover_path

RATIO = 2

if __name__ == "__main__":
    app = start_qt(offscreen=True)
    for game in sys.argv[1:] or GAMES:
        image = QImage(QSize(*COVER) * RATIO, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(RATIO)
        with QPainter(image) as p:
            p.setRenderHints(SMOOTH)
            import_module(f"boardgames_qt.views.{game}.cover").paint_cover(p)
        image.save(str(cover_path(game)), quality=92)
