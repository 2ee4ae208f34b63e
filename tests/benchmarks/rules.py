"""Speed of the rules through the public interface: `python -m tests.benchmarks.rules [GAME ...]`.

A step is reading the actor and the moves (and the weights, for chance), picking at random and applying. Time is this
process's own CPU time, and the figure is the median of five runs over every player count.
"""

import sys
from random import Random
from statistics import median
from time import process_time

import boardgames_qt as bg

SECONDS = 1


def steps_a_second(game, rng):
    steps, games, start = 0, 0, process_time()
    while process_time() - start < SECONDS:
        state = game.start(players=game.players[games % len(game.players)])
        while (actor := state.actor) is not None:
            moves = state.moves()
            state.apply(rng.choices(moves, state.weights())[0] if actor is bg.CHANCE else rng.choice(moves))
            steps += 1
        games += 1
    return steps / (process_time() - start)


def copies_a_second(game, rng, copies=100_000):
    state = game.start(players=game.players[-1])
    while state.turns < 4 and state.actor is not None:
        state.apply(rng.choice(state.moves()))
    start = process_time()
    for _ in range(copies):
        state.copy()
    return copies / (process_time() - start)


if __name__ == "__main__":
    for name in sys.argv[1:] or bg.GAMES:
        steps, copies = (
            median(measure(bg.GAMES[name], Random(seed)) for seed in range(5))
            for measure in (steps_a_second, copies_a_second)
        )
        print(f"{name:16}{steps:10,.0f} steps a second{copies:12,.0f} copies a second")
