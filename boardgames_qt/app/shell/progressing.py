"""The window's way between the screens of getting better."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from boardgames_qt.app.desk.menus import Menus
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.desk.screen import Build, Screen
from boardgames_qt.app.progress.same_deal import SameDeal
from boardgames_qt.app.progress.screen import Bookmark, ProgressScreen
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import Message
from boardgames_qt.progress.exercises import Exercise

QUEUED = Qt.ConnectionType.QueuedConnection


class Doors(NamedTuple):
    """What the window does for it."""

    show: Callable[[Build], None]
    notice: Callable[[Message], None]
    play: Callable[[Match], None]
    deal: Callable[[str, str], None]
    review: Callable[[Path, int], None]
    watch: Callable[[Match], None]


class Progressing(QObject):
    def __init__(self, doors: Doors, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._doors, self._preferences, self._window = doors, preferences, window
        self.bookmark = Bookmark()

    def open(self) -> None:
        self._doors.show(self._build)

    def same_deal(self, match: Match) -> None:
        dialog = SameDeal(match, self._window)
        dialog.played.connect(self._doors.play)
        dialog.reviewed.connect(lambda path: self._doors.review(path, -1))
        dialog.watched.connect(self._doors.watch)
        dialog.open()

    def _build(self, menus: Menus) -> Screen:
        screen, doors = ProgressScreen(self.bookmark, self._preferences, menus), self._doors
        screen.ways.played.connect(doors.play, QUEUED)
        screen.ways.dealt.connect(doors.deal, QUEUED)
        screen.ways.reviewed.connect(doors.review, QUEUED)
        screen.ways.puzzled.connect(self._solve, QUEUED)
        return screen

    def _solve(self, exercises: Sequence[Exercise]) -> None:
        from boardgames_qt.app.review.puzzle import PuzzleScreen
        from boardgames_qt.app.review.solving import Solving

        def build(menus: Menus) -> Screen:
            screen = PuzzleScreen(solving, self._preferences, menus, last=len(exercises) == 1)
            screen.onward.connect(lambda: QTimer.singleShot(0, self, lambda: self._solve(exercises[1:])))
            screen.stopped.connect(self.open, QUEUED)
            screen.trouble.connect(self._doors.notice)
            return screen

        try:
            solving = Solving(exercises[0])
        except UserError as error:
            self.open()
            self._doors.notice(error.message)
        else:
            self._doors.show(build)
