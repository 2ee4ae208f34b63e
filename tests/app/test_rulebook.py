"""Reading and searching a rulebook."""

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

import boardgames_qt as bg
from boardgames_qt.app.rulebook import Rulebook


@pytest.fixture
def book(qt, qtbot):
    opened = Rulebook(bg.GAMES["pandemic"], None)
    qtbot.addWidget(opened)
    opened.open_at("actions")
    return opened


def marked(book):
    return {mark.cursor.selectedText() for mark in book.page.extraSelections()}


@pytest.mark.parametrize("typed", ["medic", " MEDIC ", "ｍｅｄｉｃ", "衛生兵"])
def test_a_term_is_found_in_either_language_whatever_its_case_or_width(book, typed):
    book.search.setText(typed)
    assert "Medic\n衛生兵" in book.page.toPlainText()
    assert "Scientist" not in book.page.toPlainText()


@pytest.mark.parametrize(("typed", "shown"), [("ｱｳﾄﾌﾞﾚｲｸ", "アウトブレイク"), ("ぱり", "パリ"), ("sao", "São")])
def test_what_matched_is_marked(book, typed, shown):
    book.search.setText(typed)
    assert marked(book) == {shown}


def test_a_passage_that_is_found_leads_to_its_section(book):
    book.search.setText("pacific")
    assert book.page.toPlainText().startswith("In the rules\nActions")
    book.page.anchorClicked.emit(QUrl("actions"))
    assert (book.topic, marked(book)) == ("actions", {"Pacific"})


@pytest.mark.parametrize("typed", ["<b>zzz</b>", "(", "\\"])
def test_a_search_that_finds_nothing_says_so_and_clearing_it_goes_back(book, typed):
    book.search.setText(f"{typed} qqq")
    assert book.page.toPlainText().startswith("Nothing matches")
    book.search.clear()
    assert (book.topic, marked(book)) == ("actions", set())


def test_the_book_can_be_read_from_cover_to_cover(book):
    book.open_at("")
    read = [book.topic]
    while (on := book.findChildren(QPushButton)[-1]).isVisible():
        QTest.mouseClick(on, Qt.MouseButton.LeftButton)
        read.append(book.topic)
    assert (read[:2], read[-2:], len(read)) == (["goal", "setup"], ["rulings", "glossary"], len(set(read)))


def test_pictures_shrink_with_the_window(book, qtbot):
    book.open_at("setup")
    book.resize(700, 500)
    qtbot.waitUntil(lambda: book.page.document().size().width() <= book.page.viewport().width() < 500)


def test_the_new_game_screen_opens_the_rules(person):
    person.window.new_game("maya")
    person.press("Rules")
    assert person.window.findChild(Rulebook).topic == "goal"
