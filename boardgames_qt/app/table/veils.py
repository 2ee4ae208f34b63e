"""Cards that cover the table: the curtain between two people's secrets, and the result."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.widgets.style import button, column, label, panel, row
from boardgames_qt.core.results import Result
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.sprites import picture

CENTRE, RIGHT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignRight


class Veil(QWidget):
    def __init__(self, over: QWidget, parts: Sequence[QWidget | QLayout], presses: Sequence[Press]) -> None:
        super().__init__(over)
        self.setObjectName("veil")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.buttons = [button(press.text, press.action, primary=press.primary) for press in presses]
        card = panel("card", column(*parts, row(None, *self.buttons, None), spacing=16, margins=(36, 26)))
        card.setMinimumWidth(520)
        self.setLayout(column(None, row(None, card, None), None))
        self.setGeometry(over.rect())
        over.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nothing under a veil can be touched."""


def _centred(text: str, style: str = "") -> QLabel:
    made = label(text, style, wrap=True)
    made.setAlignment(CENTRE)
    return made


def _token(frame: TableFrame, seat: int, size: float) -> QLabel:
    look, made = frame.board.token(frame.players[seat].colour, seat), QLabel(alignment=CENTRE)
    made.setPixmap(picture(look, size / max(look.size), frame.devicePixelRatioF()))
    return made


def curtain(frame: TableFrame, seat: int, lift: Press) -> Veil:
    words = frame.words
    heading = _centred(words.tr("For {seat}'s eyes only", seat=seat), "display")
    return Veil(
        frame.view, [_token(frame, seat, 70), heading, _centred(words.tr("Everyone else, please look away."))], [lift]
    )


def ending(frame: TableFrame, result: Result, presses: Sequence[Press]) -> Veil:
    words, team = frame.words, frame.match.game.cooperative
    if team or not result.winners:
        headline = words.tr("Victory!") if result.winners else words.tr("Defeat")
    elif len(result.winners) == 1:
        headline = words.tr("{seat} wins!", seat=result.winners[0])
    else:
        headline = words.tr("{seats} share the win", seats=result.winners)
    heading = _centred(headline, "display")
    heading.setStyleSheet(f"color: {_colour_of(frame, result)}")
    sheet = QGridLayout()
    sheet.setHorizontalSpacing(26)
    sheet.setVerticalSpacing(7)
    for line, (title, values) in enumerate(((each.label, each.values) for each in result.rows), 2):
        sheet.addWidget(label(words.say(title), "muted"), line, 0)
        for seat, value in enumerate(values, 1):
            sheet.addWidget(label(str(value)), line, seat, RIGHT if team else CENTRE)
    if not team:
        total = len(result.rows) + 2
        sheet.addWidget(label(words.tr("Total"), "title"), total, 0)
        for seat, (player, score) in enumerate(zip(frame.players, result.scores, strict=True)):
            name = label(player.name)
            name.setMaximumWidth(150)
            points = label(str(score), "title")
            if seat in result.winners:
                points.setStyleSheet(f"color: {player.colour}")
            for line, cell in ((0, _token(frame, seat, 30)), (1, name), (total, points)):
                sheet.addWidget(cell, line, seat + 1, CENTRE)
    marks = [_centred(words.say(mark), "muted") for mark in frame.match.marks()]
    return Veil(frame.view, [heading, _centred(words.say(result.reason), "prompt"), sheet, *marks], presses)


def _colour_of(frame: TableFrame, result: Result) -> str:
    """Green means good only where it cannot mean a rival."""
    if not result.winners:
        return theme.ALERT
    if frame.match.game.cooperative:
        return theme.GOOD
    return frame.players[result.winners[0]].colour if len(result.winners) == 1 else theme.TEXT
