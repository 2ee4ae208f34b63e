"""Dragging, clicking, zooming and animation, shown on Pandemic's board."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.tabletop.sprites import Sprite
from tests.support.pandemic import position
from tests.support.person import LEFT, NO_KEY


@pytest.fixture
def player(person):
    person.start(
        "pandemic", [None, None], position=position(at="atlanta tokyo", hands=["lima"], infected="paris cairo")
    )
    return person


def tags(player):
    return [item._shown[0].words for item in player.view.hand._aim.items if isinstance(item, Sprite)]


def test_lifting_a_piece_lights_its_targets_and_shows_the_cost_before_the_drop(player):
    player.lift("pawn:0", "new_york")
    assert len(player.view.hand._targets.items) > 20
    assert (tags(player), player.moves_made) == (["Drive via Washington · 2 actions"], [])


def test_escape_cancels_a_drag(player):
    player.lift("pawn:0", "miami")
    QTest.keyClick(player.view, Qt.Key.Key_Escape)
    QTest.mouseRelease(player.view.viewport(), LEFT, NO_KEY, player.at("miami"))
    player.wait()
    assert (player.moves_made, player.view.busy, player.view.stage.sprites["pawn:0"].opacity()) == ([], False, 1)


def test_click_piece_click_target_does_the_same_and_a_city_s_name_counts(player):
    player.click("pawn:0")
    player.click("name:miami")
    assert player.moves_made == ["drive 0 miami"]


def test_a_wrong_drop_returns_the_piece_and_says_why(player):
    player.drag("card:lima", "lima")
    home = player.view.stage.sprites["pawn:0"].pos()
    player.drag("pawn:0", "delhi")
    assert (player.moves_made, player.prompt) == (
        ["direct 0 lima"],
        "Delhi is too far for 3 actions with the cards in hand.",
    )
    player.qtbot.waitUntil(lambda: player.view.stage.sprites["pawn:0"].pos() == home)
    player.drag("pawn:1", "osaka")
    assert "only a Dispatcher" in player.prompt


def test_several_meanings_open_a_chooser_at_the_drop(player):
    player.drag("pawn:0", "lima")
    assert player.choices()[1:] == ["Fly · 1 action · spends Lima"]
    assert QApplication.activeModalWidget() is None
    player.choose(1)
    assert player.moves_made == ["direct 0 lima"]


def test_the_wheel_zooms_the_board_alone_a_drag_pans_and_one_key_fits(player):
    paris, card, whole = player.at("paris"), player.at("card:lima"), player.at("cairo")
    wheel = QWheelEvent(
        QPointF(paris),
        QPointF(),
        QPoint(),
        QPoint(0, 480),
        Qt.MouseButton.NoButton,
        NO_KEY,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(player.view.viewport(), wheel)
    assert (player.at("paris") - paris).manhattanLength() <= 2
    assert player.at("card:lima") == card
    paris = player.at("paris")
    assert player.at("cairo").y() > whole.y() + 50
    player.drag("madrid", player.at("madrid") + QPoint(40, 0))
    assert player.at("paris") == paris + QPoint(40, 0)
    QTest.keyClick(player.window, Qt.Key.Key_F)
    assert player.at("cairo") == whole


def test_a_discard_pile_opens_and_closes(player):
    player.click("pile:infected")
    assert {"infection:paris", "infection:cairo"} <= set(player.view.stage.pieces)
    player.click("sydney")
    assert "infection:paris" not in player.view.stage.pieces


def test_a_click_on_a_panel_shows_that_player_s_hand(player):
    player.click("seat:1")
    assert "card:lima" not in player.view.stage.pieces


def test_every_card_track_and_pile_has_a_tooltip(player):
    for key in (
        "card:lima",
        "chip:lima",
        "track:rate",
        "track:outbreaks",
        "pile:player",
        "vial:red",
        "paris",
        "seat:0",
    ):
        assert player.view.tip_at(player.view.stage.centre(key)).startswith("<b>"), key


def test_pointing_at_a_log_line_lights_its_place(player):
    player.drag("pawn:0", "miami")
    log = player.window.page.frame.log
    QTest.mouseMove(log.viewport(), log.visualRect(log.lines.index(0, 0)).center())
    (ring,) = player.view._spotlight.items
    assert ring.pos().toPoint() == player.at("miami")


def test_a_piece_glides_to_its_new_place(player):
    player.window.preferences.change(speed="slow")
    sprite = player.view.stage.sprites["pawn:0"]
    start = sprite.pos()
    player.session.make([player.state.resolve("drive 0 miami")])
    assert sprite.pos() == start
    player.qtbot.waitUntil(lambda: (sprite.pos() - player.view.stage.centre("pawn:0")).manhattanLength() < 1.5)
    assert sprite.pos() != start
