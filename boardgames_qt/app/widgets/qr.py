"""A link as a picture for a phone's camera."""

import segno
from PySide6.QtGui import QImage, QPixmap

LONGEST = 2953
"""The most bytes that a code holds."""
_LONGEST_STURDY = 400
"""Past this, larger squares help a camera more than error correction does."""


def qr_code(text: str, pixels: int) -> QPixmap:
    """With its quiet border, and a whole number of pixels to a square."""
    rows = list(segno.make_qr(text, error="m" if len(text) <= _LONGEST_STURDY else "l").matrix_iter())
    side, shades = len(rows), bytes(0 if dark else 255 for line in rows for dark in line)
    image = QImage(shades, side, side, side, QImage.Format.Format_Grayscale8).copy()
    return QPixmap.fromImage(image.scaledToWidth(pixels // side * side))
