import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QMessageBox, QToolButton

import boardgames_qt as bg
from boardgames_qt.app.review import exports
from boardgames_qt.app.review.play_on import PlayOn
from boardgames_qt.app.review.study import Study
from boardgames_qt.bots.arena import play_one
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.piles import HIDDEN
from boardgames_qt.progress.puzzles import shipped_puzzles
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.records import Record
from tests.support.pandemic import calm
from tests.support.person import LEFT, NO_KEY, PATIENCE_MS


@pytest.fixture
def unfinished(person, tmp_path):
    """The review of a few turns of Space Park between a person and a bot. Its secrets keep the analysis waiting."""
    match = Match(bg.GAMES["space_park"], [Seat("", "normal")] * 2, seed=1)
    while match.state.turns < 7:
        play_one(match)
    match.seats = (Seat("<b>Aki</b>"), Seat("Bo", "normal"))
    (tmp_path / "game.bgq").write_bytes(Record(match).to_bytes())
    person.window.review_file(tmp_path / "game.bgq")
    return person.window.page


def agree(person, answer="Look"):
    person.press(answer)
    person.qtbot.waitUntil(lambda: not person.window.findChild(QMessageBox))


def analysed(person):
    analyst = person.window.page.analyst
    person.qtbot.waitUntil(lambda: not analyst.analysis.waiting(), timeout=PATIENCE_MS)
    return analyst.analysis


def stored(person):
    return json.loads(person.window.saver.path.read_bytes())


def test_the_timeline_steps_by_move_turn_and_round_and_follows_the_log_and_the_chart(person, unfinished):
    study = unfinished.study
    for command, turns in (("start", 0), ("next_round", 1), ("next_round", 3), ("next_turn", 4), ("previous_move", 3)):
        person.command(command)
        assert study.position.turns == turns
    log = unfinished.frame.log
    heading = log.lines.findItems("Round 3", Qt.MatchFlag.MatchStartsWith)[0].index()
    log.scrollTo(heading)
    QTest.mouseClick(log.viewport(), LEFT, NO_KEY, log.visualRect(heading).center())
    assert study.position.turns == 5
    graph = unfinished.panel.graph
    QTest.mouseClick(graph.plot.viewport(), LEFT, NO_KEY, QPoint(graph.plot.width() - 1, 40))
    assert study.index == graph.cursor_line.value() == len(study.match.entries)


def test_playing_through_runs_from_the_start_to_the_end_and_stops(person, unfinished):
    transport = unfinished.transport
    transport.speed.setCurrentIndex(transport.speed.count() - 1)
    person.command("play_through")
    assert transport.index == 0
    transport.timeline.setValue(transport.timeline.maximum() - 3)
    person.qtbot.waitUntil(lambda: not transport.playing, timeout=PATIENCE_MS)
    assert transport.index == transport.timeline.maximum()


def test_an_unfinished_games_secrets_are_shown_and_analysed_only_after_asking(person, unfinished):
    assert HIDDEN in person.view.table.view.hands[1]
    assert not unfinished.analyst.running
    unfinished.viewers.activated.emit(0)
    agree(person, "Cancel")
    assert (HIDDEN in person.view.table.view.hands[1], unfinished.viewers.currentText()) == (
        True,
        "As <b>Aki</b> saw it",
    )
    unfinished.viewers.activated.emit(0)
    agree(person)
    assert person.view.table.view.hands == unfinished.study.position.hands


def test_the_score_chart_ends_at_the_scores(unfinished):
    graph = unfinished.panel.graph
    graph.choice.setCurrentText("Score")
    assert [curve.getData()[1][-1] for curve in graph.curves] == unfinished.study.position.points


def test_a_note_is_kept_even_if_the_window_is_left_at_once(person, unfinished):
    path = person.window.saver.path
    person.command("previous_turn")
    index = unfinished.study.index
    unfinished.notes.editor.setPlainText("<i>なるほど</i>")
    person.window.go_home()
    assert json.loads(path.read_bytes())["notes"] == [{"line": 0, "index": index, "text": "<i>なるほど</i>"}]
    person.window.review_file(path)
    page = person.window.page
    page.notes.list.itemClicked.emit(page.notes.list.item(0))
    assert (page.study.index, "<i>なるほど</i>" in page.panel.note.text()) == (index, True)
    assert page.frame.log.line_at(page.frame.log.lines.findItems("“<i>なるほど</i>”")[0].row()).italic


def test_trying_a_move_makes_a_variation_that_can_be_deleted(person, unfinished):
    moves = stored(person)["moves"]
    person.command("previous_turn")
    played = moves[unfinished.study.index]
    person.press("Try another move")
    agree(person)
    person.perform(next(g for g in person.view.gestures if g.moves and str(g.moves[0]) != played and not g.spare))
    assert (unfinished.study.line, len(stored(person)["variations"]), stored(person)["moves"]) == (1, 1, moves)
    person.command("delete_variation")
    agree(person, "Delete")
    assert (unfinished.study.line, stored(person)["variations"]) == (MAIN, [])


@pytest.mark.parametrize("same", [True, False])
def test_playing_on_can_be_kept_as_a_variation_with_its_own_players(person, unfinished, same):
    moves = stored(person)["moves"]
    person.command("previous_round")
    index = unfinished.study.index
    person.command("play_on")
    agree(person)
    dialog = unfinished.findChild(PlayOn)
    dialog.holders.kinds[1].setCurrentIndex(0)
    (dialog.same if same else dialog.fresh).click()
    dialog.variation.click()
    person.press("Play on")
    if "Ready to look" in person.buttons():
        person.press("Ready to look")
    assert not person.window.menus.actions["undo"].isEnabled()
    person.perform(next(gesture for gesture in person.view.gestures if gesture.moves and not gesture.spare))
    (variation,) = stored(person)["variations"]
    assert (variation["index"], variation["seats"][1]["bot"], variation["seed"] == 1) == (index, None, same)
    assert (variation["moves"], stored(person)["moves"]) == (person.moves_made[index:], moves)


def test_the_position_is_saved_as_a_picture_and_the_game_as_text_with_its_notes(
    person, unfinished, tmp_path, monkeypatch
):
    unfinished.notes.editor.setPlainText("A fine ending")
    for command, name in (("save_picture", "絵.png"), ("save_text", "log.txt")):
        monkeypatch.setattr(exports, "ask_where", lambda *_, name=name: tmp_path / name)
        person.command(command)
    assert QImage(tmp_path / "絵.png").width() == 1920
    text = (tmp_path / "log.txt").read_text("utf-8")
    assert text.startswith("Space Park\n<b>Aki</b>, Bo\n")
    assert text.endswith("> A fine ending\n")


def test_the_analysis_can_be_stopped_survives_a_dead_worker_and_is_kept(person, unfinished):
    person.press("Analyse")
    agree(person)
    next(iter(unfinished.analyst.workers.pool._processes.values())).kill()
    person.qtbot.waitUntil(lambda: "The analysis stopped" in person.window.notices.text.text(), timeout=PATIENCE_MS)
    person.press("Analyse")
    person.press("Stop")
    assert unfinished.analyst.workers.pool is None
    person.press("Analyse")
    verdicts = analysed(person).verdicts
    assert len(unfinished.panel.graph.curves[0].getData()[0]) >= 8
    path = person.window.saver.path
    person.window.go_home()
    person.window.review_file(path)
    assert (person.window.page.analyst.analysis.waiting(), person.window.page.analyst.analysis.verdicts) == (
        [],
        verdicts,
    )


def test_a_mistake_can_be_tried_again_before_its_answer_is_shown(person):
    position = calm(hands=["paris essen milan london"], cured=("black", "red", "yellow"))
    person.start("pandemic", [None, None], position=position)
    person.drag("pawn:0", "paris")
    person.choose(0)
    person.command("review")
    page = person.window.page
    analysed(person)
    person.command("next_mistake")
    assert (page.study.index, "Cure" in page.panel.remark.text()) == (0, False)
    person.press("Try it again")
    agree(person)
    person.press("Cure blue")
    person.qtbot.waitUntil(lambda: page.panel.remark.text().startswith("Well found"), timeout=PATIENCE_MS)
    person.press("Show the better line")
    assert (page.study.line, page.study.index) == (MAIN, 0)
    assert "You could cure blue in Atlanta and win." in page.panel.remark.text()
    assert page.frame.log.lines.findItems("Missed win", Qt.MatchFlag.MatchStartsWith)
    lines = page.best_lines
    person.qtbot.waitUntil(lambda: bool(lines.rows), timeout=PATIENCE_MS)
    person.press("Play it out")
    person.qtbot.waitUntil(lambda: lines.rows[0].detail.text().startswith("Won"), timeout=PATIENCE_MS)
    person.press("Stop")
    assert (lines.rows[0].detail.text().endswith("to 100%)"), lines.rows[-1].detail.text()[:6]) == (True, "Played")
    QTest.mouseClick(lines.rows[0], LEFT)
    person.qtbot.waitUntil(lambda: page.study.line != MAIN)
    assert page.study.position.result().winners == (0, 1)
    assert {variation["moves"][0] for variation in stored(person)["variations"]} == {"cure blue"}
    assert len(page.panel.graph.shadows[0].getData()[0]) > 1
    page.hunted.setCurrentIndex(2)
    assert not person.window.menus.actions["next_mistake"].isEnabled()
    page.hunted.setCurrentIndex(1)
    person.command("next_mistake")
    assert (page.study.line, page.study.index) == (MAIN, 0)


def test_variations_form_a_tree_and_keep_their_names(person, unfinished):
    study, tree = unfinished.study, unfinished.variations.tree
    study.look()
    for back in (5, 0):
        unfinished._go(study.line, [at for at in study.stops()["turn"] if at < len(study.match.entries)][-back or -1])
        person.command("try_move")
        played = study.match.entries[study.index].move
        for _ in range(6 if back else 1):
            person.perform(next(g for g in person.view.gestures if g.moves and g.moves[0] != played and not g.spare))
    person.command("rename_variation")
    editor = tree.findChild(QLineEdit)
    editor.setText(" <b>Plan B ")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    person.qtbot.waitUntil(lambda: [each.get("name") for each in stored(person)["variations"]] == [None, "<b>Plan B"])
    assert tree.topLevelItem(0).child(0).child(0).text(0) == "<b>Plan B"
    assert unfinished.frame.log.lines.findItems("This variation begins: <b>Plan B")


def test_on_a_laptop_the_board_has_two_thirds_of_the_width_and_more_without_the_analysis(person, unfinished):
    camera, width = person.view.camera, person.window.width()
    docked = camera.area.width()
    assert width * 2 / 3 <= docked <= unfinished.panel.x() + 1
    person.command("analysis_panel")
    assert (camera.area.width() > docked, unfinished.frame.log.isVisible()) == (True, True)
    person.command("analysis_panel")
    assert (camera.area.width(), unfinished.panel.isAncestorOf(unfinished.frame.log)) == (docked, True)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_in_a_small_window_the_timeline_and_every_tab_can_be_used(person, unfinished, language):
    person.window.preferences.change(language=language)
    person.window.resize(1024, 640)
    person.wait()
    page = person.window.page
    tabs = page.panel.tabs.tabBar()
    assert (page.width(), page.timeline.width() >= 100) == (1024, True)
    assert tabs.tabRect(tabs.count() - 1).right() < page.panel.tabs.width()
    assert all(
        tool.width() >= tool.sizeHint().width() for tool in page.transport.findChildren(QToolButton) if tool.isVisible()
    )


def test_with_nothing_to_hide_the_table_turns_to_whoever_is_to_move(person):
    match = Match(bg.GAMES["above_and_below"], [Seat("", "normal")] * 2, seed=1)
    while match.state.turns < 3 or match.state.actor != 1:
        play_one(match)
    match.seats = (Seat("Aki"), Seat("Bo", "normal"))
    person.window.play(match)
    person.command("review")
    assert (person.window.page.study.decider, person.view.table.focus) == (1, 1)


def test_a_move_that_another_seat_must_agree_to_can_be_tried():
    game, tried = bg.GAMES["pandemic"], 0
    for puzzle in shipped_puzzles("pandemic"):
        study = Study(Lines(Record(puzzle.match(game))), MAIN, writable=True)
        position, start = study.position, study.index
        for move in position.moves():
            if position.step.consent(position, move) != position.actor:
                study.go(MAIN, start)
                study.make([move])
                tried += 1
                assert study.match.entries[start].move == move
                break
    assert tried
