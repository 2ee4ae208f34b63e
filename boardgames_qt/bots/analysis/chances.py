"""The chance of winning: an engine's, or in a game with none, a linear model's that `packaging/fit_chances.py` fits."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from operator import mul
from pathlib import Path
from typing import NamedTuple

from boardgames_qt.bots.advice import adviser_of
from boardgames_qt.core.state import State
from boardgames_qt.data import RESOURCES
from boardgames_qt.games import GAMES
from boardgames_qt.native import loader

NEVER_SURE = 1e-4
"""How far from certainty an unfinished game stays."""


class Outlook(NamedTuple):
    """Both by seat."""

    chances: tuple[float, ...]
    margins: tuple[float, ...]
    """Points ahead of the best rival, or alone, the points."""


def weights_path(game: str) -> Path:
    return loader.weights_path(game) if GAMES[game].engine.budgets else RESOURCES / "games" / game / "chances.json"


@cache
def weights_of(game: str, *, rivals: bool) -> list[list[float]]:
    """For each sign, a weight for each of `stages`."""
    weights: list[list[float]] = json.loads(weights_path(game).read_text("utf-8"))["rivals" if rivals else "together"]
    return weights


def has_rivals(game: str, players: int) -> bool:
    """Otherwise the seats win or lose together against the game."""
    return players > 1 and not GAMES[game].cooperative


def stages(progress: float) -> tuple[float, float, float]:
    """How much a sign's weights for the opening, the middle and the end count now.

    They all count for more as the time to overturn a lead runs out.
    """
    half = 2 * max(0, min(1, progress)) - 1
    urgency = 1 / sqrt(0.54 - half / 2)
    return urgency * max(0, -half), urgency * (1 - abs(half)), urgency * max(0, half)


def signs_of(game: str, state: State) -> list[Sequence[float]]:
    return [
        GAMES[game].engine.review.signs(state, seat)
        for seat in range(state.players if has_rivals(game, state.players) else 1)
    ]


def chances_of(game: str, state: State) -> tuple[float, ...]:
    if not GAMES[game].engine.budgets:
        return outlook(game, state).chances
    if result := state.outcome:
        share = 1 / len(result.winners) if has_rivals(game, state.players) else 1.0
        return tuple(share * (seat in result.winners) for seat in range(state.players))
    return tuple(min(1 - NEVER_SURE, max(NEVER_SURE, chance)) for chance in adviser_of(game).chances(state))


def outlook(game: str, state: State) -> Outlook:
    """By the linear model."""
    rivals, signs = has_rivals(game, state.players), signs_of(game, state)
    if not rivals:
        won = bool(state.outcome.winners) if state.outcome else _shares([*_strengths(game, state, signs), 0])[0]
        return Outlook((float(won),) * state.players, (signs[0][0],) * state.players)
    if result := state.outcome:
        chances = tuple((seat in result.winners) / len(result.winners) for seat in range(state.players))
    else:
        chances = _shares(_strengths(game, state, signs))
    points = [each[0] for each in signs]
    return Outlook(chances, tuple(own - max(points[:seat] + points[seat + 1 :]) for seat, own in enumerate(points)))


def _strengths(game: str, state: State, signs: list[Sequence[float]]) -> list[float]:
    stage = stages(GAMES[game].engine.review.progress(state))
    weights = [sum(map(mul, stage, row)) for row in weights_of(game, rivals=len(signs) > 1)]
    return [sum(map(mul, weights, each)) for each in signs]


def _shares(strengths: list[float]) -> tuple[float, ...]:
    best = max(strengths)
    odds = [exp(strength - best) + NEVER_SURE for strength in strengths]
    total = sum(odds)
    return tuple(each / total for each in odds)
