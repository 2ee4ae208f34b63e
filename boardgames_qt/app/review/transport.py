"""The timeline, and the buttons that step along it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.widgets.style import label, named, row, tool_button
from boardgames_qt.tabletop.language import tr
from boardgames_qt.tabletop.paint import qicon

A_MOVE_MS = 900
SPEEDS = (0.5, 1, 2, 4, 8)
STRIDES = ("move", "turn", "round")
LEAST_TIMELINE = 110


class Transport(QWidget):
    moved = Signal(bool)
    """With whether the step is short enough to animate."""

    def __init__(self, menus: Menus, strides: Sequence[str] = STRIDES) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._stops: Mapping[str, Sequence[int]] = {}
        self._gliding = False
        self.timeline = named(QSlider(Qt.Orientation.Horizontal), "timeline", spoken=tr("Timeline"))
        self.timeline.setMinimumWidth(LEAST_TIMELINE)
        self.timeline.valueChanged.connect(self._arrive)
        self.speed = combo(tr("Speed"), {speed: f"×{speed:g}" for speed in SPEEDS}, 1)
        self.speed.currentIndexChanged.connect(self._set_pace)
        self._timer = QTimer(self, interval=A_MOVE_MS)
        self._timer.timeout.connect(self._tick)
        self._play, self._place = menus.actions["play_through"], label(style="muted")
        names = ["start", *(f"previous_{s}" for s in strides[::-1]), "play_through", *(f"next_{s}" for s in strides)]
        buttons = [tool_button(menus.actions[name], named=False) for name in (*names, "end")]
        for each in buttons:
            each.setIconSize(QSize(20, 20))
        self.extras = row()
        """For a screen's own widgets."""
        self._by_round = [buttons[at] for at, name in enumerate(names) if name.endswith("round")]
        layout = row(row(*buttons, spacing=0), self.speed, self.timeline, self._place, self.extras, margins=(8, 4))
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def index(self) -> int:
        return self.timeline.value()

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def lay_out(self, length: int, stops: Mapping[str, Sequence[int]], index: int) -> None:
        """`stops` are, for each stride, the indexes that it steps between. Nobody is told of the new position."""
        self._stops = {stride: sorted({0, *indexes, length}) for stride, indexes in stops.items()}
        self.timeline.blockSignals(True)
        self.timeline.setRange(0, length)
        self.timeline.setValue(index)
        self.timeline.blockSignals(False)
        self._name_place()

    def go(self, index: int) -> None:
        self.pause()
        self.timeline.setValue(index)

    def pause(self) -> None:
        if self.playing:
            self.toggle()

    def toggle(self) -> None:
        if self.playing:
            self._timer.stop()
        else:
            if self.index == self.timeline.maximum():
                self.timeline.setValue(0)
            self._timer.start()
        self._play.setIcon(qicon("pause" if self.playing else "play"))

    def handlers(self) -> dict[str, Callable[[], object]]:
        handlers: dict[str, Callable[[], object]] = {"play_through": self.toggle}
        for way, by, limit, edge in (("previous", -1, 0, "start"), ("next", 1, self.timeline.maximum(), "end")):
            if self.index != limit:
                handlers[edge] = partial(self.go, limit)
                handlers |= {f"{way}_{stride}": partial(self._step, stride, by) for stride in self._stops}
        return handlers

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The timeline keeps its room. The buttons for rounds give way first, then the speed, then the count."""
        spare: list[Sequence[QWidget]] = [self._by_round, [self.speed], [self._place]]
        for widget in chain(*spare):
            widget.show()
        while spare and self.sizeHint().width() > self.width():
            for widget in spare.pop(0):
                widget.hide()

    def _step(self, stride: str, by: int) -> None:
        self.pause()
        self._glide(stride, by)

    def _glide(self, stride: str, by: int) -> None:
        stops = self._stops[stride]
        number = bisect_right(stops, self.index) if by > 0 else bisect_left(stops, self.index) - 1
        self._gliding = True
        self.timeline.setValue(stops[max(0, min(len(stops) - 1, number))])
        self._gliding = False

    def _tick(self) -> None:
        self._glide("move", 1)
        if self.index == self.timeline.maximum():
            self.pause()

    def _set_pace(self) -> None:
        self._timer.setInterval(round(A_MOVE_MS / self.speed.currentData()))

    def _arrive(self) -> None:
        self._name_place()
        self.moved.emit(self._gliding)

    def _name_place(self) -> None:
        count = self.timeline.maximum()
        self._place.setText(tr("Move {number} of {count}", number=count, count=count))
        self._place.setMinimumWidth(self._place.sizeHint().width())
        self._place.setText(tr("Move {number} of {count}", number=self.index, count=count))
