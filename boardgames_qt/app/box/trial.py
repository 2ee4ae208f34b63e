"""Try it: bots play the pack, and the owner reads how it went."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from boardgames_qt.app.desk.seat_rows import combo
from boardgames_qt.app.desk.workers import Workers
from boardgames_qt.app.widgets.style import button, column, label, named, row
from boardgames_qt.bots.trying import GAMES_TRIED, Tried, try_pack
from boardgames_qt.bots.workers import cores
from boardgames_qt.core.game import Game
from boardgames_qt.core.packs import Pack
from boardgames_qt.tabletop.language import say, tr, wording

MOST_SHOWN = 5


class Trial(QDialog):
    def __init__(self, game: Game[Any, Any], pack: Pack, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._pack = game, pack
        self.tried: list[Tried] = []
        self.setWindowTitle(tr("Try it"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(480, 340)
        self.count = combo(tr("Players"), {count: str(count) for count in game.players}, min(4, game.players[-1]))
        self.count.activated.connect(self._begin)
        self._progress = named(QProgressBar(maximum=GAMES_TRIED, format="%v / %m"), spoken=tr("Games"))
        self.report, self.failures = label(wrap=True), label(style="warning", wrap=True)
        self._workers = Workers(cores(), self)
        self._workers.failed.connect(lambda cause: self.failures.setText(say(cause)))
        self.finished.connect(self._workers.close)
        top = row(label(tr("Normal bots play {count} games", count=GAMES_TRIED), "title"), None, label(tr("Players")))
        top.addWidget(self.count)
        note = label(tr("So few games show only a gross imbalance."), "reason", wrap=True)
        close = row(note, button(tr("Close"), self.reject))
        close.setStretchFactor(note, 1)
        self.setLayout(column(top, self._progress, self.report, self.failures, None, close, margins=(22, 18)))
        self._begin()

    def _begin(self) -> None:
        self._workers.close()
        self.tried = []
        self._show()
        for seed in range(1, GAMES_TRIED + 1):
            self._workers.ask(partial(try_pack, self._pack, self.count.currentData(), seed), self._hear)

    def _hear(self, tried: Tried) -> None:
        self.tried.append(tried)
        self._show()

    def _show(self) -> None:
        words, failed = wording(self._game.id, self._pack.names), sorted(each for each in self.tried if each.failure)
        wins = [round(sum(seat), 1) for seat in zip(*(each.wins for each in self.tried if each.wins), strict=True)]
        lines = [tr("{count} of {total} games finished.", count=len(self.tried) - len(failed), total=len(self.tried))]
        if self._game.cooperative or len(wins) == 1:
            lines += [tr("Won: {wins}", wins=f"{each:g}") for each in wins[:1]]
        else:
            lines += [
                tr("Wins for player {place} in turn order: {wins}", place=at, wins=f"{each:g}")
                for at, each in enumerate(wins, 1)
            ]
        causes = (words.tr("Seed {number}: {cause}", number=each.seed, cause=each.failure) for each in failed)
        self._progress.setValue(len(self.tried))
        self.report.setText("\n".join(lines) if self.tried else "")
        self.failures.setText("\n".join([*causes][:MOST_SHOWN]))
