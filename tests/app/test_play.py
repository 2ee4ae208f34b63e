"""The course of a game in the window: End turn, undo, pauses, consent and bots."""

import json
import multiprocessing
import subprocess
import sys
from concurrent.futures import Future

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

import boardgames_qt as bg
from boardgames_qt.bots.levels import Plan
from boardgames_qt.bots.workers import Thinker
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.messages import msg
from boardgames_qt.host.flow import AskBot, AskConsent
from boardgames_qt.tabletop import theme
from tests.support.pandemic import calm, position
from tests.support.playing import random_match


def confirm_undo(person):
    person.command("undo")
    box = person.window.findChild(QMessageBox)
    next(button for button in box.buttons() if button.text() == "Undo").click()
    person.wait()


@pytest.fixture
def scripted(monkeypatch):
    """Bots that make the first of the wishes that is open to them, and otherwise pass."""
    wishes = []

    def ask(self, question, done, work):
        by_name = {str(move): move for move in question.moves}
        thought = Future()
        first, *then = next(line for wish in (*wishes, "pass") if (line := wish.split(","))[0] in by_name)
        moves = by_name[first], *(question.view.after(by_name[first]).resolve(move) for move in then)
        thought.set_result(Plan(question.level, moves))
        done(thought)
        return thought

    monkeypatch.setattr(Thinker, "ask", ask)
    return wishes


def test_the_last_action_waits_for_end_turn_and_undo_is_free_until_then(person):
    person.start("pandemic", [None, None], position=calm())
    person.drag("pawn:0", "essen")
    assert (person.state.actions, person.state.drawn) == (0, ())
    person.command("undo")
    assert (person.moves_made, person.session.match.undo_marks) == ([], [])
    person.command("redo")
    person.press("End turn")
    assert person.moves_made[4:] == ["draw sydney", "draw manila", "infect osaka", "infect seoul"]


def test_undo_past_new_cards_asks_is_marked_takes_back_the_bot_and_never_rerolls(person):
    person.start("pandemic", [None, "random"], seed=4)
    start = len(person.moves_made)
    person.press("End turn")
    first_time = person.moves_made
    assert len(first_time) > start + 8
    person.command("undo")
    person.window.findChild(QMessageBox).reject()
    person.wait()
    assert person.moves_made == first_time
    confirm_undo(person)
    assert person.moves_made == first_time[:start]
    assert json.loads(person.window.saver.path.read_bytes())["undos"] == [{"line": 0, "index": start}]
    person.press("End turn")
    assert person.moves_made == first_time


def deal(person, roles, cards):
    match = Match(bg.GAMES["pandemic"], [Seat("")] * 2, {"roles": roles})
    for verb, names in (("deal", cards), ("infect", "lima lagos miami cairo delhi osaka tokyo seoul taipei")):
        for name in names.split():
            match.play(f"{verb} {name}")
    person.window.play(match)
    person.wait()


def reload_then_undo(person, before):
    after = person.state
    person.window.open_file(person.window.saver.path)
    person.wait()
    assert person.state == after != before
    person.command("undo")
    assert person.state == before


def test_reload_and_undo_in_the_middle_of_an_over_limit_share(person):
    deal(person, "researcher,scientist", "jakarta paris essen milan london madrid chicago atlanta")
    for card in ("paris", "essen", "milan"):
        person.drag(f"card:{card}", "seat:1")
    before = person.state
    person.drag("card:jakarta", "seat:1")
    assert (person.session.asking.seat, len(person.state.hands[1])) == (1, 8)
    reload_then_undo(person, before)


def test_reload_and_undo_after_a_cure_that_eradicates(person):
    deal(person, "scientist,medic", "new_york paris essen milan london madrid chicago atlanta")
    before = person.state
    person.press("Cure blue")
    assert person.state.eradicated == ("blue",)
    reload_then_undo(person, before)


def test_holding_an_event_means_no_question_unless_it_matters(person):
    person.start("pandemic", [None, None], position=calm(hands=["one_quiet_night"]))
    person.press("End turn")
    assert (person.state.active, person.moves_made.count("pass")) == (1, 4)
    person.start("pandemic", [None, None], position=calm(hands=["one_quiet_night"], cubes={"osaka": 3}))
    person.press("End turn")
    assert person.prompt == "2 cities are about to be infected. Play an event first?"
    person.press("Play One Quiet Night")
    assert (person.state.active, person.state.outbreaks) == (1, 0)


def test_always_ask_stops_before_each_card(person):
    person.window.findChild(type(person.window.menus.actions["undo"]), "always_ask").trigger()
    person.start("pandemic", [None, None], position=calm(hands=["airlift"]))
    person.press("End turn")
    for infected in ((), ("osaka",)):
        assert person.state.infected == infected
        person.press("Continue")
    assert person.state.active == 1


def test_a_person_is_offered_the_pause_that_matters_on_a_bot_s_turn(person, scripted):
    person.start("pandemic", ["normal", None], position=calm(hands=["", "one_quiet_night"], cubes={"osaka": 3}))
    assert (person.session.asking.seat, person.state.active) == (1, 0)
    assert "Play One Quiet Night" in person.buttons()


def test_a_bot_plays_its_own_event_on_a_person_s_turn(person):
    person.start(
        "pandemic", [None, "normal"], position=calm(hands=["", "one_quiet_night"], cubes={"osaka": 3}, outbreaks=7)
    )
    person.press("End turn")
    assert person.moves_made[4] == "event one_quiet_night"


@pytest.mark.parametrize("wish", ["event one_quiet_night", "drive 1 miami", "share 1 0 atlanta"])
@pytest.mark.parametrize("answer", ["Allow", "Refuse"])
def test_a_bot_asks_before_touching_what_is_a_person_s(person, scripted, wish, answer):
    scripted.append(wish)
    person.start(
        "pandemic", ["normal", None], position=calm(roles="dispatcher medic", hands=["", "atlanta one_quiet_night"])
    )
    assert person.moves_made == []
    assert person.prompt.startswith("Amber asks for your agreement")
    person.press(answer)
    assert person.moves_made[0] == (wish if answer == "Allow" else "pass")


@pytest.mark.parametrize("hands", [["airlift", ""], ["", "airlift"]])
@pytest.mark.parametrize("answer", ["Allow", "Refuse"])
def test_a_bot_says_what_an_event_is_for_before_it_is_spent(person, scripted, hands, answer):
    scripted.append("event airlift,airlift 1 lima")
    person.start("pandemic", ["normal", None], position=calm(hands=hands))
    assert (person.moves_made, person.prompt.endswith("Airlift → Airlift White to Lima")) == ([], True)
    scripted.clear()
    person.press(answer)
    assert person.moves_made[:2] == (["event airlift", "airlift 1 lima"] if answer == "Allow" else ["pass", "pass"])


def test_someone_who_refuses_twice_is_asked_no_more_that_turn(person):
    s = calm(roles="dispatcher scientist", at="atlanta sydney", hands=["", "paris essen milan london airlift"])
    person.start("pandemic", ["expert", None], position=s)
    refusals = 0
    while isinstance(person.session.asking, AskConsent):
        person.press("Refuse")
        refusals += 1
    assert (refusals, person.state.pawns[1]) == (2, "sydney")


def test_hints_that_are_followed_add_up_to_the_line_first_thought_out(person):
    person.start("pandemic", [None, None], position=calm(cubes={"bogota": 3, "lima": 2}))
    plans = []
    while person.state.actions:
        person.command("hint")
        person.qtbot.waitUntil(lambda: person.session.hint is not None, timeout=60_000)
        plans.append(person.session.hint.plan.moves)
        person.command("play_hint")
        person.wait()
    assert person.moves_made[: len(plans[0])] == list(map(str, plans[0]))
    assert len(plans) > 1


def test_a_person_cuts_in_while_a_bot_thinks_and_the_window_stays_alive(person, monkeypatch):
    monkeypatch.setattr(Thinker, "ask", lambda self, question, done, work: Future())
    match = Match(bg.GAMES["pandemic"], [Seat("", "normal"), Seat("")])
    match._start = calm(hands=["", "government_grant"])
    person.window.play(match)
    person.qtbot.waitUntil(lambda: isinstance(person.session.asking, AskBot))
    monkeypatch.setattr(person, "wait", lambda: QTest.qWait(20))
    person.drag("card:government_grant", "cairo")
    assert person.moves_made == ["event government_grant", "grant cairo"]


def test_bots_think_in_a_process_that_is_restarted_if_it_dies_and_ends_with_the_game(person):
    person.start("pandemic", [None, "normal"], position=calm())
    person.press("End turn")
    (worker,) = multiprocessing.active_children()
    worker.kill()
    worker.join()
    while person.state.turns < 5:
        if isinstance(person.session.asking, AskConsent):
            person.press("Refuse")
        else:
            person.perform(next(gesture for gesture in reversed(person.view.gestures) if gesture.moves))
    assert any(entry.actor == 1 and entry.after.turns == 4 for entry in person.session.match.entries)
    person.command("home")
    assert multiprocessing.active_children() == []


def test_a_hint_whose_process_is_killed_says_so_until_play_goes_on(person):
    person.sit(calm())
    person.command("hint")
    multiprocessing.active_children()[0].kill()
    person.qtbot.waitUntil(person.window.notices.isVisible)
    assert person.window.notices.text.text().startswith("There is no hint this time. The process that thinks was ended")
    person.drag("pawn:0", "miami")
    assert not person.window.notices.isVisible()


def test_the_bar_names_a_seat_only_beside_its_own_deed(person):
    person.sit(calm())
    bar, said = person.window.page.frame.bar, []
    person.session.changed.connect(lambda beat: said.append((bar.who.text(), person.prompt)))
    person.press("End turn")
    assert {("Orange", "Drew Sydney"), ("", "Infected Osaka")} <= set(said)
    assert [deed for name, deed in said if name == "White" and deed.startswith(("Drew", "Infected"))] == []


def test_the_winner_is_announced_in_their_own_colour(person):
    match = random_match("space_park", 3, 1)
    person.window.play(match)
    person.wait()
    (winner,) = match.state.result().winners
    heading = person.window.page.veil.findChild(QLabel, "display")
    assert heading.styleSheet() == f"color: {person.window.page.frame.players[winner].colour}"


def test_the_window_s_process_never_loads_the_engine(home):
    program = """
import sys
from boardgames_qt.app.startup.application import start_qt
from boardgames_qt.app.desk.preferences import Preferences
from boardgames_qt.app.shell.window import MainWindow
from boardgames_qt.core.match import Match, Seat
from boardgames_qt import GAMES
if __name__ == "__main__":
    app = start_qt()
    preferences = Preferences("en")
    preferences.change(speed="instant")
    window = MainWindow(preferences)
    window.play(Match(GAMES["pandemic"], [Seat("", "normal")] * 2))
    while window.session.match.state.turns < 2:
        app.processEvents()
    window.menus.actions["review"].trigger()
    app.processEvents()
    print(sorted(name for name in sys.modules if "llvmlite" in name or "kernel" in name), type(window.page).__name__)
    window.close()
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True, timeout=120)
    assert said.stdout == "[] ReviewScreen\n"


def test_chance_moves_one_thing_at_a_time_and_a_click_skips(person):
    person.window.preferences.change(speed="slow")
    person.window.play(Match(bg.GAMES["pandemic"], [Seat("")] * 2))
    person.qtbot.waitUntil(lambda: bool(person.moves_made))
    assert len(person.moves_made) < 3
    QTest.mouseClick(person.view.viewport(), Qt.MouseButton.LeftButton)
    person.qtbot.waitUntil(lambda: person.session.pace == 0 or person.state.turns == 1)


def test_all_moves_lists_every_move_and_plays_the_one_typed(person):
    person.start("pandemic", [None, None], position=calm(hands=["sao_paulo"]))
    QTest.keyClick(person.window, Qt.Key.Key_M)
    moves = person.window.page.all_moves
    assert moves.list.model().rowCount() == len(person.state.moves())
    QTest.keyClicks(moves.search, "SAO fly")
    assert moves.list.model().rowCount() == 1
    QTest.keyClick(moves.search, Qt.Key.Key_Return)
    person.wait()
    assert person.moves_made == ["direct 0 sao_paulo"]


def test_f1_opens_the_rules_at_the_current_phase(person):
    person.start("pandemic", [None, None], position=calm())
    QTest.keyClick(person.window, Qt.Key.Key_F1)
    assert person.window.page.rulebook.page.toPlainText().startswith("Actions")


def test_a_win_shows_the_result_then_review_and_rematch(person):
    person.start(
        "pandemic", [None, None], position=calm(hands=["paris essen milan london"], cured=("black", "red", "yellow"))
    )
    person.press("Cure blue")
    assert person.prompt == "Every disease has its cure."
    assert person.window.page.veil.isVisible()
    person.command("review")
    person.window.page.timeline.setValue(0)
    assert "card:paris" in person.view.stage.pieces
    person.press("Return to the game")
    won = person.window.saver.path
    person.press("Rematch")
    assert (person.state.result(), person.window.saver.path == won) == (None, False)


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_a_hint_shows_the_move_with_its_reason_and_can_be_played(person, by_keyboard):
    person.start("pandemic", [None, None], position=position(cubes={"bogota": 3}, top="bogota lima"))
    person.command("hint")
    assert person.prompt == "Thinking of a hint…"
    person.qtbot.waitUntil(lambda: person.session.hint is not None, timeout=60_000)
    assert person.prompt == "Hint: It treats Bogotá, a cube from an outbreak and 100% likely to be infected next."
    assert (bool(person.view._advice.items), person.moves_made) == (True, [])
    person.command("play_hint") if by_keyboard else person.press("Play the hint")
    assert (person.moves_made, person.session.hint) == (["drive 0 miami", "drive 0 bogota"], None)


@pytest.mark.parametrize("command", ["undo", "home"])
def test_undoing_or_leaving_stops_the_thinking_at_once(person, command):
    person.start("pandemic", [None, None], position=calm())
    person.drag("pawn:0", "miami")
    person.command("hint")
    assert multiprocessing.active_children()
    person.command(command)
    assert multiprocessing.active_children() == []


def prompt_is_whole(person):
    text = person.window.page.frame.bar.text
    return text.width() > 150 and text.heightForWidth(text.width()) <= text.height()


@pytest.mark.parametrize("text_size", ["normal", "larger"])
def test_buttons_that_would_crowd_out_the_prompt_go_into_a_menu(person, text_size):
    events = ("airlift", "forecast", "government_grant", "one_quiet_night", "resilient_population")
    person.window.preferences.change(text_size=text_size)
    person.start("pandemic", [None, None], position=position("contingency_planner medic", discards=events))
    assert prompt_is_whole(person)
    assert {"More…", "End turn"} <= set(person.buttons())
    assert all(button.width() >= button.sizeHint().width() for button in person.buttons().values())
    person.press("Store Resilient Population")
    assert (person.moves_made, "More…" in person.buttons()) == (["store resilient_population"], False)


def test_a_long_prompt_shrinks_before_any_button_is_put_away(person):
    events = ("government_grant", "one_quiet_night")
    person.start("pandemic", [None, None], position=position("contingency_planner medic", discards=events))
    assert prompt_is_whole(person)
    assert {"Store Government Grant", "Store One Quiet Night"} <= set(person.buttons())


def test_a_refused_piece_can_be_grabbed_again_while_it_flies_back(person):
    person.start("pandemic", [None, None], position=calm())
    person.lift("pawn:0", "johannesburg")
    QTest.mouseRelease(person.view.viewport(), Qt.MouseButton.LeftButton, pos=person.at("johannesburg"))
    assert person.view.stage.sprites["pawn:0"].pos().toPoint() == person.at("johannesburg")
    person.drag("pawn:0", "miami")
    assert person.moves_made == ["drive 0 miami"]


def test_the_backdrop_reaches_the_edges_straight_after_a_resize(person):
    person.start("pandemic", [None, None], position=calm())
    view = person.view
    view.resize(view.width() + 400, view.height())
    assert view.grab().toImage().pixelColor(3, 40).name() != theme.TABLE


def test_leaving_the_table_closes_an_open_choice_and_drops_a_gesture_on_its_way(person):
    person.sit(calm(hands=["paris"]))
    person.drag("pawn:0", "paris")
    view, match = person.view, person.session.match
    assert len(person.choices()) > 1
    view.chooser.actions()[0].trigger()
    person.window.go_home()
    assert not view.chooser.isVisible()
    QApplication.processEvents()
    assert not match.entries


def test_the_bar_does_not_repeat_a_name_that_its_sentence_has(person):
    frame = person.sit(calm()).window.page.frame
    frame.prompt(1, msg("{seat} goes first", seat=1))
    assert (frame.bar.who.isVisible(), person.prompt) == (False, "White goes first")
    frame.prompt(0, msg("{seat} goes first", seat=1))
    assert (frame.bar.who.isVisible(), frame.bar.who.text()) == (True, "Orange")
