"""Where the words on a card break."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTextLayout

from boardgames_qt.tabletop.paint import WORD_JOINER, wrapped
from boardgames_qt.tabletop.theme import font

CARD = QRectF(0, 0, 76, 54)


def lines(words, rect=CARD):
    written, size = wrapped(words, rect, 12)
    layout, found = QTextLayout(written, font(size)), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(rect.width())
        found.append(written[line.textStart() :][: line.textLength()].replace(WORD_JOINER, ""))
    layout.endLayout()
    return found


@pytest.mark.parametrize(
    "words", [("遊園地で", "チップ+2。"), ("鉱山で", "金属3減少"), ("軍事基地で", "チップ2を", "もらう。")]
)
def test_japanese_breaks_between_words(qt, words):
    assert lines("".join(words)) == list(words)


def test_a_word_too_long_for_any_line_is_broken_rather_than_shrunk(qt):
    words = "アドバンスドルームボード"
    assert wrapped(words, CARD, 12) == (words, 12)


def test_english_is_left_as_it_is(qt):
    assert wrapped("+2 wood in the Forest.", CARD, 12) == ("+2 wood in the Forest.", 12)
