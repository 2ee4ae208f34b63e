"""Every game's rulebook, in both languages."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import boardgames_qt as bg
from boardgames_qt.app.rulebook import Rulebook, sections
from boardgames_qt.app.rulebook.glossary import glossary
from boardgames_qt.app.rulebook.text import PICTURE
from boardgames_qt.app.table.beats import Beat
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.steps import Chance, Choice
from boardgames_qt.tabletop.language import set_language
from boardgames_qt.views import parts_of
from tests.support.glossary import terms_missed
from tests.support.playing import EVERY_GAME, kinds_of_step, positions, random_match

every_game = pytest.mark.parametrize("game", EVERY_GAME)


@every_game
def test_both_languages_have_the_same_sections_lists_and_pictures(game):
    def outline(code):
        return [
            (
                each.topic,
                [name for _, name in PICTURE.findall(each.text)],
                len(re.findall(r"\n(- |\d\. |\|)", each.text)),
            )
            for each in sections(game, code)
        ]

    assert outline("en") == outline("ja")
    assert {"goal", "setup", "end", "rulings"} <= {topic for topic, _, _ in outline("en")}
    assert sorted(name for _, names, _ in outline("en") for name in names) == sorted(parts_of(game).pictures)


@every_game
@pytest.mark.parametrize("book", ["rules", "lessons"])
def test_a_section_that_uses_a_term_in_english_uses_the_glossarys_japanese(game, book):
    for english, japanese in zip(sections(game, "en", book), sections(game, "ja", book), strict=True):
        text = PICTURE.sub(r"\1", f"{english.title} {english.text}")
        assert terms_missed(game, text, japanese.title + japanese.text) == [], english.topic


@every_game
@pytest.mark.parametrize("code", ["en", "ja"])
def test_every_page_shows_its_pictures_whole_and_every_term_is_explained(qt, qtbot, game, code):
    set_language(code)
    book = Rulebook(bg.GAMES[game], None)
    qtbot.addWidget(book)
    for section in (each for each in sections(game, code) if each.topic != "glossary"):
        book.open_at(section.topic)
        text = book.page.toPlainText()
        assert text.startswith(section.title)
        assert not re.search(r"[*|]|!\[|^- ", text, re.MULTILINE), section.topic
        assert book.page.horizontalScrollBar().maximum() == 0
        for _, name in PICTURE.findall(section.text):
            image = book.page.document().resource(2, name)
            assert len({image.pixel(x, image.height() // 2) for x in range(image.width())}) > 5, name
    assert [term.english for term in glossary(game, bg.GAMES[game].shipped_pack()) if not term.meaning] == []


@every_game
def test_every_kind_of_step_names_a_section(game):
    kinds = kinds_of_step(game, Choice) | kinds_of_step(game, Chance)
    topics = {section.topic for section in sections(game, "en")}
    assert [kind for kind in kinds if kind.topic not in topics] == []


@every_game
def test_f1_opens_at_the_section_for_each_kind_of_step(person, game):
    players = max(2, bg.GAMES[game].players[0])
    states = {type(state.step): state for state in positions(random_match(game, players, 1))}
    person.window.play(Match(bg.GAMES[game], [Seat("")] * players))
    person.session.stop()
    titles = {section.topic: section.title for section in sections(game, "en")}
    for state in states.values():
        person.session.beat, person.session.match._start = Beat(state), state
        with person.qtbot.waitActive(person.window):
            person.window.activateWindow()
        QTest.keyClick(person.window, Qt.Key.Key_F1)
        book = person.window.page.rulebook
        assert book.page.toPlainText().startswith(titles[state.step.topic if state.step else "end"])
        book.close()
