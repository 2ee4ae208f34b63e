"""The turn timer."""

from PySide6.QtCore import QTimer

from boardgames_qt.app.aid.desk import BlockView, Desk
from boardgames_qt.app.widgets.style import button, label, row
from boardgames_qt.core.aid import blocks
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.language import tr

TICK_MS = 200


class TimerView(BlockView[blocks.Timer]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.time, self._seconds = label(style="clock"), 0
        self._pause = button("", self._toggle)
        self.setLayout(row(self.time, self._pause, None, spacing=30))
        self._ticks = QTimer(self, interval=TICK_MS)
        self._ticks.timeout.connect(self.tick)

    def present(self, block: blocks.Timer) -> None:
        self._seconds = block.seconds
        self.desk.watch.follow(block.turn)
        self._ticks.start()
        self.tick()

    def tick(self) -> None:
        watch = self.desk.watch
        passed = int(watch.seconds)
        shown, late = abs(self._seconds - passed), bool(self._seconds) and passed >= self._seconds
        self.time.setText(f"{'+' * (late and shown > 0)}{shown // 60}:{shown % 60:02}")
        self._pause.setText(tr("Pause") if watch.running else tr("Resume"))
        if (sheet := f"color: {theme.ALERT}" * late) != self.time.styleSheet():
            self.time.setStyleSheet(sheet)
        if late and not watch.rung:
            self.desk.ring()
        watch.rung = late

    def _toggle(self) -> None:
        self.desk.watch.toggle()
        self.tick()
