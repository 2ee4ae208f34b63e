"""The colours and the typeface that every screen shares."""

import os
import sys
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

from boardgames_qt.core.log import Tone
from boardgames_qt.core.messages import msg
from boardgames_qt.data import RESOURCES

NIGHT = "#0c131c"
TABLE = "#111b27"
PANEL = "#192533"
RAISED = "#253447"
LINE = "#34465c"
TEXT = "#e9eff6"
MUTED = "#9aabbf"
PAPER = "#f3efe6"
INK = "#17202b"
ACCENT = "#5fe0c0"
COSTLY = "#ffc861"
ALERT = "#ff7a70"
HINT = "#ffe98a"
GOOD = "#86e58f"

TONES = {Tone.PLAIN: TEXT, Tone.HEADING: TEXT, Tone.GOOD: GOOD, Tone.ALERT: ALERT}

SEAT_COLOURS = {
    "orange": ("#f59a45", msg("Orange")),
    "white": ("#eceff3", msg("White")),
    "green": ("#72d866", msg("Green")),
    "pink": ("#f78fd0", msg("Pink")),
    "purple": ("#b18cff", msg("Purple")),
    "cyan": ("#55d9ea", msg("Cyan")),
}

BOT_NAMES = {
    "orange": msg("Amber"),
    "white": msg("Otto"),
    "green": msg("Fern"),
    "pink": msg("Rosa"),
    "purple": msg("Iris"),
    "cyan": msg("Kai"),
}
"""For a bot that has been given none."""

FAMILY = "BIZ UDPGothic"


class Player(NamedTuple):
    name: str
    colour: str
    bot: bool


@cache
def load_fonts() -> list[str]:
    """Register the bundled typeface, and return the families that loaded."""
    files = sorted((RESOURCES / "fonts").glob("*.ttf"))
    if sys.platform == "win32":
        # Off screen, Qt would find no other typeface, for a name in Korean or with an emoji,
        # and could not open ours in a folder with a Japanese name.
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))
        ids = [QFontDatabase.addApplicationFontFromData(file.read_bytes()) for file in files]
    else:
        ids = [QFontDatabase.addApplicationFont(str(file)) for file in files]
    return [family for font_id in ids for family in QFontDatabase.applicationFontFamilies(font_id)]


def font(pixels: float, *, bold: bool = False) -> QFont:
    made = QFont(FAMILY)
    made.setPixelSize(round(pixels))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def tint(colour: str | QColor, alpha: float = 1.0, light: int = 100) -> QColor:
    """The colour with this opacity, and lighter (above 100) or darker (below)."""
    made = QColor(colour).lighter(light) if light != 100 else QColor(colour)
    made.setAlphaF(alpha)
    return made
