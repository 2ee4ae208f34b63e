"""An owner's photograph of their board, as a backdrop."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.core.packs import Pack
from boardgames_qt.data import picture_path
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Backdrop

SOURCE_BYTES, SOURCE_PIXELS = 30_000_000, 60_000_000
KEPT = QSize(2600, 1600)
VEIL = 0.28
"""How far it is darkened, so that the pieces stand out."""


@dataclass(frozen=True)
class Photograph(Backdrop):
    """Stretched over the board, so that places lie where they do in the photograph."""

    name: str
    size: tuple[float, float]

    def paint(self, p: QPainter, area: QRectF) -> None:
        board = QRectF(0, 0, *self.size)
        p.fillRect(area, theme.TABLE)
        p.drawImage(board, _image(picture_path(self.name)))
        p.fillRect(board, theme.tint(theme.NIGHT, VEIL))


def photograph(pack: Pack, size: tuple[float, float]) -> Photograph | None:
    """None if the pack has none, or this computer has not got it."""
    path = picture_path(pack.backdrop)
    return Photograph(pack.backdrop, size) if path.is_file() and not _image(path).isNull() else None


@lru_cache(maxsize=2)
def _image(path: Path) -> QImage:
    reader = QImageReader(str(path), b"jpeg")
    return reader.read() if reader.size().boundedTo(KEPT) == reader.size() else QImage()


def developed(path: Path, most_bytes: int) -> bytes:
    """Any picture as a JPEG that is upright, small enough to keep, and says nothing of where it was taken."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if path.stat().st_size > SOURCE_BYTES or reader.size().width() * reader.size().height() > SOURCE_PIXELS:
        raise UserError(msg("It is larger than the limit of 30 MB and 60 megapixels."))
    if (source := reader.read()).isNull():
        raise UserError(msg("It is not a picture that can be read. Save it as JPEG or PNG."))
    size = source.size().boundedTo(KEPT)
    while True:
        image, file = QImage(size, QImage.Format.Format_RGB32), QBuffer()
        image.fill(theme.TABLE)
        with QPainter(image) as p:
            p.drawImage(0, 0, source.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        image.save(file, "JPG", 82)  # type: ignore[call-overload]
        if file.size() <= most_bytes:
            return bytes(file.data().data())
        size *= 0.8
