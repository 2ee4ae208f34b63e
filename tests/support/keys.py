"""Playing a table by keys alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_qt.tabletop.keyboard import ARROWS, neighbour
from tests.support.person import NO_KEY

Key, ALT, SHIFT = Qt.Key, Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ShiftModifier


def strike(view, key, modifier=NO_KEY):
    """Through the window, so that shortcuts and the focus have their say."""
    QTest.keyClick(view.window().focusWidget(), Key(key), modifier)


def routes(view, stops):
    """The arrows that lead from the cursor to each of these that they can reach."""
    at = view.keyboard.at
    places = view.keyboard.places({*stops, at})
    found, waiting = {at: []}, [at]
    for here in waiting:
        among = places if at in stops or here == at else {key: places[key] for key in places if key != at}
        for arrow, way in ARROWS.items():
            if (there := neighbour(among, here, way)) and there not in found:
                found[there] = [*found[here], arrow]
                waiting.append(there)
    return found


def walk_to(view, key, modifier=NO_KEY):
    if view.keyboard.at is None:
        strike(view, Key.Key_Down, modifier)
    stops = view.landmarks.every() if modifier == ALT else view.landmarks.playable()
    for arrow in routes(view, stops)[key]:
        strike(view, arrow, modifier)
    assert view.keyboard.at == key


def enter_on(view, key, modifier=NO_KEY):
    walk_to(view, key)
    strike(view, Key.Key_Return, modifier)


def pick(view, number):
    """From the menu at the cursor."""
    for _ in range(number % len(view.chooser.actions())):
        QTest.keyClick(view.chooser, Key.Key_Down)
    QTest.keyClick(view.chooser, Key.Key_Return)
