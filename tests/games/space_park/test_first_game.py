"""Learn to play's deal shows a badge being completed, and Scout at work, within a few turns."""

import boardgames_qt as bg
from boardgames_qt.bots.levels import answer, question
from boardgames_qt.core.match import Match
from boardgames_qt.games.space_park.tokens import less
from boardgames_qt.host.first_game import first_game
from tests.support.space_park import GAME

ROUNDS = 4


def sensible(s):
    """Any visit that completes the first badge or gains a crystal that it lacks. Failing that, anything but a pass."""
    moves = [move for move in s.moves() if move.verb != "travel"]
    lacking = less(s.price(0, s.hands[0][0]), s.stock[0]) if s.hands[0] else ()

    def helps(place):
        return place.action == "complete" or any(map(min, lacking, place.gain.tokens))

    return [move for move in moves if move.verb == "visit" and helps(s.pack.destination[move.place])] or moves


def ends(match):
    """Every way in which the first rounds can go."""
    while (s := match.state).round <= ROUNDS:
        if s.actor is bg.CHANCE:
            match.play(match.dealt())
        elif s.actor:
            match.play(answer(question(match, s.actor, s.moves())))
        else:
            first, *others = sensible(s)
            for move in others:
                twin = Match(GAME, match.seats, match.options, seed=match.seed)
                for made in (*(entry.move for entry in match.entries), move):
                    twin.play(made)
                yield from ends(twin)
            match.play(first)
    yield match.state


def test_whatever_sensible_moves_the_learner_makes_a_badge_is_completed_and_scout_is_sent_in_four_rounds():
    match = first_game(GAME)
    assert match.state.actor == 0
    found = list(ends(match))
    assert len(found) > 1
    assert {(len(s.completed[0]), s.controller is not None) for s in found} == {(1, True)}
