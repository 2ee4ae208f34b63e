"""For judging a training cheaply: `python -m tests.benchmarks.quick GAME GAMES [PLAYERS [TRIALS]]`.

The engine plays against `normal` bots, each deal from every seat. Without TRIALS it races nothing.
"""

import sys
from statistics import fmean, stdev
from time import process_time

import boardgames_qt as bg
from boardgames_qt.bots.arena import play_one
from boardgames_qt.bots.levels import NO_PLAN
from boardgames_qt.core.advice import Budget
from boardgames_qt.core.match import Match, Seat


def main(name, games, players=0, trials=0):
    game, wins, margins, start = bg.GAMES[name], 0, [], process_time()
    players = int(players) or max(2, game.players[0])
    game.engine.budgets["expert"] = Budget(width=3, lines=8, trials=int(trials))
    for number in range(int(games)):
        deal, seat = divmod(number, players)
        seats = [Seat("", "expert" if place == seat else "normal") for place in range(players)]
        match, plan = Match(game, seats, {}, seed=9000 + deal), NO_PLAN
        while (result := match.state.result()) is None:
            plan = play_one(match, plan)
        wins += (seat in result.winners) / (len(result.winners) or 1)
        rivals = [score for other, score in enumerate(result.scores) if other != seat]
        margins.append(result.scores[seat] - max(rivals, default=0))
    error, seconds = stdev(margins) / len(margins) ** 0.5, (process_time() - start) / int(games)
    print(f"{name}: {wins:.1f} of {games}, margin {fmean(margins):+.2f} ± {error:.2f}; a game {seconds:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
