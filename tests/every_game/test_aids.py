"""What holds for the table aid of every registered game."""

import re
from contextlib import suppress
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.app.widgets.search import spellings
from boardgames_qt.core.aid import blocks
from boardgames_qt.core.aid.figures import figure_at
from boardgames_qt.core.errors import PackError
from boardgames_qt.core.messages import Wording
from boardgames_qt.storage.own_box import keep_figure, own_pack
from boardgames_qt.storage.records import read
from boardgames_qt.storage.sittings import AidRecord
from tests.support.aid import AtTable, filled_in, meddle, sentences, sitting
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


@pytest.mark.parametrize("game", EVERY_GAME)
def test_every_name_in_the_reference_has_a_reading(qt, game):
    names = [term.japanese for term in glossary(game, bg.GAMES[game].shipped_pack())]
    assert [name for name in names if re.search("[一-鿿]", spellings(name)[-1])] == []


@pytest.mark.parametrize("game", [game for game in EVERY_GAME if game != "pandemic"])
def test_a_sheet_names_nobody_until_it_is_complete_and_asks_every_tie_break_alike(game):
    def begun(*figures):
        session = sitting(game, 3)
        row = [field for field in session.page(session.aid.score).fields() if field.needed]
        session.enter({field.key: figure for field, figure in zip(row, figures, strict=False)})
        return session

    session = begun(30, 20, 10)
    assert session.page(session.aid.score).outcome is None
    assert filled_in(session).outcome.winners == (0,)
    recorded = begun(30, 20)
    recorded.enter({"finished": 1})
    assert recorded.result().winners == (0,)
    tied = filled_in(begun(30, 10, 30))
    said = [Wording(players="ABC").say(block.message) for block in tied.blocks if isinstance(block, blocks.Text)]
    assert tied.outcome is None
    assert "A, C are level, so it goes to a tie-break." in said
    assert all(field.typed or not field.needed or not field.key.endswith(".1") for field in tied.fields())
