"""The table as a screen reader walks it: an unseen widget stands in for each piece that means something.

They are widgets so that Qt makes, owns and deletes their accessible interfaces, and no Python object has to outlive a
pointer that the system holds. None exists until something is listening.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QLabel, QWidget
from shiboken6 import isValid

from boardgames_qt.tabletop import announcing
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.stage import depth

if TYPE_CHECKING:
    from boardgames_qt.tabletop.view import TableView

SETTLE_MS, AT_THE_KEYS_MS = 500, 30
_interfaces: list[QAccessibleWidget] = []
"""Qt deletes each with its widget. Python would too, if it let go first."""


class _Playable(QAbstractButton):
    """A piece that can be lifted, clicked or dropped on is a button. Its keys are the table's."""

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """It stays down for as long as its piece is lifted."""


class StandIns(QObject):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view
        self._layer: QWidget | None = None
        self.widgets: dict[str, QWidget] = {}
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(self.catch_up)

    def has(self, widget: QWidget | None) -> bool:
        return widget is not None and self._layer is not None and self._layer.isAncestorOf(widget)

    def follow(self) -> None:
        """Once pieces have stopped gliding, unless someone at the keys is waiting to hear."""
        if self._layer is None and announcing.listening():
            self._layer = self._make_layer()
        if self._layer is not None:
            self._layer.setGeometry(self._view.viewport().rect())
            wait = AT_THE_KEYS_MS if self._view.keyboard.at else SETTLE_MS
            if not 0 <= self._settle.remainingTime() <= wait:
                self._settle.start(wait)

    def forget(self) -> None:
        """At once, when what they say is no longer for whoever is at the screen."""
        leaving, self.widgets = list(self.widgets.values()), {}
        self._remove(leaving)
        self.follow()

    def follow_cursor(self) -> None:
        """The keyboard's focus goes with the cursor, which is what has a piece read out."""
        at = self._view.keyboard.at
        if at and (at not in self.widgets or self._settle.isActive()):
            self.follow()
        elif at and self._view.has_keys:
            self.widgets[at].setFocus()

    def catch_up(self) -> None:
        self._settle.stop()
        view, landmarks = self._view, self._view.landmarks
        shown = announcing.listening() and view.isVisible() and not view.covered
        # Uppermost first, because the first child at a point is taken to be what is there.
        keys = sorted(landmarks.every(), key=lambda key: -depth(view.stage.pieces[key])) if shown else []
        playable = set(landmarks.playable())
        wanted = {
            key: key in playable or view.hand.can_play(key) or bool(view.stage.pieces[key].contents) for key in keys
        }
        stale = [key for key, each in self.widgets.items() if wanted.get(key) != isinstance(each, _Playable)]
        leaving = [self.widgets.pop(key) for key in stale]
        names = landmarks.names(keys)
        for key, plays in wanted.items():
            self._describe(key, names[key], self.widgets.get(key) or self._make(key, plays=plays))
        if list(self.widgets) != keys:
            self.widgets = {key: self.widgets[key] for key in keys}
            for widget in self.widgets.values():
                widget.raise_()
        if view.keyboard.at in self.widgets:
            self.follow_cursor()
        self._remove(leaving)

    def _describe(self, key: str, name: str, widget: QWidget) -> None:
        view = self._view
        description = view.landmarks.description(key)
        if name != widget.accessibleName():
            widget.setAccessibleName(name)
            if isinstance(widget, QLabel):
                widget.setText(name)
        if description != widget.accessibleDescription():
            widget.setAccessibleDescription(description)
        if isinstance(widget, _Playable):
            widget.setDown(key == view.hand.held)
        widget.setGeometry(view.stage.shape(key).boundingRect().toAlignedRect())
        widget.show()

    def _make(self, key: str, *, plays: bool) -> QWidget:
        widget = _Playable(self._layer) if plays else QLabel(self._layer, textFormat=Qt.TextFormat.PlainText)
        widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if isinstance(widget, _Playable):
            widget.clicked.connect(partial(self._use, key))
        self.widgets[key] = widget
        return widget

    def _use(self, key: str, _checked: bool = False) -> None:
        if key in self.widgets and key in self._view.stage.pieces:
            self._view.keyboard.use(key)

    def _remove(self, widgets: list[QWidget]) -> None:
        for widget in widgets:
            if self._layer and widget is self._view.window().focusWidget():
                self._layer.setFocus()
            widget.hide()
            widget.setAccessibleName("")
            widget.setAccessibleDescription("")
            widget.deleteLater()

    def _make_layer(self) -> QWidget:
        _show_every_child(self._view)
        layer = QWidget(self._view.viewport())
        layer.setAccessibleName(tr("Pieces"))
        layer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layer.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        layer.setMask(QRegion(-1, -1, 1, 1))
        layer.show()
        return layer


def _show_every_child(view: QWidget) -> None:
    """Qt tells of a scroll area's viewport alone, which would leave out the log, the curtain and the ending.

    The old interface is named by its id alone: PySide never learns that Qt has deleted one of Qt's own making.
    """
    QAccessible.deleteAccessibleInterface(QAccessibleEvent(view, QAccessible.Event.ObjectShow).uniqueId())
    _interfaces[:] = [*filter(isValid, _interfaces), QAccessibleWidget(view, QAccessible.Role.Grouping)]
    QAccessible.registerAccessibleInterface(_interfaces[-1])
