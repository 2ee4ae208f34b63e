"""The chance of winning in any position, by the game's engine."""

from collections.abc import Sequence

from boardgames_qt.bots.advice import adviser_of
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.core.state import State
from boardgames_qt.games import GAMES

BySeat = tuple[float, ...]

NEVER_SURE = 1e-4
"""How far from certainty an unfinished game stays."""


def has_rivals(game: str, players: int) -> bool:
    """Otherwise the seats win or lose together against the game."""
    return players > 1 and not GAMES[game].cooperative


def can_study(game: str, state: State) -> bool:
    """Raises UserError if no position of this game can be."""
    if not adviser_of(game).fits(state):
        raise UserError(msg("This game's components go beyond what the engine has room for."))
    return adviser_of(game).covers(state)


def chances_of(game: str, state: State) -> BySeat:
    rivals = has_rivals(game, state.players)
    if result := state.outcome:
        return tuple((seat in result.winners) / (len(result.winners) if rivals else 1) for seat in range(state.players))
    can_study(game, state)
    even = 1 / state.players if rivals else 0.5
    return tuple(chance + NEVER_SURE * (even - chance) for chance in adviser_of(game).chances(state))


def chances_in(game: str, positions: Sequence[State]) -> list[BySeat]:
    return [chances_of(game, position) for position in positions]
