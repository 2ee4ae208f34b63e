"""What holds for the table aid of every registered game."""

from contextlib import suppress
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.core.aid.figures import figure_at
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.own_box import keep_figure, own_pack
from boardgames_qt.storage.records import read
from boardgames_qt.storage.sittings import AidRecord
from tests.support.aid import AtTable, meddle, sentences, sitting
from tests.support.playing import EVERY_COUNT, EVERY_GAME


@pytest.mark.parametrize(("game", "players"), EVERY_COUNT)
def test_no_entries_jam_a_tool_and_the_session_reloads_to_the_same_pages(game, players, tmp_path):
    session, rng = sitting(game, players), Random(players)
    tools = session.aid.tools()
    for tool in tools:
        for _ in range(40):
            page = session.page(tool.fill)
            keys = [(type(block), block.key) for block in page.blocks]
            assert len(set(keys)) == len(keys) > 0
            assert all(Wording(names=session.pack.names).say(line) for line in sentences(tuple(page.blocks)))
            meddle(session, page, rng)
    (tmp_path / "aid.bgq").write_bytes(AidRecord(session).to_bytes())
    again = read(tmp_path / "aid.bgq").sitting
    assert [again.page(tool.fill).blocks for tool in tools] == [session.page(tool.fill).blocks for tool in tools]
    for path in session.pack.confirmed[:3]:
        with suppress(PackError):
            keep_figure(session.game, path, figure_at(session.pack, path))
            assert figure_at(own_pack(session.game), path) == figure_at(session.pack, path)
    # An edited file, or a change in the number of players, may leave any key holding anything.
    for rubbish in ("x", "-1", "999999", "1,x,99,-3", "a:b:c,:"):
        spoilt = [
            f"{word.partition('=')[0].rstrip('+')}={rubbish}" for entry in session.entries for word in entry.split()
        ]
        for count in bg.GAMES[game].players:
            for entries in (session.entries, [*session.entries, *rng.sample(spoilt, len(spoilt) // 3)]):
                other = sitting(game, count, *entries)
                other.pack = session.pack
                assert all(other.page(tool.fill).blocks for tool in tools)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_tool_opens_on_its_own_and_fits_the_width(person, game, language):
    table = AtTable(person, game, ["Ann"] * bg.GAMES[game].players[-1])
    person.window.preferences.change(language=language)
    table._settle()
    menu = person.window.page.menu
    titles = [menu.model().item(row).text() for row in range(menu.model().rowCount())]
    words = [word for title in titles for word in title.split()]
    assert max(map(menu.fontMetrics().horizontalAdvance, words)) + menu.iconSize().width() + 28 <= menu.width()
    for tool in table.sitting.aid.tools():
        table.open(tool.id)
        assert table.text()
        assert table.body.widget().width() <= table.body.viewport().width(), tool.id
    listed = glossary(table.sitting.game.id, table.sitting.pack)
    assert sum(bool(term.meaning) for term in listed) > 0.8 * len(listed) > 8
    table.open("reference")
    for typed in (listed[3].english.upper(), listed[3].japanese):
        table.body.search.setText(typed)
        model = table.body.table.model()
        assert listed[3].english in [model.index(row, 0).data() for row in range(model.rowCount())]
        assert model.rowCount() < len(listed)
