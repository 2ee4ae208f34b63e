"""Playing by keys: a cursor that goes from piece to piece."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMarginsF, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolTip

from boardgames_qt.tabletop import announcing, theme
from boardgames_qt.tabletop.cues import TOP_Z, Cues
from boardgames_qt.tabletop.landmarks import AWAY
from boardgames_qt.tabletop.loupe import REST_MS

if TYPE_CHECKING:
    from boardgames_qt.tabletop.view import TableView

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
PAGES: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1}
ENTER = (Key.Key_Return, Key.Key_Enter)
MARGIN = 40
"""The pixels kept in view round the cursor."""


def neighbour(places: Mapping[str, QPointF], start: str, way: tuple[int, int]) -> str | None:
    """The nearest in that quarter of the compass, or failing that in that half.

    Measured along the axes, a step into the quarter that holds a piece always comes nearer to it, so arrows reach them
    all. That needs there to be no ties, so each place is nudged by its own tiny amount.
    """
    nudged = {key: (at.x() + n * 1e-4, at.y() + n**0.5 * 1e-6) for n, (key, at) in enumerate(places.items())}
    ahead = []
    for key, place in nudged.items():
        x, y = place[0] - nudged[start][0], place[1] - nudged[start][1]
        along, across = x * way[0] + y * way[1], abs(x * way[1] + y * way[0])
        if along > across or along > 1:
            ahead.append((along <= across, along + across, key))
    return min(ahead)[2] if ahead else None


class Keyboard(QObject):
    moved = Signal()

    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view, self._cues = view, Cues(view.stage)
        self.at: str | None = None
        """The piece under the cursor, while that is shown."""
        self._last: QPointF | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._explain)
        self._explaining = False

    def claims(self, event: QKeyEvent) -> bool:
        """Whether the key is the cursor's, though a menu has it as a shortcut."""
        asked = event.type() == QEvent.Type.ShortcutOverride and event.key() in ARROWS and not _modifiers(event)
        return asked and self._view.has_keys and bool(self._view.gestures)

    def press(self, event: QKeyEvent) -> bool:
        """Returns whether the key meant anything here."""
        key, modifiers, playing = event.key(), _modifiers(event), bool(self._view.gestures)
        if (key in ARROWS or key in PAGES) and not modifiers & ~Modifier.AltModifier:
            self._step(key, every=bool(modifiers))
        elif modifiers & ~Modifier.ShiftModifier or not (key in ENTER or (key == Key.Key_Space and playing)):
            return False
        elif self.at is None:
            self._step(key, every=False)
        elif not event.isAutoRepeat():
            self.use(self.at, everything=bool(modifiers))
        return True

    def use(self, key: str, *, everything: bool = False) -> None:
        """Once a piece is put down the cursor is on it again, ready for its next move."""
        held = self._view.hand.held
        self.go(held if held and self._view.landmarks.target(key) else key, explain=False)
        self._view.handling.use(key, everything=everything)

    def follow_lift(self) -> None:
        """A piece with one place to go, or one meaning wherever it goes, needs no arrow."""
        hand = self._view.hand
        others = [key for key in self._view.landmarks.playable() if key != hand.held]
        meanings = [(gesture.moves, gesture.draft) for target in hand.targets for gesture in hand.drops(target)]
        if len(others) == 1 or (others and all(each == meanings[0] for each in meanings)):
            self.go(min(others, key=lambda key: key == AWAY))
        else:
            announcing.announce(self._view, self._view.hand.words.tr("Lifted."))

    def go(self, key: str | None, *, explain: bool = True) -> None:
        """With None, put the cursor away."""
        if key is None and self.at is None:
            return
        self.at = key
        self._view.loupe.clear()
        self._view.hand.aim_at(None, [])
        if key is not None:
            self._bring_into_view(key)
        self.redraw()
        if key is not None and explain:
            self._rest.start()
        self.moved.emit()

    def redraw(self) -> None:
        view, hand = self._view, self._view.hand
        self._cues.clear()
        if self._explaining:
            self._explaining = False
            QToolTip.hideText()
        if self.at is None:
            return
        if self.at not in view.stage.pieces:
            self.go(None)
            return
        self._last = view.stage.centre(self.at)
        self._cues.outline(self.at, theme.TEXT)
        for item in self._cues.items:
            item.setZValue(TOP_Z)
        if target := view.landmarks.target(self.at):
            hand.aim_at(target, hand.drops(target))
        elif hand.held is None:
            hand.aim_at(self.at, hand.clicks(self.at))

    def places(self, keys: Collection[str]) -> dict[str, QPointF]:
        """Where they are with the whole board in view, so that zooming does not change where an arrow leads."""
        whole, pieces = replace(self._view.camera, zoom=1, pan=(0, 0)), self._view.stage.pieces
        return {key: whole.frame(piece).map(QPointF()) for key, piece in pieces.items() if key in keys}

    def _step(self, key: int, *, every: bool) -> None:
        stage, landmarks = self._view.stage, self._view.landmarks
        stops = ([] if every else landmarks.playable()) or landmarks.every()
        if self.at is None:
            last = self._last or self._view.camera.area.center()
            self.go(min(stops, key=lambda stop: (stage.centre(stop) - last).manhattanLength(), default=None))
            return
        places = self.places({*stops, self.at})
        if key in PAGES:
            order = list(places)
            self.go(order[(order.index(self.at) + PAGES[key]) % len(order)])
        else:
            self.go(neighbour(places, self.at, ARROWS[key]) or self.at)

    def _bring_into_view(self, key: str) -> None:
        view = self._view
        if view.camera.zoom == 1 or view.stage.pieces[key].fixed:
            return
        rect = view.stage.shape(key).boundingRect().marginsAdded(QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN))
        area = view.camera.area
        if not area.contains(rect):
            across = max(0, area.left() - rect.left()) + min(0, area.right() - rect.right())
            view.pan(QPointF(across, max(0, area.top() - rect.top()) + min(0, area.bottom() - rect.bottom())))

    def _explain(self) -> None:
        view = self._view
        if self.at and not view.busy and not view.covered:
            place = view.stage.shape(self.at).boundingRect()
            view.explain([self.at], QPointF(place.right(), place.top()))
            self._explaining = True


def _modifiers(event: QKeyEvent) -> Qt.KeyboardModifier:
    return event.modifiers() & ~Modifier.KeypadModifier
