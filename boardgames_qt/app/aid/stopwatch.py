"""How long this turn has taken. It outlives the page that shows it, and is not saved."""

from time import monotonic


class Stopwatch:
    def __init__(self) -> None:
        self._turn: object = None
        self._banked = 0.0
        self._since: float | None = None
        self.rung = False

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    def follow(self, turn: object) -> None:
        if turn != self._turn:
            self._turn, self._banked, self._since = turn, 0, monotonic()

    def toggle(self) -> None:
        self._banked, self._since = self.seconds, None if self.running else monotonic()
