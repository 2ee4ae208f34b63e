"""Asking a bot for a move."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from boardgames_qt.core.game import Game
from boardgames_qt.core.match import Match
from boardgames_qt.core.messages import msg
from boardgames_qt.core.moves import Move
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES

LEVEL_NAMES = {"random": msg("Random"), "normal": msg("Normal")}


def levels(game: Game[Any, Any]) -> list[str]:
    return ["random", *game.bots]


class Question(NamedTuple):
    """All that a bot is told. It holds the seat's view and no way to the dealer."""

    game: str
    level: str
    view: State
    seat: int
    moves: Sequence[Move]
    noise: int


def question(match: Match, seat: int, moves: Sequence[Move]) -> Question:
    level = match.seats[seat].bot
    assert level is not None
    noise = match.dealer.number("bot", seat, len(match.entries))
    return Question(match.game.id, level, match.state.seen_by(seat), seat, moves, noise)


def answer(asked: Question) -> Move:
    rng = Random(asked.noise)
    if asked.level == "random":
        return rng.choice(asked.moves)
    bots = GAMES[asked.game].bots
    # A record may name a level that a later version added.
    return bots.get(asked.level, bots["normal"])(asked.view, asked.seat, asked.moves, rng)
