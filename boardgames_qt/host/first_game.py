"""The match that Learn to play starts."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.steps import CHANCE


def first_game(game: Game[Any, Any], name: str = "") -> Match:
    """The smallest table that has company, already set up with the game's prepared deal.

    Rivals are `easy`. A team-mate is `normal`, since its slips would be the learner's loss.
    """
    bots = [Seat("", "normal" if game.cooperative else "easy")] * (max(2, game.players[0]) - 1)
    deal = game.engine.first_deal
    match = Match(game, [Seat(name), *bots], deal.options, seed=deal.seed)
    while match.state.actor is CHANCE:
        match.play(match.dealt())
    match.taught = []
    return match
