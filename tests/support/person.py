"""Someone at the window, who uses only the mouse and the keyboard."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

import boardgames_qt as bg
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.host.flow import AskBot
from boardgames_qt.tabletop.board import ANYWHERE
from boardgames_qt.tabletop.language import tr

LEFT = Qt.MouseButton.LeftButton
NO_KEY = Qt.KeyboardModifier.NoModifier
PATIENCE_MS = 60_000


class Person:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def session(self):
        return self.window.session

    @property
    def state(self):
        return self.session.match.state

    @property
    def view(self):
        return self.window.page.frame.view

    @property
    def prompt(self):
        return self.window.page.frame.bar.text.text()

    @property
    def moves_made(self):
        return [str(entry.move) for entry in self.session.match.entries]

    def start(self, game, bots, seed=1, options=None, position=None):
        """Begin a game with a bot level, or None for a person, in each seat; from `position` if one is given."""
        match = Match(bg.GAMES[game], [Seat("", bot) for bot in bots], options, seed=seed)
        if position is not None:
            match._start = position
        self.window.play(match)
        self.wait()

    def sit(self, position, bots=None):
        """Play on from a position, by default with a person in every seat."""
        self.start(position.pack.game, bots or [None] * position.players, position=position)
        return self

    def wait(self):
        """Until the window wants something of a person, or the game is over."""

        def ready():
            session = self.session
            if session is None or not session.running:
                return True
            waiting = session.asking is not None and not isinstance(session.asking, AskBot)
            tutor = getattr(self.window.page, "tutor", None)
            reading = session.wait or (tutor is not None and tutor.note is not None)
            return bool(reading) or (session.caught_up and (waiting or session.paused or self.state.actor is None))

        for _ in range(3):
            QApplication.processEvents()
        if not ready():
            self.qtbot.waitUntil(ready, timeout=PATIENCE_MS)
        QApplication.processEvents()

    def buttons(self):
        return {button.text(): button for button in self.window.findChildren(QPushButton) if button.isVisible()}

    def press(self, text, *, sure=True):
        if text not in self.buttons() and tr("More…") in self.buttons():
            QTest.mouseClick(self.buttons()[tr("More…")], LEFT)
            menu = self.window.page.frame.bar.overflow
            action = {action.text(): action for action in menu.actions()}[text]
            QTest.mouseClick(menu, LEFT, NO_KEY, menu.actionGeometry(action).center())
        else:
            QTest.mouseClick(self.buttons()[text], LEFT)
        QApplication.processEvents()
        if sure and self.doubt:
            QTest.mouseClick(self.doubt.defaultButton(), LEFT)
        self.wait()

    @property
    def doubt(self):
        """The question, if one is open, of whether to end a turn with something left."""
        return next((box for box in self.window.findChildren(QMessageBox, "forfeit") if box.isVisible()), None)

    def command(self, name):
        assert self.window.menus.actions[name].isEnabled()
        self.window.menus.actions[name].trigger()
        QApplication.processEvents()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        self.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, NO_KEY))
        QApplication.processEvents()

    def at(self, key):
        return self.view.stage.centre(key).toPoint()

    def click(self, place, modifier=NO_KEY):
        QTest.mouseClick(self.view.viewport(), LEFT, modifier, self._point(place))
        self.wait()

    def lift(self, piece, to):
        start, end = self._point(piece), self._point(to)
        QTest.mousePress(self.view.viewport(), LEFT, NO_KEY, start)
        for point in (start + QPointF(12, 12).toPoint(), end):
            QTest.mouseMove(self.view.viewport(), point)

    def drag(self, piece, to, modifier=NO_KEY):
        self.lift(piece, to)
        QTest.mouseRelease(self.view.viewport(), LEFT, modifier, self._point(to))
        self.wait()

    def choices(self):
        return [action.text() for action in self.view.chooser.actions()] if self.view.chooser.isVisible() else []

    def choose(self, number):
        chooser = self.view.chooser
        assert chooser.isVisible()
        QTest.mouseClick(chooser, LEFT, NO_KEY, chooser.actionGeometry(chooser.actions()[number]).center())
        self.wait()

    def perform(self, gesture, *, by_clicks=False):
        """Make any gesture on offer. Fails if something covers its piece or its target."""
        hand = self.view.hand
        if gesture.button:
            self.press(self.view.table.words.say(gesture.button))
            return
        grip = self._find(gesture.pieces, lambda point: hand.piece_at(point) in gesture.pieces)
        shift = Qt.KeyboardModifier.ShiftModifier if gesture.spare else NO_KEY
        if not gesture.targets:
            meanings = hand.meanings(QPointF(grip))[1]
            self.click(grip)
        else:
            by_clicks = by_clicks and gesture.targets != (ANYWHERE,) and not hand.clicks(hand.piece_at(QPointF(grip)))
            self.click(grip) if by_clicks else self.lift(grip, grip + QPointF(15, 15).toPoint())
            targets = ["side" if key == ANYWHERE else key for key in gesture.targets]
            drop = self._find(targets, lambda point: gesture in hand.meanings(point, everything=gesture.spare)[1])
            meanings = hand.meanings(QPointF(drop), everything=gesture.spare)[1]
            QTest.mouseMove(self.view.viewport(), drop)
            (QTest.mouseClick if by_clicks else QTest.mouseRelease)(self.view.viewport(), LEFT, shift, drop)
            self.wait()
        if len(meanings) > 1:
            self.choose(meanings.index(gesture))

    def _point(self, place):
        return self.at(place) if isinstance(place, str) else place

    def _find(self, keys, works):
        stage = self.view.stage
        for key in (key for key in keys if key in stage.pieces):
            bounds = stage.shape(key).boundingRect()
            for across in (0.5, 0.3, 0.7, 0.12, 0.88):
                for down in (0.5, 0.3, 0.7, 0.12, 0.88):
                    point = (bounds.topLeft() + QPointF(bounds.width() * across, bounds.height() * down)).toPoint()
                    if self.view.viewport().rect().contains(point) and works(QPointF(point)):
                        return point
        raise AssertionError(f"the pointer cannot reach any of {keys}")
