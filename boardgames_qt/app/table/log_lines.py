"""Painting the log's lines: names in their seats' colours, and a bar beside each run of lines about one seat."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat, QTextLayout, QTextOption

from boardgames_qt.core.log import Event, Tone
from boardgames_qt.core.messages import Wording, isolated
from boardgames_qt.core.talk import Remark
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.paint import qicon
from boardgames_qt.tabletop.theme import Player

STAND_IN = 0x10FFF0
"""Private characters from here on hold the names' places while a sentence is made."""
BAR, INSET = 3, 9


class Aside(Event, frozen=True):
    """A line that a review adds."""

    colour: str = theme.TEXT
    own: bool = False
    """Whether it is in a person's own words."""


class LogLine(NamedTuple):
    runs: tuple[tuple[str, str], ...]
    """Stretches of text, each with its colour."""
    icon: str = ""
    ink: str = theme.MUTED
    bar: str = ""
    wash: str = ""
    bold: bool = False
    italic: bool = False

    @property
    def text(self) -> str:
        return "".join(words for words, _ in self.runs)

    def height(self, pixels: int, width: int) -> int:
        return ceil(_laid_out(self, pixels, width).boundingRect().height()) + (5 if self.icon else 12)

    def paint(self, p: QPainter, rect: QRect, pixels: int) -> None:
        layout = _laid_out(self, pixels, rect.width())
        top = rect.bottom() - 1.5 - layout.boundingRect().height()
        if self.wash:
            p.fillRect(rect, theme.tint(self.wash, 0.13))
        if self.bar:
            start = rect.top() if self.icon else top
            p.fillRect(QRectF(rect.left(), start, BAR, rect.bottom() + 1 - start), theme.tint(self.bar, 0.8))
        if self.icon:
            qicon(self.icon, self.ink).paint(p, QRect(rect.left() + INSET, round(top) + 1, pixels + 1, pixels + 1))
        layout.draw(p, QPointF(rect.left() + _indent(self, pixels), top))


def line_of(event: Event, words: Wording, players: Sequence[Player]) -> LogLine:
    own = "" if event.seat is None else players[event.seat].colour
    colour = event.colour if isinstance(event, Aside) else theme.TONES[event.tone]
    if isinstance(event, Aside):
        runs = ((words.say(event.message), colour),)
        return LogLine(runs, event.icon, colour, wash=colour, bold=not event.own, italic=event.own)
    holders = "".join(chr(STAND_IN + seat) for seat in range(len(players)))
    held = replace(words, players=tuple(holders))
    said = (
        held.tr("{seat}: “{words}”", seat=event.seat, words=event.message)
        if isinstance(event, Remark)
        else held.say(event.message)
    )
    if event.tone is Tone.HEADING:
        colour = own if any(name == "seat" for name, _ in event.message.args) else colour
    names = {holder: (isolated(player.name), player.colour) for holder, player in zip(holders, players, strict=True)}
    parts = re.split(f"([{holders}])", said) if holders else [said]
    whole = tuple(names.get(part, (part, colour)) for part in parts if part)
    if event.tone is Tone.HEADING:
        return LogLine(whole, bar=own, bold=True)
    ink = theme.MUTED if event.tone is Tone.PLAIN else colour
    return LogLine(whole, event.icon, ink, own, own if isinstance(event, Remark) else "")


def _indent(line: LogLine, pixels: int) -> int:
    return INSET + (pixels + 6 if line.icon else 0)


@lru_cache(maxsize=256)
def _laid_out(line: LogLine, pixels: int, width: int) -> QTextLayout:
    font, option = theme.font(pixels, bold=line.bold), QTextOption(Qt.AlignmentFlag.AlignLeft)
    font.setItalic(line.italic)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout, formats, start = QTextLayout(line.text, font), [], 0
    for words, colour in line.runs:
        stretch, shade = QTextLayout.FormatRange(), QTextCharFormat()
        shade.setForeground(QColor(colour))
        stretch.start, stretch.length, stretch.format = start, len(words.encode("utf-16-le", "replace")) // 2, shade
        formats.append(stretch)
        start += stretch.length
    layout.setTextOption(option)
    layout.setFormats(formats)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLineWidth(max(40, width - _indent(line, pixels) - 2))
        row.setPosition(QPointF(0, row.lineNumber() * round(pixels * 1.25)))
    layout.endLayout()
    return layout
