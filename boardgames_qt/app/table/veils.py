"""Cards that cover the table: the curtain between two people's secrets, and the call to look back."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from boardgames_qt.app.table.frame import TableFrame
from boardgames_qt.app.table.prompt_bar import Press
from boardgames_qt.app.widgets.slips import Button
from boardgames_qt.app.widgets.style import button, column, label, panel, row
from boardgames_qt.tabletop.sprites import picture

CENTRE = Qt.AlignmentFlag.AlignCenter


class Veil(QWidget):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("veil")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.buttons: list[Button] = []
        self.setGeometry(over.rect())
        over.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nothing under a veil can be touched."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Or pointed at."""


def centred(text: str, style: str = "") -> QLabel:
    made = label(text, style, wrap=True)
    made.setAlignment(CENTRE)
    return made


def curtain(frame: TableFrame, seat: int, lift: Press) -> Veil:
    words = frame.words
    return _card(
        frame, [seat], words.tr("For {seat}'s eyes only", seat=seat), words.tr("Everyone else, please look away."), lift
    )


def call_back(frame: TableFrame, go_on: Press) -> Veil:
    words = frame.words
    return _card(
        frame, frame.match.people, words.tr("Everyone, look back now"), words.tr("No secrets are showing."), go_on
    )


def _card(frame: TableFrame, seats: Sequence[int], heading: str, line: str, press: Press) -> Veil:
    veil, tokens = Veil(frame.view), []
    for seat in seats:
        look = frame.board.token(frame.players[seat].colour, seat)
        tokens.append(QLabel(pixmap=picture(look, 70 / max(look.size), frame.devicePixelRatioF())))
    veil.buttons = [button(press.text, press.action, primary=True)]
    parts = row(None, *tokens, None), centred(heading, "display"), centred(line), row(None, *veil.buttons, None)
    veil.buttons[0].setAccessibleDescription(f"{heading}\n{line}")
    card = panel("card", column(*parts, spacing=16, margins=(36, 26)))
    card.setMinimumWidth(520)
    veil.setLayout(column(None, row(None, card, None), None))
    veil.show()
    veil.buttons[0].setFocus()
    return veil
