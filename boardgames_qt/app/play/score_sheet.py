"""The final scores, a category at a time, with how one seat's figures came about."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QWidget

from boardgames_qt.app.play.summary import Summary
from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.widgets.style import label, named
from boardgames_qt.core.messages import msg
from boardgames_qt.tabletop.sprites import picture

CENTRE = Qt.AlignmentFlag.AlignCenter
PLACES = (msg("1st"), msg("2nd"), msg("3rd"), msg("4th"), msg("5th"), msg("6th"))
NAME_PIXELS = 90


class ScoreSheet(QWidget):
    picked = Signal(int)

    def __init__(self, frame: TableFrame, summary: Summary) -> None:
        super().__init__()
        self._frame, self._summary, rows, say = frame, summary, summary.result.rows, frame.words.say
        columns = len(summary.ranks) or 1
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(5)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(columns + 1, 1)
        self.heads = [self._head(seat) for seat in range(len(summary.ranks))]
        self.figures = [[self._figure() for _ in range(columns)] for _ in rows]
        self.reasons = [label(style="reason", wrap=True) for _ in rows]
        self.totals = [] if frame.match.game.cooperative else [self._figure("title") for _ in range(columns)]
        self.places = [self._figure("muted") for _ in summary.ranks]
        self._whose = label(style="reason", wrap=True)
        if self.heads:
            grid.addWidget(self._whose, 0, columns + 1, Qt.AlignmentFlag.AlignBottom)
        for line, (row, figures, why) in enumerate(zip(rows, self.figures, summary.finale.reasons, strict=True), 1):
            grid.addWidget(label(say(row.label)), line, 0)
            grid.addWidget(self.reasons[line - 1], line, columns + 1)
            for figure, reason in zip(figures, why, strict=True):
                figure.setToolTip(f"<p>{escape(say(reason))}</p>")
        if self.totals:
            grid.addWidget(label(frame.words.tr("Total"), "title"), len(rows) + 1, 0)
        lines: list[Sequence[QWidget]] = [self.heads, *self.figures, self.totals, self.places]
        for line, cells in enumerate(lines):
            for place, cell in enumerate(cells, 1):
                grid.addWidget(cell, line, place, CENTRE)

    def explain(self, seat: int) -> None:
        words = self._frame.words
        for other, head in enumerate(self.heads):
            head.setChecked(other == seat)
        self._whose.setText(words.tr("How {seat} scored. Click a name for theirs.", seat=seat))
        for shown, why in zip(self.reasons, self._summary.finale.reasons, strict=True):
            shown.setText(words.say(why[seat if self.heads else 0]))

    def count_to(self, rows: float) -> None:
        """So many rows are in, and the next is on its way."""
        result, sums = self._summary.result, [0] * len(self.totals)
        for number, (row, figures) in enumerate(zip(result.rows, self.figures, strict=True)):
            share = min(1, 1.6 * (rows - number))
            for seat, (figure, value) in enumerate(zip(figures, row.values, strict=True)):
                figure.setText(str(round(value * share)) if share > 0 else "")
                if sums:
                    sums[seat] += round(value * max(0, share))
        done = rows >= len(result.rows)
        for seat, total in enumerate(self.totals):
            total.setText(str(result.scores[seat] if done else sums[seat]))
        for seat, (place, rank) in enumerate(zip(self.places, self._summary.ranks, strict=True)):
            place.setText(self._frame.words.say(PLACES[rank - 1]) if done else "")
            if done and rank == 1:
                for cell in (place, self.totals[seat]):
                    cell.setStyleSheet(f"color: {self._frame.players[seat].colour}; font-weight: bold")

    def _figure(self, style: str = "") -> QLabel:
        """Its size is fixed, so that counting lays nothing out again."""
        made, scale = label(style=style), self._frame.text_scale
        made.setAlignment(CENTRE)
        made.setFixedSize(round(54 * scale), round(22 * scale))
        return made

    def _head(self, seat: int) -> QToolButton:
        frame, player = self._frame, self._frame.players[seat]
        head = named(QToolButton(), "reason", spoken=player.name)
        head.setCheckable(True)
        token = frame.board.token(player.colour, seat)
        head.setIcon(QIcon(pixmap := picture(token, 26 / max(token.size), frame.devicePixelRatioF())))
        head.setIconSize(pixmap.deviceIndependentSize().toSize())
        head.setText(player.name.replace("&", "&&"))
        head.setMaximumWidth(round(NAME_PIXELS * frame.text_scale))
        head.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        head.clicked.connect(partial(self._pick, seat))
        return head

    def _pick(self, seat: int) -> None:
        self.picked.emit(seat)
