"""Playing by touch: one finger is the pointer, and two are the camera."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QPointerEvent, QTouchEvent

from boardgames_qt.tabletop.clicks import HANDS_CHANGE_MS, UNHURRIED_MS

if TYPE_CHECKING:
    from boardgames_qt.tabletop.view import TableView

LONG_PRESS_MS = 500
TREMBLE = 12
"""The pixels that a finger may move and still be tapping."""
REACH = 22
"""The pixels by which a finger may miss."""


def is_a_finger(event: QPointerEvent) -> bool:
    """A touchpad sends touches too, but it is a mouse."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class _Doing(Enum):
    NOTHING = auto()
    TAPPING = auto()
    READING = auto()
    SLIDING = auto()


class Touch(QObject):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view)
        self._view = view
        self._doing = _Doing.NOTHING
        self._start = QPointF()
        self._tapped: int | None = None
        """When the last touch ended, if it was a tap."""
        self._hands_changed = False
        self._span: tuple[list[int], QLineF] | None = None
        """The two fingers of a pinch, and the line between them."""
        self._long = QTimer(self, singleShot=True, interval=LONG_PRESS_MS)
        self._long.timeout.connect(self._read)

    def change_hands(self) -> None:
        self._hands_changed = True

    def feel(self, event: QTouchEvent) -> None:
        points = event.points()
        down = [point for point in points if point.state() != QEventPoint.State.Released]
        if event.type() == QEvent.Type.TouchCancel or len(points) > 1:
            self._give_up()
            self._pinch(down[:2])
        elif event.type() == QEvent.Type.TouchBegin:
            self._begin(event, points[0].position())
        elif points and self._doing is not _Doing.NOTHING:
            self._slide(points[0].position())
            if not down:
                self._end(event, points[0].position())

    def _begin(self, event: QTouchEvent, point: QPointF) -> None:
        """A second tap in the same spot is guarded as a second click is."""
        near = self._tapped is not None and QLineF(point, self._start).length() < 2 * REACH
        since = event.timestamp() - (self._tapped or 0)
        self._span = None
        if near and self._hands_changed and since < HANDS_CHANGE_MS:
            return
        self._doing, self._start, self._tapped, self._hands_changed = _Doing.TAPPING, point, None, False
        self._view.hand.reach = REACH
        self._view.setFocus()
        (self._view.handling.press_again if near and since < UNHURRIED_MS else self._view.handling.press)(event, point)
        self._long.start()

    def _slide(self, point: QPointF) -> None:
        if self._doing is not _Doing.SLIDING and QLineF(point, self._start).length() > TREMBLE:
            self._doing = _Doing.SLIDING
            self._long.stop()
            self._view.explain([], point)
        if self._doing is _Doing.SLIDING:
            self._view.handling.slide(point)

    def _end(self, event: QTouchEvent, point: QPointF) -> None:
        """A swipe that carries nothing is no tap, wherever it began."""
        if self._doing is _Doing.TAPPING:
            self._tapped = event.timestamp()
            self._view.handling.release(self._start)
        elif self._view.hand.carrying:
            self._view.handling.release(point)
        self._give_up()

    def _give_up(self) -> None:
        """A piece that was lifted by a tap stays lifted, so that its target can be zoomed in on."""
        self._long.stop()
        self._doing = _Doing.NOTHING
        self._view.hand.reach = 0
        self._view.handling.forget_press()

    def _pinch(self, points: list[QEventPoint]) -> None:
        before, fingers = self._span, [point.id() for point in points]
        self._span = (fingers, QLineF(points[0].position(), points[1].position())) if len(points) > 1 else None
        if before and self._span and before[0] == fingers and min(before[1].length(), self._span[1].length()) > 0:
            was, now = before[1], self._span[1]
            self._view.camera.zoom_at(was.center(), now.length() / was.length())
            self._view.pan(now.center() - was.center())

    def _read(self) -> None:
        view, stage = self._view, self._view.stage
        self._doing = _Doing.READING
        under = stage.under(self._start)
        if not any(stage.pieces[key].tip for key in under):
            near = stage.nearest(self._start, view.landmarks.every(), REACH)
            under = [near] if near else under
        view.hand.aim(self._start)
        view.explain(under, self._start + QPointF(REACH, -3 * REACH))
