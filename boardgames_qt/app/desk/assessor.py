"""Analysing the library's finished games in the background, while a screen of the library's is open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.app.desk.locks import any_game_is_open
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.bots.workers import cores
from boardgames_qt.progress.assessments import Assessment, assess, is_assessed, name_of, recalled
from boardgames_qt.storage.index import Listing
from boardgames_qt.tabletop.language import tr

LOOK_MS = 2500
"""How often it looks for work, and for a game that has been opened in another window."""


class Assessor(QObject):
    progressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.first = ""
        """The game whose records go before the others."""
        self.status = ""
        self._listings: list[Listing] = []
        self._known: dict[str, Assessment | None] = {}
        self._begun: list[str] = []
        self.workers = Workers(max(1, cores() - 1), self)
        self.workers.failed.connect(self._give_up)
        self._timer = QTimer(self, interval=LOOK_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def follow(self, listings: Sequence[Listing]) -> None:
        self._listings = sorted(filter(is_assessed, listings), key=lambda each: -each.played)

    def found(self, listing: Listing) -> Assessment | None:
        if not is_assessed(listing):
            return None
        if (name := name_of(listing)) not in self._known:
            self._known[name] = recalled(name)
        return self._known[name]

    def assessed(self, game: str) -> list[tuple[Listing, Assessment]]:
        return [(each, found) for each in self._listings if each.game == game and (found := self.found(each))]

    def waiting(self) -> list[Listing]:
        return [each for each in self._listings if self.found(each) is None]

    def stop(self) -> None:
        self._timer.stop()
        self.workers.close()

    def look(self) -> None:
        waiting = {name_of(each): each for each in sorted(self.waiting(), key=lambda each: each.game != self.first)}
        if not waiting or any_game_is_open():
            self.workers.close()
            self._begun, self.status = [], tr("Analysis waits while a game is open.") if waiting else ""
        else:
            self.status = tr("Analysing: %n game(s) to go…", n=len(waiting))
            for name in [name for name in waiting if name not in self._begun][: self.workers.size - len(self._begun)]:
                self._begun.append(name)
                self.workers.ask(partial(assess, waiting[name].path, name), partial(self._hear, name))
        self.progressed.emit()

    def _hear(self, name: str, found: Assessment) -> None:
        self._known[name] = found
        self._begun.remove(name)
        self.look()

    def _give_up(self) -> None:
        """On those games, until the screen is next opened."""
        self._known |= dict.fromkeys(self._begun, Assessment())
        self._begun = []
