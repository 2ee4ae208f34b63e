"""Text that wraps on a card."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from boardgames_qt.tabletop.paint import text, text_width, wrapped
from boardgames_qt.tabletop.phrases import phrases


@pytest.mark.parametrize(
    "split",
    [
        "軍事基地で/チップ2を/もらう。",
        "感染カードの/捨て札1枚を/除外する。",
        "ダイスの/振り直しと、/お礼の/品",
        "「休め」と/書く/（1回）",
        "相手に/$2Mを/払う",
    ],
)
def test_a_phrase_is_a_word_with_its_endings_and_particles(split):
    assert "/".join(phrases(split.replace("/", ""))) == split


@pytest.mark.parametrize(
    "lines", [["遊園地で", "チップ+2。"], ["鉱山で", "金属3減少"], ["軍事基地で", "チップ2を", "もらう。"]]
)
def test_a_small_card_has_a_phrase_on_each_line(qt, lines):
    assert wrapped("".join(lines), 76, 54, 12).words.split("\n") == lines


@pytest.mark.parametrize("width", range(60, 130, 7))
def test_japanese_breaks_between_words_at_any_width(qt, width):
    way = wrapped("遊園地でマイクロチップ4減少", width, 60, 12)
    lines = way.words.split("\n")
    assert not way.flags
    assert all(any(word in line for line in lines) for word in ("遊園地", "マイクロチップ", "減少"))
    assert max(text_width(line, way.size) for line in lines) * way.squeeze <= width + 1


def test_a_word_is_split_rather_than_made_too_small_to_read(qt):
    assert wrapped("サンフランシスコ", 44, 60, 12)[:3] == ("サンフランシスコ", 12, Qt.TextFlag.TextWordWrap)


def test_english_is_left_to_qt(qt):
    assert wrapped("Take 2 chips “free”", 60, 60, 12) == ("Take 2 chips “free”", 12, Qt.TextFlag.TextWordWrap, 1)


def test_a_word_that_is_a_little_too_long_is_painted_whole_on_one_line(qt):
    image = QImage(70, 60, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as p:
        text(p, QRectF(0, 0, 70, 60), "マイクロチップ", 12, wrap=True)
    inked = [y for y in range(60) if any(image.pixel(x, y) for x in range(70))]
    assert text_width("マイクロチップ", 12) > 70
    assert 8 < inked[-1] - inked[0] < 14
