"""Names, dates and buttons read properly, and the wheel changes nothing on its way down a page."""

import pytest
from PySide6.QtCore import QDate, QLocale, QPoint, QPointF, QRect
from PySide6.QtGui import QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QScrollArea, QToolButton

from boardgames_qt.app.desk.players import players_of
from boardgames_qt.app.library.spreadsheet import rows_of
from boardgames_qt.app.library.words import Words
from boardgames_qt.bots.arena import Series
from boardgames_qt.core.match import Seat
from boardgames_qt.core.messages import Wording, isolated
from boardgames_qt.storage.spreadsheet import to_csv
from boardgames_qt.tabletop.language import locale_for, set_language
from tests.support.library import indexed, logged, played
from tests.support.playing import EVERY_GAME

HEBREW, ARABIC = "דנה", "محمد"


def left_to_right(sentence, *parts):
    """Whether Qt lays out those parts in that order."""
    layout = QTextLayout(sentence)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(sentence.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("first", [HEBREW, "Ann\u202e", "Ann\u2067", f"\u2069{HEBREW}"])
def test_a_name_does_not_reorder_its_sentence(qt, first):
    sentence = Wording(players=[first, ARABIC]).tr("{seats} 12 paid 34 coins", seats=(0, 1))
    assert left_to_right(sentence, HEBREW if HEBREW in first else "Ann", ARABIC, "12", "paid", "34", "coins")
    assert isolated(sentence) == sentence


def test_names_titles_and_places_keep_their_order_in_the_library_and_are_bare_in_csv(person):
    logged(HEBREW, ARABIC, scores=(50, 40), title="Cup\u202e")
    (listing,), words = indexed(), Words()
    assert left_to_right(words.players(listing), HEBREW, ARABIC)
    assert left_to_right(words.result(listing), HEBREW, "won", "50")
    assert left_to_right(words.title(listing), "Cup", "MA", "YA")
    assert f",{HEBREW}," in to_csv(rows_of([listing])).decode()


def test_won_and_lost_are_said_of_the_name_beside_them(person):
    logged("Ken", "Ann", title="one")
    logged("Ken", "Kenji", title="two", winners=(1,))
    logged("Ken", "Ann", title="three", game="pandemic", winners=())
    logged("Won", "Ann", title="four", winners=(1,))
    person.command("library")
    page = person.window.page.games
    for typed, titles in {
        "Ken won": {"one"},
        "won ken maya": {"one"},
        "Ken lost": {"two", "three"},
        "Ken lost Kenji won": {"two"},
        "Kenの負け": {"two", "three"},
        "maya won": {"one", "two", "four"},
    }.items():
        page.search.setText(typed)
        assert {listing.title for listing in page.table.rows} == titles, typed


def test_default_names_are_shown_in_the_window_s_language(person):
    played(Seat("", None, "orange"), Seat("", "easy", "white"))
    logged("Ann", "")
    person.command("library")
    for code, people, bots in (
        ("en", {"Orange", "Player 2", "Ann"}, ["Normal 1", "Easy 2"]),
        ("ja", {"オレンジ", "プレイヤー2", "Ann"}, ["ふつう1", "よわい2"]),
    ):
        set_language(code)
        person.window.page.turn_to("roster")
        assert {member.name for member in person.window.page.roster.table.rows} == people
        assert [player.name for player in players_of(Series("maya", ["normal", "easy"]).match(0).seats)] == bots


@pytest.mark.parametrize(
    ("code", "system", "written"),
    [("en", "en_GB", "05/03/2024"), ("en", "en_US", "3/5/24"), ("en", "C", "3/5/24"), ("ja", "en_GB", "2024/03/05")],
)
def test_dates_are_written_as_they_are_where_the_user_lives(code, system, written):
    locale = locale_for(code, QLocale(system))
    shown = locale.toString(QDate(2024, 3, 5), QLocale.FormatType.ShortFormat)
    assert locale.name()[:2] == code
    assert shown == written


@pytest.mark.parametrize(
    ("size", "language", "text_size"),
    [((1024, 600), "en", "normal"), ((1280, 720), "en", "normal"), ((1024, 600), "ja", "larger")],
)
def test_nothing_is_cut_short_in_a_small_window(sit_down, size, language, text_size):
    logged("Ann", "Ben")
    person = sit_down(size)
    window = person.window
    window.preferences.change(language=language, text_size=text_size)
    person.wait()
    window.new_game("pandemic")
    window.page.count.setCurrentIndex(2)
    person.wait()
    start = window.page.start
    assert start.visibleRegion().boundingRect() == start.rect()
    assert window.rect().contains(QRect(start.mapTo(window, QPoint()), start.size()))
    assert not any(area.horizontalScrollBar().isVisible() for area in window.page.findChildren(QScrollArea))
    window.open_library()
    person.wait()
    table = window.page.games.table
    assert table.columnWidth(1) >= table.sizeHintForColumn(1)
    assert size[0] < 1280 or not table.horizontalScrollBar().isVisible()
    person.start("aftershock", [None] * 3)
    toolbar = window.page.frame.toolbar
    for widget in (*toolbar.findChildren(QToolButton), toolbar.findChild(QLabel, "title")):
        assert widget.isHidden() or widget.width() >= widget.sizeHint().width()
    window.preferences.change(text_size="normal")


def test_the_wheel_over_a_drop_down_scrolls_the_page_and_changes_nothing(sit_down):
    person = sit_down((1024, 540))
    window = person.window
    window.new_game("pandemic")
    window.page.count.setCurrentIndex(2)
    person.wait()
    (bar,) = (area.verticalScrollBar() for area in window.page.findChildren(QScrollArea) if area.isVisible())
    boxes = [box for box in window.page.findChildren(QComboBox) if not box.visibleRegion().isEmpty()]
    assert window.page.seats.kinds[0] in boxes
    for box in boxes:
        bar.setValue(0)
        before, at = box.currentIndex(), box.mapTo(window, box.visibleRegion().boundingRect().center())
        QTest.wheelEvent(window.windowHandle(), QPointF(at), QPoint(0, -120))
        QApplication.processEvents()
        assert (box.currentIndex(), bar.value() > 0, box.hasFocus()) == (before, True, False)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_each_game_s_new_game_screen_shows_its_choices_whole(person, language):
    person.window.preferences.change(language=language)
    for game in EVERY_GAME:
        person.window.new_game(game)
        QApplication.processEvents()
        for box in filter(QComboBox.isVisible, person.window.page.findChildren(QComboBox)):
            assert box.fontMetrics().horizontalAdvance(box.currentText()) <= box.width() - 30, box.currentText()
