"""Revision 1 of the rules, which released records are played under."""

from hashlib import sha256
from random import Random

import pytest

from boardgames_qt.games.above_and_below import revisions
from boardgames_qt.games.above_and_below.exploring import prospects
from tests.support.above_and_below import GAME, explore, play, position
from tests.support.positions import legal

RELEASED = {(2, 0): "2c910d5b92cd", (4, 2): "ea508af365fa", (4, 32): "93658de84b59"}
"""What `digest` gave in version 0.1.0, by players and seed."""


def digest(players, seed):
    """Of who is to move, the purses and the legal moves, at every position of a random game."""
    s, rng, seen = GAME.start(players, rules=1), Random(seed), sha256()
    while s.actor is not None:
        moves = s.moves()
        seen.update(f"{s.actor} {s.coins} {list(map(str, moves))}".encode())
        s.apply(moves[int(rng.random() * len(moves))])
    return seen.hexdigest()[:12]


def test_every_position_has_the_moves_that_it_had_when_released():
    assert {game: digest(*game) for game in RELEASED} == RELEASED


@pytest.mark.parametrize(
    "change", ["rerolls_stand", "picks_the_injured", "free_actions_repeat", "haggles_freely", "trades_in_drinks"]
)
def test_those_games_would_show_each_change(change, monkeypatch):
    monkeypatch.setattr(revisions, change, lambda s: True)
    assert any(digest(*game) != expected for game, expected in RELEASED.items())


def test_a_die_is_rerolled_again_and_the_odds_count_on_it():
    old, new = (explore(position(built=["fortune_teller"], rules=rules)) for rules in (1, 2))
    odds = [prospects(s, s.page, s.pack.encounter["rats"].choices[0], 3)[0] for s in (old, new)]
    assert odds[0] > odds[1]
    assert "reroll finn" in legal(play(old, "choose 1, roll 2, roll 1, reroll finn, roll 1"))
