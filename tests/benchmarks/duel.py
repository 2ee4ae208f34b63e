"""One level against others: `python -m tests.benchmarks.duel GAME LEVEL,LEVEL GAMES [SEED] [OPTION=VALUE ...]`.

Each deal is played once from every seat. It prints the first entrant's wins, its mean margin, which is far less noisy
than wins, and the processor time of each decision that it thinks about. Tuning uses the default seeds, from 9000.
"""

import sys
from statistics import fmean, median, stdev
from time import process_time

import boardgames_qt as bg
from boardgames_qt.bots.arena import play_one, wilson
from boardgames_qt.bots.levels import NO_PLAN
from boardgames_qt.core.match import Match, Seat


def play(match, watched):
    """The seconds that each of the watched seat's lines took to find."""
    seconds, plan = [], NO_PLAN
    while (actor := match.state.actor) is not None:
        thinks, start = actor == watched and not plan.moves and len(match.state.moves()) > 1, process_time()
        plan = play_one(match, plan)
        seconds += [process_time() - start] * thinks
    return seconds


def main(name, levels, games, seed=9000, *options):
    game, levels = bg.GAMES[name], levels.split(",")
    wins, margins, turns, start = 0, [], [], process_time()
    for number in range(int(games)):
        deal, seat = divmod(number, len(levels))
        seats = [Seat("", levels[(place - seat) % len(levels)]) for place in range(len(levels))]
        match = Match(game, seats, dict(option.split("=") for option in options), seed=int(seed) + deal)
        turns += play(match, seat)
        result = match.state.result()
        wins += (seat in result.winners) / (len(result.winners) or 1)
        rivals = [score for other, score in enumerate(result.scores) if other != seat]
        margins.append(result.scores[seat] - max(rivals, default=0))
    low, high = wilson(wins, int(games))
    print(
        f"{name} {','.join(levels)}: {wins:.1f} of {games}, {wins / int(games):.0%} ({low:.0%} to {high:.0%}); margin "
        f"{fmean(margins):+.2f} ± {stdev(margins) / len(margins) ** 0.5:.2f}; a decision: "
        f"median {median(turns):.2f} s, longest {max(turns):.2f} s; "
        f"a game {(process_time() - start) / int(games):.1f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
