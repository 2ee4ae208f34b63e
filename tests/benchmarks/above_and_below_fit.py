"""Fit the forecast that Above and Below's `hard` bot uses: `python -m tests.benchmarks.above_and_below_fit`.

Ridge regression of final scores on each village as a round begins. Some moves are `easy`'s, so that games cover more
than `normal`'s habits.
"""

import json
from collections import defaultdict
from random import Random

import numpy as np

import boardgames_qt as bg
from boardgames_qt.bots.search import easy
from boardgames_qt.games.above_and_below.advice.forecast import WEIGHTS, features

GAME = bg.GAMES["above_and_below"]
GAMES, RIDGE = 1600, 20


def play(rng, rows):
    s, seen = GAME.start(rng.choice((2, 2, 3))), {}
    while s.actor is not None:
        moves = s.moves()
        if s.round > 1 and s.round not in seen:
            seen[s.round] = [features(s, seat) for seat in range(s.players)]
        if s.actor is bg.CHANCE:
            s.apply(rng.choices(moves, s.weights())[0])
        elif rng.random() < 0.2:
            s.apply(easy(GAME, s, s.actor, moves, rng))
        else:
            s.apply(GAME.engine.bots["normal"](s, s.actor, moves, rng))
    for number, villages in seen.items():
        rows[s.pack.figures.rounds - number] += [
            (*village, score) for village, score in zip(villages, s.outcome.scores, strict=True)
        ]


if __name__ == "__main__":
    rng, rows, weights = Random(0), defaultdict(list), {}
    for _ in range(GAMES):
        play(rng, rows)
    for left, table in sorted(rows.items()):
        x, y = np.array(table, float)[:, :-1], np.array(table, float)[:, -1]
        # Shrunk towards `evaluate` alone, which is the second feature.
        fit = np.linalg.solve(x.T @ x + RIDGE * np.diag([0] + [1] * (x.shape[1] - 1)), x.T @ (y - x[:, 1]))
        fit[1] += 1
        weights[left] = fit.round(2).tolist()
        print(f"{left} rounds left: error {(y - x @ fit).std():.2f} points, down from {(y - x[:, 1]).std():.2f}")
    WEIGHTS.write_text(json.dumps(weights) + "\n", "utf-8")
