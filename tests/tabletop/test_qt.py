"""What the kit relies on in Qt."""

import subprocess
import sys

from PySide6.QtGui import QFontInfo, QRawFont

from boardgames_qt.tabletop import theme


def test_the_bundled_typeface_is_the_one_in_use_and_has_japanese(qt):
    assert set(theme.load_fonts()) == {theme.FAMILY}
    assert QFontInfo(qt.font()).family() == theme.FAMILY
    assert all(QRawFont.fromFont(theme.font(14)).supportsCharacter(ord(letter)) for letter in "検疫官ãé")


def test_pyside_keeps_its_references_to_none_and_true():
    """PySide6 6.12.0 lost one on every call, and aborted the interpreter within a game."""
    code = """
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGraphicsRectItem
class Source(QObject):
    fired = Signal()
item, source = QGraphicsRectItem(), Source()
for step in range(300_000):
    item.setPos(step, 0)
    source.fired.emit()
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
