"""The bar that says who must do what."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPalette, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from boardgames_qt.app.widgets.style import button, label, restyle, row
from boardgames_qt.tabletop import announcing, theme
from boardgames_qt.tabletop.keyboard import ENTER
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.looks import Look, Pips
from boardgames_qt.tabletop.sprites import picture
from boardgames_qt.tabletop.theme import Player

HEIGHT = 52
WARNING_MS = 6000
PROMPT_PIXELS = (16, 14, 13)
"""The sizes that a prompt may take, to fit beside the buttons."""


class Press(NamedTuple):
    """A button in the bar."""

    text: str
    action: Callable[[], object]
    primary: bool = False
    """Whether it carries on with the game, and so comes last and has the keyboard shortcut."""
    dim: bool = False
    """Whether it is not the natural next step, though it is primary."""


class PromptBar(QWidget):
    def __init__(self, scale: float) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setFixedHeight(round(HEIGHT * scale))
        self.who, self.text = label(style="title"), label(style="prompt", wrap=True)
        self.who.setMaximumWidth(220)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._token, self._pips, self._pips_title = QLabel(), QLabel(), label(style="muted")
        self._presses: Sequence[Press] = ()
        self._shown: Sequence[Press] = ()
        self._pool: list[QPushButton] = []
        self._buttons = row(spacing=8)
        self._sizes = [round(pixels * scale) for pixels in PROMPT_PIXELS]
        self.overflow = QMenu(self)
        """The buttons that there is no room for."""
        self.extras = row(spacing=8)
        """For a screen's own widgets, before the buttons."""
        self._prompt, self._colour = "", theme.TEXT
        self._warning = QTimer(self, singleShot=True, interval=WARNING_MS)
        self._warning.timeout.connect(lambda: self._write(self._prompt, theme.TEXT))
        self._row = row(
            self._token, self.who, self.text, self._pips_title, self._pips, self.extras, self._buttons, margins=(12, 0)
        )
        self._row.setStretchFactor(self.text, 1)
        self.setLayout(self._row)

    @property
    def buttons(self) -> list[QPushButton]:
        return self._pool[: len(self._shown)]

    @property
    def spoken(self) -> list[str]:
        """The bar in words: who is asked what, the count, and the buttons."""
        who, buttons = self.who.text(), " / ".join(press.text for press in self._presses)
        return [
            f"{who}: {self._prompt}" if who else self._prompt,
            self._pips.accessibleName(),
            buttons and tr("Buttons: {buttons}", buttons=buttons),
        ]

    def ask(self, player: Player | None, token: Look | None, prompt: str, presses: Sequence[Press] = ()) -> None:
        self.who.setText(player.name if player else "")
        self.who.setVisible(player is not None)
        _ink(self.who, player.colour if player else theme.TEXT)
        self._token.setVisible(token is not None)
        if token:
            self._token.setPixmap(self._picture(token, 34 / max(token.size)))
        self._prompt, self._presses = prompt, presses
        self.overflow.hide()
        self._warning.stop()
        self._write(prompt, theme.TEXT)

    def count(self, title: str = "", left: int = 0, total: int = 0) -> None:
        self._pips_title.setText(title)
        self._pips.setPixmap(self._picture(Pips(left, total), 1) if total else QPixmap())
        self._pips.setAccessibleName(f"{title} {left} / {total}" if total else "")

    def warn(self, why: str) -> None:
        """Put a reason in the prompt's place for a few seconds."""
        self._write(why, theme.COSTLY)
        self._warning.start()
        announcing.announce(self, why, urgent=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, a button answers only to Space."""
        if event.key() in ENTER and isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _write(self, text: str, colour: str) -> None:
        self.text.setText(text)
        self._colour = colour
        self._fit()

    def _fit(self) -> None:
        """Make the prompt smaller until it is whole, and if that is not enough, move buttons into a menu."""
        lesser = [press for press in self._presses if not press.primary]
        for count in (0, *range(2, len(lesser) + 1)):
            folded = lesser[len(lesser) - count :]
            more = [Press(tr("More…"), partial(self._open_overflow, folded))] if folded else []
            kept = [press for press in self._presses if press not in folded]
            self._offer(sorted([*kept, *more], key=lambda press: press.primary) if more else kept)
            self._row.activate()
            size = next(filter(self._fits, self._sizes), None)
            if size or not self.isVisible():
                break
        sheet = f"QLabel#prompt {{ font-size: {size or self._sizes[-1]}px; }}"
        if sheet != self.text.styleSheet():
            self.text.setStyleSheet(sheet)
        self.text.setToolTip("" if size else f"<p>{escape(self.text.text())}</p>")
        _ink(self.text, self._colour)

    def _fits(self, pixels: int) -> bool:
        room = QRect(0, 0, self.text.width(), self.height())
        needed = QFontMetrics(theme.font(pixels)).boundingRect(room, Qt.TextFlag.TextWordWrap, self.text.text())
        return needed.width() <= room.width() and needed.height() <= room.height()

    def _open_overflow(self, presses: Sequence[Press]) -> None:
        self.overflow.clear()
        for press in presses:
            action = self.overflow.addAction(press.text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, press=press: press.action())
        more = self.buttons[sum(not press.primary for press in self._shown) - 1]
        self.overflow.popup(more.mapToGlobal(more.rect().bottomLeft()))

    def _picture(self, look: Look, scale: float) -> QPixmap:
        return picture(look, scale, self.devicePixelRatioF())

    def _offer(self, presses: Sequence[Press]) -> None:
        """Buttons are reused, so that one keeps the keyboard's focus from move to move."""
        self._shown = presses
        for index in range(len(self._pool), len(presses)):
            self._pool.append(button("", partial(self._press, index)))
            self._buttons.addWidget(self._pool[-1])
        for widget, press in zip(self._pool, presses, strict=False):
            widget.setText(press.text.replace("&", "&&"))
            restyle(widget, "primary" if press.primary and not press.dim else "")
        for index, widget in enumerate(self._pool):
            widget.setVisible(index < len(presses))

    def _press(self, index: int) -> None:
        self._shown[index].action()


def _ink(widget: QLabel, colour: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    widget.setPalette(palette)
