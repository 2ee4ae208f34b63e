"""The match that Learn to play starts."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.steps import CHANCE

LEARNER = 0
MOST_DEALS = 40


def first_game(game: Game[Any, Any], seed: int, name: str = "") -> Match:
    """The smallest table that has company, already set up, from the first seed on that lets the learner begin.

    Rivals are `easy`. A team-mate is `normal`, since its slips would be the learner's loss.
    """
    bots = [Seat("", "normal" if game.cooperative else "easy")] * (max(2, game.players[0]) - 1)
    for tried in range(MOST_DEALS):
        match = Match(game, [Seat(name), *bots], seed=seed + tried)
        while match.state.actor is CHANCE:
            match.play(match.dealt())
        if match.state.actor == LEARNER:
            break
    match.taught = []
    return match
