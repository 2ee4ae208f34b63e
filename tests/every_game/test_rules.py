"""What holds for the rules of every registered game."""

import pickle
from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.levels import answer, levels, question
from boardgames_qt.core.match import Seat
from boardgames_qt.core.steps import Choice
from boardgames_qt.storage.records import Record
from tests.support.playing import (
    EVERY_COUNT,
    EVERY_GAME,
    LONGEST_GAME,
    a_few_of_each_step,
    positions,
    random_match,
    random_move,
)

every_count = pytest.mark.parametrize(("game", "players"), EVERY_COUNT)


@every_count
def test_random_play_ends_with_components_conserved_and_someone_always_to_move(game, players):
    for seed in range(4):
        state, rng = bg.GAMES[game].start(players=players), Random(seed)
        components = dict(state.components())
        assert components
        for _ in range(LONGEST_GAME):
            if state.actor is None:
                break
            moves = state.moves()
            assert state.result() is None
            assert 0 < len(moves) == len(set(map(str, moves))) < 500
            if state.actor is bg.CHANCE:
                assert len(state.weights()) == len(moves)
                assert all(type(weight) is int and weight > 0 for weight in state.weights())
            else:
                assert state.actor in range(players)
            state.apply(random_move(state, rng))
            assert dict(state.components()) == components
        result = state.result()
        assert (state.moves(), len(result.scores)) == ([], players)
        assert all(result.scores[seat] == max(result.scores) for seat in result.winners)


@every_count
def test_copies_are_equal_and_independent_and_notation_is_as_good_as_the_move(game, players):
    match, rng = random_match(game, players, 1), Random(0)
    for index in a_few_of_each_step(match, 4)[:-1]:
        state, move = match.state_at(index), match.entries[index].move
        frozen, twin = pickle.loads(pickle.dumps(state)), state.copy()
        assert twin == state
        assert twin.moves() == state.moves()
        twin.apply(str(move))
        assert twin == match.state_at(index + 1)
        for _ in range(40):
            if twin.actor is not None:
                twin.apply(random_move(twin, rng))
        assert state == frozen


@pytest.mark.parametrize("game", EVERY_GAME)
def test_an_illegal_move_changes_nothing(game):
    match = random_match(game, bg.GAMES[game].players[-1], 2)
    for index in a_few_of_each_step(match):
        state = match.state_at(index).copy()
        others = [entry.move for entry in match.entries if entry.move not in state.moves()]
        for move in ("", "no such move", None, 7, *others[:: len(others) // 5]):
            with pytest.raises(bg.IllegalMove):
                state.apply(move)
        assert state == match.state_at(index)


@every_count
def test_a_record_reloads_to_an_equal_state_at_each_kind_of_step(game, players, tmp_path):
    whole = random_match(game, players, 3)
    entries = list(whole.entries)
    for index in {*a_few_of_each_step(whole, 1), len(entries)}:
        whole.entries = entries[:index]
        (tmp_path / "game.bgq").write_bytes(Record(whole).to_bytes())
        assert bg.load(tmp_path / "game.bgq").state() == whole.state


@every_count
def test_a_view_has_the_actor_s_moves_and_a_guess_fits_it(game, players):
    match = random_match(game, players, 4)
    guessed_otherwise = False
    for index in a_few_of_each_step(match, 4):
        state = match.state_at(index)
        for seat in (None, *range(players)):
            view = state.seen_by(seat)
            assert (view.actor, view.seen_by(seat)) == (state.actor, view)
            if seat is not None and seat == state.actor:
                assert view.moves() == state.moves()
            guess, rng = view.guess(Random(index)), Random(0)
            assert guess.seen_by(seat) == view
            assert guess.components() == state.components()
            guessed_otherwise |= guess != state
            for _ in range(12):
                if guess.actor is not None:
                    guess.apply(random_move(guess, rng))
    assert guessed_otherwise == (match.game.secrets or match.game.sealed)


@every_count
def test_moves_that_a_seat_cannot_tell_apart_give_it_the_same_log(game, players):
    match = random_match(game, players, 5)
    unseen = 0
    for index in a_few_of_each_step(match, 5):
        outcomes = []
        for move in match.state_at(index).moves()[:4]:
            after = match.state_at(index).copy()
            outcomes.append((after.narrate(move), after))
        for seat in (None, *range(players)):
            seen = [
                (after.seen_by(seat), [line for e in events if (line := e.seen_by(seat))]) for events, after in outcomes
            ]
            for (view, log), (_, after) in zip(seen[1:], outcomes[1:], strict=True):
                if view == seen[0][0] and after != outcomes[0][1]:
                    unseen += 1
                    assert log == seen[0][1]
    assert bool(unseen) == match.game.secrets


@pytest.mark.parametrize(("game", "level"), [(game, level) for game in EVERY_GAME for level in levels(bg.GAMES[game])])
def test_a_bot_moves_legally_and_chooses_again_when_refused(game, level, hurried):
    match = random_match(game, bg.GAMES[game].players[-1], 6)
    match.seats = tuple(Seat("", level) for _ in match.seats)
    states = [match.state_at(index) for index in a_few_of_each_step(match, 1 if level == "hard" else 2)]
    match.entries = []
    for state in (state for state in states if isinstance(state.step, Choice)):
        match._start, seat, moves = state, state.actor, state.moves()
        pick = answer(question(match, seat, moves))
        assert pick in moves
        if others := [move for move in moves if move != pick]:
            assert answer(question(match, seat, others)) in others


@every_count
def test_the_dealer_deals_the_same_after_an_undo(game, players):
    match = random_match(game, players, 7)
    entries = list(match.entries)
    for index, state in reversed(list(enumerate(positions(match)))):
        if state.actor is bg.CHANCE:
            match.undo(index, marked=True)
            assert match.dealt() == entries[index].move
