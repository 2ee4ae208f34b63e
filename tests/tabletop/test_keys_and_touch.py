"""The cursor and the fingers, shown on Pandemic's board."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from tests.support.keys import ALT, Key, enter_on, strike, walk_to
from tests.support.pandemic import position


@pytest.fixture
def player(person):
    person.sit(position(at="atlanta tokyo", hands=["lima paris"]))
    return person


def ring(timer):
    assert timer.isActive()
    timer.stop()
    timer.timeout.emit()


def test_keys_lift_put_back_read_and_move(player):
    view = player.view
    enter_on(view, "pawn:0")
    walk_to(view, "miami")
    assert view.hand._aim.items
    strike(view, Key.Key_Escape)
    assert (view.hand.held, view.keyboard.at) == (None, "pawn:0")
    strike(view, Key.Key_Space)
    enter_on(view, "miami")
    player.wait()
    assert (player.moves_made, view.keyboard.at) == (["drive 0 miami"], "pawn:0")

    walk_to(view, "card:lima")
    ring(view.keyboard._rest)
    assert view.loupe.shown
    view.zoom(3)
    walk_to(view, "sydney", ALT)
    ring(view.keyboard._rest)
    assert "Sydney" in QToolTip.text()
    assert view.camera.area.contains(view.stage.centre("sydney"))
    strike(view, Key.Key_Escape)
    assert not view.keyboard._cues.items


class Fingers:
    def __init__(self, player):
        self._player, self._device, self._down = player, QTest.createTouchDevice(), set()

    def do(self, what, *places, first=0):
        viewport = self._player.view.viewport()
        window = viewport.window()
        events = QTest.touchEvent(window.windowHandle(), self._device, False)
        moving = dict(enumerate(places, first))
        for finger in self._down - moving.keys():
            events.stationary(finger)
        for finger, place in moving.items():
            getattr(events, what)(finger, viewport.mapTo(window, self._player._point(place)))
        events.commit()
        self._down = self._down - moving.keys() if what == "release" else self._down | moving.keys()
        QApplication.processEvents()

    def tap(self, place):
        self.do("press", place)
        self.do("release", place)

    def swipe(self, start, end):
        for what, place in (("press", start), ("move", end), ("release", end)):
            self.do(what, place)


def test_fingers_tap_drag_read_pinch_and_pan(player):
    view, fingers = player.view, Fingers(player)
    beside = QPoint(round(view.stage.shape("pawn:0").boundingRect().left()) - 7, player.at("pawn:0").y())
    assert view.hand.piece_at(beside.toPointF()) is None
    fingers.tap(beside)
    assert view.hand.held == "pawn:0"
    fingers.tap(player.at("miami") + QPoint(30, 0))
    fingers.swipe("card:lima", "lima")
    assert player.moves_made == ["drive 0 miami", "direct 0 lima"]

    fingers.do("press", "pawn:0")
    fingers.do("move", "bogota")
    assert view.hand.carrying
    fingers.do("press", "paris", first=1)
    fingers.do("release", "bogota", "paris")
    assert (view.busy, len(player.moves_made)) == (False, 2)

    fingers.do("press", "card:paris")
    ring(view._touch._long)
    fingers.do("release", "card:paris")
    assert view.loupe.shown
    assert not view.busy

    cairo, across = player.at("cairo"), QPoint(50, 0)
    fingers.do("press", cairo - across, cairo + across)
    fingers.do("move", cairo - across * 2, cairo + across * 2)
    fingers.do("release", cairo - across * 2, cairo + across * 2)
    assert (view.camera.zoom, player.at("cairo")) == (pytest.approx(2), cairo)
    fingers.swipe(cairo + QPoint(0, 120), cairo + QPoint(50, 120))
    assert player.at("cairo") == cairo + across
