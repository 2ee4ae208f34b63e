"""Outlive between `normal` bots: `python -m tests.benchmarks.outlive_balance [GAMES [PLAYERS]]`.

Prints wins by turn order and by leader, the mean score by category, and how far `evaluate` is from the final score.
Each seat keeps one of its two leaders at random, so that every leader is tried equally often.
"""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import mean
from time import process_time

import boardgames_qt as bg
from boardgames_qt.games.outlive.advice.bot import normal
from boardgames_qt.games.outlive.advice.evaluation import evaluate


def play(players, seed):
    """The finished game, and what `evaluate` expected for the first seat as each round began."""
    state, rng, forecasts = bg.GAMES["outlive"].start(players=players), Random(seed), {}
    while (actor := state.actor) is not None:
        moves = state.moves()
        if actor is bg.CHANCE:
            state.apply(rng.choices(moves, state.weights())[0])
            continue
        if state.round not in forecasts:
            forecasts[state.round] = evaluate(state, 0)
        if moves[0].verb == "lead":
            moves = [rng.choice(moves)]
        state.apply(normal(state.seen_by(actor), actor, moves, rng))
    return state, forecasts


def report(games, players):
    by_order, by_leader, rows, errors = Counter(), defaultdict(list), defaultdict(list), defaultdict(list)
    start = process_time()
    for seed in range(games):
        state, forecasts = play(players, seed)
        result = state.result()
        for place, seat in enumerate(state.from_seat(state.first), 1):
            share = (seat in result.winners) / len(result.winners)
            by_order[place] += share
            by_leader[state.shelters[seat].leader].append(share)
        for row in result.rows:
            rows[str(row.label)] += row.values
        for number, forecast in forecasts.items():
            errors[number].append(forecast - result.scores[0])
    print(f"{games} games of {players}, {(process_time() - start) / games:.3f} s each")
    print("Wins by turn order:", *(f"{wins / games:.1%}" for wins in by_order.values()))
    print(f"Mean score {sum(map(mean, rows.values())):.1f}:", *(f"{k} {mean(v):.1f};" for k, v in rows.items()))
    print("Mean error of evaluate by round:", *(f"{mean(each):+.1f}" for each in errors.values()))
    for leader, shares in sorted(by_leader.items(), key=lambda entry: -mean(entry[1])):
        print(f"{leader:12}{mean(shares):7.1%} of {len(shares)}")


if __name__ == "__main__":
    report(*map(int, [*sys.argv[1:], *["1000", "4"][len(sys.argv) - 1 :]]))
