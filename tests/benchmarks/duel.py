"""For tuning a rival: `python -m tests.benchmarks.duel GAME LEVEL,LEVEL GAMES [SEED] [OPTION=VALUE ...]`.

Each deal is played once from every seat. It prints the first entrant's wins, its mean margin, which is far less noisy
than wins, and the CPU time that it thinks for in a turn. Published figures come from `boardgames simulate`.
"""

import sys
from collections import Counter
from statistics import fmean, stdev
from time import process_time

import boardgames_qt as bg
from boardgames_qt.bots.levels import answer, question
from boardgames_qt.core.match import Match, Seat


def play(match, watched):
    """The seconds that the watched seat thought for in each turn in which it had something to decide."""
    thinking = Counter()
    while (actor := match.state.actor) is not None:
        state, start = match.state, process_time()
        if actor is bg.CHANCE:
            match.play(match.dealt())
            continue
        move = answer(question(match, actor, state.step.open_to(state, state.moves(), [actor])))
        if actor == watched:
            thinking[state.turns] += process_time() - start
        match.play(move)
    return list(thinking.values())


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
    print(f"{name} {','.join(levels)}: {wins:.1f} of {games}, margin {fmean(margins):+.2f}", end=" ")
    print(
        f"± {stdev(margins) / len(margins) ** 0.5:.2f}; a turn {fmean(turns):.2f} s, at most {max(turns):.2f} s;",
        end=" ",
    )
    print(f"a game {(process_time() - start) / int(games):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
