"""Looks as compressed pictures, named by their content so that a device is sent each once."""

from functools import lru_cache
from hashlib import blake2b
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import MARGIN, Backdrop, Look
from boardgames_qt.tabletop.paint import SMOOTH

NAME_LENGTH = 16
DENSITY = 2
"""Pixels to a unit, which is sharp on a phone at the largest that a piece is usually shown."""
MOST_PIXELS = 900_000
SMALL_PIXELS = 32_000
"""Up to so many, PNG is about as short as WebP and much quicker."""
BACKDROP_DENSITY = 1.6
PACKED_QUALITY = 70


class Scenery(NamedTuple):
    backdrop: Backdrop
    size: tuple[float, float]


class Picture(NamedTuple):
    subject: Look | Scenery
    scale: int = 1

    @property
    def name(self) -> str:
        return _name(self)

    def encoded(self) -> bytes:
        return _encoded(self)

    def packed(self, sharpness: float) -> bytes:
        """As a WebP, which is slower to make but shorter, for a file that holds a whole game's."""
        subject, file = self.subject, QBuffer()
        image = _scenery(subject) if isinstance(subject, Scenery) else _look(subject, self.scale)
        if sharpness != 1:
            image = image.scaledToWidth(ceil(image.width() * sharpness), Qt.TransformationMode.SmoothTransformation)
        image.save(file, "WEBP", PACKED_QUALITY)  # type: ignore[call-overload]
        return bytes(file.data().data())


@lru_cache(maxsize=4096)
def _name(picture: Picture) -> str:
    described = f"{type(picture.subject).__module__}.{picture!r}"
    return blake2b(described.encode(errors="replace"), digest_size=NAME_LENGTH // 2).hexdigest()


@lru_cache(maxsize=2048)
def _encoded(picture: Picture) -> bytes:
    subject, file = picture.subject, QBuffer()
    if isinstance(subject, Scenery):
        _scenery(subject).save(file, "JPG", 78)  # type: ignore[call-overload]
    else:
        image = _look(subject, picture.scale)
        way = ("PNG", 70) if image.width() * image.height() < SMALL_PIXELS else ("WEBP", 85)
        image.save(file, *way)  # type: ignore[call-overload]
    return bytes(file.data().data())


def _look(look: Look, scale: int) -> QImage:
    """It covers the look with its margin exactly."""
    width, height = (side + 2 * MARGIN for side in look.size)
    density = min(DENSITY * scale, sqrt(MOST_PIXELS / (width * height)))
    image = QImage(ceil(width * density), ceil(height * density), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as p:
        p.setRenderHints(SMOOTH)
        p.scale(image.width() / width, image.height() / height)
        look.paint_at(p, width / 2, height / 2)
    return image


def _scenery(scenery: Scenery) -> QImage:
    width, height = scenery.size
    image = QImage(round(width * BACKDROP_DENSITY), round(height * BACKDROP_DENSITY), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.TABLE))
    with QPainter(image) as p:
        p.setRenderHints(SMOOTH)
        p.scale(BACKDROP_DENSITY, BACKDROP_DENSITY)
        scenery.backdrop.paint(p, QRectF(0, 0, width, height))
    return image
