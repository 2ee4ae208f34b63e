"""What seats say, in bubbles beside their panels."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

from boardgames_qt.tabletop.cues import Cues
from boardgames_qt.tabletop.faces import Bubble
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.shapes import box
from boardgames_qt.tabletop.stage import Stage

STEP = 24
CLEARANCE = 30


class Speech(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._cues = stage, Cues(stage)
        self.bubbles: dict[int, tuple[Bubble, Sequence[str], float]] = {}
        self.keep_clear: list[QRectF] = []
        stage.arranged.connect(self._draw)

    def say(self, seat: int, bubble: Bubble, about: Sequence[str], text_scale: float, milliseconds: int) -> None:
        """It takes the place of the seat's last, and of all but the latest of the others'."""
        others = [each for each in self.bubbles.items() if each[0] != seat]
        self.bubbles = dict([*others[-1:], (seat, (bubble, about, text_scale))])
        QTimer.singleShot(milliseconds, self, partial(self._withdraw, seat, bubble))
        self._draw()

    def clear(self) -> None:
        self.bubbles.clear()
        self._cues.clear()

    def make_way(self, point: QPointF) -> None:
        """Pointing at a bubble puts it away."""
        if any(item.sceneBoundingRect().contains(point) for item in self._cues.items):
            self.clear()

    def _withdraw(self, seat: int, bubble: Bubble) -> None:
        if seat in self.bubbles and self.bubbles[seat][0] is bubble:
            del self.bubbles[seat]
            self._draw()

    def _draw(self) -> None:
        stage, area = self._stage, self._stage.camera.area
        self._cues.clear()
        about = (key for _, keys, _ in self.bubbles.values() for key in keys if key in stage.pieces)
        margins = -CLEARANCE, -CLEARANCE, CLEARANCE, CLEARANCE
        taken = [stage.shape(key).boundingRect().adjusted(*margins) for key in about]
        taken += self.keep_clear
        for seat, (bubble, _, text_scale) in sorted(self.bubbles.items()):
            scale = max(stage.camera.unit, 0.85) * text_scale
            width, height = (side * scale for side in bubble.size)
            level = max(height / 2 + 4, stage.centre(f"{seat_key(seat)}:token").y())
            beside = box(width, height, area.right() - width / 2 + 6, level)
            place = _nearest_free(beside, taken, area)
            taken.append(place)
            self._cues.look(bubble, QPointF(place.center()), scale)


def _nearest_free(wanted: QRectF, taken: Sequence[QRectF], area: QRectF) -> QRectF:
    shifts = (way * far for far in range(0, round(area.height()), STEP) for way in (-1, 1))
    places = (wanted.translated(0, shift) for shift in shifts)
    inside = (place for place in places if place.top() >= 0 and place.bottom() <= area.bottom())
    return next((place for place in inside if not any(map(place.intersects, taken))), wanted)
