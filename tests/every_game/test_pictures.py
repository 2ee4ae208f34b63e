"""The picture is the position: whatever has gone before, the window's pixels are those of a fresh rendering."""

from random import Random

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import boardgames_qt as bg
from boardgames_qt.app.table.frame import TableFrame
from tests.support.playing import EVERY_GAME, random_match


def pixels(picture, area):
    image = picture.toImage().copy(area).convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def show(frame, index, milliseconds=0):
    frame.present(frame.table(frame.match.state_at(index), 0, 0), [], (), milliseconds)


@pytest.mark.parametrize("game", EVERY_GAME)
def test_no_run_of_moves_jumps_skips_and_resizes_leaves_anything_behind(qt, qtbot, game):
    match, rng, index = random_match(game, max(2, bg.GAMES[game].players[0]), 2), Random(1), 0
    used = TableFrame(match)
    qtbot.addWidget(used)
    used.show()
    qtbot.waitExposed(used)
    for size in ((1000, 600), (1180, 660)):
        used.resize(*size)
        QApplication.processEvents()
        show(used, index)
        used.view.sharpen()
        for _ in range(14):
            QApplication.processEvents()
            index = rng.choice([index + 1, index + 3, rng.randrange(len(match.entries))]) % len(match.entries)
            show(used, index, rng.choice([0, 0, 300]))
            # On a busy machine, a paint can come before the scene has told the view what has changed.
            used.view.viewport().repaint(QRect(rng.randrange(400), 0, 400, used.height()))
            if rng.random() < 0.5:
                used.view.stage.land()
        used.view.stage.land()
        qtbot.wait(30)
        area = QRect(used.view.mapTo(used, QPoint()), used.view.size())
        on_screen = pixels(used.screen().grabWindow(used.winId()), area)
        fresh = TableFrame(match)
        qtbot.addWidget(fresh)
        fresh.resize(*size)
        fresh.grab()
        show(fresh, index)
        fresh.view.sharpen()
        # A turned picture is smoothed a shade differently where a partial repaint cuts it.
        assert np.count_nonzero(np.abs(on_screen - pixels(fresh.grab(), area)).max(axis=2) > 8) == 0
