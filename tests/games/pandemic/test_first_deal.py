"""The deal that Learn to play uses."""

from random import Random

import pytest

import boardgames_qt as bg
from boardgames_qt.core.moves import PASS
from boardgames_qt.host.first_game import first_game
from tests.support.pandemic import GAME


def beginner(s, rng):
    """Wanders and treats, keeps the blue cards, and with a full set heads for the station."""
    moves, home = s.moves(), s.pack.distance[s.pack.figures.start]
    by_verb = {verb: [move for move in moves if move.verb == verb] for verb in ("cure", "drive", "treat", "discard")}
    if by_verb["cure"] or by_verb["discard"]:
        return min(by_verb["cure"] or by_verb["discard"], key=lambda move: s.pack.colour.get(move[-1]) == "blue")
    if by_verb["drive"] and len(s.cards_of(s.active, "blue")) >= s.cure_cost(s.active):
        return min(by_verb["drive"], key=lambda move: home[move.place])
    return rng.choice(by_verb["drive"] + 3 * by_verb["treat"] or [PASS])


def test_the_learner_begins_with_a_simple_role_cubes_to_treat_and_most_of_a_cure():
    s = first_game(GAME).state
    assert (s.actor, s.roles, s.cubes[s.pawns[0], "blue"]) == (0, ["scientist", "medic"], 3)
    assert len(s.cards_of(0, "blue")) == s.cure_cost(0) - 1


@pytest.mark.parametrize("seed", range(12))
def test_a_cure_an_epidemic_and_an_outbreak_come_within_five_turns(seed):
    match, rng = first_game(GAME), Random(seed)
    while (s := match.state).turns <= 5:
        match.play(match.dealt() if s.actor is bg.CHANCE else beginner(s, rng))
    assert (s.cured, s.epidemics, s.outcome) == (("blue",), 1, None)
    assert 1 <= s.outbreaks <= 3
