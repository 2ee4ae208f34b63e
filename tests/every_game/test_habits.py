"""The kinds of decision and the habits that every game's mistakes are grouped by."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.bots.analysis.trial import runs_on
from boardgames_qt.core.steps import Choice
from tests.support.playing import EVERY_GAME, a_few_of_each_step, random_match


def random_line(state, rng):
    """As far as the analysis would take it."""
    line = []
    while True:
        before, state = state, state.copy()
        line.append(rng.choice(state.moves()))
        events = state.narrate(line[-1])
        if not runs_on(before, state, revealed=any(event.reveals for event in events)):
            return line


@pytest.mark.parametrize("game", EVERY_GAME)
def test_any_move_has_a_kind_and_any_two_lines_a_habit_with_no_arguments(game):
    review, rng = bg.GAMES[game].engine.review, Random(1)
    match, kinds, habits = random_match(game, 3, 1), set(), set()
    for state in map(match.state_at, a_few_of_each_step(match, 6)):
        if isinstance(state.step, Choice):
            view = state.seen_by(state.actor)
            kinds |= {review.decision(view, move) for move in state.moves()}
            for better in (random_line(state, rng), []):
                habits.add(review.habit(view, state.actor, better, random_line(state, rng)))
            assert view == state.seen_by(state.actor)
    assert 5 <= len(kinds) <= 9
    assert [said for said in kinds | habits if said.args or said.source.endswith(".") or len(said.source) > 70] == []
