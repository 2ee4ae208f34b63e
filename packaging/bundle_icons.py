"""resources/icon.svg as Windows and macOS want it. Each of their icon formats is a list of PNGs."""

import struct

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from boardgames_qt.data import RESOURCES

ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def drawn(side: int) -> QImage:
    reader = QImageReader(str(RESOURCES / "icon.svg"))
    reader.setScaledSize(QSize(side, side))
    if (image := reader.read()).isNull():
        raise OSError(f"The icon cannot be drawn: {reader.errorString()}")
    return image


def encoded(image: QImage, kind: bytes = b"png") -> bytes:
    QImageWriter(buffer := QBuffer(), kind).write(image)
    return bytes(buffer.data().data())


def panel() -> bytes:
    """The picture at the side of the installer's last page."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill("#0b1119")
    with QPainter(image) as painter:
        painter.drawImage(18, 24, drawn(128))
    return encoded(image, b"bmp")


def ico() -> bytes:
    pictures = [encoded(drawn(side)) for side in ICO_SIDES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        index += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)


def icns() -> bytes:
    def block(tag: bytes, data: bytes) -> bytes:
        return tag + struct.pack(">I", 8 + len(data)) + data

    return block(b"icns", b"".join(block(tag, encoded(drawn(side))) for tag, side in ICNS_SIDES.items()))
