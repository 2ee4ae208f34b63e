"""The closing screen: the game's picture, the scores counted up, and something to take away."""

from collections.abc import Sequence
from html import escape
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QScrollArea, QWidget

from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.play.score_sheet import ScoreSheet
from boardgames_qt.app.play.summary import summary_of
from boardgames_qt.app.table.frame import TableFrame, headline_of
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.table.veils import Veil, centred
from boardgames_qt.app.widgets.style import button, column, label, named, panel, row
from boardgames_qt.core.results import Result
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.looks import Look
from boardgames_qt.tabletop.paint import SMOOTH, downward, draw
from boardgames_qt.tabletop.shapes import rounded

ROW_MS = 520
LARGEST = (1240, 660)


class _Picture(QWidget):
    """It shows the winner, so it is dark until the count is done."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._pixmap, self.lit = look, QPixmap(), 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap.size() != self.size() * self.devicePixelRatioF():
            self._pixmap = self._painted()
        with QPainter(self) as p:
            p.setOpacity(0.07 + 0.93 * self.lit)
            p.drawPixmap(QPointF(), self._pixmap)

    def _painted(self) -> QPixmap:
        rect, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        whole, framed = QPixmap(self.size() * ratio), QPixmap(self.size() * ratio)
        for pixmap in (whole, framed):
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(whole) as p:
            p.setRenderHints(SMOOTH)
            scale = max(rect.width() / self._look.size[0], rect.height() / self._look.size[1])
            self._look.paint_at(p, rect.center().x(), rect.center().y(), scale)
            foot = rect.adjusted(0, rect.height() * 0.62, 0, 0)
            p.fillRect(foot, downward(foot, *(theme.tint(theme.NIGHT, alpha) for alpha in (0, 0.8, 0.92))))
        with QPainter(framed) as p:
            p.setRenderHints(SMOOTH)
            draw(p, rounded(rect, 10), theme.NIGHT)
            p.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            p.drawPixmap(QPointF(), whole)
        return framed


class Ending(Veil):
    def __init__(self, frame: TableFrame, presses: Sequence[Press], preferences: Preferences, *, fresh: bool) -> None:
        """The scores are counted up only if the game has just ended."""
        super().__init__(frame.view)
        self._frame, self._speaker, self.summary = frame, preferences.speaker, summary_of(frame)
        summary, say, result = self.summary, frame.words.say, self.summary.result
        self.buttons = [button(press.text, press.action, primary=press.primary) for press in presses]
        self.sheet, self._picture = ScoreSheet(frame, summary), _Picture(summary.finale.picture)
        self.advice = label(style="advice", wrap=True)
        heading = centred(say(headline_of(result, team=frame.match.game.cooperative)), "display")
        heading.setStyleSheet(f"color: {_colour_of(frame, result)}")
        plain_win = summary.ranks and summary.margin and not summary.finale.margin
        lines = [summary.margin] if plain_win else [result.reason, summary.margin]
        verdict = panel("", column(heading, *(centred(say(line), "prompt") for line in lines if line), spacing=6))
        self._picture.setLayout(column(None, verdict, margins=(14, 20)))
        marks = [label(say(mark), "reason", wrap=True) for mark in frame.match.marks()]
        notes = panel("", column(self._moments(), *marks, spacing=10))
        page = QScrollArea(widgetResizable=True)
        page.setWidget(panel("clear", column(None, self.sheet, None, notes, None, spacing=12)))
        sides = row(self._picture, column(page, self.advice, row(None, *self.buttons)), spacing=20, margins=(10, 10))
        sides.setStretch(0, 1)
        sides.setStretch(1, 2)
        self.card = panel("card", sides)
        self.card.setMaximumSize(*(round(side * frame.text_scale) for side in LARGEST))
        self.setLayout(row(self.card, margins=(14, 10)))
        self._last = verdict, notes, self.advice
        for widget in self._last:
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)
            widget.hide()
        self.sheet.picked.connect(self._turn_to)
        self._turn_to(next(iter([*frame.match.people, *result.winners]), 0))
        self._counted = 0 if fresh else len(result.rows) + 1
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=len(result.rows) + 1.0)
        self.clock.valueChanged.connect(self._count)
        self.clock.setDuration(round(ROW_MS * (len(result.rows) + 1) * preferences.pace))
        if fresh and preferences.pace and not frame.view.calm:
            self._count(0)
            self.clock.start()
        else:
            self.finish()
        self.show()

    def finish(self) -> None:
        self.clock.stop()
        self._count(len(self.summary.result.rows) + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish()

    def _count(self, rows: float) -> None:
        result, people = self.summary.result, self._frame.match.people
        done = rows > len(result.rows)
        if ceil(rows) > self._counted:
            won = bool(result.winners) and (not people or any(seat in people for seat in result.winners))
            self._counted = ceil(rows)
            self._speaker.play("tick" if not done else "victory" if won else "defeat")
        self.sheet.count_to(rows)
        if done:
            self._picture.lit = rows - len(result.rows)
            self._picture.update()
            for widget in self._last:
                widget.show()

    def _moments(self) -> QGridLayout:
        frame, summary, grid = self._frame, self.summary, QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(frame.words.tr("Best moments"), "muted"), 0, 0, 1, 2)
        for seat, (player, moment) in enumerate(zip(frame.players, summary.finale.best_moments, strict=True)):
            lines = [escape(frame.words.say(moment))] if moment else []
            if standing := summary.standings.get(seat):
                colour = theme.HINT if standing[1] else theme.MUTED
                lines.append(f'<span style="color: {colour}">{escape(frame.words.say(standing[0]))}</span>')
            if lines:
                name = label(player.name, "deed")
                name.setStyleSheet(f"color: {player.colour}; font-weight: bold")
                name.setMaximumWidth(150)
                deed = named(QLabel("<br>".join(lines), textFormat=Qt.TextFormat.RichText, wordWrap=True), "deed")
                grid.addWidget(name, seat + 1, 0, Qt.AlignmentFlag.AlignTop)
                grid.addWidget(deed, seat + 1, 1)
        return grid

    def _turn_to(self, seat: int) -> None:
        words, summary = self._frame.words, self.summary
        self.sheet.explain(seat)
        tip = words.tr("To try next: {advice}", advice=summary.finale.advice[seat])
        step_up = summary.step_up if seat in summary.result.winners else None
        self.advice.setText("\n".join([tip, *([words.say(step_up)] if step_up else [])]))


def _colour_of(frame: TableFrame, result: Result) -> str:
    """Green means good only where it cannot mean a rival."""
    if not result.winners:
        return theme.ALERT
    if frame.match.game.cooperative:
        return theme.GOOD
    return frame.players[result.winners[0]].colour if len(result.winners) == 1 else theme.TEXT
