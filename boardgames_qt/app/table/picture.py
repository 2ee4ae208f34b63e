"""A position as a PNG."""

from math import ceil

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.core.match import Match

SMALLEST = (1100, 620)
"""The frame is never laid out smaller than this; a smaller picture is a reduction."""
USUAL = (1600, 900)


def picture_of(match: Match, index: int, seat: int | None, size: tuple[int, int]) -> bytes:
    width, height = size
    ratio = min(width / SMALLEST[0], height / SMALLEST[1], max(1, min(width / USUAL[0], height / USUAL[1])))
    frame = TableFrame(match)
    frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    frame.setFixedSize(ceil(width / ratio), ceil(height / ratio))
    frame.show()
    frame.view.sharpen(ratio)
    frame.look_back(index, seat)
    QApplication.sendPostedEvents()
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    frame.render(image)
    frame.close()
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())
