"""Several people at one screen, in a game with secrets: the curtain, peeking and undo."""

from itertools import groupby

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from boardgames_qt.host.flow import Curtain
from tests.support.aftershock import dealt, position

THREE = [None, None, None]
LIFT = "Ready to look"
HANDS = {0: ("fremont_3", "oakland_1"), 1: ("hayward_2", "influence"), 2: ("palo_alto_1",)}


def sit(person, state, seats=THREE):
    person.start("aftershock", seats, position=state)


def curtain_for(person):
    asking = person.session.asking
    assert isinstance(asking, Curtain) == (LIFT in person.buttons())
    return asking.seat if isinstance(asking, Curtain) else None


def on_screen(person):
    """Every piece with its look, place and tooltip, what is fading out, the log, the prompt and the buttons."""
    stage, lines = person.view.stage, person.window.page.frame.log.lines
    log = [lines.item(row).text() for row in range(lines.rowCount())]
    return dict(stage.pieces), len(stage.items()), log, person.prompt, list(person.buttons())


def mentions(person, words):
    return words in repr(on_screen(person))


def hand_overs(person):
    """Play a round with the first move on offer, and list each curtain's phase and seat."""
    found = []
    while person.state.round == 1:
        if (seat := curtain_for(person)) is not None:
            assert person.view.table.viewer is None
            found.append((person.state.phase, seat))
            person.press(LIFT)
        else:
            if len(person.session.match.people) > 1:
                assert person.view.table.viewer == (person.state.actor if person.state.step.secret else None)
            moves = person.session.moves_on_offer()
            person.session.make([moves[-1 if person.state.phase == "talk" else 0]])
            person.wait()
    return found


def bridges_for_all():
    return position("keep", hands=[("bridge", "oakland_1", "fremont_3", "san_francisco_2")] + [("bridge",)] * 2)


@pytest.mark.parametrize(("seats", "people"), [(THREE, [0, 1, 2]), ([None, "normal", None], [0, 2])])
def test_there_is_one_hand_over_for_each_person_in_each_secret_phase_and_none_in_the_market(person, seats, people):
    sit(person, bridges_for_all(), seats)
    phases = [
        (phase, [seat for _, seat in group]) for phase, group in groupby(hand_overs(person), lambda each: each[0])
    ]
    assert phases == [("keep", people), ("plan", people), ("mark", people)]
    assert "buy" in " ".join(person.moves_made)


def test_someone_with_nothing_to_plan_is_not_handed_the_screen(person):
    sit(person, position("plan", unplanned={1: ("meeple",)}))
    assert [seat for phase, seat in hand_overs(person) if phase == "plan"] == [1]


def test_one_person_never_meets_a_curtain_and_always_sees_their_cards(person):
    sit(person, dealt(), ["normal", None, "normal"])
    assert (person.view.table.viewer, "Hold to peek (P)" in person.buttons()) == (1, False)
    assert hand_overs(person) == []


def test_a_person_s_secrets_are_in_the_scene_only_behind_their_curtain(person):
    sit(person, position("keep", hands=HANDS))
    assert not any(mentions(person, card) for hand in HANDS.values() for card in hand)
    person.press(LIFT)
    person.click("seat:1")
    assert (mentions(person, "fremont_3"), mentions(person, "hayward_2")) == (True, False)
    person.click("card:0:fremont_3:0")
    person.press("Done: pay $6M")
    for _ in range(2):
        assert (mentions(person, "fremont_3"), mentions(person, "Fremont ×3")) == (False, False)
        assert mentions(person, "Orange has chosen")
        if curtain_for(person) == 1:
            person.press(LIFT)
    assert mentions(person, "hayward_2")


@pytest.mark.parametrize(
    ("phase", "fields", "one", "other"),
    [
        ("keep", {"hands": HANDS}, ["done"], ["keep fremont_3", "keep oakland_1", "done"]),
        ("plan", {"unplanned": [("bridge",)] * 3}, ["plan bridge oakland"], ["plan bridge fremont"]),
        (
            "mark",
            {},
            ["mark oakland", "mark fremont", "mark hayward", "mark san_mateo"],
            ["mark most_bridges", "mark palo_alto", "mark san_rafael", "mark oakland"],
        ),
    ],
)
def test_scene_log_and_tooltips_are_the_same_whatever_the_last_person_chose(person, phase, fields, one, other):
    seen = []
    for moves in (one, other):
        sit(person, position(phase, **fields))
        person.press(LIFT)
        for move in moves:
            person.session.make([person.state.resolve(move)])
            person.wait()
        at_curtain = on_screen(person)
        person.press(LIFT)
        person.click("seat:0")
        seen.append((at_curtain, on_screen(person)))
    assert seen[0] == seen[1]


def test_cards_do_not_linger_in_an_animation_when_the_screen_changes_hands(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.window.preferences.change(speed="slow")
    faces = [person.view.stage.sprites[f"card:0:{card}:0"] for card in HANDS[0]]
    person.session.make([person.state.resolve("done")])
    assert not any(face.scene() for face in faces)


def test_a_second_press_of_done_cannot_lift_the_next_curtain(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.press("Keep nothing")
    assert curtain_for(person) == 1
    assert person.window.page.frame.bar.buttons == []
    assert not person.window.menus.actions["carry_on"].isEnabled()


def in_the_market(person):
    sit(person, position("market", hands={0: ("fremont_3",), 1: ("hayward_2",)}, offers={2: ("bridge",)}))


def test_the_acting_seat_holds_a_key_or_a_button_to_peek_at_its_own_cards(person):
    in_the_market(person)
    page, button = person.window.page, person.buttons()["Hold to peek (P)"]
    for press, release, widget, which in (
        (QTest.keyPress, QTest.keyRelease, page.frame.view, Qt.Key.Key_P),
        (QTest.mousePress, QTest.mouseRelease, button, Qt.MouseButton.LeftButton),
    ):
        assert not mentions(person, "fremont_3")
        press(widget, which)
        assert (mentions(person, "fremont_3"), mentions(person, "hayward_2")) == (True, False)
        release(widget, which)
        person.qtbot.waitUntil(lambda: person.view.table.viewer is None)
    assert not mentions(person, "fremont_3")


def test_a_key_still_held_does_not_show_the_next_person_s_cards(person):
    in_the_market(person)
    QTest.keyPress(person.view, Qt.Key.Key_P)
    person.press("Pass")
    assert (person.state.actor, person.view.table.viewer, mentions(person, "hayward_2")) == (1, None, False)


def test_a_repeat_that_looks_like_a_release_neither_redraws_nor_starts_a_peek(person):
    def repeat():
        table = person.view.table
        QTest.keyRelease(person.view, Qt.Key.Key_P)
        QTest.keyPress(person.view, Qt.Key.Key_P)
        QTest.qWait(80)
        assert person.view.table is table

    in_the_market(person)
    QTest.keyPress(person.view, Qt.Key.Key_P)
    repeat()
    person.press("Pass")
    repeat()
    assert not mentions(person, "hayward_2")


def test_peeking_ends_when_the_window_loses_the_keyboard(person):
    in_the_market(person)
    QTest.keyPress(person.view, Qt.Key.Key_P)
    QApplication.sendEvent(person.window, QEvent(QEvent.Type.WindowDeactivate))
    assert not mentions(person, "fremont_3")


def ask_for_a_hint(person):
    person.command("hint")
    person.qtbot.waitUntil(lambda: person.session.hint is not None, timeout=60_000)


def hint_is_shown(person):
    assert person.prompt.startswith("Hint: ") == bool(person.view._advice.items)
    return person.prompt.startswith("Hint: ")


def test_in_a_public_phase_a_hint_shows_only_while_peeking(person):
    in_the_market(person)
    ask_for_a_hint(person)
    assert (hint_is_shown(person), person.prompt) == (False, "The hint is for your eyes only. Hold P to see it.")
    QTest.keyPress(person.view, Qt.Key.Key_P)
    assert hint_is_shown(person)
    QTest.keyRelease(person.view, Qt.Key.Key_P)
    person.qtbot.waitUntil(lambda: person.view.table.viewer is None)
    assert not hint_is_shown(person)
    first = str(person.session.hint.line[0])
    person.press("Play the hint")
    assert person.moves_made[0] == first


def test_behind_the_curtain_a_hint_shows_at_once(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    ask_for_a_hint(person)
    assert hint_is_shown(person)


def test_nobody_is_offered_a_peek_at_nothing(person):
    sit(person, position("talk"))
    assert "Hold to peek (P)" not in person.buttons()


def test_undo_takes_back_a_draft_a_step_at_a_time_without_asking(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.click("card:0:fremont_3:0")
    person.click("card:0:oakland_1:0")
    person.command("undo")
    assert ("Done: pay $6M" in person.buttons(), person.window.findChild(QMessageBox)) == (True, None)


@pytest.mark.parametrize("lifted", [False, True])
def test_undo_past_a_hand_over_asks_is_marked_and_raises_the_curtain(person, lifted):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.press("Keep nothing")
    if lifted:
        person.press(LIFT)
    person.command("undo")
    assert (person.window.findChild(QMessageBox).isVisible(), person.moves_made) == (True, ["done"])
    person.press("Undo")
    assert (person.moves_made, person.session.match.undo_marks, curtain_for(person)) == ([], [0], 0)
    assert not any(mentions(person, card) for hand in HANDS.values() for card in hand)


def test_redo_past_a_hand_over_raises_the_curtain_too(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.press("Keep nothing")
    person.session.undo()
    person.wait()
    person.press(LIFT)
    person.command("redo")
    person.wait()
    assert (curtain_for(person), mentions(person, "fremont_3")) == (1, False)


def test_reviewing_shows_no_secrets_and_returns_to_the_curtain(person):
    sit(person, position("keep", hands=HANDS))
    person.press(LIFT)
    person.command("review")
    assert "fremont_3" not in repr(person.view.stage.pieces)
    person.press("Return to the game")
    assert curtain_for(person) == 0


def test_the_space_bar_lifts_the_curtain_and_the_table_gets_the_keyboard_back(person):
    sit(person, position("keep", hands=HANDS))
    person.qtbot.waitUntil(person.buttons()[LIFT].hasFocus)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    person.wait()
    assert (person.view.table.viewer, person.view.hasFocus()) == (0, True)
