"""Pictures that are painted before they are needed."""

from itertools import islice

import pytest

import boardgames_qt as bg
from boardgames_qt.app.table.preparing import Preparer
from boardgames_qt.tabletop import sprites
from boardgames_qt.tabletop.layout import lay_out
from tests.support.playing import EVERY_GAME


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_table_that_was_prepared_is_shown_without_painting(person, game, monkeypatch):
    person.start(game, [None] * bg.GAMES[game].players[-1])
    before, tables = person.state.copy(), list(islice(person.window.page.likely_tables(), 0, 40, 13))
    for _ in Preparer(person.view)._painting(tables):
        pass
    monkeypatch.setattr(sprites, "QPainter", None)
    for table in tables:
        person.view.present(table)
        assert len(person.view.stage.sprites) == len(lay_out(person.view.board, table)[0])
    assert (len(tables), person.state) == (4, before)
