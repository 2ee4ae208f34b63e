import json

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.arena import play_one
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.storage.lines import MAIN, Lines
from boardgames_qt.storage.record_format import Address, Note
from boardgames_qt.storage.records import Record


@pytest.fixture
def lines():
    match = Match(bg.GAMES["space_park"], [Seat("", "normal")] * 2, seed=1)
    while match.state.turns < 6:
        play_one(match)
    return Lines(Record(match))


def other_move(match, turn):
    index = next(at for at in range(len(match.entries)) if match.state_at(at).turns == turn)
    return index, next(move for move in match.state_at(index).moves() if move != match.entries[index].move)


def reopened(lines, tmp_path, **changes):
    (tmp_path / "a.bgq").write_text(json.dumps(json.loads(lines.record.to_bytes()) | changes))
    return Lines(bg.load(tmp_path / "a.bgq"))


def test_another_move_makes_one_variation_and_the_move_that_was_played_makes_none(lines, tmp_path):
    main, before = lines.match(MAIN), list(lines.match(MAIN).entries)
    index, move = other_move(main, 3)
    assert lines.follow(MAIN, index, [main.entries[index].move], 1) == Address(MAIN, index + 1)
    assert lines.follow(MAIN, index, [move], 1) == lines.follow(MAIN, index, [move], 1) == Address(1, index + 1)
    assert lines.follow(1, index + 1, lines.match(1).state.moves()[:1], 1) == Address(1, index + 2)
    assert (list(lines.variations), main.entries) == ([1], before)
    assert reopened(lines, tmp_path).match(1).state == lines.match(1).state


def test_a_move_past_the_end_of_an_unfinished_game_leaves_the_game_alone(lines):
    main = lines.match(MAIN)
    count = len(main.entries)
    assert lines.follow(MAIN, count, main.state.moves()[:1], 1) == Address(1, count + 1)
    assert len(main.entries) == count


def test_undoing_past_notes_and_variations_keeps_them_on_the_moves_that_they_were_about(lines, tmp_path):
    main = lines.match(MAIN)
    index, move = other_move(main, 4)
    lines.follow(MAIN, index, [move], 1)
    lines.record.notes = (Note(MAIN, 2, "early"), Note(MAIN, index, "late"))
    noted, tried, back = main.state_at(index), lines.match(1).state, other_move(main, 2)[0]
    main.undo(back, marked=False)
    lines.keep(MAIN)
    again = reopened(lines, tmp_path)
    assert again.record.notes == (Note(MAIN, 2, "early"), Note(2, index, "late"))
    assert (again.match(2).state_at(index), again.match(1).state) == (noted, tried)


def test_deleting_a_variation_takes_its_notes_and_its_branches_and_nothing_else(lines):
    main = lines.match(MAIN)
    for turn in (2, 3):
        index, move = other_move(main, turn)
        lines.follow(MAIN, index, [move], 1)
    lines.branch(2, index + 1, main.seats, 5)
    lines.record.notes = (Note(1, 99, "stays"), Note(3, 99, "goes"))
    lines.delete(2)
    assert (list(lines.variations), [note.text for note in lines.record.notes]) == ([1], ["stays"])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"parent": 1}, "does not branch"),
        ({"parent": 7}, "does not branch"),
        ({"index": 9999}, "does not branch"),
        ({"seats": []}, "does not branch"),
        ({"moves": ["fly mars"]}, "“fly mars” is not legal"),
    ],
)
def test_a_faulty_variation_is_named_and_kept_and_spoils_nothing(lines, tmp_path, fault, cause):
    variation = {"id": 1, "parent": 0, "index": 3, "seats": [{"name": ""}] * 2, "seed": 1, "moves": []} | fault
    again = reopened(lines, tmp_path, variations=[variation])
    with pytest.raises(UserError, match=f"Variation 1.*{cause}"):
        again.match(1)
    assert again.match(MAIN).state == lines.match(MAIN).state
    assert len(json.loads(again.record.to_bytes())["variations"]) == 1
