"""Asking a bot for a move."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from boardgames_qt.bots import search
from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES

LEVEL_NAMES = {"random": msg("Random"), "easy": msg("Easy"), "normal": msg("Normal"), "hard": msg("Hard")}


def levels(game: Game[Any, Any]) -> list[str]:
    return [level for level in LEVEL_NAMES if level != "hard" or game.search or level in game.bots]


class Question(NamedTuple):
    """All that a bot is told. It holds the seat's view and no way to the dealer."""

    game: str
    level: str
    view: State
    seat: int
    moves: Sequence[Move]
    noise: int


def question(match: Match, seat: int, moves: Sequence[Move]) -> Question:
    """For a person's seat, it is what a hint is asked."""
    level = match.seats[seat].bot or "hard"
    noise = match.dealer.number("bot", seat, len(match.entries))
    return Question(match.game.id, level, match.state.seen_by(seat), seat, moves, noise)


def answer(asked: Question) -> Move:
    game, rng = GAMES[asked.game], Random(asked.noise)
    if asked.level == "random" or len(asked.moves) == 1:
        return rng.choice(asked.moves)
    if asked.level == "easy":
        return search.easy(game, asked.view, asked.seat, asked.moves, rng)
    if asked.level == "hard" and game.search:
        return search.hard(game, asked.view, asked.seat, asked.moves, rng)
    # A record may name a level that a later version added.
    return game.bots.get(asked.level, game.bots["normal"])(asked.view, asked.seat, asked.moves, rng)
