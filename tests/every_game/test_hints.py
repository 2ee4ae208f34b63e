"""What holds for the hints of every registered game."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.hints import suggest
from boardgames_qt.bots.levels import question
from boardgames_qt.core.messages import Wording
from boardgames_qt.core.steps import Choice
from tests.support.playing import EVERY_COUNT, EVERY_GAME, a_few_of_each_step, positions, random_match


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_hint_is_a_legal_line_with_a_reason_at_every_kind_of_step(game, hurried):
    match = random_match(game, max(2, bg.GAMES[game].players[0]), 8)
    words, entries = Wording(names=match.pack.names), list(match.entries)
    for index in a_few_of_each_step(match, 2):
        match.entries = entries[:index]
        state = match.state.copy()
        if isinstance(state.step, Choice):
            seat = state.actor
            hint = suggest(question(match, seat, state.step.open_to(state, state.moves(), [seat])))
            assert words.say(hint.reason).endswith(".")
            assert 0 < len(hint.strides) <= len(hint.line)
            for move in hint.line:
                assert state.actor == seat or state.step.completes
                state.apply(move)


@pytest.mark.parametrize(("game", "players"), EVERY_COUNT)
def test_any_move_or_line_has_a_short_reason_that_leaves_the_view_alone(game, players):
    reason = bg.GAMES[game].engine.reason
    match, rng, said = random_match(game, players, players), Random(players), set()
    words = Wording(names=match.pack.names)
    for state in (state for state in positions(match) if isinstance(state.step, Choice)):
        seat, moves = state.actor, state.moves()
        view, after, line = state.seen_by(seat), state.copy(), []
        while after.actor == seat and after.turns == state.turns:
            line.append(rng.choice(after.moves()))
            if any(event.reveals or event.position is not None for event in after.narrate(line[-1])):
                break
        for each in (line, *([move] for move in rng.sample(moves, min(8, len(moves))))):
            said.add(words.say(reason(view, seat, each)))
        assert view == state.seen_by(seat)
    assert len(said) > 4
    assert max(map(len, said)) <= 90
