"""What a screen reader is told, and what it finds on the table."""

from collections import namedtuple

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from boardgames_qt.app.table.narrator import BREATH_MS, MOST_LINES
from boardgames_qt.core.messages import msg
from boardgames_qt.host.flow import Curtain
from boardgames_qt.tabletop import announcing
from tests.support.keys import Key, strike
from tests.support.pandemic import position
from tests.support.playing import random_match

Text = QAccessible.Text


@pytest.fixture
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr(announcing, "listening", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


def hear(person, spoken):
    """All that has been said, or is about to be."""
    timer = person.window.page.frame.narrator._timer
    if timer.isActive():
        timer.stop()
        timer.timeout.emit()
    said, spoken[:] = list(spoken), []
    return said


Child = namedtuple("Child", "role description rect pressed")


def walk(view):
    """Plain values: an interface that Python keeps after Qt has deleted it can crash whatever takes its address."""
    view.stand_ins.follow()
    view.stand_ins.catch_up()
    found = [QAccessible.queryAccessibleInterface(view)]
    for each in found:
        found += [each.child(index) for index in range(each.childCount())]
    return {
        each.text(Text.Name): Child(each.role(), each.text(Text.Description), each.rect(), each.state().pressed)
        for each in found
    }


def test_the_pieces_are_children_that_follow_the_table_and_go_with_it(person, request):
    view = person.sit(position(at="atlanta tokyo", hands=["lima"])).view
    assert (view.stand_ins._settle.isActive(), view.viewport().children()) == (False, [])
    spoken = request.getfixturevalue("spoken")
    found = walk(view)
    pawn = found["Orange (Atlanta)"]
    assert (pawn.role, found["Miami"].role) == (QAccessible.Role.Button, QAccessible.Role.StaticText)
    assert pawn.description.startswith("Can be lifted.")
    assert pawn.rect.contains(view.mapToGlobal(person.at("pawn:0")))
    assert "Log" in found
    assert not {"side", "tray", "name:miami", "supply:title"} & view.stand_ins.widgets.keys()

    view.stand_ins.widgets["pawn:0"].click()
    assert spoken.pop() == "Lifted."
    found = walk(view)
    assert found["Miami"].description.startswith("Target: Drive")
    assert found["Orange (Atlanta)"].pressed
    view.keyboard.go("miami")
    assert person.window.focusWidget().accessibleName() == "Miami"
    strike(view, Key.Key_Space)
    person.wait()
    assert "Orange (Miami)" in walk(view)
    (said,) = hear(person, spoken)
    assert said.splitlines()[0] == "Orange: Drove to Miami"
    assert "3 / 4" in said

    person.drag("pawn:1", "osaka")
    assert hear(person, spoken) == [person.prompt]
    person.window.notices.post(msg("Paused."))
    assert spoken.pop() == "Paused."
    person.command("review")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert hear(person, spoken)[0].startswith(f"Move 1 of 1\n{said.splitlines()[0]}")
    assert "Orange (Miami)" in walk(person.view)

    view, study = person.view, person.window.page.study
    strike(view, Key.Key_Left)
    assert (study.index, view.keyboard.at) == (0, None)
    person.window.page._try()
    strike(view, Key.Key_Right)
    assert (study.index, study.trying, bool(view.keyboard.at)) == (0, True, True)


def test_a_rush_of_moves_is_told_in_a_few_lines_and_then_the_result(person, spoken):
    match = random_match("pandemic", 2, 1)
    person.window.play(match)
    frame = person.window.page.frame
    assert hear(person, spoken) == [frame.words.say(frame.verdict(match.state.outcome))]
    for event in match.log(None):
        frame.narrator.relate([event])
    assert frame.narrator._timer.interval() > BREATH_MS / 2
    (said,) = hear(person, spoken)
    assert said.splitlines()[MOST_LINES:] == [f"{len(match.log(None)) - MOST_LINES} more lines in the log."]


def test_behind_a_curtain_nothing_is_said_or_found_and_no_secret_is_ever_spoken(person, spoken):
    person.start("aftershock", [None] * 3)
    session, narrator = person.session, person.window.page.frame.narrator
    assert isinstance(session.asking, Curtain)
    spoken.clear()
    strike(person.view, Key.Key_Down)
    assert (hear(person, spoken), person.view.keyboard.at) == ([], None)
    assert "For sale" not in walk(person.view)
    person.press("Ready to look")
    assert person.prompt in hear(person, spoken)[0]
    assert "For sale" in walk(person.view)
    told = len(session.told)
    while not isinstance(session.asking, Curtain):
        session.make(session.asking.moves[-1:])
        person.wait()
    assert (hear(person, spoken), person.view.stand_ins.widgets) == ([], {})
    public = [event.seen_by(None) for event in session.told[told:]]
    assert public != session.told[told:]
    assert narrator._news == [event for event in public if event]
