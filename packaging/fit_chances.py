"""Fit the chance of winning to bot games: `python packaging/fit_chances.py FOLDER [GAME ...]`.

The games are kept in FOLDER, so that fitting again after changing a game's signs need not play them again. Empty it
after changing rules, components or the `normal` bot.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from boardgames_qt import GAMES
from boardgames_qt.bots.analysis.chances import signs_of, stages, weights_path
from boardgames_qt.bots.arena import play_out
from boardgames_qt.core.match import Match, Seat
from boardgames_qt.core.options import OneOf
from boardgames_qt.storage.records import Record, load

FIT_SEEDS, CHECK_SEEDS = 100_000, 200_000
FIT_GAMES = 1200
POSITIONS = 30
"""Taken from each game."""
RIDGE = 60.0
"""Holds every weight but the first sign's near zero: one game's positions are far from independent."""
STEADY = 150.0
"""Holds a sign's weights for the three stages near each other."""

Array = np.ndarray[Any, np.dtype[np.float64]]


def bot_games(name: str, seeds: range, folder: Path) -> Iterator[Match]:
    """Games at any player count. Those for fitting have other options than the defaults half the time.

    Rivals are all `normal` on an even seed and, since people's tables are uneven too, `easy` or `normal` on an odd one.
    """
    game = GAMES[name]
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        path = folder / f"{name}-{seed}.bgq"
        if path.exists():
            yield load(path).match
            continue
        rng = Random(seed)
        levels = ["easy", "normal"] if seed % 2 else ["normal"]
        seats = [Seat("", rng.choice(levels)) for _ in range(rng.choice(game.players))]
        choices = [option for option in game.options if isinstance(option, OneOf) and seed < CHECK_SEEDS]
        options = {option.key: rng.choice(list(option.values)) for option in choices if rng.random() < 0.5}
        match = play_out(Match(game, seats, options, seed=seed))
        path.write_bytes(Record(match).to_bytes())
        yield match


def fit(samples: list[tuple[Array, list[float]]]) -> list[list[float]]:
    """Ridge-penalised softmax regression by Newton's method. A sample is each side's terms and share of the win."""
    sides, terms = max(len(won) for _, won in samples), samples[0][0].shape[1]
    x, y, seated = np.zeros((len(samples), sides, terms)), *np.zeros((2, len(samples), sides))
    for number, (rows, won) in enumerate(samples):
        x[number, : len(won)], y[number, : len(won)], seated[number, : len(won)] = rows - rows.mean(0), won, 1
    spread = np.repeat(np.sqrt((x**2).reshape(-1, terms // 3, 3).sum((0, 2)) / seated.sum()), 3) + 1e-6
    x /= spread
    steps = np.kron(np.eye(terms // 3), np.diff(np.eye(3), axis=0))
    penalty = STEADY * steps.T @ steps + np.diag(np.where(np.arange(terms) < 3, 0.01, RIDGE))
    weights = np.zeros(terms)
    for _ in range(12):
        strength = x @ weights
        chance = np.exp(strength - strength.max(1, keepdims=True)) * seated
        chance /= chance.sum(1, keepdims=True)
        centred = (x - (chance[..., None] * x).sum(1, keepdims=True)).reshape(-1, terms)
        curvature = centred.T @ (centred * chance.reshape(-1, 1)) + penalty
        weights += np.linalg.solve(curvature, (y - chance).reshape(-1) @ x.reshape(-1, terms) - penalty @ weights)
    return [[round(float(weight), 5) for weight in row] for row in (weights / spread).reshape(-1, 3)]


def refit(name: str, folder: Path) -> None:
    samples: dict[str, list[tuple[Array, list[float]]]] = {}
    for match in bot_games(name, range(FIT_SEEDS, FIT_SEEDS + FIT_GAMES), folder):
        result = match.state.result()
        assert result is not None
        for index in Random(match.seed).choices(range(len(match.entries)), k=POSITIONS):
            state = match.state_at(index)
            rows = np.kron(np.array(signs_of(name, state), float), stages(GAMES[name].engine.review.progress(state)))
            if len(rows) > 1:
                won = [(seat in result.winners) / len(result.winners) for seat in range(state.players)]
                samples.setdefault("rivals", []).append((rows, won))
            else:
                # The game itself is the other side, with a strength of zero.
                won = [float(bool(result.winners)), float(not result.winners)]
                samples.setdefault("together", []).append((np.vstack([rows, 0 * rows]), won))
    weights_path(name).write_text(json.dumps({kind: fit(each) for kind, each in sorted(samples.items())}) + "\n")


if __name__ == "__main__":
    for name in sys.argv[2:] or [name for name, game in GAMES.items() if not game.engine.budgets]:
        refit(name, Path(sys.argv[1]))
