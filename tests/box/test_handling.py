"""My box under real hands: keys that come fast, strokes that miss, a small window."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

import boardgames_qt as bg
from boardgames_qt.core.editing.schema import schema_of
from boardgames_qt.core.packs import Items
from boardgames_qt.core.provenance import Source, source_of, units
from boardgames_qt.storage.pack_gifts import open_pack_file
from boardgames_qt.views import box_of
from tests.support.box import CONTROL, Owner
from tests.support.person import NO_KEY

KEYS = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return, "↓": Qt.Key.Key_Down}


def keys(owner, text, *, settling=True):
    """To whatever has the keyboard. Without settling, they come before any timer."""
    for letter in text:
        QTest.keyClick(owner.window.focusWidget(), KEYS.get(letter, letter))
        if settling:
            owner.settle()


def test_badges_are_typed_by_keyboard_alone_in_the_form_and_the_table(person):
    owner = Owner(person, "space_park")
    owner.page.list.setFocus()
    keys(owner, "e")
    assert not owner.screen.bench.draft.undos, "E ends a turn in a game, and must confirm nothing here"
    QTest.keyClick(owner.window.focusWidget(), Qt.Key.Key_I, CONTROL)
    keys(owner, "Echo\t↓\t\t\t\t1", settling=False)
    owner.settle()
    keys(owner, "2" + "\t" * 8)
    assert owner.window.focusWidget() is owner.find("Confirm, and go on")
    wheel = QPointF(), QPointF(), QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, NO_KEY
    QApplication.sendEvent(owner.find("Type"), QWheelEvent(*wheel, Qt.ScrollPhase.NoScrollPhase, False))
    owner.press("As a table")
    keys(owner, "↓Eve\t\t3\t2\n")
    typed = [(each.name, each.type, each.cost.tokens[:2], each.points) for each in owner.pack.badges.items[27:]]
    assert typed == [("Echo", "lunar", (0, 0), 12), ("Eve", "cosmic", (3, 2), 0)]
    assert owner.page.grid.view.currentIndex().row() == 29


def test_a_second_map_is_named_drawn_given_and_not_lost_to_a_slip(person, tmp_path):
    owner = Owner(person, "aftershock")
    owner.add_map("A copy")
    keys(owner, "My bay\n")
    assert (owner.pack.map_name, owner.screen.maps.choice.currentText()) == ("My bay", "My bay")
    owner.press("Draw a bridge space")
    owner.stroke("oakland", (20, 20))
    keys(owner, "2")
    owner.press("Move")
    owner.stroke("oakland", (600, 60))
    assert (owner.pack.names["oakland"], source_of(owner.pack, "layouts.items")) == ("Oakland", Source.OURS)
    for name in ("Remove this map", "Start again from our components"):
        owner.press(name)
        next(each for each in owner.screen.findChildren(QMessageBox) if each.isVisible()).reject()
    owner.screen.give(tmp_path / "Aiko's.bgpack")
    assert open_pack_file(tmp_path / "Aiko's.bgpack").data["name"] == "Aiko's"
    owner.press("Done")
    owner.press("My box…")
    assert owner.pack.map_name == "My bay"
    owner.press("Start again from our components")
    box = owner.screen.findChild(QMessageBox)
    assert box.defaultButton().text() == "Cancel"
    next(each for each in box.buttons() if each is not box.defaultButton()).click()
    assert owner.pack == bg.GAMES["aftershock"].shipped_pack()


def test_the_smallest_window_has_room_for_a_form_and_a_map(person):
    person.window.preferences.change(text_size="larger")
    person.window.showNormal()
    person.window.resize(960, 540)
    owner = Owner(person, "maya")
    owner.open("Map")
    assert owner.page.canvas.height() > 200
    owner.open("Temple sites")
    assert (owner.find("Name").width() > 250, owner.page.form.horizontalScrollBar().maximum()) == (True, 0)


@pytest.mark.parametrize("game", bg.GAMES)
def test_the_figures_that_are_counted_are_those_that_can_be_seen(game):
    pack, box = bg.GAMES[game].shipped_pack(), box_of(game)
    schema = schema_of(type(pack), box.labels)
    for name, table in pack.tables().items():
        if not isinstance(table, Items) and not (box.atlas and name in box.atlas.tables):
            assert set(units(name, table)) == {f"{name}.{field}" for field in schema.fields[name].shown()}
