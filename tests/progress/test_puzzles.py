"""Puzzles are solved on the board, and come back when missed."""

from collections import Counter

import pytest

import boardgames_qt as bg
from boardgames_qt.app.review.solving import Solving
from boardgames_qt.bots.analysis.best_lines import is_as_good
from boardgames_qt.bots.analysis.sentences import reason
from boardgames_qt.bots.analysis.trial import Gap
from boardgames_qt.core.steps import CHANCE
from boardgames_qt.progress.exercises import shipped_exercise
from boardgames_qt.progress.puzzles import shipped_puzzles
from boardgames_qt.storage.attempts import HOUR, Attempt, History, attempts_path, histories
from boardgames_qt.tabletop import announcing
from tests.support.playing import EVERY_GAME


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_game_s_puzzles_are_graded_confirmed_and_solved_by_their_own_lines(game):
    puzzles = shipped_puzzles(game)
    assert len({each.key for each in puzzles}) >= 20
    assert len(Counter(each.difficulty for each in puzzles)) == 3
    for puzzle in puzzles:
        solving = Solving(shipped_exercise(bg.GAMES[game], puzzle, 1))
        match, verdict, (better, played, count) = solving.match, puzzle.verdict, puzzle.playouts
        assert (match.state.actor, len(match.entries)) == (verdict.seat, verdict.at)
        for line in (solving.played, solving.better):
            solving.begin()
            for _ in line:
                if solving.study.trying and (left := line[solving.study.index - verdict.at :]):
                    solving.make(left[:1])
            assert solving.study.mark is not None, line
            assert solving.solved == (line is solving.better)
        assert str(reason(match, verdict))
        assert better - played >= 0.099 * count
        assert not is_as_good(Gap(verdict.loss, 0.02, 0.5), verdict)


@pytest.mark.parametrize(
    ("results", "hours", "due"),
    [
        ([], 0, True),
        ([True], 9999, False),
        ([False], 19, False),
        ([False], 21, True),
        ([False, True], 100, False),
        ([False, True], 168, True),
        ([False, True, True], 9999, False),
    ],
)
def test_a_missed_puzzle_comes_back_until_it_is_solved_twice_running(results, hours, due):
    assert History(tuple(Attempt(0, each) for each in results)).is_due(hours * HOUR) == due


def play_line(person, notation):
    """With the mouse."""
    left = list(notation)
    while left and person.window.page.study.trying:
        gesture = max(
            (
                each
                for each in person.view.gestures
                if each.moves and list(map(str, each.moves)) == left[: len(each.moves)]
            ),
            key=lambda each: len(each.moves),
        )
        person.perform(gesture)
        study = person.window.page.study
        left = list(notation[study.index - study.lesson[1].at :])
    person.qtbot.waitUntil(lambda: person.window.page.study.mark is not None, timeout=60_000)
    return person.window.page.said.text()


def test_only_the_first_try_counts_and_the_seat_sees_only_its_own_secrets(person, monkeypatch):
    monkeypatch.setattr(announcing, "listening", lambda: True)
    first, second = shipped_puzzles("space_park")[:2]
    person.window.open_progress("space_park")
    person.press("Puzzles")
    person.press("1")
    seat = first.verdict.seat
    assert person.view.table.view == first.match(bg.GAMES["space_park"]).state.seen_by(seat)
    assert play_line(person, first.verdict.played).startswith("Not quite")
    assert person.window.page.frame.narrator._standing[0].startswith("Not quite")
    monkeypatch.setattr(announcing, "listening", lambda: False)
    person.press("Try again")
    assert play_line(person, first.verdict.better).startswith("Solved!")
    assert person.view.table.viewer == seat
    person.press("Next puzzle")
    assert play_line(person, second.verdict.better).startswith("Solved!")
    person.press("Next puzzle")
    room = person.view.size()
    person.press("Show the answer")
    assert all(each in person.window.page.said.text() for each in ("In the game: Visit", "Played out"))
    person.qtbot.wait(1)
    assert person.view.height() >= room.height()
    assert [each.solved for each in histories().values()] == [False, True, False]
    person.press("All puzzles")
    assert [person.buttons()[number].accessibleDescription() for number in "1234"] == ["Missed", "Solved", "Missed", ""]


def test_a_damaged_list_of_attempts_is_named_and_left_alone(person):
    attempts_path().parent.mkdir(parents=True, exist_ok=True)
    attempts_path().write_text("{")
    person.window.open_progress("maya")
    person.press("Puzzles")
    person.press("1")
    person.press("Show the answer")
    assert "puzzles.json: It is damaged" in person.window.notices.text.text()
    assert attempts_path().read_text() == "{"


def test_a_line_that_needs_a_team_mate_s_consent_is_undone_by_the_gesture_and_ends_before_the_draw():
    puzzle = next(each for each in shipped_puzzles("pandemic") if each.verdict.better[-1].startswith("share"))
    solving = Solving(shipped_exercise(bg.GAMES["pandemic"], puzzle, 1))
    study, (*earlier, last) = solving.study, solving.better
    for move in earlier:
        solving.make([move])
    before = study.position
    solving.make([last])
    assert solving.solved
    assert study.position.actor is CHANCE
    assert not study.match.revealed_since(solving.verdict.at)
    solving.undo()
    assert (study.position, study.trying, solving.solved) == (before, True, False)
