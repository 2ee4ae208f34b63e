"""My box can show and edit every field of every game's pack."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.box.pages import DeckPage
from boardgames_qt.core.editing.changes import insert, remove
from boardgames_qt.core.editing.draft import Draft
from boardgames_qt.core.editing.schema import Number, Pick, Several, put, schema_of, walk
from boardgames_qt.core.packs import parse_toml
from boardgames_qt.shipped import pack_path
from boardgames_qt.storage.packs import PackFile, as_toml
from boardgames_qt.views import box_of
from tests.support.box import CONTROL, Owner
from tests.support.playing import EVERY_GAME

every_game = pytest.mark.parametrize("game", EVERY_GAME)


@every_game
def test_every_table_opens_takes_a_new_component_and_comes_back_whole_from_a_spreadsheet(person, game):
    owner, shipped = Owner(person, game), bg.GAMES[game].shipped_pack()
    for row in range(owner.screen.tables.count()):
        owner.screen.tables.setCurrentRow(row)
        if isinstance(page := owner.page, DeckPage):
            assert (page.preview.look is not None) == (page.tables[0] in box_of(game).previews)
            owner.screen.grab()
            page._add.click()
            owner.settle()
            assert owner.pack != shipped
            person.command("undo")
            owner.press("As a table")
            for key in (Qt.Key.Key_A, Qt.Key.Key_C):
                QTest.keyClick(page.grid.view, key, CONTROL)
            QTest.keyClick(page.grid.view, Qt.Key.Key_V, CONTROL)
            assert QGuiApplication.clipboard().text().count("\n") >= page.list.count()
            assert page.grid.note.objectName() != "warning", page.grid.note.text()
        assert (owner.pack, owner.problems()) == (shipped, []), page.tables
    assert person.window.isActiveWindow()


@every_game
def test_any_edit_leaves_a_draft_whose_faults_are_listed_and_whose_file_reads_back(game):
    kind, rng, file = bg.GAMES[game].engine.pack_type, Random(1), PackFile(pack_path(game))
    draft = Draft(file.data, kind, schema := schema_of(kind, box_of(game).labels))
    for _ in range(40):
        table = rng.choice(list(draft.pack.tables()))
        ways = [each for each in walk(schema.at((table,)), draft.flat[table], (table,)) if each[0][1:]]
        way, node, value = rng.choice([each for each in ways if isinstance(each[1], Number | Pick | Several)])
        if isinstance(node, Several) and value and rng.random() < 0.6:
            draft.change(way, lambda data, way=way: remove(schema, data, (*way, 0)))
        elif isinstance(node, Several):
            draft.change(way, lambda data, way=way, node=node: insert(schema, data, (*way, 0), node.item.blank()))
        else:
            new = rng.choice([0, 1, 9, -1, 10**6]) if isinstance(node, Number) else node.filled()
            draft.change(way, lambda data, way=way, new=new: put(schema, data, way, new))
        assert all(str(each.fault.cause) for each in draft.findings)
    assert draft.findings
    assert parse_toml(as_toml(draft.data)) == draft.data
    while draft.undos:
        draft.undo()
    assert draft.pack == bg.GAMES[game].shipped_pack()
